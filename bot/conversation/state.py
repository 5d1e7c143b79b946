"""What a DM has under way. It is stored after every step, so a new field needs a default."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from bot.actions.exam import ExamAnswered, ExamSkipped
from bot.actions.goal import PlanQuestion
from bot.actions.lesson import (
    ContinueReading,
    LessonAnswered,
    LessonSkipped,
    LessonUndone,
    PracticeAnswered,
    PracticeSkipped,
    PracticeUndone,
    ShowNextStep,
)
from bot.actions.questions import AnswerGiven, AnswerRecorded, AnswerUndone, QuestionSkipped
from bot.actions.review import NewCardAnswered, ReviewAnswered, ReviewSkipped, ReviewUndone
from bot.chat.messages import Button, StoredAction, message_of
from bot.chat.text import label_key
from bot.course.model import Course
from bot.course.question import Question
from bot.grading.verdict import Grade
from bot.learner.evidence import Answer, Confidence, Goal, Help
from bot.services.reviews import QueuedCard
from bot.services.study import Run
from bot.store.codec import Codec
from bot.teaching.exam import ExamQuestion
from bot.teaching.lesson import Lesson, Show
from bot.teaching.preferences import Material
from bot.teaching.readiness import Readiness
from bot.teaching.syllabus import Topic

MAX_LABELS = 14
MAX_UNDO = 5
MAX_EXCHANGES = 6
MAX_EXCHANGED = 12_000
"""Characters."""
SUBJECT_LASTS = timedelta(minutes=30)

Purpose = Literal["lesson", "review", "new", "practice", "exam"]
Stage = Literal["answer", "confidence", "grading", "self-grade"]


@dataclass(frozen=True)
class Asker:
    """How an activity wants its questions run. It is all that `questions/` knows of one."""

    after_skip: type[QuestionSkipped]
    after_verdict: type[AnswerRecorded] = PracticeAnswered
    after_undo: type[AnswerUndone] = PracticeUndone
    instead_of_verdict: type[AnswerGiven] | None = None
    """Takes an answer as soon as it is given. The activity then records it in its own time."""
    asks_confidence: bool = False
    gives_help: bool = True
    explains_misses: bool = False
    """Whether it goes on to explain a miss, so that no button for that is needed."""


ASKERS: Mapping[Purpose, Asker] = {
    "lesson": Asker(LessonSkipped, LessonAnswered, LessonUndone, explains_misses=True),
    "review": Asker(ReviewSkipped, ReviewAnswered, ReviewUndone, asks_confidence=True),
    "new": Asker(ReviewSkipped, NewCardAnswered, ReviewUndone),
    "practice": Asker(PracticeSkipped, PracticeAnswered),
    "exam": Asker(ExamSkipped, instead_of_verdict=ExamAnswered, gives_help=False),
}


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
    stage: Stage = "answer"
    follow_up: str | None = None
    """The message that asks for a confidence or a self-grade."""
    said: str | None = None
    help: Help | None = None
    confidence: Confidence | None = None
    card: bool = False
    """Whether it is from a deck, and so can be fixed or suspended where it stands."""
    guided: bool = False
    """Whether the model is leading them through it, so that typed text may be only a step."""
    practice: bool = False
    previewed: bool = False
    """These two are passed on to its answer."""
    intervals: tuple[int, ...] = ()
    """The days to its next review that each of the four ratings would give."""
    ticked: tuple[int, ...] = ()
    steps_done: int = 0
    hints: int = 0
    """How many of its hints have been shown."""
    failed_try: Grade | None = None
    """The last code that was sent and did not pass."""

    @property
    def asker(self) -> Asker:
        return ASKERS[self.purpose]

    @property
    def key(self) -> tuple[str, str]:
        """Its course and item."""
        return self.course, self.question.item


@dataclass
class Reading:
    """Material that is on the screen, waiting for the learner to go on."""

    id: str
    show: Show
    position: int
    """The steps of an example revealed so far, or the setting of a chart."""
    message: str = ""
    reworded: Annotated[bool, Field(alias="worded")] = False
    """Whether a model's wording of it has been sent, leaving only the buttons to show."""

    def has_more_steps(self, course: Course) -> bool:
        example = course.by_id[self.show.concept].example
        is_example = self.show.material is Material.EXAMPLE
        return is_example and example is not None and self.position < len(example.steps)

    def onward(self, course: Course) -> ShowNextStep | ContinueReading:
        """Return the action for an example's next step, or else for whatever follows."""
        more = self.has_more_steps(course)
        return ShowNextStep(self.id, self.position) if more else ContinueReading(self.id)


