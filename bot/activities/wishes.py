"""Goals and preferences, from a button or from the short list of phrases in `docs/learning.md`."""

import re
from collections.abc import Iterable

from bot.activities.turn import Turn
from bot.grading.remarks import plain_words
from bot.learner.facts import Fact, FactKind
from bot.teaching.preferences import SLOTS, Preferences

SAID_SO = "you told me"

_GOAL = re.compile(r"(?:my goal is(?: to)?|my goal:|goal:)\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_LEAD = r"(?:(?:actually|now|please|i (?:prefer|like|want)|show me|give me|(?:keep|make) it|go) )*"
_FIRST = r"(example|theory|picture|question)s? (?:first|before \w+)"
_MANNER = r"(short|long|simple|deep)e?r?(?: (?:explanations|lessons))?"
_PHRASE = re.compile(rf"{_LEAD}(?:{_FIRST}|{_MANNER})(?: please| now| instead)*")


def preferences(facts: Iterable[Fact]) -> Preferences:
    """Gather the slots that change how lessons are taught."""
    slots = {f.slot: f.value for f in facts if f.kind is FactKind.PREFERENCE and f.slot}
    return Preferences(**slots)


def take(turn: Turn, text: str) -> bool:
    """Keep the goal or preferences that some text states, and tell whether it states any."""
    if goal := _GOAL.fullmatch(text.strip()):
        set_goal(turn, goal[1])
        return True
    wishes = [_wish(part) for part in re.split(r",| and ", text.casefold()) if plain_words(part)]
    wishes_read = dict(wish for wish in wishes if wish)
    if not wishes or None in wishes:
        return False
    prefer(turn, wishes_read)
    return True


def set_goal(turn: Turn, goal: str) -> None:
    turn.remember(FactKind.GOAL, f"Your goal: {goal.strip()}", SAID_SO, slot="goal", value=goal)
    turn.tell("🎯 Got it. I'll keep that goal in front of us.")


def prefer(turn: Turn, wishes: dict[str, str]) -> None:
    for slot, value in wishes.items():
        text = f"Prefers {SLOTS[slot][value]}."
        turn.remember(FactKind.PREFERENCE, text, SAID_SO, slot=slot, value=value)
    words = " and ".join(SLOTS[slot][value] for slot, value in wishes.items())
    turn.tell(f"Got it: {words}, from your next lesson on.")


def _wish(text: str) -> tuple[str, str] | None:
    if not (found := _PHRASE.fullmatch(plain_words(text))):
        return None
    stem = found[1] or found[2]
    return next((slot, v) for slot, values in SLOTS.items() for v in values if v.startswith(stem))
