"""Deciding what goes on a button, and what must be written out because it would not fit."""

from dataclasses import dataclass
from string import ascii_uppercase

from bot.chat.messages import Block, Button, Role
from bot.chat.text import clip, utf16_length

PHONE_BUTTON = 32
"""About as many characters as a phone shows on one button."""


@dataclass(frozen=True)
class Labelled:
    """A button, and the words to put on it."""

    label: str
    button: Button


@dataclass(frozen=True)
class Labels:
    """A block's buttons. `listed` is what the labels leave out: a marker and a text for each."""

    choices: tuple[Labelled, ...]
    others: tuple[Labelled, ...]
    listed: tuple[tuple[str, str], ...]


def labels_for(block: Block, limit: int) -> Labels:
    """Label a block's buttons, on a platform that allows `limit` characters for each."""
    options = [button for button in block.buttons if button.role is Role.CHOICE]
    rest = [button for button in block.buttons if button.role is not Role.CHOICE]
    letters = [*ascii_uppercase, *map(str, range(27, len(options) + 1))][: len(options)]
    marked = [(f"{letter} ·", each.label) for letter, each in zip(letters, options, strict=True)]
    lettered = [f"{marker} {text}" for marker, text in marked]
    # All or none, or the odd one out would look like a hint.
    fit = all(_fits(label, min(limit, PHONE_BUTTON)) for label in lettered)
    cut_short = [("•", each.label) for each in rest if utf16_length(_line(each.label)) > limit]
    return Labels(
        choices=tuple(map(Labelled, lettered if fit else letters, options)),
        others=tuple(Labelled(shortened(each.label, limit) or "…", each) for each in rest),
        listed=(*(() if fit else marked), *cut_short),
    )


def shortened(label: str, limit: int) -> str:
    """Clip a label to a limit in UTF-16 units."""
    clipped = (clip(label, characters) for characters in range(limit, 0, -1))
    return next(each for each in clipped if utf16_length(each) <= limit)


def _line(label: str) -> str:
    return " ".join(label.split())


def _fits(label: str, limit: int) -> bool:
    # A button shows neither code nor spacing, and either may be what tells two options apart.
    return label == clip(label, limit) and "`" not in label