@dataclass
class LessonRun:
    """A lesson under way. It keeps to the edition of the course that it began with."""

    run: Run
    course: str
    edition: str
    lesson: Lesson
    reading: Reading | None = None
    preferences_changed: Annotated[bool, Field(alias="heeds_wishes")] = False
    """Whether they may have changed since it began, and so must be read again."""
    before_answer: tuple[str, Lesson] | None = None
    """The id of the latest answer, and the lesson as it was before that."""


@dataclass
class Sitting:
    """A review under way."""

    run: Run
    queue: list[QueuedCard]
    """Only the next few, so that a long sitting's turns cost no more than a short one's."""
    asked: list[QueuedCard] = field(default_factory=list)
    """The last few, ending with the one on the screen."""
    deck: str = ""
    """The key of the subject that it keeps to, if any."""
    unqueued: int = 0
    """How many more cards it will take, as the queue runs down."""
    extra: bool = False
    only_new: bool = False
    left_out: list[QueuedCard] = field(default_factory=list)
    """Cards that were put off, and wait for another sitting."""
    preview: str = ""
    """The message that is showing a new card with its answer, if one is."""
    assignment: str = ""

    @property
    def left(self) -> int:
        """How many cards remain, counting the one on the screen."""
        return 1 + len(self.queue) + self.unqueued


@dataclass(frozen=True)
class Undoable:
    """An answer that can be taken back. Only the latest keeps its question as it was drawn."""

    question: str
    answer: str
    purpose: Purpose
    asked: OpenQuestion | None = None


@dataclass
class Exam:
    """A mock exam under way. Its answers are graded as they come, and shown only at the end."""

    run: Run
    goal: tuple[Topic, ...]
    paper: tuple[ExamQuestion, ...]
    ends: datetime
    before: Readiness
    answered: list[tuple[OpenQuestion, Grade]] = field(default_factory=list)
    """In the paper's order."""


@dataclass
class GoalDraft:
    """A goal that is being set."""

    goal: Goal
    to_ask: list[PlanQuestion]
    missing: list[str] = field(default_factory=list)
    """What it needs that no course covers."""
    courses: list[str] = field(default_factory=list)
    """The courses whose topics are listed, to be added or dropped."""
    refused: list[Topic] = field(default_factory=list)
    """The topics that the learner said to leave out, which a model may not add."""
    needs_yes: bool = False
    """Whether its topics are read back before it is kept. A change of times alone needs none."""
    message: str = ""
    """The key of the latest read-back."""


@dataclass(frozen=True)
class LastAsked:
    """The learner's latest question, so that a follow-up keeps its subject."""

    question: str
    shown: tuple[int, ...]
    """The checksums of the passages quoted for it."""
    course: str
    concept: str | None
    """Where the last of those came from."""
    at: datetime


