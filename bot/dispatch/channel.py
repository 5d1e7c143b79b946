"""What an event asks of a channel."""

from collections.abc import AsyncGenerator

from bot.actions.base import ACTIONS, Action, Trait
from bot.actions.classes import InviteNewcomer, ShareCourse, UnshareCourse
from bot.actions.codec import for_command
from bot.actions.quiz import (
    AdvanceQuizzes,
    ChannelUnreachable,
    QuizCommand,
    QuizOnQuestions,
    Vote,
    VoteByText,
)
from bot.chat.commands import COMMANDS
from bot.chat.events import Event, Signal
from bot.chat.text import clip, split_first_word
from bot.conversation.router import Outcome
from bot.conversation.turn import ChannelTurn
from bot.dispatch.buttons import find_press
from bot.services import groups
from bot.store.store import Store
from bot.understanding.distress import speaks_of_self_harm

MAX_ARGUMENT = 300
_IN_CHANNELS = Trait.CHANNEL | Trait.EITHER_PLACE


async def channel_action(store: Store, event: Event) -> Action | None:
    """Return what an event asks of its channel, or None if it is its sender's own business."""
    origin = event.origin
    if not origin.channel:
        return None
    if event.signal:
        return _signal_action(event.signal, event.text)
    if speaks_of_self_harm(event.text):
        return None
    if not event.press:
        return _typed(event.text)
    if not (press := await find_press(store, event.press, event.text)):
        return None
    to = press.message.to
    sent_here = to.conversation == origin.conversation and to.user in (None, origin.user)
    return press.action if sent_here and press.action.traits & _IN_CHANNELS else None


async def actions_for(turn: ChannelTurn, action: Action | None) -> AsyncGenerator[Outcome, None]:
    """Yield a channel's actions in order. Any timer that has run out is dealt with first."""
    if not isinstance(action, ChannelUnreachable | AdvanceQuizzes):
        yield AdvanceQuizzes()
    if turn.event.origin.user and not turn.event.signal:
        await groups.note_member(turn.work, turn.event.origin, turn.event.name)
        if not (turn.is_manager or isinstance(action, Vote | VoteByText)):  # Votes come in bursts.
            turn.teaches_here = await groups.teaches_in(turn.work, turn.channel)
    yield action


def _signal_action(signal: Signal, about: str) -> Action:
    match signal:
        case Signal.UNREACHABLE:
            return ChannelUnreachable()
        case Signal.NEWCOMER:
            return InviteNewcomer()
        case Signal.QUIZ:
            host, course, *items = about.split()
            return QuizOnQuestions(course, tuple(items), host)
    return AdvanceQuizzes()


def _typed(text: str) -> Action | None:
    if not text.lstrip().startswith("/"):
        return VoteByText(text)
    name, argument = split_first_word(text.strip()[1:])
    verb, _, title = argument.partition(" ")
    match name, verb.casefold():
        case "stop", _:
            return QuizCommand("stop")
        case "courses", "share":
            return ShareCourse(clip(title, MAX_ARGUMENT))
        case "courses", "unshare":
            return UnshareCourse(clip(title, MAX_ARGUMENT))
    for_channels = name in COMMANDS and ACTIONS[name].traits & _IN_CHANNELS
    return for_command(name, clip(argument, MAX_ARGUMENT)) if for_channels else None
