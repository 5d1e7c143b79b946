"""The courses on offer to a learner, and looking after those that are their own."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from uuid import uuid4

from bot.authoring import revising
from bot.authoring.importers.names import clean_title, slug
from bot.authoring.notes.revising import with_decisions, with_edited_draft
from bot.chat.text import plain_words
from bot.course.base import validated_copy
from bot.course.model import REVERSE_SUFFIX, Course, Item
from bot.grading.deck_language import guess_language
from bot.learner.cards import Card
from bot.services.unit_of_work import UnitOfWork
from bot.store.library import CourseRemovedError, Edition
from bot.understanding.subjects import Subject, find_subject

OWN_DECK = "My cards"
_OTHER = {"prompt": "answer", "answer": "prompt"}
EXPORT_SUFFIXES = {"yaml": "yaml", "anki": "txt"}


class NotOwnerError(Exception):
    """A course that only its owner may change."""

    def __init__(self, course: Course) -> None:
        self.course = course


class NameTakenError(Exception):
    """A title that another course has, or that has no letters."""


@dataclass(frozen=True)
class CourseDetails:
    """A course as one learner has it."""

    edition: Edition
    mastery: Mapping[str, float]
    """Of each concept that they have studied."""
    new_cards: int
    groups: int | None
    """How many channels it is shared with, or None if it is not theirs."""


async def listed(work: UnitOfWork) -> list[Edition]:
    """Return the courses in order of title, but the one last studied first."""
    editions, latest = (await work.editions()).values(), work.learner.course
    return sorted(editions, key=lambda each: (each.id != latest, each.course.title.casefold()))


async def find(work: UnitOfWork, name: str, *, prefer_latest: bool = True) -> Subject | None:
    """Find a course or concept by name. No name means the course last studied."""
    latest = work.learner.course if prefer_latest else None
    return find_subject((await work.editions()).values(), name, latest)


async def suggest(work: UnitOfWork, typed: str) -> list[str]:
    """List the titles of the courses, and then of the topics, in which every typed word occurs."""
    courses, words = [each.course for each in await listed(work)], typed.casefold().split()
    titles = [*(c.title for c in courses), *(each.title for c in courses for each in c.concepts)]
    return [each for each in dict.fromkeys(titles) if all(w in each.casefold() for w in words)]


def select(work: UnitOfWork, course: str | None) -> None:
    """Note the course that the learner is now studying."""
    work.learner = replace(work.learner, course=course)


async def get(work: UnitOfWork, course: str) -> Edition:
    if edition := (await work.editions()).get(course):
        return edition
    raise CourseRemovedError(course)


async def get_version(work: UnitOfWork, course: str, version: str) -> Edition:
    """Return a course as it was when a question or lesson was opened."""
    return await work.store.library.edition(course, version)


async def owned(work: UnitOfWork) -> Mapping[str, Edition]:
    return await work.store.library.owned(work.learner.id)


async def get_owned(work: UnitOfWork, course: str) -> Edition:
    edition = await get(work, course)
    if course not in await owned(work):
        raise NotOwnerError(edition.course)
    return edition


async def count_groups(work: UnitOfWork, course: str) -> int:
    return len(await work.store.library.shared_with(course))


async def details(work: UnitOfWork, edition: Edition) -> CourseDetails:
    course, knowledge = edition.course, work.knowledge(edition.id)
    records = work.store.records
    met = await records.started_items(work.learner.id, edition.id) if course.deck else set()
    return CourseDetails(
        edition,
        {concept: knowledge.mastery(concept, work.now) for concept in knowledge.skills},
        len(course.items.keys() - met),
        await count_groups(work, edition.id) if edition.id in await owned(work) else None,
    )


async def search_cards(work: UnitOfWork, edition: Edition, words: str) -> list[Item]:
    """List the cards that hold some words. All but its owner see only those they suspended."""
    items, wanted = [item for _, item in edition.course.items.values()], words.casefold()
    if wanted == "suspended" or edition.id not in await owned(work):
        cards = await work.store.records.cards_in(work.learner.id, edition.id)
        return [item for item in items if item.id in cards and cards[item.id].suspended]
    return [item for item in items if wanted in f"{item.prompt}\n{item.answer}".casefold()]


async def own_cards(
    work: UnitOfWork, search: str, *, only_suspended: bool
) -> list[tuple[Edition, Item, Card | None]]:
    """List the cards of one's own courses that hold every word, in a side or their deck's title."""
    words, found = search.casefold().split(), []
    for edition in (await owned(work)).values():
        cards = await work.store.records.cards_in(work.learner.id, edition.id)
        for _, item in edition.course.items.values():
            card, text = cards.get(item.id), f"{item.prompt} {item.answer} {edition.course.title}"
            if (not only_suspended or (card and card.suspended)) and all(
                word in text.casefold() for word in words
            ):
                found.append((edition, item, card))
    return found


async def own_picture(work: UnitOfWork, course: str, key: str) -> bytes | None:
    return await work.store.exports.picture(course, key) if course in await owned(work) else None


def with_language(course: Course) -> Course:
    """Guess which language a deck teaches, unless it says. This reads word lists, so it blocks."""
    language = guess_language(course) if course.deck and not course.language else ""
    return validated_copy(course, language=language) if language else course


async def add_cards(
    work: UnitOfWork, course: str, cards: Sequence[tuple[str, str]]
) -> tuple[Edition, Edition | None]:
    """Add cards to one's own course, or with none named to a deck for such cards.

    Return the new edition, and the one before it if there was one.
    """
    edition: Edition | None
    if course:
        edition = await get_owned(work, course)
    else:
        course = await work.store.library.id_of(work.learner.id, slug(OWN_DECK)) or uuid4().hex
        edition = (await work.editions()).get(course)
    old = edition.course if edition else None
    return await _revise(
        work, course, lambda: with_language(revising.with_cards(old, OWN_DECK, cards))
    ), edition


async def decide_drafts(
    work: UnitOfWork, course: str, keep: Collection[str], drop: Collection[str]
) -> Edition:
    """Make cards of some of a course's drafts, and delete others."""
    old = (await get_owned(work, course)).course
    return await _revise(work, course, lambda: with_decisions(old, keep, drop))


