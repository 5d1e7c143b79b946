"""Which cards make up the next sitting, and moving cards in or out of the schedule."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from typing import Annotated, Any

from pydantic import Field

from bot.course.question import Question
from bot.learner.cards import Card, bring_forward, suspend
from bot.learner.class_records import ItemKey
from bot.learner.evidence import BroughtForward, Suspension
from bot.learner.knowledge import weights_for
from bot.services import goals
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.store.library import Edition
from bot.teaching.decks import answered_on, skip_siblings, unseen_items
from bot.teaching.reviews import NEW_CARD, early_reason, most_urgent, reason
from bot.understanding.subjects import Subject

CANDIDATES = 200
MAX_SITTING = 5000
ASSIGNED = "This is for your assignment, so it counts if you get it with no hint."
LONG_ABSENCE = timedelta(days=14)


@dataclass(frozen=True)
class QueuedCard:
    """A card waiting its turn in a sitting."""

    course: str
    item: str
    why: str
    repeats: Annotated[int, Field(alias="again")] = 0
    """How often it has already been asked in this sitting."""
    new: bool = False
    skipped: bool = False
    previewed: bool = False
    practice: bool = False
    """Whether it is not due, and so keeps its schedule whatever the answer."""
    known: bool = False
    """Whether the learner said, when it was previewed, that they know it."""

    @property
    def key(self) -> ItemKey:
        return self.course, self.item

    @property
    def is_first_turn(self) -> bool:
        return not (self.repeats or self.skipped or self.previewed or self.known)


@dataclass(frozen=True)
class DeckLimit:
    """Why a deck has nothing more today."""

    has_new_cards: bool
    planned: bool
    """Whether the roadmap sets the day's share. Otherwise it is `daily`."""
    daily: int
    reviews_held_back: bool
    """Whether due cards wait, because the deck's limit of reviews has been reached."""


def sitting_length(work: UnitOfWork) -> int:
    length = work.learner.reviews.length
    return work.settings.reviews.sitting if length is None else length or MAX_SITTING


async def next_sitting(
    work: UnitOfWork,
    deck: Subject | None = None,
    size: int = 1,
    *,
    extra: bool = False,
    only_new: bool = False,
    held: Collection[QueuedCard] = (),
) -> list[QueuedCard]:
    """Queue reviews and then new cards, from one deck or from all. `extra` goes past the pace.

    `held` are cards that a sitting already has. They are left out, and so are their siblings.
    """
    courses, without = await work.courses(), [card.key for card in held]
    uncounted = [card for card in held if not card.repeats]
    asked = [*answered_on(work.learner.knowledge, work.today), *without]
    left_out = {*without, *work.changes.cards}

    def take(wanted: Iterable[ItemKey], most: int) -> list[ItemKey]:
        unasked = (key for key in wanted if key not in left_out and key not in queue)
        return list(islice(skip_siblings(unasked, courses, [*asked, *queue]), max(0, most)))

    queue: dict[ItemKey, QueuedCard] = {}
    if not only_new:
        reasons = await _worth_reviewing(work, deck, size + len(without))
        due = take(_within_limits(work, (key for key in reasons if key not in left_out)), size)
        queue |= {key: QueuedCard(*key, reasons[key]) for key in due}
    for edition, concept in [deck] if deck else _decks_begun(work, await work.editions()):
        room, waiting = (
            size - len(queue),
            [c for c in uncounted if c.new and c.course == edition.id],
        )
        if room and (
            most := room
            if extra
            else min(room, await _new_cards_left(work, edition) - len(waiting))
        ):
            met = await work.store.records.started_items(work.learner.id, edition.id)
            direction = work.learner.reviews.for_deck(edition.id).direction
            new = ((edition.id, i) for i in unseen_items(edition.course, concept, met, direction))
            queue |= {key: QueuedCard(*key, NEW_CARD, new=True) for key in take(new, most)}
    return list(queue.values())


async def queue_assigned(work: UnitOfWork, course: str, items: Sequence[str]) -> list[QueuedCard]:
    """Queue questions for an assignment. One that is not due keeps its schedule."""
    cards, queue = await work.store.records.cards_in(work.learner.id, course, items), []
    for item in items:
        card = cards.get(item)
        is_new = card is None or card.unseen
        is_due = card and card.is_due(work.today)
        queue.append(
            QueuedCard(course, item, ASSIGNED, new=is_new, practice=not (is_new or is_due))
        )
    return queue


async def deck_limit(work: UnitOfWork, deck: Subject) -> DeckLimit:
    course = deck.edition.id
    more = bool(await next_sitting(work, deck, extra=True, only_new=True))
    held_back = _reviews_left(work, course) == 0 and bool(await _worth_reviewing(work, deck, 1))
    return DeckLimit(more, goals.covers(work, course), new_a_day(work, course), held_back)


async def planned_new_cards(work: UnitOfWork) -> int:
    """Count the new cards that today's part of the plan still holds."""
    is_resting = work.learner.pace.rest_day == work.today
    return 0 if is_resting else sum(each.cards for each in await goals.left_today(work))


def new_a_day(work: UnitOfWork, course: str) -> int:
    own = work.learner.reviews.for_deck(course).new_a_day
    return work.learner.pace.daily if own is None else own


async def card_of(work: UnitOfWork, course: str, item: str) -> Card | None:
    return await work.store.records.card(work.learner.id, course, item)


async def due_by(work: UnitOfWork, day: date, limit: int) -> list[Card]:
    return await work.store.records.due_cards(work.learner.id, day, limit)


