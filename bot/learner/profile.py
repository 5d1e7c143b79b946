"""A learner: what they know, and the choices that are theirs to make."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.chat.events import Address
from bot.learner.knowledge import Knowledge

# Someone who studies past midnight has not slept on anything yet.
DAY_STARTS = timedelta(hours=4)


@dataclass(frozen=True)
class Reminders:
    """Whether, where and when the tutor may write first. `to` is the consent."""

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
    """Where the next weekly digest takes up the story. None means that they have not asked."""


@dataclass(frozen=True)
class Learner:
    """One person, on however many platforms."""

    id: str
    seen: datetime
    """When they last did anything."""
    latest: datetime
    """The time of their last turn, reminders included. Their time never goes back from it."""
    zone: str | None = None
    zone_chosen: bool = False
    """Whether they gave the zone themself. Otherwise it follows their profile on the platform."""
    course: str | None = None
    """The course that they last had a lesson in."""
    reminders: Reminders = field(default_factory=Reminders)
    knowledge: Knowledge = field(default_factory=dict)
    link_guesses: tuple[datetime, ...] = ()

    @property
    def clock(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")

    @property
    def zone_name(self) -> str:
        return zone_name(self.zone)

    def day(self, at: datetime) -> date:
        """Return the learner's study day at a moment."""
        return (at.astimezone(self.clock) - DAY_STARTS).date()

    def dawn(self, day: date) -> datetime:
        """Return the moment at which a study day begins."""
        return datetime.combine(day, time(), self.clock) + DAY_STARTS


def zone_name(zone: str | None) -> str:
    """Name a zone as a person would."""
    if zone and zone.startswith(("Etc/GMT+", "Etc/GMT-")):
        return f"UTC{-int(zone[7:]):+d}"  # The database's signs are the reverse of everyone's.
    return (
        "UTC" if zone in (None, "UTC") else f"{zone}".rsplit("/", 1)[-1].replace("_", " ") + " time"
    )
