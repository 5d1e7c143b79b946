"""From an event in a channel to the activity that deals with it."""

from dataclasses import replace

from bot.activities.room import assign, board, hosting, quiz, report, schedule, sharing, voting
from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.activities.turn import StaleError
from bot.chat.commands import COMMANDS
from bot.chat.events import Event
from bot.chat.messages import BUTTON_ID, StoredAction
from bot.chat.text import clip
from bot.learner.play import Member
from bot.reminders.unclear import UnclearError
from bot.store.store import Store

ACTIVITIES = (assign, board, hosting, report, sharing, voting)
HANDLERS: RoomHandlers = {name: do for each in ACTIVITIES for name, do in each.ACTIONS.items()}


async def action_of(store: Store, event: Event) -> StoredAction | None:
    """Return what an event asks of its channel, or None if it is the sender's own business."""
    if event.signal:
        return StoredAction(f"signal.{event.signal}")
    if event.press:
        parts = BUTTON_ID.fullmatch(event.press)
        found = await store.outbox.find(parts["message"]) if parts else None
        to = found[0].to if found else None
        if found and to and to.conversation == event.origin.conversation:
            for button in found[0].buttons if to.user in (None, event.origin.user) else ():
                if button.id == event.press and button.action.name in HANDLERS:
                    return button.action
        return None
    if not event.text.lstrip().startswith("/"):
        return StoredAction("vote.typed")
    name, *rest = event.text.strip()[1:].split(maxsplit=1) or [""]
    if name.casefold() == "stop":
        return StoredAction("quiz", value="stop")
    verb, _, course = "".join(rest).partition(" ")
    if name.casefold() == "courses" and verb.casefold() in ("share", "unshare"):
        return StoredAction(verb.casefold(), value=clip(course, 300))
    known = COMMANDS.get(name.casefold())
    return (
        StoredAction(known.name, value=clip("".join(rest), 300))
        if known and known.for_channels
        else None
    )


async def respond(turn: RoomTurn, action: StoredAction) -> None:
    """Carry out an action, once any timer that has run out has been dealt with."""
    if action.name != "signal.unreachable":
        for each in turn.room.quizzes:
            if each.until <= turn.now:
                await quiz.move_on(turn, each)
        await schedule.start_due(turn)
    if turn.event.origin.user:
        await _note_member(turn)
    if handler := HANDLERS.get(action.name):
        try:
            await handler(turn, action)
        except (StaleError, UnclearError) as refusal:
            turn.whisper(str(refusal))


async def _note_member(turn: RoomTurn) -> None:
    event, who = turn.event, turn.learner.id
    now = Member(who, clip(event.name, 40) or "Someone", event.origin, turn.now)
    was = (await turn.store.rooms.members(turn.id, [who])).get(who, now)
    name = now.name if event.name else was.name
    turn.changes.room.member = replace(now, name=name, plays=was.plays, hidden=was.hidden)
