"""What a conversation has under way. It is stored after every step, so it outlives a restart."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from bot.chat.messages import StoredAction
from bot.course.question import Question
from bot.grading.verdict import Grade
from bot.learner.evidence import Confidence, Goal, Help
from bot.store.codec import Codec
from bot.teaching.exam import Entry
from bot.teaching.lesson import Lesson, Show
from bot.teaching.readiness import Readiness
from bot.teaching.syllabus import Topic

Purpose = Literal["lesson", "review", "new", "practice", "quiz", "exam"]


@dataclass
class OpenQuestion:
    """A question that has been shown and has no verdict yet."""

    id: str
    purpose: Purpose
    run: str
    course: str
    edition: str
    question: Question
    title: str
    why: str
    shown_at: datetime
    messages: list[str] = field(default_factory=list)
    stage: Literal["answer", "confidence", "grading", "self-grade"] = "answer"
    follow_up: str | None = None
    """The message that asks for a confidence or a self-grade."""
    said: str | None = None
    help: Help | None = None
    confidence: Confidence | None = None
    card: bool = False
    """Whether it is from a deck, and so can be fixed or suspended where it stands."""


@dataclass
class Reading:
    """Material that is on the screen, waiting for the learner to go on."""

    id: str
    show: Show
    position: int
    """The steps of an example revealed so far, or the setting of a chart."""
    message: str = ""
    worded: bool = False
    """Whether a model's wording of it has been sent, leaving only the buttons to show."""


@dataclass
class Run:
    """One lesson or one sitting of reviews."""

    id: str
    day: date
    evidence: list[str] = field(default_factory=list)
    right: int = 0
    mastery_before: dict[str, dict[str, float | None]] = field(default_factory=dict)
    """By course and concept. None means that the concept was new."""
    traps_before: dict[str, dict[str, str]] = field(default_factory=dict)
    """By course, the status of each misconception."""


@dataclass
class LessonRun:
    """A lesson under way. It keeps to the edition of the course that it began with."""

    run: Run
    course: str
    edition: str
    lesson: Lesson
    reading: Reading | None = None
    heeds_wishes: bool = False
    """Whether preferences may have changed since it began, and so must be read again."""


@dataclass(frozen=True)
class Due:
    """A card waiting its turn in a sitting."""

    course: str
    item: str
    why: str
    again: bool = False
    new: bool = False


@dataclass
class Sitting:
    """A review under way."""

    run: Run
    queue: list[Due]
    asked: list[Due] = field(default_factory=list)
    deck: str = ""
    """The deck that it keeps to, as it would be named to `/learn`."""


@dataclass
class Exam:
    """A mock exam under way. Its answers are graded as they come, and shown only at the end."""

    run: Run
    goal: tuple[Topic, ...]
    paper: tuple[Entry, ...]
    ends: datetime
    before: Readiness
    answered: list[tuple[OpenQuestion, Grade]] = field(default_factory=list)
    """In the paper's order."""


@dataclass
class Draft:
    """A goal that is being set."""

    goal: Goal
    to_ask: list[str]
    missing: list[str] = field(default_factory=list)
    """What it needs that no course covers."""


@dataclass
class State:
    """Everything under way in one DM."""

    questions: list[OpenQuestion] = field(default_factory=list)
    """Oldest first."""
    focus: str | None = None
    """The question that typed text goes to: the one shown last."""
    lesson: LessonRun | None = None
    sitting: Sitting | None = None
    exam: Exam | None = None
    draft: Draft | None = None
    awaiting: StoredAction | None = None
    """What to do with the next typed text, when the tutor has asked for some."""
    offered: dict[str, str] = field(default_factory=dict)
    """The ids of the latest buttons, by label, so that typing one is pressing it."""
    last_press: tuple[str, datetime] | None = None
    listed: list[str] = field(default_factory=list)
    """The memories in the order that they were last numbered."""
    talk: list[str] = field(default_factory=list)
    """The last few lines of free talk, so that a follow-up is understood."""
    erasure: str | None = None
    """The request to be forgotten that is waiting for a yes."""

    @property
    def wake_at(self) -> datetime | None:
        return self.exam.ends if self.exam else None

    def leave(self, course: str) -> None:
        """Let go of all that needs a course which is gone."""
        self.questions = [asked for asked in self.questions if asked.course != course]
        if self.lesson and self.lesson.course == course:
            self.lesson = None
        if self.sitting and not self.question_in(self.sitting.run):
            self.sitting = None
        if self.exam and any(entry.course == course for entry in self.exam.paper):
            self.questions = [asked for asked in self.questions if asked.purpose != "exam"]
            self.exam = None
        if not self.question(self.focus):
            self.focus = None

    def question(self, named: str | None) -> OpenQuestion | None:
        return next((asked for asked in self.questions if asked.id == named), None)

    def question_in(self, run: Run) -> OpenQuestion | None:
        return next((asked for asked in self.questions if asked.run == run.id), None)


STATE = Codec[State](State)
