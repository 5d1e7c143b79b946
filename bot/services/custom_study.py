"""Choosing cards by topic, tag, search or today's misses, without harming their schedule."""

import asyncio
from collections.abc import Iterable

from bot.chat.text import plain_words
from bot.course.model import Item
from bot.learner.class_records import ItemKey
from bot.learner.knowledge import effective_answers
from bot.services import catalog
from bot.services.reviews import QueuedCard
from bot.services.unit_of_work import UnitOfWork
from bot.teaching.reviews import PRACTICE, PRACTICE_UNSEEN, reason

MAX_CARDS = 200
DAY_OF_ENTRIES = 2000


async def missed_today(work: UnitOfWork) -> list[ItemKey]:
    log = await work.store.records.log(work.learner.id, last=DAY_OF_ENTRIES)
    missed = (a for a in effective_answers(log) if a.day == work.today and not a.right)
    return list(dict.fromkeys((each.course, each.item) for each in missed if each.authored))


async def tagged(work: UnitOfWork, tag: str) -> list[ItemKey]:
    """Return the cards with a tag. As in Anki, "heart" also finds "heart::valves"."""
    wanted = tag.casefold().lstrip("#").replace(" ", "_")

    def has_tag(item: Item) -> bool:
        tags = (f"::{each.casefold().replace(' ', '_')}::" for each in item.tags)
        return any(f"::{wanted}::" in each for each in tags)

    cards = await _deck_cards(work)
    return await asyncio.to_thread(lambda: [key for key, item in cards if has_tag(item)])


async def containing(work: UnitOfWork, words: str) -> list[ItemKey]:
    """Return the cards that have all of some words, or the starts of them, on either side."""
    wanted, cards = plain_words(words).split(), await _deck_cards(work)

    def has_words(item: Item) -> bool:
        text = f" {plain_words(f'{item.prompt} {item.answer}')}"
        return all(f" {word}" in text or (not word.isascii() and word in text) for word in wanted)

    return await asyncio.to_thread(
        lambda: [key for key, item in cards if wanted and has_words(item)]
    )


async def in_subject(work: UnitOfWork, name: str) -> list[ItemKey]:
    if not (subject := await catalog.find(work, name, prefer_latest=False)):
        return []
    concepts = [subject.concept] if subject.concept else subject.edition.course.concepts
    return [(subject.edition.id, item.id) for each in concepts for item in each.questions]


async def queue_of(work: UnitOfWork, keys: list[ItemKey]) -> list[QueuedCard]:
    """Queue the due cards as reviews, and then the rest as practice. Suspended ones stay out."""
    courses, due, others = await work.courses(), [], []
    cards = {
        course: await work.store.records.cards_in(work.learner.id, course)
        for course in {course for course, _ in keys} & courses.keys()
    }
    for course, item in (key for key in keys if key[0] in cards):
        card = cards[course].get(item)
        if card and card.is_due(work.today):
            due.append(QueuedCard(course, item, reason(card, work.today)))
        elif not (card and card.suspended) and item in courses[course].items:
            why = PRACTICE if card and not card.unseen else PRACTICE_UNSEEN
            others.append(QueuedCard(course, item, why, practice=True))
    return [*due, *others]


async def _deck_cards(work: UnitOfWork) -> Iterable[tuple[ItemKey, Item]]:
    decks = {key: course for key, course in (await work.courses()).items() if course.deck}
    return (((key, item.id), item) for key in decks for _, item in decks[key].items.values())
