"""Reading a goal or preferences from the short list of phrases in `docs/learning.md`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from bot.chat.text import plain_words
from bot.teaching.preferences import SLOTS
from bot.understanding.intents import Intent

_GOAL = re.compile(r"(?:my goal is(?: to)?|my goal:|goal:)\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_TODAY = re.compile(r" (today|for now|this time)\W*$", re.IGNORECASE)
_LEAD = r"(?:(?:actually|now|please|i (?:prefer|like|want)|show me|give me|(?:keep|make) it|go) )*"
_FIRST = r"(example|theory|picture|question)s? (?:first|before \w+)"
_MANNER = r"(short|long|simple|deep)e?r?(?: (?:explanations|lessons))?"
_PHRASE = re.compile(rf"{_LEAD}(?:{_FIRST}|{_MANNER})(?: please| now| instead)*")
PREFERENCES = {
    Intent(f"prefer_{value}"): (slot, value) for slot, values in SLOTS.items() for value in values
}
"""The slot and value that each intent asks for."""


@dataclass(frozen=True)
class StatedGoal:
    """What a learner says they are working towards."""

    text: str


@dataclass(frozen=True)
class StatedPreferences:
    """How a learner asks to be taught: a value for each of some slots."""

    slots: Mapping[str, str]
    today_only: bool = False


Wish = StatedGoal | StatedPreferences


def read_wish(text: str) -> Wish | None:
    """Return the goal or preferences that some text states, if that is all that it says."""
    if goal := _GOAL.fullmatch(text.strip()):
        return StatedGoal(goal[1])
    text, today_only = _TODAY.subn("", text.strip())
    parts = [part for part in re.split(r",| and ", text.casefold()) if plain_words(part)]
    found = [preference for part in parts if (preference := _preference(part))]
    if not found or len(found) < len(parts):
        return None
    return StatedPreferences(dict(found), bool(today_only))


def _preference(text: str) -> tuple[str, str] | None:
    if not (found := _PHRASE.fullmatch(plain_words(text))):
        return None
    stem = found[1] or found[2]
    return next((slot, v) for slot, values in SLOTS.items() for v in values if v.startswith(stem))
