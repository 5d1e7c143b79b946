"""What free text asks for, where no other activity's action does."""

from datetime import date
from typing import NamedTuple

from bot.actions.base import Action, Trait
from bot.actions.questions import TypeAnswer
from bot.chat.messages import StoredAction
from bot.teaching.syllabus import Topic
from bot.understanding.intents import Intent
from bot.understanding.requests import Request


class Choice(NamedTuple):
    """One way to read a message, and what would then be done."""

    request: Request
    action: Action


class Chat(Action, name="talk.chat", traits=Trait.ANY_TIME):
    """Reply to a message that asks for nothing to be done, or for nothing that can be."""

    intent: Intent


class Propose(Action, name="talk.propose", traits=Trait.ANY_TIME):
    """Read back a change that was asked for, to be confirmed."""

    request: Request
    change: Action


class ReadBack(Action, name="talk.read_back", traits=Trait.ANY_TIME):
    """Ask for a yes to a change. This is a proposal in the form that a button can store."""

    question: str
    label: str
    change: StoredAction


class OfferChoices(Action, name="talk.choices", traits=Trait.ANY_TIME):
    """Offer the likeliest readings of a message as buttons."""

    choices: tuple[Choice, ...]


class ActOnAll(Action, name="talk.act_on_all"):
    """Do each harmless request of one message, and read back each change."""

    choices: tuple[Choice, ...]


class AwaitYes(Action, name="talk.await_yes"):
    """Let a typed yes or no decide all of the changes that were just read back."""

    changes: tuple[StoredAction, ...]


class MakeChanges(Action, name="talk.make_changes"):
    """Make several changes that were read back together, after a typed yes."""

    changes: tuple[StoredAction, ...]


class CheckIfAnswer(Action, name="talk.check_answer", traits=Trait.ANY_TIME):
    """Ask whether a message was meant as the answer."""

    answer: TypeAnswer


class Decide(Action, name="talk.decide", traits=Trait.ANY_TIME):
    """Say yes or no to what was read back."""

    action: StoredAction
    yes: bool = True


class AskCourse(Action, name="talk.ask"):
    """Quote the passage that best answers a question, after those that have been shown."""

    question: str
    shown: tuple[int, ...] = ()
    """The checksums of those passages."""
    examples: bool = False
    topic: Topic | None = None
    """The course and concept that it is about, if not those on the screen."""


class AskOrElse(AskCourse, name="talk.ask_or_else", traits=Trait.KEEPS_ERASURE):
    """Quote a passage if one fits the text, and otherwise do something else."""

    otherwise: Action | None = None


class FollowUp(Action, name="talk.follow_up"):
    """Say more on the last thing asked about, or else on the topic on the screen."""

    examples: bool = False


class Summarise(Action, name="talk.summarise"):
    """Sum up a subject, or else the learner's latest notes, in their own words."""

    subject: str = ""


class OfferLesson(Action, name="talk.offer_lesson"):
    """Offer to teach a subject that was only named."""

    subject: str


class QuizOnAnything(Action, name="talk.quiz"):
    """Ask about what was just discussed, or else what is due, or else the present course."""


class SuggestNext(Action, name="talk.next"):
    """Say what most needs doing: an assignment, a lesson under way, reviews, or the next topic."""


class ShowWeakSpots(Action, name="talk.weak_spots"):
    """List the weakest topics and the open misconceptions."""


class ShowHistory(Action, name="talk.history"):
    """List what was done since a day, or else in the last two weeks."""

    since: date | None = None


class Recall(Action, name="talk.recall"):
    """Answer a question about what the learner once asked or said."""

    question: str


class FindToForget(Action, name="talk.forget_note"):
    """Show the memory that some words describe, with a button to delete it."""

    words: str


class RecallOrElse(Recall, name="talk.recall_or_else", traits=Trait.KEEPS_ERASURE):
    """Answer from a memory if one plainly fits, and otherwise do something else."""

    least_score: float = 0
    otherwise: Action | None = None


class NoteClassResult(Action, name="talk.class_result"):
    """Keep news of a test taken elsewhere, and bring forward the reviews of a concept it names."""

    message: str


class OfferSupport(Action, name="talk.support", traits=Trait.ANY_TIME):
    """Answer talk of suicide or self-harm with care and a way to reach help."""

    again: bool = False
    """Whether this is the reply to whatever they wrote next."""


class EndSupport(Action, name="talk.support_end", traits=Trait.ANY_TIME):
    """Answer thanks for that reply, and go back to reading messages as usual."""


class OfferLighterDay(Action, name="talk.stress", traits=Trait.ANY_TIME):
    """Answer ordinary stress with a kind word, and offer less to do."""


class LightenDay(Action, name="talk.lighten"):
    """Bring no more new cards today, and keep the next lesson short and simple."""


class TalkWithModel(Action, name="talk"):
    """Have the model answer a message: this one, or else the event's text."""

    message: str = ""
    is_step: bool = False
    """Whether it may be the answer to the model's own guiding question."""


class ReadPhoto(Action, name="talk.photo"):
    """Have the model copy out the writing in the event's picture."""
