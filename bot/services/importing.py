"""Storing a deck as one of a learner's own courses, with its media and its history."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from uuid import uuid4

from bot.authoring.generation import Writing, estimate_tokens, write_course
from bot.authoring.importers.deck import Deck, UnreadableError
from bot.authoring.notes.revising import closest_notes, with_new_notes
from bot.authoring.revising import NUMBER_SEPARATOR, Difference, merge_update, with_unique_name
from bot.course.base import validated_copy
from bot.course.model import Passage
from bot.learner.cards import Card, apply_imported_reviews, new_reviews
from bot.learner.evidence import ImportedReviews
from bot.learner.knowledge import weights_for
from bot.services import catalog, indexing, reviews
from bot.services.unit_of_work import Session, UnitOfWork, new_id
from bot.store.library import Edition

MAX_COURSES = 100
MAX_CARDS = 150_000
CARDS_A_STEP = 200
BYTES_A_STEP = 4_000_000
MAX_UNASKED_SHARE = 1 / 3
FEW_PASSAGES = 20
"""Notes up to this size are left for the first question, or the background job, to index."""


class LibraryFullError(UnreadableError):
    """A deck that would take its owner past the limit of courses or cards."""

    def __init__(self) -> None:
        super().__init__(
            f"You can own {MAX_COURSES} courses and {MAX_CARDS:,} cards or passages. "
            "Remove a course first."
        )


class ModelRestingError(UnreadableError):
    """The model is paused, or the day's budget is spent."""

    def __init__(self) -> None:
        super().__init__("The language model is resting, or has had its share for today.")


@dataclass(frozen=True)
class DeckImport:
    """A deck as it will be stored, the id of its course, and what it replaces."""

    deck: Deck
    course: str
    previous: Edition | None = None
    difference: Difference | None = None


@dataclass(frozen=True)
class Spending:
    """Tokens for writing a course, beside the learner's allowance for the day."""

    tokens: int
    left: int
    daily: int

    @property
    def is_heavy(self) -> bool:
        """Whether it is enough of the day to ask first."""
        return self.tokens > self.left * MAX_UNASKED_SHARE


async def uploaded(work: UnitOfWork, key: str) -> bytes | None:
    """Return the file that came with an event, unless it has been used or has expired."""
    return await work.store.inbox.upload(key)


async def estimate_writing(work: UnitOfWork, notes: Sequence[Passage]) -> Spending:
    tokens = estimate_tokens(_as_document(notes))
    return Spending(tokens, await work.model.tokens_left(), work.settings.llm.learner_daily_tokens)


async def spent_since(work: UnitOfWork, before: Spending) -> Spending:
    left = await work.model.tokens_left()
    return replace(before, tokens=max(0, before.left - left), left=left)


async def start_writing(
    work: UnitOfWork, name: str, notes: Sequence[Passage]
) -> AsyncIterator[Writing | Deck]:
    """Have the model write a course on a topic, or from notes, which the course then keeps.

    What is returned yields its progress, and last the deck.
    """
    if not await work.model.is_available():
        raise ModelRestingError

    async def write() -> AsyncIterator[Writing | Deck]:
        async for update in write_course(work.model, name, _as_document(notes)):
            if isinstance(update, Deck):
                update = replace(
                    update, course=validated_copy(update.course, passages=tuple(notes))
                )
            yield update

    return write()


async def read_pasted_notes(text: str) -> Deck:
    from bot.authoring.notes.reading import read_paste  # Slow to import, and seldom needed.

    return await asyncio.to_thread(read_paste, text)


async def prepare(work: UnitOfWork, deck: Deck) -> DeckImport:
    """Work out whether a deck is a new course or a new version of one. Nothing is changed."""
    others = dict(await catalog.owned(work))
    if not (plan := await asyncio.to_thread(_as_update, deck, others.values())):
        course = with_unique_name(deck.course, [each.course for each in others.values()])
        known = await work.store.library.id_of(work.learner.id, course.name)
        plan = DeckImport(replace(deck, course=course), known or uuid4().hex)
    course = await asyncio.to_thread(catalog.with_language, plan.deck.course)
    plan = replace(plan, deck=replace(plan.deck, course=course))
    others.pop(plan.course, None)
    courses = [plan.deck.course, *(each.course for each in others.values())]
    size = sum(len(each.items) + len(each.passages) for each in courses)
    if len(others) >= MAX_COURSES or size > MAX_CARDS:
        raise LibraryFullError
    return plan


