"""Working out which course and concept a learner means."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TypeVar

from bot.activities.turn import Turn
from bot.chat.text import label_key, plain_words
from bot.course.model import Concept
from bot.store.library import Edition

Choice = tuple[Edition, Concept | None]
_Named = TypeVar("_Named", bound=Choice)


def meant(shelf: Iterable[Edition], text: str, latest: str | None) -> Choice | None:
    """Find a course, a concept, or both, forgiving case and small slips.

    With no text it is the `latest` course, or the only one there is.
    """
    editions = sorted(shelf, key=lambda edition: edition.id == latest)
    if not text:
        obvious = len(editions) == 1 or (editions and editions[-1].id == latest)
        return (editions[-1], None) if obvious else None
    for edition in reversed(editions):  # "C++" and "C#" differ only in what is dropped below.
        if edition.course.title.casefold() == text.strip().casefold():
            return edition, None
    names, wanted = _names(editions), label_key(text)[:200]
    if wanted in names:
        return names[wanted]
    if re.match("[0-9a-f]{32}", wanted):  # An old button's id is no slip for another.
        return names.get(wanted[:32])
    starting = sorted(
        (name for name in names if len(wanted) > 2 and name.startswith(wanted)), key=len
    )
    matches = starting or get_close_matches(wanted, names, n=1, cutoff=0.75)
    return names[matches[0]] if matches else None


def _names(editions: Sequence[Edition]) -> dict[str, Choice]:
    """Return every name for anything. Where two share one, a course or a later edition has it."""
    names: dict[str, Choice] = {}
    for edition in editions:
        for concept in edition.course.concepts:
            for name in (*concept.keywords, concept.id, concept.title):
                names[label_key(name)] = (edition, concept)
                names[label_key(edition.course.name + name)] = (edition, concept)
            names[label_key(edition.id + concept.id)] = (edition, concept)
    for edition in editions:
        course = edition.course
        for name in (*course.keywords, course.title, course.name, edition.id):
            names[label_key(name)] = (edition, None)
    return names


def name_of(choice: Choice) -> str:
    """Return text that `meant` reads as this choice, whatever it is later called."""
    edition, concept = choice
    return f"{edition.id} {concept.id}" if concept else edition.id


def mentioned(turn: Turn, shelf: Iterable[Edition], text: str) -> tuple[Edition, Concept] | None:
    """Find the concept that a sentence names most fully, if it names any."""
    names = (
        (name, (edition, concept))
        for edition in shelf
        for concept in edition.course.concepts
        for name in (concept.id, *concept.title.split(" and "))
    )
    return _fullest(turn, names, text)


def mentioned_course(turn: Turn, shelf: Iterable[Edition], text: str) -> Choice | None:
    """Find the course that a sentence names most fully, if it names any."""
    names = (
        (name, (edition, None))
        for edition in shelf
        for name in (*edition.course.keywords, edition.course.title, edition.course.name)
    )
    return _fullest(turn, names, text)


def _fullest(turn: Turn, names: Iterable[tuple[str, _Named]], text: str) -> _Named | None:
    words, best, found = _words(text), (0, False), None
    for name, choice in names:
        parts = _words(name)
        fit = (len("".join(parts)), choice[0].id == turn.learner.course)
        if parts and parts <= words and fit > best:
            best, found = fit, choice
    return found


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in plain_words(text).split()} - {"the"}
