"""A channel's quizzes, and what they mean for each player's DM."""

from typing import Literal

from bot.actions.base import Action, FormAction, SignalAction, Trait

Control = Literal["pause", "resume", "next", "skip", "stop"]


class QuizCommand(Action, name="quiz", traits=Trait.CHANNEL):
    """Start, control or schedule a quiz, as the text says."""

    request: str = ""


class QuizOnQuestions(Action, name="quiz.questions", traits=Trait.CHANNEL):
    """Start a quiz on some of a course's questions, as a class's teacher has asked."""

    course: str
    items: tuple[str, ...]
    host: str


class ControlQuiz(Action, name="quiz.control", traits=Trait.CHANNEL):
    """Use one of the host's buttons, if the quiz is still at the same moment."""

    moment: str
    control: Control


class SetSchedule(Action, name="quiz.schedule", traits=Trait.CHANNEL | Trait.MANAGERS_ONLY):
    """Set or end a regular quiz, or a question of the day."""

    request: str
    daily: bool


class AdvanceQuizzes(Action, name="quiz.timer", traits=Trait.CHANNEL):
    """Move on any quiz whose time has come, and start any that is scheduled."""


class ChannelUnreachable(Action, name="quiz.unreachable", traits=Trait.CHANNEL):
    """The channel takes no messages."""


class Vote(FormAction, name="vote", traits=Trait.CHANNEL):
    """Answer a round with the option at this index, or else with typed text."""

    round: str
    option: int | None = None


class VoteAgain(Vote, name="vote.again"):
    """Answer a round again, after the group has talked it over."""


class VoteByText(Action, name="vote.typed", traits=Trait.CHANNEL):
    """Take text in a channel as a vote, if it is an option or its letter."""

    text: str


class RequestMisses(Action, name="vote.missed", traits=Trait.CHANNEL):
    """Ask for one's misses in a quiz to be sent to one's DM."""

    quiz: str


class Leaderboard(Action, name="leaderboard", traits=Trait.CHANNEL):
    """Show the leaderboard, or change who is on it as the text says."""

    request: str = ""


class RoundClosed(SignalAction, name="signal.played"):
    """A round in which the learner voted has closed, so their vote becomes evidence."""

    round: str


class AnswerVoided(SignalAction, name="signal.voided"):
    """A manager has voided the question of this answer. Only an older release sends it."""

    answer: str


class SendMisses(SignalAction, name="signal.missed"):
    """Send the learner what they missed in a quiz."""

    quiz: str
