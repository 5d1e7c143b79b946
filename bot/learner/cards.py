"""Review cards, scheduled by FSRS in whole days of the learner's own calendar."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

import fsrs

from bot.learner.evidence import Answer, Confidence

RETEST_FROM = timedelta(days=2)
RETEST_BY = timedelta(days=3)

_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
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
    """The day of an error made with confidence, until it has been asked again days later."""


def rating(answer: Answer) -> fsrs.Rating:
    """Turn a verdict and a confidence into one of FSRS's four ratings."""
    return _RATINGS[answer.confidence] if answer.unaided else fsrs.Rating.Again


def review(card: Card | None, answer: Answer) -> Card:
    """Return the card after an answer. Only the day's first answer rates it."""
    error = card.confident_error if card else None
    if answer.confident_error:
        error = answer.day
    elif error and answer.day >= error + RETEST_FROM:
        error = None
    if card is None or answer.day > card.rated:
        card = _rated(card, answer)
    due = min(card.due, error + RETEST_BY) if error else card.due
    return replace(card, due=due, confident_error=error)


def recall(card: Card, day: date) -> float:
    """Return the chance of remembering a card on a day."""
    return float(_SCHEDULER.get_card_retrievability(_as_fsrs(card), _midnight(day)))


def _rated(card: Card | None, answer: Answer) -> Card:
    when = _midnight(answer.day)
    before = _as_fsrs(card) if card else fsrs.Card(card_id=0, due=when)
    after, _ = _SCHEDULER.review_card(before, rating(answer), when)
    return Card(
        course=answer.course,
        concept=answer.concept,
        item=answer.item,
        stability=after.stability or 0,
        difficulty=after.difficulty or 0,
        rated=answer.day,
        due=after.due.date(),
        missed=not answer.right,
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
