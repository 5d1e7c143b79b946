"""What is said when an action cannot be run."""

from collections.abc import Mapping

from bot.actions.base import Action
from bot.actions.classes import ShowReport, VoidQuestion
from bot.actions.quiz import SetSchedule
from bot.authoring.importers.deck import UnreadableError
from bot.chat.messages import Block
from bot.chat.text import clip
from bot.conversation.class_refusals import class_refusal
from bot.conversation.router import ClassRefusedError, RefusedError
from bot.conversation.screens import START_A_LESSON, managers_only, notice
from bot.reminders.errors import UnclearError
from bot.services.catalog import NotOwnerError
from bot.services.class_errors import ClassError
from bot.services.groups import UnknownSubjectError
from bot.store.library import CourseRemovedError

APOLOGY = "Something went wrong on my side, so that didn't count. Your progress is safe."
MOVED_TO_DM = "I've answered in our DM."
UNKNOWN_BUTTON = "I don't recognise that button, so nothing has changed."
NOT_YOURS = "That button is someone else's, so nothing has changed."
DOUBLE_TAP = "Got that the first time. 👍"
WRONG_PLACE = "That button only works where I posted it, so nothing has changed."

REFUSALS = (
    RefusedError,
    ClassError,
    CourseRemovedError,
    NotOwnerError,
    UnknownSubjectError,
    UnclearError,
    UnreadableError,
)
"""The errors that are the learner's business. Any other gets the apology."""
_MANAGERS_TASKS: Mapping[type[Action], str] = {
    SetSchedule: "schedule quizzes",
    ShowReport: "see the report",
    VoidQuestion: "void a question",
}


def refusal(error: Exception, slash: str, *, offer_lesson: bool) -> Block:
    match error:
        case NotOwnerError(course=course):
            text = f"Only its owner can do that, and {course.title} isn't yours."
        case UnknownSubjectError(name=name, known=known):
            text = (
                f"This channel has no course or topic called “{clip(name, 60)}”. It has: "
                f"{', '.join(known)}. To add one of your own, use {slash}courses share NAME here."
            )
        case ClassError():
            text = class_refusal(error)
        case _:
            text = str(error)
    offer_lesson = offer_lesson and not isinstance(error, ClassError | ClassRefusedError)
    return notice(text, START_A_LESSON) if offer_lesson else notice(text)


def not_a_manager(action: Action) -> str:
    return managers_only(_MANAGERS_TASKS.get(type(action), "do that"))


CARD_NEEDS_BOTH_SIDES = "A card needs both a question and an answer, so I haven't added one."
NO_OPEN_QUESTION = "No question is open, so that was not counted as an answer."
