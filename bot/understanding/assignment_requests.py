"""Reading what follows `/assign`: a date and time or a span, a pass mark, and what is left."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from bot.chat.days import day_and_time
from bot.reminders import dates, zones
from bot.reminders.errors import UnclearError
from bot.reminders.requests import time_of_day
from bot.store.library import Edition
from bot.understanding.subjects import Subject, find_subject, named_alone, split_course_name

END_OF_DAY = time(23, 59)

_PASS_MARK = re.compile(
    r"(?i)(?:with (?:an? )?)?(?:\bpass(?:ing)?(?: mark| score)?(?: of| at| is)?[ :=]*(\d{1,3}) ?%?"
    r"|\b(\d{1,3}) ?(?:%|percent\b)(?: to pass| pass(?: mark)?)?)"
)
_SPAN = re.compile(
    r"(?i)\bwithin (\d{1,4}|an?|one|two|three|four) (day|week|fortnight|month)s?"
    r"(?: (?:of|from|after) (?:joining|starting))?"
)
_TIME = re.compile(
    r"(?i)(?:\bat )?\b(\d{1,2}:\d\d(?: ?[ap]m)?|\d{1,2}(?:\.\d\d)? ?[ap]m|noon|midnight)\b"
)
_JOINERS = r"(?:by|due|for|on|until|till|at|before|and|with|to|please)"
_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30}


@dataclass(frozen=True)
class AssignmentRequest:
    """What was said of an assignment. `rest` names what it covers, and perhaps for whom."""

    rest: str
    due: datetime | None = None
    within_days: int | None = None
    pass_mark: int | None = None


def read_assignment(
    text: str, now: datetime, zone: ZoneInfo, editions: Collection[Edition]
) -> AssignmentRequest:
    """Read "joins Friday 17:00 70%" or "safety within 14 days". A day alone ends at 23:59."""
    # A title such as "Week 3" or "Friday quiz" is no date.
    edition, rest = split_course_name(editions, text)
    wanted = _read_terms(rest if edition else text, now, zone)
    lead = text[: len(text) - len(rest)].strip(" ,:") if edition else ""
    return replace(wanted, rest=f"{lead} {wanted.rest}".strip())


def split_people(text: str, editions: Collection[Edition]) -> tuple[str, list[str]]:
    """Split "joins for Ada, Bo and Cy" into its subject and its names."""
    lead = len(text) - len(split_course_name(editions, text)[1])
    found = re.search(r"(?i)(?:^|\s)(?:for|to) (?!.*\b(?:for|to) )(.+)", text[lead:])
    if not found or named_alone(editions, text, None):
        return text, []
    names = re.split(r"(?i),|;| and |(?<=\S) (?=<?@)", found[1])
    names = [name.strip() for name in names if name.strip()]
    is_everyone = re.fullmatch(r"(?i)every(?:one|body)|all|(?:the )?(?:whole )?class", found[1])
    return text[: lead + found.start()].strip(), [] if is_everyone else names


def read_subjects(
    text: str, editions: Collection[Edition], latest: str | None
) -> list[tuple[str, Subject | None]]:
    """Find the course or topics that text names, each beside the words that stood for it."""
    if not text:
        return [("", find_subject(editions, "", latest))]
    if whole := named_alone(editions, text, latest):
        return [(text, whole)]
    edition, rest = split_course_name(editions, text)
    if edition and not rest:
        return [(text, Subject(edition))]
    among, found = [edition] if edition else editions, []
    for part in filter(
        None, map(str.strip, re.split("[,;+]", rest.lstrip(": ") if edition else text))
    ):
        # "Variance and standard deviation" is one topic, and "joins and grouping" is two.
        names = [part] if named_alone(among, part, latest) else part.split(" and ")
        found += [(name, find_subject(among, name, latest)) for name in names]
    return found


def _read_terms(text: str, now: datetime, zone: ZoneInfo) -> AssignmentRequest:
    text, mark = re.sub(r"(?<=\d)T(?=\d\d:)", " ", text), None
    if found := _PASS_MARK.search(text):
        text, mark = text.replace(found[0], " ", 1), int(found[1] or found[2])
    if found := _SPAN.search(text):
        count = int(found[1]) if found[1].isdigit() else _WORDS[found[1].casefold()]
        days = count * _DAYS[found[2].casefold()]
        return AssignmentRequest(_tidied(text.replace(found[0], " ", 1)), None, days, mark)
    hour, zone, text = _take_time(text, now, zone)
    today = now.astimezone(zone).date()
    day, rest = dates.extract_date(text, today)
    if not (day or hour):
        return AssignmentRequest(_tidied(text), pass_mark=mark)
    due = datetime.combine(day or today, hour or END_OF_DAY, zone).astimezone(UTC)
    if due <= now:
        raise UnclearError(f"{day_and_time(due, zone)} has passed. When should it be due?")
    return AssignmentRequest(_tidied(rest), due, None, mark)


def _take_time(text: str, now: datetime, zone: ZoneInfo) -> tuple[time | None, ZoneInfo, str]:
    """Take out a time of day, and the city or zone that may follow it."""
    if not (found := _TIME.search(text)):
        return None, zone, text
    named = {"noon": time(12), "midnight": END_OF_DAY}
    hour = named.get(found[1].casefold()) or time_of_day(found[1].casefold())
    after = text[found.end() :].split()
    for size in (3, 2, 1):
        place = " ".join(after[:size]).strip(",").removesuffix(" time")
        if after[size - 1 :] and (name := zones.find_by_name(place, now)):
            zone, after = ZoneInfo(name), after[size:]
            break
    return hour, zone, " ".join([text[: found.start()], *after])


def _tidied(text: str) -> str:
    """Drop the small words that led up to what has been taken out."""
    text = " ".join(text.split())
    text = re.sub(rf"(?i)(?:[ ,]*\b{_JOINERS})+(?=,? (?:for|to) )", "", text)
    return re.sub(rf"(?i)(?:[ ,]*\b{_JOINERS}\b)*[ ,.:]*$", "", text).strip(" ,:")
