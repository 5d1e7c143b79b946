"""Parses the arguments of the reminders command."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time

from bot.chat.text import clip
from bot.reminders import zones
from bot.reminders.dates import extract_date
from bot.reminders.errors import UnclearError

MAX_PAUSE_DAYS = 365
_TIME = r"(\d{1,2})(?:[:.h]?(\d\d))? ?(?:([ap])\.?m\.?)?"
_TIME_WORD = re.compile(rf"(?<!\S){_TIME}(?![^\s,])")


@dataclass(frozen=True)
class On:
    """Turn reminders on, perhaps with a new hour or zone."""

    hour: time | None = None
    zone: str | None = None


@dataclass(frozen=True)
class Here:
    """Send reminders to this DM."""


@dataclass(frozen=True)
class Off:
    """Turn reminders off."""


@dataclass(frozen=True)
class Pause:
    """Pause reminders for some days, or until a date."""

    days: int = 0
    until: date | None = None


@dataclass(frozen=True)
class Quiet:
    """Set quiet hours."""

    start: time
    end: time


def parse_request(text: str, now: datetime) -> On | Here | Off | Pause | Quiet:
    words = " ".join(text.casefold().split())
    verb, _, rest = words.partition(" ")
    if verb in ("off", "stop", "no"):
        return Off()
    if words in ("here", "on here"):
        return Here()
    if verb == "pause":
        return _parse_pause(rest, now)
    if verb == "quiet":
        if len(ends := re.split(r" ?(?:-|–|to) ?", rest.removeprefix("hours "))) != 2:
            raise UnclearError("Give quiet hours as two times, like quiet 22:00-08:00.")
        return Quiet(time_of_day(ends[0]), time_of_day(ends[1]))
    hour = None
    words = re.sub(
        r" in the (morning|afternoon|evening)",
        lambda m: " am" if m[1] == "morning" else " pm",
        words,
    )
    if found := _TIME_WORD.search(words):
        hour, words = time_of_day(found[0]), _TIME_WORD.sub("", words, count=1)
    place = re.sub(r"(?<!\S)(on|resume|at|in|time|daily|please)(?![^\s,])", "", words).strip(" ,")
    return On(hour, _parse_place(place, now) if place else None)


def parse_zone(text: str, now: datetime) -> str:
    """Parse a place, or the current local time, into a time zone."""
    words = re.sub(r"^(i'?m in|i am in|i live in|it'?s|it is|in) ", "", text.casefold().strip())
    if not (found := re.fullmatch(rf"({_TIME})( here| now)*", words)):
        return _parse_place(words, now)
    if re.fullmatch(r"[1-7][:.]\d\d", found[1]):
        raise UnclearError(f"Is that {found[1]} am or {found[1]} pm?")
    if zone := zones.find_by_local_time(time_of_day(found[1]), now):
        return zone
    raise UnclearError("I can't match that time to a time zone. What's the nearest big city?")


def time_of_day(text: str) -> time:
    """Parse a time such as 19:00, 7pm or 7.30 am."""
    if found := re.fullmatch(_TIME, text):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if not half and not found[2] and 1 <= hour <= 11 and not text.startswith("0"):
            raise UnclearError(f"Is that {hour} am or {hour} pm?")
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise UnclearError(f"I can't read “{clip(text, 20)}” as a time. Try 19:00 or 7 pm.")


def _parse_place(text: str, now: datetime) -> str:
    if zone := zones.find_by_name(text, now):
        return zone
    city, _, country = text.partition(",")
    # "Paris, Texas" must not become Paris.
    if (zone := zones.find_by_name(city, now)) and zone == zones.find_by_name(country, now):
        return zone
    raise UnclearError(
        f"I don't know where “{clip(text, 40)}” is. "
        "Try just the nearest big city, or a zone such as Europe/Berlin."
    )


def _parse_pause(text: str, now: datetime) -> Pause:
    found = re.fullmatch(r"(?:for )?(\d{1,4}|a|one) ?(d|days?|w|weeks?|months?)?", text or "7")
    if found:
        count = int(found[1]) if found[1].isdigit() else 1
        days = count * {"d": 1, "w": 7, "m": 30}[(found[2] or "d")[0]]
        if 1 <= days <= MAX_PAUSE_DAYS:
            return Pause(days)
    elif (until := extract_date(text, now.date())[0]) and (
        until - now.date()
    ).days <= MAX_PAUSE_DAYS:
        return Pause(until=until)
    raise UnclearError(
        f"I can pause for 1 to {MAX_PAUSE_DAYS} days, like pause 7d, or pause until Friday."
    )