async def store_in_batches(
    work: UnitOfWork, plan: DeckImport
) -> AsyncIterator[indexing.Progress | None]:
    """Store a deck, yielding whenever the caller should commit, so that others get their turns.

    Only the commit after the last batch makes the course appear. Each earlier one can safely be
    made twice. Long notes are then indexed, which yields its progress and has nothing to commit.
    """
    deck, course = plan.deck, plan.course
    work.changes.courses.reserved[course] = deck.course.name
    for media in media_batches(deck.media):
        work.changes.courses.media[course] = media
        yield None
    items = sorted({*deck.history, *deck.suspended})
    for start in range(0, len(items), CARDS_A_STEP):
        batch = items[start : start + CARDS_A_STEP]
        cards = await work.store.records.cards_in(work.learner.id, course, batch)
        await asyncio.to_thread(_add_history, work, plan, batch, cards)
        yield None
    catalog.select(work, course)
    edition = await work.publish(course, deck.course)
    if len(deck.course.passages) > FEW_PASSAGES:
        yield None
        async for progress in indexing.index_in_batches(work.deps, edition):
            yield progress


async def import_deck(session: Session, deck: Deck) -> DeckImport:
    """Do a whole import from outside a chat."""
    plan = await prepare(session.work, deck)
    async for progress in store_in_batches(session.work, plan):
        if progress is None:
            await session.commit()
    return plan


def _as_update(deck: Deck, owned: Iterable[Edition]) -> DeckImport | None:
    """Find the course that a file is a new version of.

    It has the file's name, and a card or much of its notes in common.
    """
    name = re.compile(rf"{deck.course.name}({NUMBER_SEPARATOR}\d+)?")
    named = [each for each in owned if name.fullmatch(each.course.name)]
    if not named:
        return None
    closest = closest_notes(deck.course, [each.course for each in named])
    if old := next((each for each in named if each.course is closest), None):
        if deck.is_notes:
            course = with_new_notes(old.course, deck.course)
            return DeckImport(replace(deck, course=course), old.id, old)
        new, difference = merge_update(old.course, deck)
        return DeckImport(new, old.id, old, difference)
    if deck.is_notes:
        return None
    versions = [(*merge_update(each.course, deck), each) for each in named]
    new, difference, old = max(versions, key=lambda version: version[1].kept)
    return DeckImport(new, old.id, old, difference) if difference.kept else None


def _as_document(notes: Sequence[Passage]) -> str:
    """Write passages out for a model, each section under its place."""
    sections = groupby(notes, lambda passage: passage.place)
    return "\n\n".join(
        f"# {place}\n" + "\n\n".join(each.text for each in passages) for place, passages in sections
    )


def _add_history(
    work: UnitOfWork, plan: DeckImport, items: Sequence[str], cards: Mapping[str, Card]
) -> None:
    deck, course = plan.deck, plan.course
    for item in items:
        card, concept = cards.get(item), deck.course.items[item][0].id
        past = tuple((work.learner.day(at), rating) for at, rating in deck.history.get(item, ()))
        past = tuple(review for review in past if review[0] <= work.today)
        history = ImportedReviews(
            id=new_id(), at=work.now, course=course, concept=concept, item=item, reviews=past
        )
        unknown = new_reviews(history, card.rated if card and not card.unseen else None)
        if unknown or (past and item in deck.due):
            # With no new review, the entry repeats the last one to say which the date follows.
            history = replace(history, reviews=tuple(unknown) or past[-1:], due=deck.due.get(item))
            weights = weights_for(work.learner.knowledge, history)
            if (after := apply_imported_reviews(card, history, weights)) and after != card:
                work.changes.evidence.append(history)
                work.changes.cards[course, item] = card = after
        if item in deck.suspended and not (card and card.suspended):
            reviews.set_suspended(work, course, concept, item, card, suspended=True)


def media_batches(media: Mapping[str, bytes]) -> Iterator[dict[str, bytes]]:
    """Split pictures and sounds into lots that are quick to commit."""
    batch, size = {}, 0
    for key, content in media.items():
        batch[key], size = content, size + len(content)
        if size >= BYTES_A_STEP:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch
