"""What an event asks of a channel."""

from collections.abc import AsyncGenerator

from bot.actions.base import Action, Trait
from bot.actions.classes import ShareCourse, UnshareCourse
from bot.actions.codec import for_command
from bot.actions.quiz import AdvanceQuizzes, ChannelUnreachable, QuizCommand, VoteByText
from bot.chat.commands import COMMANDS
from bot.chat.events import Event, Signal
from bot.chat.text import clip
from bot.conversation.router import Outcome
from bot.conversation.turn import ChannelTurn
from bot.dispatch.buttons import find_press
from bot.services import groups
from bot.store.store import Store
from bot.understanding.distress import speaks_of_self_harm

MAX_ARGUMENT = 300


async def channel_action(store: Store, event: Event) -> Action | None:
    """Return what an event asks of its channel, or None if it is its sender's own business."""
    origin = event.origin
    if not origin.channel:
        return None
    if event.signal:
        return ChannelUnreachable() if event.signal is Signal.UNREACHABLE else AdvanceQuizzes()
    if speaks_of_self_harm(event.text):
        return None
    if not event.press:
        return _typed(event.text)
    if not (press := await find_press(store, event.press, event.text)):
        return None
    to = press.message.to
    sent_here = to.conversation == origin.conversation and to.user in (None, origin.user)
    return press.action if sent_here and Trait.CHANNEL in press.action.traits else None


async def actions_for(turn: ChannelTurn, action: Action | None) -> AsyncGenerator[Outcome, None]:
    """Yield a channel's actions in order. Any timer that has run out is dealt with first."""
    if not isinstance(action, ChannelUnreachable | AdvanceQuizzes):
        yield AdvanceQuizzes()
    if turn.event.origin.user:
        await groups.note_member(turn.work, turn.event.origin, turn.event.name)
    yield action


def _typed(text: str) -> Action | None:
    if not text.lstrip().startswith("/"):
        return VoteByText(text)
    name, *rest = text.strip()[1:].split(maxsplit=1) or [""]
    name, argument = name.casefold(), "".join(rest)
    verb, _, title = argument.partition(" ")
    match name, verb.casefold():
        case "stop", _:
            return QuizCommand("stop")
        case "courses", "share":
            return ShareCourse(clip(title, MAX_ARGUMENT))
        case "courses", "unshare":
            return UnshareCourse(clip(title, MAX_ARGUMENT))
    for_channels = name in COMMANDS and COMMANDS[name].for_channels
    return for_command(name, clip(argument, MAX_ARGUMENT)) if for_channels else None
