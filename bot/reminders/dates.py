"""Parses typed dates and weekdays."""

import re
from calendar import day_name, month_name
from datetime import date, datetime, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.chat.days import long_day
from bot.chat.text import clip
from bot.reminders.errors import UnclearError

MAX_YEARS = 3
_A_YEAR = relativedelta(years=1)
_COUNTS = ("a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?"
_MONTH = "(?:sept|{})".format("|".join(f"{m[:3]}(?:{m[3:]})?" for m in month_name[1:]))
_DAY, _YEAR = r"\d{1,2}(?:st|nd|rd|th|\.)?", r"(?:,? \d{4})?"
_AFTER_DATE = r"(?:and|so|but|at|to|then|please|i|can|help|now|for|in|with|is|until)\b"
"""After "the 20th", any other word shows that it counts something, as in "the 2nd chapter"."""
_DATE = re.compile(
    r"(?<![\w/.-])(?:(?P<near>today|tomorrow|yesterday|next week|next month)"
    rf"|(?:in )?(?P<count>(?<=in )a|\d{{1,3}}|{'|'.join(_COUNTS[1:])}) "
    r"(?P<unit>day|week|month|fortnight)s?"
    r"(?! (?:a|per|each|off)\b)"
    rf"|(?:{_WEEKDAY},? (?:the )?)?(?P<written>\d{{4}}[-/.]\d\d?[-/.]\d\d?"
    r"|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)|\d\d?/\d\d?|\d\d?\.\d\d?\.(?!\d)"
    rf"|{_DAY}[ -]?(?:of )?{_MONTH}\b\.?{_YEAR}|{_MONTH}\.? (?:the )?{_DAY}(?!\d){_YEAR})"
    rf"|(?:the )?end of (?P<end>{_MONTH}|the month)"
    rf"|the (?P<nth>[12]?\d|3[01])(?<! 0)(?:st|nd|rd|th)(?! (?!{_AFTER_DATE})[a-z])"
    rf"|(?:next |this )?(?!(?-i:SAT)\b)(?P<weekday>{_WEEKDAY}))(?![\w/-])",
    re.IGNORECASE,
)
_DAY_GROUPS = {"weekdays": range(5), "weekends": (5, 6), "weekend": (5, 6), "everyday": range(7)}


class TwoDatesError(UnclearError):
    """Text that could mean either of two dates."""

    def __init__(self, first: date, second: date, rest: str = "") -> None:
        super().__init__(f"Is that {long_day(first)} or {long_day(second)}?")
        self.choices, self.rest = (first, second), rest


def extract_date(text: str, today: date) -> tuple[date | None, str]:
    """Return the first date in the text (today or later), and the text without it."""
    if not (found := _DATE.search(text)):
        return None, text
    day = _parse_future(found["written"], today) if found["written"] else _relative(found, today)
    if found["weekday"] and found[0].lower().startswith("next") and day.weekday() > today.weekday():
        raise TwoDatesError(day, day + timedelta(days=7))  # People differ on which one that is.
    if day < today:
        raise UnclearError(f"{long_day(day)} {day.year} has passed. Which date do you mean?")
    if day > today + relativedelta(years=MAX_YEARS):
        raise UnclearError(f"That's over {MAX_YEARS} years away. Which date do you mean?")
    return day, without_date(text)


def extract_past_date(text: str, today: date) -> tuple[date | None, str]:
    """Return the first date in the text (today or earlier), and the text after it."""
    text = re.sub(r"\b(?:(?:last|past) |a )(?=week|month|fortnight|day)", "1 ", text, flags=re.I)
    if not (found := _DATE.search(text)):
        return None, text
    if found["written"]:
        day = _parse_past(found["written"], today, text[found.end() :])
    elif found["weekday"]:
        back = (today.weekday() - _weekday(found["weekday"])) % 7
        day = today - timedelta(days=back or 7 * ("last" in text[: found.start()].lower()))
    else:
        day = _relative(found, today, 1 if found[0].lower().startswith("in ") else -1)
    if day > today:
        raise UnclearError(f"{long_day(day)} {day.year} is still to come. Which date do you mean?")
    return day, text[found.end() :]


def has_date(text: str) -> bool:
    return _DATE.search(text) is not None


def without_date(text: str) -> str:
    return " ".join(_DATE.sub(" ", text, count=1).split())


def extract_weekdays(text: str) -> tuple[tuple[int, ...], str]:
    """Return the weekdays that some text names, Monday being 0, and the text without them."""
    days: set[int] = set()

    def taken(found: re.Match[str]) -> str:
        if found[1]:
            first = _weekday(found[1])
            length = (_weekday(found[2] or found[1]) - first) % 7 + 1
            days.update((first + step) % 7 for step in range(length))
        else:
            days.update(_DAY_GROUPS[found[0].replace(" ", "").lower()])
        return " "

    named = rf"\b(?:weekdays|weekends?|every ?day|({_WEEKDAY})(?: ?(?:-|–|to) ?({_WEEKDAY}))?)\b,?"
    rest = re.sub(named, taken, text, flags=re.IGNORECASE)
    return tuple(sorted(days)), " ".join(rest.split())


def format_weekdays(days: tuple[int, ...]) -> str:
    usual = {(0, 1, 2, 3, 4): "weekdays", (5, 6): "weekends", tuple(range(7)): "every day"}
    return usual.get(days) or ", ".join(f"{day_name[day]}s" for day in days)


def _weekday(word: str) -> int:
    return ("mon", "tue", "wed", "thu", "fri", "sat", "sun").index(word[:3].lower())


def _relative(found: re.Match[str], today: date, sign: int = 1) -> date:
    if found["weekday"]:
        return today + timedelta(days=(_weekday(found["weekday"]) - today.weekday() - 1) % 7 + 1)
    if found["end"] or found["nth"]:
        months = (
            today + relativedelta(months=sign * n, day=int(found["nth"] or 31)) for n in range(13)
        )
        named = (found["end"] or "the")[:3].lower()
        return next(
            day
            for day in months
            if named in ("the", f"{day:%b}".lower())
            and sign * (day - today).days >= 0
            and day.day == int(found["nth"] or day.day)
        )
    if found["near"]:
        near = {"yesterday": -1, "today": 0, "tomorrow": 1, "next week": 7, "next month": 30}
        return today + timedelta(days=near[found["near"].lower()])
    word, unit = found["count"].lower(), found["unit"].lower()
    count = sign * (int(word) if word.isdigit() else max(1, _COUNTS.index(word)))
    if unit == "month":
        return today + relativedelta(months=count)
    return today + timedelta(days=count * {"day": 1, "week": 7, "fortnight": 14}[unit])


def _parse_future(text: str, today: date) -> date:
    days, yearless = _candidates(text, today)
    # A date in the recent past is more likely a mistake than a date next year.
    long_ago = today - timedelta(days=60)
    candidates = {day + _A_YEAR if yearless and day < long_ago else day for day in days}
    coming = sorted(day for day in candidates if day >= today)
    if len(coming) == 2:
        raise TwoDatesError(coming[0], coming[1])
    return coming[0] if coming else max(candidates)


def _parse_past(text: str, today: date, rest: str) -> date:
    days, yearless = _candidates(text, today)
    far_off = today + timedelta(days=60)
    candidates = {day - _A_YEAR if yearless and day > far_off else day for day in days}
    past = sorted(day for day in candidates if day <= today)
    if len(past) == 2:
        raise TwoDatesError(past[0], past[1], rest)
    return past[0] if past else min(candidates)


def _candidates(text: str, today: date) -> tuple[set[date], bool]:
    """Return the dates that the text could mean, and whether it omits the year."""
    midnight = datetime.combine(today, datetime.min.time())
    if text[0].isdigit() and not re.search("[a-z]", text, re.IGNORECASE):
        text = text.rstrip(".").replace(".", "/")
    yearless = not re.search(r"\d{4}|\d[-/]\d+[-/]\d", text)
    whole = f"{text}/{today.year}" if yearless and "/" in text else text
    orders = (False,) if re.match(r"\d{4}", text) else (False, True)
    try:
        days = {parser.parse(whole, dayfirst=first, default=midnight).date() for first in orders}
    except (ValueError, OverflowError):
        raise UnclearError(f"There's no such date as “{clip(text, 30)}”.") from None
    return days, yearless
