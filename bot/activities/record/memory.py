"""Showing a learner what is remembered about them, and letting them change it."""

import re

from bot.activities import wishes
from bot.activities.turn import Handlers, StaleError, Turn, new_id
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, label_key
from bot.grading.remarks import Remark, remark
from bot.learner.facts import Fact, FactKind
from bot.teaching.preferences import SLOTS

PAGE = 10
MAX_NOTE = 1000
ICONS = {
    FactKind.GOAL: "🎯",
    FactKind.PREFERENCE: "🎚️",
    FactKind.PASSING: "⏳",
    FactKind.NOTE: "📝",
    FactKind.MISCONCEPTION: "⚠️",
    FactKind.MASTERY: "📈",
    FactKind.EPISODE: "🗓️",
}
_REQUEST = re.compile(r"(\w+)\s*(?:#?(\d{1,6})\b[.:]?)?\s*(.*)", re.DOTALL)


async def _memory(turn: Turn, action: StoredAction) -> None:
    request = _REQUEST.fullmatch(action.value)
    verb, number, text = request.groups() if request else ("", None, "")
    if not action.value:
        await _page(turn, StoredAction("memory.page", value="0"))
    elif verb.casefold() == "add":
        await _add(turn, StoredAction("memory.add"), action.value[len(verb) :].lstrip(": "))
    elif verb.casefold() in ("delete", "remove", "correct", "edit") and number:
        listed = turn.state.listed or [fact.id for fact in await _in_order(turn)]
        if not 1 <= int(number) <= len(listed):
            turn.tell(f"There's no memory {number}. {turn.spell('memory')} numbers them.")
        elif verb.casefold() in ("delete", "remove"):
            await _delete(turn, StoredAction("memory.delete", listed[int(number) - 1]))
        else:
            await _correct(turn, StoredAction("memory.correct", listed[int(number) - 1]), text)
    else:
        forms = ("memory add TEXT", "memory correct NUMBER TEXT", "memory delete NUMBER")
        turn.tell("\n".join(["You can use:", *map(turn.spell, forms)]))


async def _page(turn: Turn, action: StoredAction) -> None:
    facts, start = await _in_order(turn), int(action.value)
    turn.state.listed = [fact.id for fact in facts]
    lines = []
    for number, fact in enumerate(facts[start : start + PAGE], start + 1):
        day = fact.at.astimezone(turn.learner.clock)
        lines.append(f"{number} {ICONS[fact.kind]} {fact.text}\n↳ {fact.why}, {day.day} {day:%b}")
    buttons = [
        Button("Add a note", Role.FORM, StoredAction("memory.add")),
        Button("Set a goal", Role.FORM, StoredAction("memory.goal")),
        Button("How I teach", Role.MENU, StoredAction("memory.preferences")),
    ]
    if lines:
        shown = ",".join(turn.state.listed[start : start + PAGE])
        buttons.append(Button("Correct or delete", Role.MENU, StoredAction("memory.pick", shown)))
    if len(facts) > start + PAGE:
        buttons.append(
            Button("More", Role.MENU, StoredAction("memory.page", value=str(start + PAGE)))
        )
    text = (
        "\n\n".join(lines) or "Nothing yet. I keep your goal, your preferences and how lessons go."
    )
    turn.say(Block(Kind.NOTICE, text, title="🧠 What I remember", buttons=tuple(buttons)))


async def _pick(turn: Turn, action: StoredAction) -> None:
    if not (facts := await turn.store.facts.among(turn.learner.id, action.ref.split(","))):
        raise StaleError("Those memories have already changed or gone.")
    buttons = [
        Button(clip(f.text, 36), Role.MENU, StoredAction("memory.open", f.id)) for f in facts
    ]
    turn.tell("Which one?", *buttons)


async def _open(turn: Turn, action: StoredAction) -> None:
    turn.tell(
        (await _fact(turn, action)).text,
        Button("Correct it", Role.FORM, StoredAction("memory.correct", action.ref)),
        Button("Delete it", Role.CONFIRM, StoredAction("memory.delete", action.ref)),
    )


