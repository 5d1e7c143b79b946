"""What every action has: a stored name, and traits that say where it is allowed."""

from dataclasses import dataclass, field, replace
from enum import Flag, auto
from typing import ClassVar, Self, dataclass_transform


class Trait(Flag):
    """How `dispatch` treats an action before any handler sees it."""

    NONE = 0
    DURING_EXAM = auto()
    """Allowed while a mock exam is under way. Anything that could help with it is not."""
    PRIVATE_REPLY = auto()
    """Asked for in a channel, it is answered there in private. Others move to the DM."""
    KEEPS_ERASURE = auto()
    """A request to be forgotten still waits for its yes. Other actions cancel it."""
    CHANNEL = auto()
    """It belongs to a channel's conversation, and is refused in a DM."""
    MANAGERS_ONLY = auto()
    EITHER_PLACE = auto()
    """It belongs to whichever conversation it was asked for in, a channel's or a DM."""

    ANY_TIME = DURING_EXAM | PRIVATE_REPLY | KEEPS_ERASURE


ACTIONS: dict[str, type["Action"]] = {}
"""Every action, by its stored name."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True, eq=False, repr=False)
class Action:
    """Something to do. Buttons keep these for months, so stored names and fields never change.

    Every subclass is made a frozen dataclass. A new field needs a default. A subclass with no
    name is only a base for others, and passes its traits on to them.
    """

    stored_name: ClassVar[str]
    traits: ClassVar[Trait] = Trait.NONE

    def __init_subclass__(cls, name: str = "", traits: Trait = Trait.NONE) -> None:
        # Generating the three methods below for each of 200 classes would slow the start.
        dataclass(frozen=True, eq=False, repr=False)(cls)
        cls.traits |= traits
        if name:
            cls.stored_name = name
            if ACTIONS.setdefault(name, cls) is not cls:
                raise TypeError(f"two actions are stored as {name!r}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), frozenset(vars(self).items())))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class FormAction(Action):
    """An action that needs typed text, from its button's form or as the reply to a question."""

    text: str = field(default="", kw_only=True)

    accepts_question: ClassVar[bool] = False
    """Whether a reply may be worded as a question, as a new card is."""
    accepts_dont_know: ClassVar[bool] = False
    accepts_command_words: ClassVar[bool] = False
    """Whether a reply may start like a command, as "learn SQL by May" does."""

    def with_text(self, text: str) -> Self:
        """Fill in what was typed, unless the action already has its text."""
        return self if self.text else replace(self, text=text.strip())


class SignalAction(Action, traits=Trait.ANY_TIME):
    """Something that happened without the learner doing anything."""
