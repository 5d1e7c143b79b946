"""Which cards make up the next sitting, and moving cards in or out of the schedule."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice

from bot.learner.cards import Card, bring_forward, suspend
from bot.learner.evidence import BroughtForward, Suspension
from bot.services import goals
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.store.library import Edition
from bot.teaching.decks import Key, answered_on, skip_siblings, unseen_items
from bot.teaching.reviews import FOR_THE_DATE, NEW_CARD, most_urgent, reason
from bot.understanding.subjects import Subject

CANDIDATES = 200
LONG_ABSENCE = timedelta(days=14)


@dataclass(frozen=True)
class QueuedCard:
    """A card waiting its turn in a sitting."""

    course: str
    item: str
    why: str
    again: bool = False
    """Whether it has already been asked in this sitting."""
    new: bool = False
    skipped: bool = False


@dataclass(frozen=True)
class DeckLimit:
    """Why a deck has nothing more today."""

    has_new_cards: bool
    planned: bool
    """Whether the roadmap sets the day's share. Otherwise it is `daily`."""
    daily: int


async def next_sitting(
    work: UnitOfWork, deck: Subject | None = None, *, extra: bool = False
) -> list[QueuedCard]:
    """Queue reviews and then new cards, from one deck or from all. `extra` goes past the pace."""
    courses, size = await work.courses(), work.settings.reviews.sitting
    seen_today = answered_on(work.learner.knowledge, work.today)

    def take(wanted: Iterator[Key], most: int) -> list[Key]:
        unasked = (key for key in wanted if key not in work.changes.cards and key not in queue)
        return list(islice(skip_siblings(unasked, courses, [*seen_today, *queue]), max(0, most)))

    queue: dict[Key, QueuedCard] = {}
    reasons = await _worth_reviewing(work, deck)
    queue |= {key: QueuedCard(*key, reasons[key]) for key in take(iter(reasons), size)}
    for edition, concept in [deck] if deck else _decks_begun(work, await work.editions()):
        room = size - len(queue)
        if room and (most := room if extra else min(room, await _new_cards_left(work, edition))):
            met = await work.store.records.started_items(work.learner.id, edition.id)
            new = ((edition.id, item) for item in unseen_items(edition.course, concept, met))
            queue |= {key: QueuedCard(*key, NEW_CARD, new=True) for key in take(new, most)}
    return list(queue.values())


async def deck_limit(work: UnitOfWork, deck: Subject) -> DeckLimit:
    more = bool(await next_sitting(work, deck, extra=True))
    return DeckLimit(more, goals.covers(work, deck.edition.id), work.learner.pace.daily)


async def next_due(work: UnitOfWork) -> date | None:
    """Return the first day on which a card is due, counting answers not yet committed."""
    changed = work.changes.cards
    stored = await work.store.records.first_due(work.learner.id, excluding=changed)
    return min(filter(None, [stored, *(c.scheduled for c in changed.values())]), default=None)


def has_been_away(work: UnitOfWork) -> bool:
    times = [skill.at for each in work.learner.knowledge.values() for skill in each.skills.values()]
    return bool(times) and work.now - max(times) >= LONG_ABSENCE


def count_new_card(work: UnitOfWork, course: str) -> None:
    """Count a card against its deck's daily limit of new ones."""
    work.learner = replace(work.learner, pace=work.learner.pace.after_one(course, work.today))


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


async def _worth_reviewing(work: UnitOfWork, deck: Subject | None) -> dict[Key, str]:
    """Return the cards worth asking, the best first, each with its reason."""
    course, concept = (deck.edition.id, deck.concept) if deck else (None, None)
    limit, today = None if concept else CANDIDATES, work.today
    due = await work.store.records.due_cards(work.learner.id, today, limit, course)
    return {
        (card.course, card.item): FOR_THE_DATE if card.due > today else reason(card, today)
        for card in [*await goals.reviews_for_the_date(work), *most_urgent(due, today, len(due))]
        if course in (None, card.course) and (concept is None or concept.id == card.concept)
    }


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
    return work.learner.pace.left(deck.id, work.today)