async def _add(turn: Turn, action: StoredAction, text: str | None = None) -> None:
    if not (text := _text(turn, action, text, "What should I remember?")):
        return
    if wishes.take(turn, text):
        return
    notes = await turn.store.facts.held(turn.learner.id, [FactKind.NOTE])
    if any(note.text.casefold().split() == text.casefold().split() for note in notes):
        turn.tell("I already have that one.")
    elif len(notes) >= (most := turn.parts.settings.limits.memories):
        turn.tell(
            f"I can keep {most:,} notes for you, and that's full, so I haven't kept this one. "
            "Delete one to make room.",
            Button("See my notes", Role.MENU, StoredAction("memory.page", value="0")),
        )
    else:
        turn.remember(FactKind.NOTE, text, wishes.SAID_SO, slot=f"said:{new_id()}")
        turn.tell("📝 Noted. I'll bring it up when a lesson touches on it.")


async def _goal(turn: Turn, action: StoredAction) -> None:
    if text := _text(turn, action, None, "What are you working towards?"):
        wishes.set_goal(turn, text)


async def _correct(turn: Turn, action: StoredAction, text: str | None = None) -> None:
    fact = await _fact(turn, action)
    if not (text := _text(turn, action, text, "What should it say instead?")):
        return
    turn.changes.dropped.append(fact)
    if wishes.take(turn, text):
        return
    if fact.kind is FactKind.GOAL:
        wishes.set_goal(turn, text)
    else:
        turn.remember(
            FactKind.NOTE, text, "you corrected me", slot=f"said:{new_id()}", course=fact.course
        )
        turn.tell(f"Corrected.{_caveat(fact)}")


async def _delete(turn: Turn, action: StoredAction) -> None:
    fact = await _fact(turn, action)
    turn.changes.dropped.append(fact)
    turn.tell(f"Deleted.{_caveat(fact)}")


async def _preferences(turn: Turn, _: StoredAction) -> None:
    buttons = [
        Button(words.capitalize(), Role.MENU, StoredAction("memory.prefer", slot, value))
        for slot, values in SLOTS.items()
        for value, words in values.items()
    ]
    turn.tell("How do you like to learn? Tap any that fit.", *buttons)


async def _prefer(turn: Turn, action: StoredAction) -> None:
    wishes.prefer(turn, {action.ref: action.value})


def _text(turn: Turn, action: StoredAction, given: str | None, question: str) -> str | None:
    """Return text that is fit to keep, or else ask for some or say what is wrong with it."""
    if not (text := (given or "").strip() or turn.typed(action, question)):
        return None
    if len(text) > MAX_NOTE:
        turn.tell(f"That's {len(text):,} characters, and a memory holds {MAX_NOTE:,}. Shorten it?")
    elif not label_key(text) or remark(text) in (Remark.GREETING, Remark.PLEASANTRY):
        turn.tell("There's nothing in that for me to remember, so I haven't kept it.")
    else:
        return text
    return None


def _caveat(fact: Fact) -> str:
    measured = fact.kind in (FactKind.MASTERY, FactKind.MISCONCEPTION)
    return " Your scores come from your answers, so they stay as they are." if measured else ""


async def _fact(turn: Turn, action: StoredAction) -> Fact:
    for fact in await turn.store.facts.among(turn.learner.id, [action.ref]):
        return fact
    raise StaleError("That memory has already changed or gone.")


async def _in_order(turn: Turn) -> list[Fact]:
    facts = await turn.store.facts.held(turn.learner.id)
    return sorted(facts, key=lambda fact: list(FactKind).index(fact.kind))


ACTIONS: Handlers = {
    "memory": _memory,
    "memory.page": _page,
    "memory.pick": _pick,
    "memory.open": _open,
    "memory.add": _add,
    "memory.goal": _goal,
    "memory.correct": _correct,
    "memory.delete": _delete,
    "memory.preferences": _preferences,
    "memory.prefer": _prefer,
}
