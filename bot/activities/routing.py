"""From an event to the activity that deals with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

from bot.activities import (
    answering,
    code_files,
    fresh,
    lesson,
    menu,
    played,
    reminders,
    review,
    stop,
    talk,
    wording,
    writing_first,
)
from bot.activities.goal import exam, planning, roadmap
from bot.activities.listening import listen
from bot.activities.own import cards, importing, shelving
from bot.activities.record import changes, digest, export, forget, link, memory, progress, proof
from bot.activities.turn import Handlers, StaleError, Turn
from bot.chat.commands import shortcut_action
from bot.chat.messages import BUTTON_ID, Role, StoredAction
from bot.store.library import GoneError

DOUBLE_TAP = timedelta(seconds=10)
ACTIVITIES = (
    answering,
    cards,
    changes,
    digest,
    exam,
    export,
    forget,
    fresh,
    importing,
    lesson,
    link,
    memory,
    menu,
    planning,
    played,
    progress,
    proof,
    reminders,
    review,
    roadmap,
    shelving,
    stop,
    talk,
    wording,
    writing_first,
)
_BRIEF = {"cards", "courses", "forget", "help", "link", "memory", "progress", "reminders"}
"""Asked for in a channel, these are answered there in private. The rest move to the DM."""
HANDLERS: Handlers = {name: do for each in ACTIVITIES for name, do in each.ACTIONS.items()}


async def respond(turn: Turn) -> None:
    """Work out the first step of a turn."""
    event = turn.event
    if event.signal:
        await perform(turn, StoredAction(f"signal.{event.signal}"))
        return
    turn.learner = replace(turn.learner, seen=turn.now)
    reminders.heard_from(turn)
    awaited, turn.state.awaiting = turn.state.awaiting, None
    with _politely(turn):
        await _take_in(turn, awaited)
    if not event.press:
        turn.state.last_press = None


async def _take_in(turn: Turn, awaited: StoredAction | None) -> None:
    event = turn.event
    if await exam.mind_the_clock(turn) and not event.text.startswith("/") and not event.file:
        return  # It was an answer, and came too late.
    if event.press and len(event.text) <= turn.parts.settings.limits.message_characters:
        await perform(turn, StoredAction("press", event.press))
    elif event.file:
        if not await code_files.take(turn):
            importing.arrived(turn)
    elif action := await listen(turn, awaited):
        await perform(turn, action)


async def perform(turn: Turn, action: StoredAction) -> None:
    """Carry out a command, a button's action or a signal."""
    with _politely(turn):
        if action.name == "press":
            action = await _pressed(turn, action.ref)
        if not action.name.startswith(("forget", "signal")):
            turn.state.erasure = None
        if turn.audience and action.name.partition(".")[0] not in _BRIEF:
            if not turn.resumed:
                turn.tell("I've answered in our DM.")
            turn.audience = None
        if exam.forbids(turn, action):
            exam.refuse(turn)
        else:
            await HANDLERS[action.name](turn, action)


@contextmanager
def _politely(turn: Turn) -> Iterator[None]:
    """Turn whatever has been overtaken by events into a word to the learner."""
    try:
        yield
    except (StaleError, GoneError) as stale:
        if isinstance(stale, GoneError):
            turn.state.leave(stale.course)
        idle = not (turn.state.lesson or turn.state.questions)
        onward = [menu.START_A_LESSON] if idle else []
        turn.tell(str(stale), *onward)


async def _pressed(turn: Turn, pressed: str) -> StoredAction:
    if action := shortcut_action(pressed, turn.event.text):
        return action
    parts = BUTTON_ID.fullmatch(pressed)
    found = await turn.store.outbox.find(parts["message"]) if parts else None
    button = next((b for b in found[0].buttons if b.id == pressed), None) if found else None
    if found is None or button is None:
        raise StaleError("I don't recognise that button, so nothing has changed.")
    if found[1] != turn.learner.id:
        raise StaleError("That button is someone else's, so nothing has changed.")
    last, turn.state.last_press = turn.state.last_press, (pressed, turn.now)
    twice = last is not None and last[0] == pressed and turn.now - last[1] < DOUBLE_TAP
    if twice and button.role is not Role.FORM:
        raise StaleError("Got that the first time. 👍")
    turn.pressed = found[0]
    return button.action
