"""What the tutor sends: messages made of typed blocks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from hashlib import sha256
from itertools import count
from string import ascii_uppercase
from typing import Annotated

from pydantic import Field

from bot.chat.events import Address
from bot.course.figure import Figure

BUTTON_ID = re.compile(r"v1:(?P<role>[a-z]+):(?P<message>[0-9a-f]{20})\.(?P<place>\d{1,3})")


class Kind(StrEnum):
    """A block's purpose. It changes at most a colour, so a new kind needs no adapter code."""

    EXPLANATION = "explanation"
    CHART = "chart"
    WORKED_EXAMPLE = "worked_example"
    CHECK = "check"
    FREE_RESPONSE = "free_response"
    SUMMARY = "summary"
    FEEDBACK = "feedback"
    NOTICE = "notice"


class Role(StrEnum):
    """What a button is for, which is all that an adapter knows about it."""

    CHOICE = "choice"
    CONFIDENCE = "confidence"
    CONTINUE = "continue"
    FORM = "form"
    CONFIRM = "confirm"
    CANCEL = "cancel"
    HINT = "hint"
    REVEAL = "reveal"
    GRADE = "grade"
    DISPUTE = "dispute"
    ADJUST = "adjust"
    SNOOZE = "snooze"
    PAUSE = "pause"
    MENU = "menu"
    HOST = "host"
    FLAG = "flag"
    TOGGLE = "toggle"
    UNDO = "undo"

    @property
    def is_option(self) -> bool:
        """Whether the button is one of a question's lettered options."""
        return self in (Role.CHOICE, Role.TOGGLE)


@dataclass(frozen=True)
class StoredAction:
    """An action as it is stored. Only `bot.actions` looks inside."""

    name: str
    ref: str = ""
    value: str = ""
    """`ref` and `value` are how the first release stored an action's fields."""
    fields: str = ""


@dataclass(frozen=True)
class Button:
    """A button. Its action stays in the database; a platform sees only the id, label and role."""

    label: str
    role: Role
    action: StoredAction
    id: str = ""

    @property
    def is_shortcut(self) -> bool:
        """Whether its id holds a command line, so that it needs no stored message."""
        return ":/" in self.id


@dataclass(frozen=True)
class File:
    """A picture or a document. Its bytes are stored separately, and loaded before sending."""

    name: str
    key: str
    """The SHA-256 of its bytes."""
    description: str = ""
    content: bytes = field(default=b"", compare=False, repr=False)

    @classmethod
    def of(cls, name: str, content: bytes, description: str = "") -> "File":
        return cls(name, sha256(content).hexdigest(), description, content)


@dataclass(frozen=True)
class Countdown:
    """Words in a block's text that a platform may replace with a live countdown to `to`."""

    words: str
    to: datetime


@dataclass(frozen=True)
class Source:
    """Where a quoted passage comes from: a course's title, and a heading, page or slide in it."""

    course: str
    place: str


@dataclass(frozen=True)
class Block:
    """One piece of a message. Its text is plain, apart from `code` and fenced code blocks."""

    kind: Kind
    text: str
    title: str = ""
    why: str = ""
    buttons: tuple[Button, ...] = ()
    figure: Figure | None = None
    verdict: str | None = None
    files: tuple[File, ...] = ()
    countdown: Countdown | None = None
    source: Source | None = None

    @property
    def choices(self) -> dict[str, Button]:
        """The options of a question, by letter."""
        options = (button for button in self.buttons if button.role.is_option)
        return dict(zip(ascii_uppercase, options, strict=False))


@dataclass(frozen=True)
class Message:
    """Blocks for one audience. With `replaces`, an edit of the message that has that key."""

    key: str
    to: Address
    blocks: tuple[Block, ...]
    replaces: str | None = None
    discard_text: Annotated[bool, Field(alias="fleeting")] = False
    """Whether its text is dropped once sent, because it may name someone who is later erased."""
    under: str | None = None
    """The key of an earlier message. A platform may add this one to the foot of it."""
    unprompted: bool = False
    """Whether the tutor wrote first, so that it will be read in a notification."""
    echo: bool = False
    """Whether it only repeats what the learner sent."""
    names_class: str | None = None
    """The class whose people it names. It is deleted if one of them is erased."""
    follows: str | None = None
    """The key of an earlier message. A platform with threads puts this one in that one's."""
    followed: str | None = None
    """The platform's reference to that message, which is filled in just before sending."""

    @classmethod
    def of(cls, key: str, to: Address, blocks: Iterable[Block], replaces: str | None) -> "Message":
        """Make a message, giving each of its buttons an id."""
        places = count()

        def numbered(button: Button) -> Button:
            own_id = button_id(button.role, key, next(places))
            return button if button.is_shortcut else replace(button, id=own_id)

        blocks = (replace(b, buttons=tuple(map(numbered, b.buttons))) for b in blocks)
        return cls(key, to, tuple(blocks), replaces)

    @property
    def buttons(self) -> Iterator[Button]:
        return (button for block in self.blocks for button in block.buttons)


def button_id(role: Role, message: str, place: int) -> str:
    """Make an id from the format version, the role, and an opaque key."""
    return f"v1:{role}:{message}.{place}"


def message_of(pressed: str) -> str | None:
    """Return the key of the message that holds the button with this id."""
    parts = BUTTON_ID.fullmatch(pressed)
    return parts["message"] if parts else None


def has_role(pressed: str, role: Role) -> bool:
    return pressed.startswith(f"v1:{role}:")


def opens_form(pressed: str) -> bool:
    """Tell from its id alone whether a button asks for typed text."""
    return has_role(pressed, Role.FORM)
