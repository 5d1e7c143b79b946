"""Short ways to read a file in a test."""

import pytest

from bot.authoring.importers.deck import UnreadableError
from bot.authoring.importers.reading import read


def deck_of(name, content, columns=None):
    return read(name, content.encode() if isinstance(content, str) else content, columns)


def items(deck):
    return [item for _, item in deck.course.items.values()]


def pairs(deck):
    return [(item.prompt, item.answer) for item in items(deck)]


def skips(deck):
    return [f"{each.where}: {each.reason}" for each in deck.skipped]


def refusal(name, content, columns=None):
    with pytest.raises(UnreadableError) as refused:
        deck_of(name, content, columns)
    return str(refused.value)
