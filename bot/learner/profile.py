"""A learner's profile: their settings, goal and knowledge."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from bot.chat.events import Address
from bot.learner.evidence import RETENTION, Goal
from bot.learner.knowledge import Knowledge
from bot.learner.seen_keys import SeenKeys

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
    """The daily limit of new cards per deck, and each deck's counts on `day`."""

    daily: int = 20
    day: date = date.min
    met: Mapping[str, int] = field(default_factory=dict)
    rest_day: date | None = None
    """A day on which they asked for no more new cards."""
    reviewed: Mapping[str, int] = field(default_factory=dict)

    def count(self, course: str, today: date, *, new: bool) -> int:
        """Return how many of a deck's new cards, or of its reviews, have been answered today."""
        return (self.met if new else self.reviewed).get(course, 0) if today == self.day else 0

    def after(self, course: str, today: date, *, new: bool, cards: int = 1) -> "NewCardQuota":
        quota = self if today == self.day else replace(self, day=today, met={}, reviewed={})
        total = {course: max(0, quota.count(course, today, new=new) + cards)}
        if new:
            return replace(quota, met={**quota.met, **total})
        return replace(quota, reviewed={**quota.reviewed, **total})


@dataclass(frozen=True)
class DeckOptions:
    """How one learner studies one deck."""

    new_a_day: int | None = None
    """None for the learner's usual pace."""
    reviews_a_day: int | None = None
    """None for no limit."""
    retention: Annotated[float, Field(ge=0.7, le=0.97)] = RETENTION
    direction: Literal["forward", "reverse", "both"] = "forward"
    show_new_first: bool = True
    language: str | None = None
    """None for the deck's own, and "" for none."""
    any_accents: bool = False


@dataclass(frozen=True)
class ReviewOptions:
    """How a learner's sittings run."""

    length: Annotated[int, Field(ge=0)] | None = None
    """None for the operator's default, and 0 for all that is due."""
    ask_confidence: bool = True
    decks: Mapping[str, DeckOptions] = field(default_factory=dict)

    def for_deck(self, course: str) -> DeckOptions:
        return self.decks.get(course) or DeckOptions()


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
    reviews: ReviewOptions = field(default_factory=ReviewOptions)
    goal: Goal | None = None
    """The last goal in their log, unless it was cleared."""
    link_guesses: tuple[datetime, ...] = ()
    guest: bool = False
    """Whether they walked in from the web, and have linked no other account."""
    seen_keys: SeenKeys = field(default_factory=dict)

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
