"""Selects a deck's new cards, and keeps cards of the same note apart."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date

from bot.course.model import REVERSE_SUFFIX, Concept, Course
from bot.learner.class_records import ItemKey
from bot.learner.knowledge import Knowledge


def unseen_items(
    course: Course, concept: Concept | None, met: Collection[str], direction: str
) -> Iterator[str]:
    """Yield the ids of the cards not in `met`, in deck order. A reverse follows its own card."""
    for each in [concept] if concept else course.concepts:
        for item in each.questions:
            turns = direction != "forward" and item.is_reversible
            if not (turns and direction == "reverse") and item.id not in met:
                yield item.id
            if turns and item.id + REVERSE_SUFFIX not in met:
                yield item.id + REVERSE_SUFFIX


def answered_on(knowledge: Knowledge, day: date) -> list[ItemKey]:
    """List the items answered on a day, from each skill's recent items."""
    return [
        (course, item)
        for course, known in knowledge.items()
        for skill in known.skills.values()
        if skill.day == day and skill.today
        for item in skill.recent[-skill.today :]
    ]


def skip_siblings(
    wanted: Iterable[ItemKey], courses: Mapping[str, Course], already_asked: Iterable[ItemKey]
) -> Iterator[ItemKey]:
    """Yield at most one card per note, because sibling cards give each other away."""

    def note_of(course: str, item: str) -> ItemKey | None:
        found = courses[course].items.get(item) if course in courses else None
        return (course, found[1].note or item) if found else None

    taken: dict[ItemKey | None, ItemKey | None] = {note_of(*key): key for key in already_asked} | {
        None: None
    }
    for key in wanted:
        if taken.setdefault(note_of(*key), key) == key:
            yield key
