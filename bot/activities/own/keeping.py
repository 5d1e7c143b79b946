"""Putting a deck on a learner's shelf, with its pictures and its history."""

import asyncio
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from uuid import uuid4

from bot.activities.turn import Turn, new_id
from bot.authoring.importers.deck import Deck, UnreadableError
from bot.authoring.revising import APART, Difference, named_apart, updated
from bot.learner.cards import Card, carry_in, new_reviews, suspend
from bot.learner.evidence import ImportedReviews, Suspension
from bot.learner.knowledge import weights_for
from bot.store.library import Edition

MAX_COURSES = 100
MAX_CARDS = 150_000
CARDS_A_STEP = 200
BYTES_A_STEP = 4_000_000


@dataclass(frozen=True)
class Kept:
    """A deck as it was stored, and what it replaced."""

    deck: Deck
    edition: Edition
    before: Edition | None
    difference: Difference | None


async def keep(turn: Turn, deck: Deck) -> Kept:
    """Store a deck in short steps, between which others have their turns.

    Only the last step makes the course appear, and the earlier ones can safely be done twice.
    """
    library = turn.store.library
    others = await library.owned(turn.learner.id)
    kept = await asyncio.to_thread(_as_update, deck, others.values())
    deck, before, difference = kept or (
        replace(deck, course=named_apart(deck.course, [each.course for each in others.values()])),
        None,
        None,
    )
    name = deck.course.name
    course = before.id if before else await library.id_of(turn.learner.id, name) or uuid4().hex
    others.pop(course, None)
    cards = len(deck.course.items) + sum(len(each.course.items) for each in others.values())
    if len(others) >= MAX_COURSES or cards > MAX_CARDS:
        raise UnreadableError(
            f"You can own {MAX_COURSES} courses and {MAX_CARDS:,} cards. Remove a course first."
        )
    turn.changes.courses.reserved[course] = name
    for pictures in _batches(deck.media):
        turn.changes.courses.media[course] = pictures
        await turn.flush()
    items = sorted({*deck.history, *deck.suspended})
    for start in range(0, len(items), CARDS_A_STEP):
        batch = items[start : start + CARDS_A_STEP]
        held = await turn.store.records.cards_in(turn.learner.id, course, batch)
        await asyncio.to_thread(_carry_in, turn, course, deck, batch, held)
        await turn.flush()
    turn.learner = replace(turn.learner, course=course)
    return Kept(deck, await turn.publish(course, deck.course), before, difference)


def _as_update(deck: Deck, owned: Iterable[Edition]) -> tuple[Deck, Edition, Difference] | None:
    """Find the course that a file is a new version of: one of its name, with a card in common."""
    versions = [
        (*updated(each.course, deck), each)
        for each in owned
        if re.fullmatch(rf"{deck.course.name}({APART}\d+)?", each.course.name)
    ]
    new, difference, old = max(versions, key=lambda v: v[1].kept, default=(deck, None, None))
    return (new, old, difference) if old and difference and difference.kept else None


def _carry_in(
    turn: Turn, course: str, deck: Deck, items: Sequence[str], held: Mapping[str, Card]
) -> None:
    for item in items:
        card, concept = held.get(item), deck.course.items[item][0].id
        past = tuple((turn.learner.day(at), rating) for at, rating in deck.history.get(item, ()))
        past = tuple(review for review in past if review[0] <= turn.today)
        history = ImportedReviews(
            id=new_id(), at=turn.now, course=course, concept=concept, item=item, reviews=past
        )
        if unknown := new_reviews(history, card.rated if card and not card.unseen else None):
            turn.changes.evidence.append(history := replace(history, reviews=tuple(unknown)))
            card = carry_in(card, history, weights_for(turn.learner.knowledge, history))
        if item in deck.suspended and not (card and card.suspended):
            card = suspend(card, suspension(turn, course, concept, item, suspended=True))
        if card and card is not held.get(item):
            turn.changes.cards[course, item] = card


def suspension(turn: Turn, course: str, concept: str, item: str, *, suspended: bool) -> Suspension:
    """Log a card being set aside or brought back."""
    entry = Suspension(
        id=new_id(),
        at=turn.now,
        day=turn.today,
        course=course,
        concept=concept,
        item=item,
        suspended=suspended,
    )
    turn.changes.evidence.append(entry)
    return entry


def _batches(media: Mapping[str, bytes]) -> Iterator[dict[str, bytes]]:
    batch, size = {}, 0
    for key, content in media.items():
        batch[key], size = content, size + len(content)
        if size >= BYTES_A_STEP:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch
