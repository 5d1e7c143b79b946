"""A card as a reader finds it, before it has an id or a place in a course."""

from dataclasses import dataclass

from bot.authoring.importers.deck import Reviews
from bot.course.model import Format

UNPLAYABLE = "audio and video cannot be played"


@dataclass(frozen=True)
class Side:
    """Chat text, with the pictures that go with it."""

    text: str = ""
    pictures: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """Why parts of it are missing."""
    maths: bool = False
    """Whether it holds a formula, which nobody should have to type."""

    def __bool__(self) -> bool:
        return bool(self.text or self.pictures)


def joined(*sides: Side, between: str = "\n") -> Side:
    """Put sides one after another."""
    return Side(
        between.join(side.text for side in sides if side.text),
        tuple(dict.fromkeys(picture for side in sides for picture in side.pictures)),
        tuple(dict.fromkeys(reason for side in sides for reason in side.lost)),
        any(side.maths for side in sides),
    )


@dataclass(frozen=True)
class Option:
    """A wrong answer, and what to say to someone who gives it."""

    text: str
    feedback: str = ""


@dataclass(frozen=True)
class Card:
    """One question and its answer."""

    question: Side
    answer: Side
    kind: Format | None = None
    """Left out, it follows from the answer's length."""
    also: tuple[str, ...] = ()
    wrong: tuple[Option, ...] = ()
    tolerance: float | None = None
    hint: str = ""
    solution: Side = Side()
    topic: tuple[str, ...] = ()
    """The deck, sheet or category that holds it, outermost first."""
    id: str = ""
    """Left out, it follows from the question."""
    note: str = ""
    reviews: Reviews = ()
    suspended: bool = False
