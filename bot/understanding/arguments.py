"""Reading what follows a command: sizes, times, dates and the two sides of a card."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import pairwise
from typing import Literal

from bot.chat.text import plain_words, stems
from bot.reminders import dates, zones
from bot.reminders.errors import UnclearError
from bot.reminders.requests import time_of_day

_UNIT = "s|secs?|seconds?|m|mins?|minutes?|h|hours?"
_TIME = re.compile(rf"\b(?:(?:time[=: ]+)?(\d{{1,6}}) ?({_UNIT})|time[=: ]+(\d{{1,6}}))\b")
_ALL_DAY = re.compile(
    r"\b(?:open )?(?:for )?(?:all[ -]|(?:a |the )?(?:whole|full) |(?:a|1|one) )day\b|\b1d\b"
)
_LENGTH = re.compile(r"(?<!\S)(?:length[=: ]+)?(\d{1,6})(?: ?(?:q|questions?))?(?![^\s,])")
_FILLER = re.compile(r"^(?:(?:start|begin|new|now|me|us|on|about)(?: |$))+|,? ?\b(?:each|please)$")
_HOUR = re.compile(r"\b(\d{1,2}[:.]\d\d(?: ?[ap]m)?|\d{1,2} ?[ap]m)\b", re.IGNORECASE)
_CODE_SPAN = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
_SPACED_COLONS = r"\s:{2,3}(?!:)|(?<!:):{2,3}\s"
_LINE_SEPARATORS = (r"\t", "(?<!std):{2,3}", r" \| ", " -> | → ", " = ", " [-–—] ")
# Code is masked as \0. Below a question it is part of that question, if an answer follows.
_LINE_BREAKS = (r"(?<=\?)\n(?!\s*\x00)", r"(?<=\x00)\n", r"\n\n", r"\n")
_CARD_SEPARATORS = (
    _SPACED_COLONS,
    r"(?<=\S)(?<!\n)\t",
    *_LINE_BREAKS,
    *_LINE_SEPARATORS,
    r"(?<=\?) ",
    "[|;]",
)
_CONFIDENT = r"(?<!not )(?<!not very )\b(confident|advanced|expert|(?<!not )well|strong)\b"
_KNOWS_SOME = r"\b(some|bit|little|basics?|intermediate|rusty|ok|okay)\b"
_DATE_FILLERS = {"ago", "now", "to", "until", "till", "and", "please"}
_PLANNING_WORDS = stems(
    "exam test interview final midterm want need plan study prepare ready pass moved now make "
    "change date deadline minutes min hour hours half day daily off only except instead please "
    "got been postponed pushed rescheduled delayed brought forward back changed"
)


class AmbiguousDatesError(UnclearError):
    """Text with a date that could be either of two. `texts` rewrites it for each."""

    def __init__(self, question: str, texts: Mapping[date, str]) -> None:
        super().__init__(question)
        self.texts = texts


@dataclass(frozen=True)
class PaperRequest:
    """The exam or quiz that was asked for. None means that it was not said."""

    subject: str
    questions: int | None
    seconds: int | None


@dataclass(frozen=True)
class ScheduleRequest:
    """When a regular quiz should run, and the words that are left to describe the quiz."""

    days: tuple[int, ...]
    hour: time
    zone: str | None
    rest: str


def read_exam(text: str) -> PaperRequest:
    """Read "sql 20 30min". The time is for the whole exam."""
    minutes = re.search(r"(?i)\b(\d{1,6}) ?m(?:in(?:ute)?s?)?\b", text)
    text = text.replace(minutes[0], " ") if minutes else text
    size = re.search(r"(?i)(?<!\S)(\d{1,6})(?: ?questions?)?\s*$", text)
    text = text[: size.start()] if size else text
    seconds = int(minutes[1]) * 60 if minutes else None
    return PaperRequest(text.strip(), int(size[1]) if size else None, seconds)


def read_quiz(text: str, course_names: Collection[str]) -> PaperRequest:
    """Read "variance 10 30s", in any order. The time is for each question."""
    words, seconds, length = _ALL_DAY.sub("24h", text.casefold()), None, None
    if found := _TIME.search(words):
        seconds = int(found[1] or found[3]) * {"s": 1, "m": 60, "h": 3600}[(found[2] or "s")[0]]
        words = words.replace(found[0], " ", 1)
    # The number in "chapter 3" is part of a name.
    names = {name.casefold() for name in course_names}
    if words.strip().replace(" ", "-") not in names and (counts := list(_LENGTH.finditer(words))):
        length, words = int(counts[-1][1]), words[: counts[-1].start()] + words[counts[-1].end() :]
    words = re.sub(r"\b(topic|course)[=:]", " ", words).strip(" ,")
    if words.replace(" ", "-") not in names:
        words = _FILLER.sub("", " ".join(words.split()))
    return PaperRequest(words, length, seconds)


def read_schedule(text: str, now: datetime, *, daily: bool) -> ScheduleRequest | None:
    """Read "Mon Thu 18:00 Berlin sql". It needs a time, and days too unless it is `daily`."""
    days, text = dates.extract_weekdays(re.sub(r"(?i)\b(?:noon|midday)\b", "12:00", text))
    if not (found := _HOUR.search(text)) or not (days or daily):
        return None
    days, hour = days or tuple(range(7)), time_of_day(found[0].casefold())
    words = re.sub(r"(?i)\b(at|on|in|and|every)\b|,", " ", text.replace(found[0], " ")).split()
    for size in (3, 2, 1):
        for start in range(len(words) - size + 1):
            if zone := zones.find_by_name(" ".join(words[start : start + size]), now):
                rest = " ".join(words[:start] + words[start + size :])
                return ScheduleRequest(days, hour, zone, rest)
    return ScheduleRequest(days, hour, None, " ".join(words))


def read_past_dates(text: str, today: date) -> tuple[list[date], str | None]:
    """Read one date or two. The second result is the text that was not understood, if any."""
    days: list[date] = []
    rest = " ".join(text.replace("–", " to ").replace("..", " to ").split())
    while len(days) < 2:
        try:
            day, rest = dates.extract_past_date(rest, today)
        except dates.TwoDatesError as two:
            # Each choice takes the unclear date's place, and the other date stays as it was typed.
            texts = {c: f"{days[0]} to {c}" if days else f"{c} {two.rest}" for c in two.choices}
            raise AmbiguousDatesError(str(two), texts) from None
        if day is None:
            break
        days.append(day)
    return days, rest if not days or set(plain_words(rest).split()) - _DATE_FILLERS else None


def read_card(text: str) -> tuple[str, str] | None:
    """Split text into a question and an answer. Return None unless it is one card."""
    entries = _card_entries(text)
    return next(iter(_sides(entries[0])), None) if len(entries) == 1 else None


def read_cards(text: str) -> list[tuple[str, str]]:
    """Read one card, or a list of them. `:::` also gives the reverse. All must be readable."""
    found = [_sides(entry) for entry in _card_entries(text)]
    return [card for cards in found for card in cards] if all(found) else []


def _mask_code(text: str) -> str:
    return _CODE_SPAN.sub(lambda code: "\0" * len(code[0]), text)


def _card_entries(text: str) -> list[str]:
    """Split text into the part for each card. A card may run over several lines."""
    lines = list(re.finditer(r".*\S.*", _mask_code(text)))
    asks = [line[0].rstrip().endswith("?") for line in lines]
    starts = [line for line in lines if re.search(rf"\S *(?:{_SPACED_COLONS})", line[0] + "\n")]
    if not any(asks[:1]) and any(
        all(re.search(rf"\S *(?:{mark}) *\S", line[0]) for line in lines)
        for mark in _LINE_SEPARATORS
    ):
        starts = lines
    elif not starts and asks == [True, False] * (len(lines) // 2):
        starts = lines[::2]
    cuts = [0, *(line.start() for line in starts[1:]), len(text)]
    return [text[start:end].strip() for start, end in pairwise(cuts)]


def _sides(text: str) -> list[tuple[str, str]]:
    """Split a card at the first kind of separator that gives both sides."""
    masked = _mask_code(text)
    if masked.startswith("::") or masked.endswith("::"):
        return []
    for separator in _CARD_SEPARATORS:
        if found := re.search(separator, masked):
            front, back = text[: found.start()].strip(), text[found.end() :].strip()
            if front and back:
                return [(front, back), (back, front)] if ":::" in found[0] else [(front, back)]
    return []


def read_level(text: str) -> Literal["new", "some", "confident"]:
    """Read how well someone says they know a subject."""
    if re.search(_CONFIDENT, plain_words(text)):
        return "confident"
    return "some" if re.search(_KNOWS_SOME, plain_words(text)) else "new"


def says_beginner(text: str) -> bool:
    return bool(re.search(r"(?i)\b(beginner|from scratch)\b", text))


def names_a_subject(goal: str) -> bool:
    """Tell whether a goal has any words besides dates and the usual words of planning."""
    return bool(stems(dates.extract_weekdays(dates.without_date(goal))[1]) - _PLANNING_WORDS)
