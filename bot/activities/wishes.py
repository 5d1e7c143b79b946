"""Goals and preferences, from a button or from the short list of phrases in `docs/learning.md`."""

import re
from collections.abc import Iterable

from bot.activities.turn import Turn
from bot.chat.text import plain_words
from bot.learner.facts import Fact, FactKind
from bot.teaching.preferences import SLOTS, Preferences

SAID_SO = "you told me"

_GOAL = re.compile(r"(?:my goal is(?: to)?|my goal:|goal:)\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_TODAY = re.compile(r" (today|for now|this time)\W*$", re.IGNORECASE)
_LEAD = r"(?:(?:actually|now|please|i (?:prefer|like|want)|show me|give me|(?:keep|make) it|go) )*"
_FIRST = r"(example|theory|picture|question)s? (?:first|before \w+)"
_MANNER = r"(short|long|simple|deep)e?r?(?: (?:explanations|lessons))?"
_PHRASE = re.compile(rf"{_LEAD}(?:{_FIRST}|{_MANNER})(?: please| now| instead)*")


async def stated(turn: Turn, run: str) -> list[Fact]:
    """Return the goal and preferences that hold for a run, with wishes for it alone last."""
    kinds = [FactKind.GOAL, FactKind.PREFERENCE, FactKind.PASSING]
    held = [
        f
        for f in await turn.store.facts.held(turn.learner.id, kinds)
        if f not in turn.changes.dropped
    ]
    passing = [fact for fact in held if fact.kind is FactKind.PASSING]
    return [fact for fact in held if fact not in passing] + [
        fact
        for fact in passing
        if fact.run in (None, run) and turn.learner.day(fact.at) == turn.today
    ]


def preferences(facts: Iterable[Fact]) -> Preferences:
    """Gather the slots that change how lessons are taught."""
    slots = {(fact.slot or "").removeprefix("passing:"): fact.value for fact in facts}
    return Preferences(**{name: slots[name] for name in (*SLOTS, "worked") if name in slots})


def take(turn: Turn, text: str) -> bool:
    """Keep the goal or preferences that some text states, and tell whether it states any."""
    if goal := _GOAL.fullmatch(text.strip()):
        set_goal(turn, goal[1])
        return True
    text, today_only = _TODAY.subn("", text.strip())
    wishes = [_wish(part) for part in re.split(r",| and ", text.casefold()) if plain_words(part)]
    wishes_read = dict(wish for wish in wishes if wish)
    if not wishes or None in wishes:
        return False
    prefer(turn, wishes_read, today_only=bool(today_only))
    return True


def set_goal(turn: Turn, goal: str) -> None:
    turn.remember(FactKind.GOAL, f"Your goal: {goal.strip()}", SAID_SO, slot="goal", value=goal)
    turn.tell("🎯 Got it. I'll keep that goal in front of us.")


def prefer(turn: Turn, wishes: dict[str, str], *, today_only: bool = False) -> None:
    kind, prefix = (FactKind.PASSING, "passing:") if today_only else (FactKind.PREFERENCE, "")
    for slot, value in wishes.items():
        turn.remember(
            kind, f"Prefers {SLOTS[slot][value]}.", SAID_SO, slot=prefix + slot, value=value
        )
    if turn.state.lesson:
        turn.state.lesson.heeds_wishes = True
    words = " and ".join(SLOTS[slot][value] for slot, value in wishes.items())
    turn.tell(f"Got it: {words}, {'for this sitting' if today_only else 'from now on'}.")


def _wish(text: str) -> tuple[str, str] | None:
    if not (found := _PHRASE.fullmatch(plain_words(text))):
        return None
    stem = found[1] or found[2]
    return next((slot, v) for slot, values in SLOTS.items() for v in values if v.startswith(stem))
