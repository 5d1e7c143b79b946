"""The time that someone has for a goal, as they type it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from bot.reminders.dates import take_date, take_weekdays, without_date
from bot.reminders.requests import UnclearError
from bot.teaching.roadmap import LESSON_MINUTES, MOST_MINUTES

LONG = 200
_SPAN = (
    r"(?:(?P<half>half an? hour)|(?P<hours>an?|one|two|three|\d{1,2}(?:[.,]\d+)?) ?h(?:ou)?r?s?"
    r"(?: ?(?P<more>\d\d?)(?: ?m(?:in(?:ute)?s?)?)?)?|(?P<minutes>\d{1,4}) ?m(?:in(?:ute)?s?)?)\b"
)
_DAILY = re.compile(rf"\b{_SPAN} ?(?:(?:a|per|each|every) day|daily|/ ?day)", re.IGNORECASE)
_OFF = re.compile(
    r"\b(?:not on|except|no|days? off:?) ([a-z ,-]+)|((?:(?:\w+days?|weekends?|and),? )+)off\b",
    re.IGNORECASE,
)
_DEADLINE = re.compile(r"(?i)\b(exam|test|interview|final|midterm|deadline)")
_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}


@dataclass(frozen=True)
class Stated:
    """What a goal's own text says about time. Whatever is absent or unclear has to be asked."""

    minutes: int | None
    days_off: tuple[int, ...] | None
    when: str
    """The part that may give the date."""


def stated_in(text: str) -> Stated:
    minutes = days_off = None
    if found := _DAILY.search(text):
        text = text.replace(found[0], " ")
        with suppress(UnclearError):
            minutes = _minutes(found)
    for found in _OFF.finditer(text):
        days, rest = take_weekdays(found[1] or found[2])
        if 0 < len(days) < 7:
            days_off, text = days, text.replace(found[0], f" {rest} ")
    if len(text) > LONG or "\n" in text:
        # A syllabus is full of dates, and only the exam's is wanted.
        lines = reversed(re.split(r"\n|(?<=[a-z]{4})\. ", text))
        text = next(
            (s for s in lines if _DEADLINE.search(s) and without_date(s) != " ".join(s.split())), ""
        )
    return Stated(minutes, days_off, text)


def date_in(text: str, today: date) -> date | None:
    """Read the reply to "when?"."""
    day, _ = take_date(text, today)
    if day is None and not re.search(r"(?i)\b(no|none|never|not set)\b", text):
        raise UnclearError("I couldn't read that as a date. Try “20 March” or “in three weeks”.")
    return day


def minutes_in(text: str) -> int:
    """Read the reply to "how long a day?"."""
    found = re.search(rf"\b{_SPAN}", text, re.IGNORECASE)
    if not found and not (found := re.search(r"(?<![\d-])(?P<minutes>\d{1,4})(?!\d)", text)):
        raise UnclearError("Give me a number of minutes, like 20.")
    return _minutes(found)


def days_off_in(text: str) -> tuple[int, ...]:
    """Read the reply to "any days off?"."""
    days, _ = take_weekdays(text)
    if not days and not re.search(r"(?i)\b(no|none|nope|never|0)\b", text):
        raise UnclearError("Name the days, like Saturday and Sunday, or say none.")
    if len(days) == 7:
        raise UnclearError("That leaves no day to study on. Which days are off?")
    return days


def break_in(text: str, today: date) -> tuple[date, date]:
    """Read the first and last day of a break."""
    first, rest = take_date(
        re.sub(r"(?i)\b(\d\d?) ?(?:-|–|to) ?(\d\d?) (?=([a-z]{3,}))", r"\1 \3 to \2 ", text), today
    )
    if first is None:
        raise UnclearError("Give its first and last day, like 10 January to 14 January.")
    if last := take_date(rest, first)[0]:
        return first, last - timedelta(days=bool(re.search(r"(?i)\bfor\b", rest)))
    if re.search(r"(?i)\b(until|till|for)\b|^\w+ (day|week)s?$", text) and first > today:
        return today, first - timedelta(days=1)
    return first, first


def _minutes(found: re.Match[str]) -> int:
    parts = found.groupdict()
    hours = (parts.get("hours") or "0").lower()
    minutes = int(parts.get("minutes") or parts.get("more") or 30 * bool(parts.get("half")))
    minutes += round(60 * (_WORDS.get(hours) or float(hours.replace(",", "."))))
    if not LESSON_MINUTES <= minutes <= MOST_MINUTES:
        raise UnclearError(f"I can plan for {LESSON_MINUTES} to {MOST_MINUTES} minutes a day.")
    return minutes
