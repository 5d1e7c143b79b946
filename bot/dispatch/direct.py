"""What an event asks of a learner's own conversation, and whether that is allowed now."""

from collections.abc import AsyncGenerator
from datetime import date, datetime, timedelta
from string import ascii_uppercase

from bot.actions import classes, quiz, reminders
from bot.actions.base import Action, Trait
from bot.actions.codec import for_command
from bot.actions.exam import CheckExamTime, RefuseDuringExam
from bot.actions.library import AddCards
from bot.actions.menu import RefuseChannelCommand, RefuseLongMessage
from bot.actions.questions import AnswerWithFile, TypeAnswer
from bot.actions.talk import OfferSupport
from bot.activities.exam import rules as exam_rules
from bot.chat.commands import ANSWER_FORMS, CARD_FORM, COMMANDS, shortcut_command
from bot.chat.events import Signal
from bot.chat.messages import Role, StoredAction
from bot.conversation.router import NextStep, Outcome, RefusedError
from bot.conversation.turn import Turn
from bot.dispatch import screens
from bot.dispatch.buttons import Press, find_press
from bot.dispatch.text import understand
from bot.learner.evidence import Confidence
from bot.services.classes import AT_ONCE
from bot.services.reminders import note_visit
from bot.understanding.distress import speaks_of_self_harm

DOUBLE_TAP = timedelta(seconds=10)


async def actions_for(turn: Turn, resumed: Action | None) -> AsyncGenerator[Outcome, None]:
    """Yield a step's actions in order. Each has been run before the next is worked out."""
    event, state = turn.event, turn.state
    if resumed:
        yield _admit(turn, resumed, announce_move=False)
        return
    if event.signal:
        yield _signal_action(event.signal, event.text)
        return
    note_visit(turn.work, event.zone)
    awaited, state.awaiting = state.awaiting, None
    last_press = state.last_press
    if not event.press:
        state.last_press = None
    if speaks_of_self_harm(event.text):
        yield OfferSupport()
        return
    turn.echo()
    if exam_rules.is_out_of_time(state, turn.work.now):
        yield CheckExamTime()
        if not event.text.startswith("/") and not event.file:
            return  # It was an answer, and came too late.
    wanted = await _requested(turn, awaited)
    if isinstance(wanted, Press):
        wanted = _accept_press(turn, wanted, last_press)
    yield wanted if isinstance(wanted, NextStep) else _admit(turn, wanted)


async def _requested(turn: Turn, awaited: StoredAction | None) -> Action | Press | NextStep:
    event, work = turn.event, turn.work
    too_long = len(event.text) > work.settings.limits.message_characters
    if event.press and not too_long:
        if event.press == CARD_FORM:
            return _card_from_form(event.text)
        if event.press in ANSWER_FORMS:
            return _answer_to_open_question(turn, ANSWER_FORMS.index(event.press))
        if command := shortcut_command(event.press, event.text):
            return for_command(*command)
        if press := await find_press(work.store, event.press, event.text):
            return press
        raise RefusedError(screens.UNKNOWN_BUTTON)
    if event.file:
        return AnswerWithFile()
    return (
        RefuseLongMessage() if too_long else await understand(event.text, work, turn.state, awaited)
    )


def _answer_to_open_question(turn: Turn, confidence: int) -> TypeAnswer:
    if not (asked := turn.state.focused):
        raise RefusedError(screens.NO_OPEN_QUESTION)
    if confidence and asked.stage == "answer":
        asked.confidence = Confidence(confidence - 1)
    lettered = dict(zip(ascii_uppercase, asked.question.options, strict=False))
    text = turn.event.text.strip()
    is_letter = text not in asked.question.options and text.upper() in lettered
    return TypeAnswer(asked.id, text=lettered[text.upper()] if is_letter else text)


def _card_from_form(text: str) -> AddCards:
    front, _, back = (side.strip() for side in text.partition("\n"))
    if not (front and back):
        raise RefusedError(screens.CARD_NEEDS_BOTH_SIDES)
    return AddCards(((front, back),))


def _accept_press(turn: Turn, press: Press, last: tuple[str, datetime] | None) -> Action:
    """Return a button's action, unless it is someone else's or has only just been pressed."""
    now = turn.work.now
    if press.owner != turn.work.learner.id:
        raise RefusedError(screens.NOT_YOURS)
    if turn.event.press:
        turn.state.last_press = (press.id, now)
    if last and last[0] == press.id and now - last[1] < DOUBLE_TAP and press.role is not Role.FORM:
        raise RefusedError(screens.DOUBLE_TAP)
    turn.pressed = press.message
    return press.action


def _admit(turn: Turn, action: Action, *, announce_move: bool = True) -> Action:
    """Apply the traits of the action that begins a step, and return it or else its refusal."""
    for_channels = Trait.CHANNEL in action.traits
    if for_channels and action.stored_name not in COMMANDS:
        raise RefusedError(screens.WRONG_PLACE)
    if Trait.KEEPS_ERASURE not in action.traits:
        turn.state.erasure = None
    if turn.in_channel and Trait.PRIVATE_REPLY not in action.traits:
        if announce_move:
            turn.reply(screens.MOVED_TO_DM)
        turn.in_channel = False
    if not exam_rules.allows(turn.state, action):
        return RefuseDuringExam()
    return RefuseChannelCommand(action.stored_name) if for_channels else action


def _signal_action(signal: Signal, about: str) -> Action:
    if signal is Signal.ASSIGNED:
        course, due = about.split()
        return classes.AssignmentAccepted(course, date.fromisoformat(due))
    if signal is Signal.LAUNCHED:
        classroom, assignment, first = (*about.split("/"), "", "")[:3]
        return classes.WelcomeFromPlatform(classroom, assignment, bool(first))
    return {
        Signal.REMINDER_DUE: reminders.ReminderDue(),
        Signal.UNREACHABLE: reminders.LearnerUnreachable(),
        Signal.UNSENT: reminders.ReminderUnsent(about),
        Signal.TIMER: CheckExamTime(),
        Signal.PLAYED: quiz.RoundClosed(about),
        Signal.VOIDED: quiz.AnswerVoided(about),
        Signal.MISSED: quiz.SendMisses(about),
        Signal.INVITED: classes.InvitedToStudy(about),
        Signal.CLASS: classes.SendClassNotices(is_here=about == AT_ONCE),
    }[signal]
