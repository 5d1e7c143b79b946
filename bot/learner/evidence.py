"""The entries of a learner's append-only log. All else that is known follows from them."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum, StrEnum
from typing import Literal

from bot.course.model import Difficulty


class Verdict(StrEnum):
    """Whether an answer is right."""

    CORRECT = "correct"
    INCORRECT = "incorrect"
    UNSURE = "unsure"


class Grader(StrEnum):
    """Who gave a verdict."""

    CODE = "code"
    SELF = "self"


class Help(StrEnum):
    """Help that a learner had before answering."""

    HINT = "hint"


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


@dataclass(frozen=True, kw_only=True)
class Answer:
    """One answer, with all that replaying it needs: no course file, and no time zone."""

    kind: Literal["answer"] = "answer"
    id: str
    at: datetime
    day: date
    """The learner's own calendar day."""
    course: str
    concept: str
    item: str
    version: str = ""
    difficulty: Difficulty
    trap: str | None = None
    """The misconception that the question tests."""
    misconception: str | None = None
    """The misconception that this answer shows."""
    shown: str = ""
    options: tuple[str, ...] = ()
    said: str = ""
    verdict: Verdict
    grader: Grader = Grader.CODE
    confidence: Confidence | None = None
    help: Help | None = None
    run: str = ""
    platform: str = ""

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


Entry = Answer | Regrade
