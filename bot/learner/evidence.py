"""The entries of a learner's append-only log, from which all their knowledge is derived."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum, StrEnum
from typing import Annotated, Literal

from pydantic import Field

from bot.course.model import Difficulty

RETENTION = 0.9


class Verdict(StrEnum):
    """Whether an answer is right."""

    CORRECT = "correct"
    INCORRECT = "incorrect"
    UNSURE = "unsure"

    @classmethod
    def of(cls, *, right: bool) -> "Verdict":
        return cls.CORRECT if right else cls.INCORRECT


class Grader(StrEnum):
    """Who gave a verdict."""

    CODE = "code"
    MODEL = "model"
    SELF = "self"


class Help(StrEnum):
    """Help that a learner had before answering."""

    HINT = "hint"
    TUTOR = "tutor"


class Confidence(IntEnum):
    """How sure a learner says they are."""

    NO_IDEA = 0
    SHAKY = 1
    FAIRLY_SURE = 2
    CERTAIN = 3

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def high(self) -> bool:
        return self >= Confidence.FAIRLY_SURE


@dataclass(frozen=True)
class Prediction:
    """The chance predicted just before an answer, and the shared estimates that it rested on."""

    item: float = 0.0
    """How much harder the item is than its author's label says, in log-odds."""
    ease: float = 0.0
    """How much easier the concept is than the average one, in log-odds."""
    momentum: float = 0.0
    """How much more than usual the latest answers count on the concept."""
    probability: Annotated[float, Field(alias="chance")] = 0.5


@dataclass(frozen=True, kw_only=True)
class Answer:
    """One answer. It can be replayed without the course file or the time zone."""

    kind: Literal["answer"] = "answer"
    id: str
    at: datetime
    day: date
    """The learner's study day."""
    course: str
    concept: str
    item: str
    version: str = ""
    difficulty: Difficulty
    prediction: Annotated[Prediction | None, Field(alias="gauge")] = None
    """Holds the learned difficulties. If None, only the author's label is used."""
    tested_misconception: Annotated[str | None, Field(alias="trap")] = None
    """The misconception that the question tests."""
    misconception: str | None = None
    """The misconception that this answer shows."""
    shown: str = ""
    options: tuple[str, ...] = ()
    key: str = ""
    authored: bool = True
    """False for a question that a model wrote, which is asked once and so has no card."""
    said: str = ""
    verdict: Verdict
    grader: Grader = Grader.CODE
    confidence: Confidence | None = None
    help: Help | None = None
    run: str = ""
    platform: str = ""
    practice: bool = False
    """Whether the card was picked for extra practice, which leaves its schedule alone."""
    previewed: bool = False
    """Whether the card was new, and shown with its answer a moment before."""
    retention: float = RETENTION
    """The chance of recall that the next review is scheduled for."""
    key_seen: bool = False
    """Whether its key had been shown within the last few hours."""
    drawn: str | None = None
    """The numbers that were drawn for a template, as JSON."""

    @property
    def rates_card(self) -> bool:
        return self.authored and not self.practice

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def unaided(self) -> bool:
        """Right, with no help."""
        return self.right and self.help is None

    @property
    def confident_error(self) -> bool:
        return not self.right and self.confidence is not None and self.confidence.high


@dataclass(frozen=True, kw_only=True)
class Regrade:
    """A later verdict on an earlier answer."""

    kind: Literal["regrade"] = "regrade"
    id: str
    at: datetime
    answer: str
    verdict: Verdict
    grader: Grader
    key: str | None = None
    """The corrected key, if that is the cause. `misconception` then replaces the answer's."""
    misconception: str | None = None


@dataclass(frozen=True, kw_only=True)
class BroughtForward:
    """Makes a concept's cards due by `day`. It does not affect mastery."""

    kind: Literal["brought_forward"] = "brought_forward"
    id: str
    at: datetime
    day: date
    course: str
    concept: str


@dataclass(frozen=True, kw_only=True)
class Void:
    """Cancels an answer that was undone, or whose question was faulty."""

    kind: Literal["void"] = "void"
    id: str
    at: datetime
    answer: str
    faulty: bool = False


@dataclass(frozen=True, kw_only=True)
class Reinstatement:
    """Lifts the void on an answer, once its question has been corrected."""

    kind: Literal["reinstated"] = "reinstated"
    id: str
    at: datetime
    answer: str


@dataclass(frozen=True, kw_only=True)
class ImportedReviews:
    """One card's history in another program: a day and a rating from 1 to 4 for each review."""

    kind: Literal["imported_reviews"] = "imported_reviews"
    id: str
    at: datetime
    course: str
    concept: str
    item: str
    reviews: tuple[tuple[date, int], ...]
    due: date | None = None
    """A due date that was set by hand there, after the last of these reviews."""


@dataclass(frozen=True, kw_only=True)
class Suspension:
    """Suspends or unsuspends a card."""

    kind: Literal["suspension"] = "suspension"
    id: str
    at: datetime
    day: date
    course: str
    concept: str
    item: str
    suspended: bool = True


@dataclass(frozen=True, kw_only=True)
class Goal:
    """What a learner is working towards, and the time they have. No concepts means no goal."""

    kind: Literal["goal"] = "goal"
    id: str
    at: datetime
    text: str = ""
    concepts: tuple[tuple[str, str], ...] = ()
    """Pairs of course id and concept id."""
    exam: date | None = None
    minutes: int = 15
    days_off: tuple[int, ...] = ()
    """Weekdays, Monday being 0."""
    breaks: tuple[tuple[date, date], ...] = ()
    """The first and last day of each."""
    level: Literal["new", "some", "confident"] = "new"


@dataclass(frozen=True, kw_only=True)
class FittedWeights:
    """FSRS weights fitted to this learner. Their cards are recomputed with them."""

    kind: Literal["adopted"] = "adopted"
    id: str
    at: datetime
    course: str
    concept: str = ""
    """Empty for the whole course."""
    weights: tuple[float, ...]
    """Empty to withdraw an earlier fit."""


Entry = (
    Answer
    | Regrade
    | Void
    | Reinstatement
    | BroughtForward
    | ImportedReviews
    | Suspension
    | Goal
    | FittedWeights
)
ANSWER_KINDS = (Answer.kind, Regrade.kind, Void.kind, Reinstatement.kind)
"""The kinds of entry that say which answers were given, and how they count."""
