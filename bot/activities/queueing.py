"""Which cards make up the next sitting."""

from collections.abc import Iterator, Mapping
from itertools import islice

from bot.activities.choosing import Choice
from bot.activities.goal import goals
from bot.activities.state import Due
from bot.activities.turn import Turn
from bot.store.library import Edition
from bot.teaching.decks import Key, answered_on, kept_apart, unmet
from bot.teaching.reviews import most_urgent, reason

CANDIDATES = 200
NEW = "You haven't met this card yet."
FOR_THE_DATE = "Of all your cards, this one does the most for exam day."


async def next_sitting(turn: Turn, deck: Choice | None = None, *, extra: bool = False) -> list[Due]:
    """Queue reviews and then new cards, from one deck or from all. `extra` goes past the pace."""
    shelf, size = await turn.shelf(), turn.parts.settings.reviews.sitting
    courses = {key: edition.course for key, edition in shelf.items()}
    today = answered_on(turn.learner.knowledge, turn.today)

    def take(wanted: Iterator[Key], most: int) -> list[Key]:
        unasked = (key for key in wanted if key not in turn.changes.cards and key not in queue)
        return list(islice(kept_apart(unasked, courses, [*today, *queue]), max(0, most)))

    queue: dict[Key, Due] = {}
    reasons = await _reviews(turn, deck)
    queue |= {key: Due(*key, reasons[key]) for key in take(iter(reasons), size)}
    for edition, concept in [deck] if deck else [(each, None) for each in _begun(turn, shelf)]:
        room = size - len(queue)
        if room and (most := room if extra else min(room, await _allowed(turn, edition))):
            met = await turn.store.records.items_met(turn.learner.id, edition.id)
            fresh = ((edition.id, item) for item in unmet(edition.course, concept, met))
            queue |= {key: Due(*key, NEW, new=True) for key in take(fresh, most)}
    return list(queue.values())


async def _reviews(turn: Turn, deck: Choice | None) -> dict[Key, str]:
    """Return the cards worth asking, the best first, each with its reason."""
    course, concept = (deck[0].id, deck[1]) if deck else (None, None)
    limit = None if concept else CANDIDATES
    due = await turn.store.records.due_cards(turn.learner.id, turn.today, limit, course)
    cards = [*await goals.reviews_for_the_date(turn), *most_urgent(due, turn.today, len(due))]
    return {
        (card.course, card.item): FOR_THE_DATE
        if card.due > turn.today
        else reason(card, turn.today)
        for card in cards
        if course in (None, card.course) and (concept is None or concept.id == card.concept)
    }


def _begun(turn: Turn, shelf: Mapping[str, Edition]) -> list[Edition]:
    begun = {turn.learner.course, *turn.learner.pace.met, *turn.learner.knowledge}
    mine = [each for each in shelf.values() if each.course.deck and each.id in begun]
    return sorted(mine, key=lambda edition: edition.id != turn.learner.course)


async def _allowed(turn: Turn, deck: Edition) -> int:
    """Return how many more new cards today holds: by the plan, or else the learner's pace."""
    if goals.covers(turn, deck.id):
        return sum(study.cards for study in await goals.today(turn) if study.course == deck.id)
    return turn.learner.pace.left(deck.id, turn.today)