async def edit_draft(work: UnitOfWork, course: str, draft: str, side: str, text: str) -> Edition:
    old = (await get_owned(work, course)).course
    return await _revise(work, course, lambda: with_edited_draft(old, draft, side, text))


async def fix_card(work: UnitOfWork, course: str, item: str, sides: Mapping[str, str]) -> None:
    """Replace a card's `prompt`, its `answer` or both. A reversed card changes its original."""
    old, stored = (await get_owned(work, course)).course, item.removesuffix(REVERSE_SUFFIX)

    def fixed() -> Course:
        new = old
        for side, text in sides.items():
            new = revising.with_fix(new, stored, side if stored == item else _OTHER[side], text)
        return new

    await _revise(work, course, fixed)


async def drop_card(work: UnitOfWork, course: str, item: str) -> Edition:
    old = (await get_owned(work, course)).course
    return await _revise(work, course, lambda: revising.without_card(old, item))


async def rename(work: UnitOfWork, course: str, text: str) -> Edition:
    """Change a course's title. Its name stays, so that the same file still updates it."""
    old = (await get_owned(work, course)).course
    others = [each for key, each in (await work.courses()).items() if key != course]
    if not plain_words(text) or any(slug(text) in (c.name, slug(c.title)) for c in others):
        raise NameTakenError
    return await work.publish(course, revising.retitled(old, clean_title(text)))


async def revert(work: UnitOfWork, course: str, version: str) -> None:
    """Publish an earlier version again."""
    await work.publish(course, (await work.store.library.edition(course, version)).course)


def remove(work: UnitOfWork, course: str) -> None:
    work.changes.courses.removed.append(course)
    if work.learner.course == course:
        select(work, None)


async def export(work: UnitOfWork, edition: Edition, form: str) -> tuple[str, bytes]:
    """Return the name and content of a course's file, in one of the `EXPORT_SUFFIXES`."""
    from bot.authoring.exporting import as_anki_text, as_yaml  # Slow to import, and seldom used.

    media = await work.store.exports.pictures([edition.id])
    write = as_yaml if form == "yaml" else as_anki_text
    text = await asyncio.to_thread(write, edition.course, media)
    return f"{edition.course.name}.{EXPORT_SUFFIXES[form]}", text.encode()


async def _revise(work: UnitOfWork, course: str, revision: Callable[[], Course]) -> Edition:
    return await work.publish(course, await asyncio.to_thread(revision))