async def next_due(work: UnitOfWork) -> date | None:
    """Return the first day on which a card is due, counting answers not yet committed."""
    changed = work.changes.cards
    stored = await work.store.records.first_due(work.learner.id, excluding=changed)
    return min(filter(None, [stored, *(c.scheduled for c in changed.values())]), default=None)


def has_been_away(work: UnitOfWork) -> bool:
    times = [skill.at for each in work.learner.knowledge.values() for skill in each.skills.values()]
    return bool(times) and work.now - max(times) >= LONG_ABSENCE


def count_card(work: UnitOfWork, card: QueuedCard, cards: int = 1) -> None:
    """Count a card's first answer against its deck's daily limits. -1 takes it back."""
    if not (card.repeats or card.practice):
        pace = work.learner.pace.after(card.course, work.today, new=card.new, cards=cards)
        work.learner = replace(work.learner, pace=pace)


def set_options(work: UnitOfWork, **options: Any) -> None:
    work.learner = replace(work.learner, reviews=replace(work.learner.reviews, **options))


def set_deck_options(work: UnitOfWork, course: str, **options: Any) -> None:
    before = work.learner.reviews
    set_options(work, decks={**before.decks, course: replace(before.for_deck(course), **options)})


def language_of(work: UnitOfWork, edition: Edition) -> str:
    chosen = work.learner.reviews.for_deck(edition.id).language
    return edition.course.language if chosen is None else chosen


def with_spelling(work: UnitOfWork, edition: Edition, question: Question) -> Question:
    """Make a question as strict about spelling as the learner has its deck."""
    strict = bool(language_of(work, edition))
    any_accents = work.learner.reviews.for_deck(edition.id).any_accents
    return replace(question, strict=strict, any_accents=any_accents)


def rest_from_new_cards(work: UnitOfWork) -> None:
    work.learner = replace(work.learner, pace=replace(work.learner.pace, rest_day=work.today))


def set_pace(work: UnitOfWork, daily: int) -> None:
    work.learner = replace(work.learner, pace=replace(work.learner.pace, daily=daily))


def set_suspended(
    work: UnitOfWork, course: str, concept: str, item: str, card: Card | None, suspended: bool
) -> None:
    """Keep a card out of reviews, or bring it back."""
    entry = Suspension(
        id=new_id(),
        at=work.now,
        day=work.today,
        course=course,
        concept=concept,
        item=item,
        suspended=suspended,
    )
    work.changes.evidence.append(entry)
    work.changes.cards[course, item] = suspend(card, entry)


async def review_soon(work: UnitOfWork, edition: Edition, concept: str) -> list[Card]:
    """Bring a concept's cards forward, and return those that will now be asked."""
    work.changes.evidence.append(
        BroughtForward(id=new_id(), at=work.now, day=work.today, course=edition.id, concept=concept)
    )
    # Suspended and retired cards move too, as they do when the log is replayed.
    cards = (await work.store.records.cards_in(work.learner.id, edition.id)).values()
    moved = [bring_forward(card, work.today) for card in cards if card.concept == concept]
    work.changes.cards |= {(card.course, card.item): card for card in moved}
    return [card for card in moved if card.scheduled and card.item in edition.course.items]


async def _worth_reviewing(work: UnitOfWork, deck: Subject | None, size: int) -> dict[ItemKey, str]:
    """Return the cards worth asking, the best first, each with its reason."""
    course, concept = (deck.edition.id, deck.concept) if deck else (None, None)
    # Cards that are held back must not crowd out those of other decks and topics.
    is_limited = any(each.reviews_a_day is not None for each in work.learner.reviews.decks.values())
    limit, today = None if concept or (is_limited and not deck) else size + CANDIDATES, work.today
    due = await work.store.records.due_cards(work.learner.id, today, limit, course)
    return {
        (card.course, card.item): _reason(work, card)
        for card in [*await goals.reviews_for_the_date(work), *most_urgent(due, today, len(due))]
        if course in (None, card.course) and (concept is None or concept.id == card.concept)
    }


def _reason(work: UnitOfWork, card: Card) -> str:
    goal = work.learner.goal
    if card.due > work.today and goal and goal.exam:
        return early_reason(card, work.today, goal.exam, weights_for(work.learner.knowledge, card))
    return reason(card, work.today)


def _within_limits(work: UnitOfWork, due: Iterable[ItemKey]) -> Iterator[ItemKey]:
    taken = Counter[str]()
    for course, item in due:
        taken[course] += 1
        if (left := _reviews_left(work, course)) is None or taken[course] <= left:
            yield course, item


def _reviews_left(work: UnitOfWork, course: str) -> int | None:
    if (most := work.learner.reviews.for_deck(course).reviews_a_day) is None:
        return None
    return max(0, most - work.learner.pace.count(course, work.today, new=False))


def _decks_begun(work: UnitOfWork, editions: Mapping[str, Edition]) -> list[Subject]:
    learner = work.learner
    begun = {learner.course, *learner.pace.met, *learner.knowledge}
    decks = [Subject(each) for each in editions.values() if each.course.deck and each.id in begun]
    return sorted(decks, key=lambda deck: deck.edition.id != learner.course)


async def _new_cards_left(work: UnitOfWork, deck: Edition) -> int:
    """Return how many more new cards today holds: by the plan, or else the learner's pace."""
    if work.learner.pace.rest_day == work.today:
        return 0
    if goals.covers(work, deck.id):
        return sum(each.cards for each in await goals.left_today(work) if each.course == deck.id)
    return max(0, new_a_day(work, deck.id) - work.learner.pace.count(deck.id, work.today, new=True))
