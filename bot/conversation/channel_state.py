"""What a channel has under way. It names nobody: people appear only by their learner's id."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from bot.learner.quiz_records import Round
from bot.store.codec import Codec


@dataclass(frozen=True)
class QuizSettings:
    """What a quiz is on, and how long it is."""

    course: str
    concept: str | None = None
    length: int = 5
    seconds: int | None = None
    daily: bool = False
    """Whether it is a question of the day."""
    items: tuple[str, ...] = ()
    """If any are named, the only questions to ask."""


@dataclass
class Quiz:
    """A quiz under way. It keeps to the edition of the course that it began with."""

    id: str
    settings: Annotated[QuizSettings, Field(alias="terms")]
    edition: str
    host: str | None
    until: datetime
    scheduled: bool = False
    phase: Literal["voting", "talking", "reading"] = "reading"
    paused_with: timedelta | None = None
    """While it is paused, the time that its phase had left."""
    round: Round | None = None
    topic: str = ""
    message: str = ""
    answered: int = 0
    asked: list[str] = field(default_factory=list)
    unanswered: int = 0
    """How many questions in a row nobody has answered."""
    played: bool = False
    thread: str = ""
    """The key of its first message, which the rest follow."""

    @property
    def moment(self) -> str:
        """Identifies the present phase, so that a second press does not act on the next one."""
        return f"{self.id} {len(self.asked)} {self.phase}"


@dataclass
class Schedule:
    """A quiz, or a question of the day, that the tutor starts by itself."""

    settings: Annotated[QuizSettings, Field(alias="terms")]
    days: tuple[int, ...]
    hour: time
    host: str
    next_at: datetime
    ignored: int = 0
    """How many in a row nobody has played."""

    def move_past(self, now: datetime, zone: ZoneInfo) -> None:
        """Set `next_at` to the first of its times after now."""
        days = (now.astimezone(zone).date() + timedelta(days=ahead) for ahead in range(8))
        times = (datetime.combine(d, self.hour, zone) for d in days if d.weekday() in self.days)
        self.next_at = next(utc for each in times if (utc := each.astimezone(UTC)) > now)


@dataclass
class ChannelState:
    """Everything under way in one channel."""

    quiz: Quiz | None = None
    daily: Quiz | None = None
    """Kept apart, so that a question open for hours does not hold up a quiz."""
    schedules: list[Schedule] = field(default_factory=list)
    zone: str | None = None
    role: str | None = None
    """A role whose members have a manager's rights here."""
    course: str | None = None
    """The course of the last quiz."""
    managers_host: bool = False
    managers_share: bool = False
    """Whether only managers may start a quiz, and whether only they may share a course."""
    board_since: datetime | None = None

    @property
    def tzinfo(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")

    @property
    def quizzes(self) -> list[Quiz]:
        return [each for each in (self.quiz, self.daily) if each]

    @property
    def wake_at(self) -> datetime | None:
        times = [quiz.until for quiz in self.quizzes] + [each.next_at for each in self.schedules]
        return min(times, default=None)


CHANNEL_STATE = Codec[ChannelState](ChannelState)