@dataclass(frozen=True)
class Exchange:
    """A message, and the model's reply to it."""

    learner: str
    tutor: str
    at: datetime
    guiding: bool = False
    """Whether the reply asked the learner to work something out."""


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
    draft: GoalDraft | None = None
    awaiting: StoredAction | None = None
    """What to do with the next typed text, when the tutor has asked for some."""
    labels: Annotated[dict[str, str], Field(alias="offered")] = field(default_factory=dict)
    """The ids of the latest buttons, by label, so that typing one is pressing it."""
    last_press: tuple[str, datetime] | None = None
    listed_memories: Annotated[list[str], Field(alias="listed")] = field(default_factory=list)
    """In the order that they were last numbered."""
    exchanges: list[Exchange] = field(default_factory=list)
    """The latest of a dialogue with the model, the oldest first."""
    last_asked: LastAsked | None = None
    undoable: list[Undoable] = field(default_factory=list)
    """The latest last."""
    erasure: str | None = None
    """The request to be forgotten that is waiting for a yes."""

    @property
    def wake_at(self) -> datetime | None:
        return self.exam.ends if self.exam else None

    @property
    def focused(self) -> OpenQuestion | None:
        return self.question(self.focus)

    @property
    def reading(self) -> Reading | None:
        return self.lesson.reading if self.lesson else None

    @property
    def topic(self) -> Topic | None:
        """The course and concept of what is on the screen."""
        if asked := self.focused:
            return asked.course, asked.question.concept
        return (self.lesson.course, self.lesson.lesson.concept) if self.lesson else None

    def recently_asked(self, now: datetime) -> LastAsked | None:
        """Return the learner's latest question, unless the talk has moved on since."""
        since = self.focused.shown_at if self.focused else now - SUBJECT_LASTS
        return self.last_asked if self.last_asked and self.last_asked.at >= since else None

    def topic_of_talk(self, now: datetime) -> Topic | None:
        """Return the topic on the screen, or else that of the learner's latest question."""
        last = self.recently_asked(now)
        return self.topic or ((last.course, last.concept) if last and last.concept else None)

    def is_guided(self, now: datetime) -> bool:
        """Tell whether typed text may be the answer to one of the model's own questions."""
        if asked := self.focused:
            return asked.guided and asked.stage == "answer"
        return any(last.guiding and now - last.at < SUBJECT_LASTS for last in self.exchanges[-1:])

    def add_exchange(self, exchange: Exchange) -> None:
        """Keep an exchange. To make room, old ones are dropped whole."""
        self.exchanges = [*self.exchanges, exchange][-MAX_EXCHANGES:]
        while self.exchanges[1:] and (
            sum(len(each.learner + each.tutor) for each in self.exchanges) > MAX_EXCHANGED
        ):
            del self.exchanges[0]

    def question(self, question_id: str | None) -> OpenQuestion | None:
        return next((asked for asked in self.questions if asked.id == question_id), None)

    def question_of(self, activity: LessonRun | Sitting | Exam | None) -> OpenQuestion | None:
        """Return the question that an activity has open."""
        run = activity.run.id if activity else None
        return next((asked for asked in self.questions if asked.run == run), None)

    def run(self, run_id: str) -> Run | None:
        """Return a run, if it is still under way."""
        activities = (self.lesson, self.sitting, self.exam)
        return next((each.run for each in activities if each and each.run.id == run_id), None)

    def abandoned_questions(self) -> list[OpenQuestion]:
        """List the unanswered questions that no lesson or exam is waiting on."""
        awaited = {each.run.id for each in (self.lesson, self.exam) if each}
        return [each for each in self.questions if each.said is None and each.run not in awaited]

    def withheld_questions(self) -> list[Question]:
        """List those whose keys have not been shown, and so must be in no quote."""
        return [asked.question for asked in self.questions if asked.stage != "self-grade"]

    def guarded_questions(self, concept: str | None) -> list[Question]:
        """List those whose keys a model must not see: the one in focus, and any on a concept."""
        return [
            asked.question
            for asked in self.questions
            if asked.id == self.focus or asked.question.concept == concept
        ]

    def close(self, asked: OpenQuestion) -> None:
        self.questions.remove(asked)
        self.labels = {k: v for k, v in self.labels.items() if message_of(v) not in asked.messages}
        if self.focus == asked.id:
            self.focus = None

    def allow_undo(self, asked: OpenQuestion, answer: Answer) -> None:
        earlier = [replace(each, asked=None) for each in self.undoable[1 - MAX_UNDO :]]
        self.undoable = [*earlier, Undoable(asked.id, answer.id, asked.purpose, asked)]

    def overturn(self, answer: Answer) -> None:
        """Count an answer the other way in whatever is still under way."""
        if run := self.run(answer.run):
            run.right += -1 if answer.right else 1
        if self.lesson:
            self.lesson.lesson = self.lesson.lesson.overturned(answer.id)

    def offer(self, buttons: Iterable[Button]) -> None:
        """Note the labels of buttons that are being sent. Options are matched by the grader."""
        for button in buttons:
            if not button.role.is_option:
                self.labels.pop(label_key(button.label), None)
                self.labels[label_key(button.label)] = button.id
        self.labels = dict(list(self.labels.items())[-MAX_LABELS:])

    def drop_course(self, course: str) -> None:
        """End all that needs a course which has been removed."""
        self.questions = [asked for asked in self.questions if asked.course != course]
        if self.lesson and self.lesson.course == course:
            self.lesson = None
        if not self.question_of(self.sitting):
            self.sitting = None
        if self.exam and any(entry.course == course for entry in self.exam.paper):
            self.questions = [asked for asked in self.questions if asked.run != self.exam.run.id]
            self.exam = None
        if not self.focused:
            self.focus = None


STATE = Codec[State](State)
