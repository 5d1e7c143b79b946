"""Review cards, scheduled by FSRS in whole days of the learner's own calendar."""

from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

import fsrs

from bot.learner.evidence import RETENTION, Answer, Confidence, ImportedReviews, Suspension
from bot.learner.forgetting import DECAY, DEFAULT, Weights, forgetting_curve

LEECH_LAPSES = 4
RETEST_FROM = timedelta(days=2)
RETEST_BY = timedelta(days=3)

_RATINGS = {
    Confidence.NO_IDEA: fsrs.Rating.Again,
    Confidence.SHAKY: fsrs.Rating.Hard,
    Confidence.FAIRLY_SURE: fsrs.Rating.Good,
    Confidence.CERTAIN: fsrs.Rating.Easy,
    None: fsrs.Rating.Good,
}


@dataclass(frozen=True)
class Card:
    """One learner's memory of one item."""

    course: str
    concept: str
    item: str
    stability: float
    difficulty: float
    rated: date
    due: date
    missed: bool
    confident_error: date | None = None
    """The day of a confident wrong answer. Cleared by a retest days later."""
    suspended: bool = False
    decay: float = DEFAULT[DECAY]
    """The forgetting curve's decay, from the weights used at the last review."""
    knew: bool | None = None
    """Whether the first answer was right and unaided. None if imported, previewed or unseen."""
    lapses: int = field(default=0, compare=False)
    """How often it was forgotten on a later day. Cards from earlier releases start from none."""

    @property
    def unseen(self) -> bool:
        """Whether it has never been rated."""
        return not self.stability

    @property
    def is_leech(self) -> bool:
        """Whether it has just lapsed for the fourth time, or the sixth, and so on."""
        return self.missed and self.lapses >= LEECH_LAPSES and self.lapses % 2 == 0

    @property
    def scheduled(self) -> date | None:
        """The due date, or None if the card is suspended or unseen."""
        return None if self.suspended or self.unseen else self.due

    def is_due(self, day: date) -> bool:
        return self.scheduled is not None and self.scheduled <= day


def unseen_card(course: str, concept: str, item: str, day: date) -> Card:
    """Return a placeholder card for an item that has never been answered."""
    return Card(course, concept, item, 0, 0, day, day, False)


def rating(answer: Answer) -> fsrs.Rating:
    """Turn a verdict and a confidence into one of FSRS's four ratings."""
    return _RATINGS[answer.confidence] if answer.unaided else fsrs.Rating.Again


def review(card: Card | None, answer: Answer, weights: Weights = DEFAULT) -> Card:
    """Return the card after an answer. Only the day's first answer rates it."""
    error = card.confident_error if card else None
    if answer.confident_error:
        error = answer.day
    elif error and answer.day >= error + RETEST_FROM:
        error = None
    if card is None or card.unseen or answer.day > card.rated:
        first = None if answer.previewed else answer.unaided
        knew = card.knew if card and not card.unseen else first
        card = _apply_rating(card, answer, answer.day, rating(answer), weights)
        card = replace(card, missed=not answer.right, knew=knew)
    due = min(card.due, error + RETEST_BY) if error else card.due
    return replace(card, due=due, confident_error=error)


def apply_imported_reviews(
    card: Card | None, history: ImportedReviews, weights: Weights = DEFAULT
) -> Card | None:
    """Apply imported reviews to a card, skipping those up to its last review day.

    A due date that was set by hand holds unless the card has been rated since those reviews.
    """
    for day, given in new_reviews(history, card.rated if card and not card.unseen else None):
        card = _apply_rating(card, history, day, fsrs.Rating(given), weights)
    if card and history.due and history.reviews and card.rated == max(history.reviews)[0]:
        # Only a day's first answer rates a card, so an earlier date could not be worked off.
        card = replace(card, due=max(history.due, card.rated + timedelta(days=1)))
    return card


def new_reviews(history: ImportedReviews, rated: date | None) -> list[tuple[date, int]]:
    """List the reviews after the day `rated`, in order. Same-day repeats are kept."""
    later = (review for review in history.reviews if rated is None or review[0] > rated)
    return sorted(later, key=lambda review: review[0])


def suspend(card: Card | None, entry: Suspension) -> Card:
    card = card or unseen_card(entry.course, entry.concept, entry.item, entry.day)
    return replace(card, suspended=entry.suspended)


def bring_forward(card: Card, day: date) -> Card:
    """Make a card due by `day`, but no earlier than the day after its last review."""
    return replace(card, due=min(card.due, max(day, card.rated + timedelta(days=1))))


def retrievability(card: Card, day: date) -> float:
    """Return the probability of recalling a card on a day."""
    if card.unseen:
        return 0
    return float(forgetting_curve(card.decay, card.stability, max(0, (day - card.rated).days)))


def _apply_rating(
    card: Card | None,
    entry: Answer | ImportedReviews,
    day: date,
    given: fsrs.Rating,
    weights: Weights,
) -> Card:
    when = _midnight(day)
    before = _as_fsrs(card) if card and not card.unseen else fsrs.Card(card_id=0, due=when)
    retention = entry.retention if isinstance(entry, Answer) else RETENTION
    after, _ = _scheduler(weights, retention).review_card(before, given, when)
    is_lapse = card and not card.unseen and given is fsrs.Rating.Again and day > card.rated
    return Card(
        course=entry.course,
        concept=entry.concept,
        item=entry.item,
        stability=after.stability or 0,
        difficulty=after.difficulty or 0,
        rated=day,
        due=after.due.date(),
        missed=given is fsrs.Rating.Again,
        suspended=card is not None and card.suspended,
        decay=weights[DECAY],
        knew=card.knew if card else None,
        lapses=card.lapses + bool(is_lapse) if card else 0,
    )


@lru_cache(maxsize=64)
def _scheduler(weights: Weights, retention: float) -> fsrs.Scheduler:
    return fsrs.Scheduler(
        weights, retention, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )


def _as_fsrs(card: Card) -> fsrs.Card:
    return fsrs.Card(
        card_id=0,
        state=fsrs.State.Review,
        stability=card.stability,
        difficulty=card.difficulty,
        due=_midnight(card.due),
        last_review=_midnight(card.rated),
    )


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
