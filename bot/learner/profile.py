"""A learner's profile: their settings, goal and knowledge."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field

from bot.chat.events import Address
from bot.learner.evidence import Goal
from bot.learner.knowledge import Knowledge

# Study after midnight counts as the previous day, since no sleep has come between.
DAY_STARTS = timedelta(hours=4)


@dataclass(frozen=True)
class Reminders:
    """A learner's reminder settings and state. `to` is None unless they have opted in."""

    to: Address | None = None
    hour: time | None = None
    quiet_from: time = time(22)
    quiet_until: time = time(8)
    next_at: datetime | None = None
    snoozed: bool = False
    paused_until: datetime | None = None
    last_sent: date | None = None
    ignored: int = 0
    declined: bool = False
    digest_from: datetime | None = None
    """The start of the next weekly digest's period. None if they have not opted in."""


@dataclass(frozen=True)
class NewCardQuota:
    """The daily limit of new cards per deck, and each deck's count on `day`."""

    daily: int = 20
    day: date = date.min
    met: Mapping[str, int] = field(default_factory=dict)
    rest_day: date | None = None
    """A day on which they asked for no more new cards."""

    def left(self, course: str, today: date) -> int:
        return max(0, self.daily - (self.met.get(course, 0) if today == self.day else 0))

    def after_one(self, course: str, today: date) -> "NewCardQuota":
        met = self.met if today == self.day else {}
        return replace(self, day=today, met={**met, course: met.get(course, 0) + 1})


@dataclass(frozen=True)
class Learner:
    """One person, on however many platforms."""

    id: str
    seen: datetime
    """When they last did anything."""
    last_turn_at: Annotated[datetime, Field(alias="latest")]
    """The time of their last turn, reminders included. No later turn is dated before it."""
    zone: str | None = None
    zone_chosen: bool = False
    """Whether they gave the zone themself. Otherwise it follows their profile on the platform."""
    course: str | None = None
    """The course that they last had a lesson in."""
    reminders: Reminders = field(default_factory=Reminders)
    knowledge: Knowledge = field(default_factory=dict)
    pace: NewCardQuota = field(default_factory=NewCardQuota)
    goal: Goal | None = None
    """The last goal in their log, unless it was cleared."""
    link_guesses: tuple[datetime, ...] = ()

    @property
    def tzinfo(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")

    @property
    def zone_name(self) -> str:
        return zone_name(self.zone)

    def day(self, at: datetime) -> date:
        """Return the learner's study day at a moment."""
        return (at.astimezone(self.tzinfo) - DAY_STARTS).date()

    def day_start(self, day: date) -> datetime:
        """Return the moment at which a study day begins."""
        return datetime.combine(day, time(), self.tzinfo) + DAY_STARTS


def zone_name(zone: str | None) -> str:
    """Format a time zone for display, such as "Berlin time" or "UTC+2"."""
    if zone and zone.startswith(("Etc/GMT+", "Etc/GMT-")):
        return f"UTC{-int(zone[7:]):+d}"  # Etc/GMT zones have their signs reversed.
    return (
        "UTC" if zone in (None, "UTC") else f"{zone}".rsplit("/", 1)[-1].replace("_", " ") + " time"
    )
