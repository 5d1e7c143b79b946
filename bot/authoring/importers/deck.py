"""The result of an import, and the errors that an import can raise."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from bot.course.model import Course, Item

Reviews = tuple[tuple[datetime, int], ...]
"""When a card was answered, oldest first, with ratings from 1 (Again) to 4 (Easy)."""


@dataclass(frozen=True)
class Skipped:
    """Something in a file that was left out, and why."""

    where: str
    reason: str


@dataclass(frozen=True)
class Deck:
    """An imported course with its pictures, history and skipped entries."""

    course: Course
    format: str
    media: Mapping[str, bytes]
    """Pictures and sounds, by the SHA-256 of their bytes."""
    history: Mapping[str, Reviews]
    suspended: frozenset[str]
    skipped: tuple[Skipped, ...]
    warnings: tuple[Skipped, ...] = ()
    """What is missing from cards that were imported, such as a sound or an unused column."""
    is_notes: bool = False
    """Whether the file held passages and no questions."""
    due: Mapping[str, date] = field(default_factory=dict)
    """The due dates that were set by hand."""
    guess: str = ""
    """If the format is not certain, how the file was read: "split each line at its comma"."""


class UnreadableError(Exception):
    """The file cannot be imported. The message is one sentence that gives the cause."""

    def __str__(self) -> str:
        # Subclasses keep their details in `args` too, which is what lets them be pickled.
        return str(self.args[0])


class AmbiguousError(UnreadableError):
    """A table's columns are unclear. Each choice is a button label and a `columns` value."""

    def __init__(self, cause: str, choices: tuple[tuple[str, str], ...]) -> None:
        super().__init__(cause, choices)
        self.choices = choices


class CardError(Exception):
    """One card cannot be imported. It is listed as skipped and the import continues."""


def deck_to_json(deck: Deck) -> dict[str, Any]:
    """Convert a deck to JSON data, with one entry per card."""
    return {
        "name": deck.course.name,
        "format": deck.format,
        "guess": deck.guess,
        "items": [
            _item_json(item) | {"concept": concept.title, "suspended": item.id in deck.suspended}
            for concept in deck.course.concepts
            for item in concept.questions
        ],
        "passages": len(deck.course.passages),
        "drafts": [_item_json(item) | {"place": item.place} for item in deck.course.drafts],
        "skipped": [{"where": each.where, "reason": each.reason} for each in deck.skipped],
        "trimmed": [{"where": each.where, "reason": each.reason} for each in deck.warnings],
        "reviews": sum(map(len, deck.history.values())),
    }


def _item_json(item: Item) -> dict[str, Any]:
    return {
        "id": item.id,
        "kind": item.kind.value,
        "question": item.prompt,
        "answers": [item.answer, *item.also],
        "wrong": [wrong.answer for wrong in item.wrong],
        "solution": item.solution,
        "pictures": len(item.pictures) + len(item.answer_pictures),
        "audio": len(item.audio) + len(item.answer_audio),
        "tags": list(item.tags),
    }
