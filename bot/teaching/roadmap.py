"""A goal laid out day by day.

Nothing here is stored. The roadmap is worked out afresh from what the learner knows, which is how
missed days, breaks and fast progress change it.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from math import ceil

from bot.course.model import Course
from bot.learner.cards import Card
from bot.learner.evidence import Goal
from bot.learner.knowledge import Knowledge
from bot.teaching.reviews import ANSWERS_A_MINUTE
from bot.teaching.syllabus import Need, Topic, needs, topics

LESSON_MINUTES = 5
MOCK_MINUTES = 15
MOST_MINUTES = 240
HORIZON = 3650

_ANSWERS_A_LESSON = 4


@dataclass(frozen=True)
class Study:
    """Time on one concept in one day: whole lessons, or in a deck, some new cards."""

    course: str
    concept: str
    minutes: int
    cards: int = 0
    prerequisite: bool = False


@dataclass(frozen=True)
class Day:
    """One day's work. `review` and `mock` are minutes."""

    day: date
    lessons: tuple[Study, ...] = ()
    review: int = 0
    mock: int = 0
    off: bool = False

    @property
    def minutes(self) -> int:
        return sum(study.minutes for study in self.lessons) + self.review + self.mock


@dataclass(frozen=True)
class Roadmap:
    """Every day from today to the eve of the exam, or with no date, to the last lesson."""

    days: tuple[Day, ...]
    dropped: tuple[Need, ...] = ()
    """What there is no time for."""
    known: tuple[Topic, ...] = ()
    """The goal's concepts that need only reviews."""
    minutes_to_fit: int | None = None
    """If something is dropped, the fewest minutes a day that would keep it, if any would."""

    @property
    def fits(self) -> bool:
        return not self.dropped

    @property
    def next(self) -> Study | None:
        """What to learn next, even if today's time is used up or it is a day off."""
        return next((study for day in self.days for study in day.lessons), None)


@dataclass(frozen=True)
class _Time:
    """The days that there are to study on."""

    days: Sequence[date]
    dated: bool
    spent: Mapping[date, int]
    met: int
    """How many of the goal's questions there already are to review."""


def is_day_off(goal: Goal, day: date) -> bool:
    """Tell whether a day is a weekly day off, or in a booked break."""
    return day.weekday() in goal.days_off or any(a <= day <= b for a, b in goal.breaks)


def roadmap(
    goal: Goal,
    courses: Mapping[str, Course],
    knowledge: Knowledge,
    today: date,
    now: datetime,
    cards: Iterable[Card] | None = None,
) -> Roadmap:
    """Lay a goal out from today. Without `cards`, each answer in a deck counts as a card met."""
    work = needs(goal, courses, knowledge, now, cards)
    left = {(need.course, need.concept): need for need in work}
    wanted = topics(goal.concepts, courses)
    if not wanted:
        return Roadmap(())
    met = 0
    for course, concept in wanted:
        need = left.get((course, concept.id), Need(course, concept.id))
        met += 0 if need.lessons else len(concept.questions) - need.cards

    until = (goal.exam - today).days if goal.exam else -1
    span = HORIZON if until < 0 else min(max(until, 1), HORIZON)
    calendar = [today + timedelta(days=n) for n in range(span)]
    open_days = [day for day in calendar if not is_day_off(goal, day)]
    time = _Time(open_days, until >= 0, {today: _spent(courses, knowledge, today)}, met)

    minutes, enough = max(goal.minutes, LESSON_MINUTES), None
    days, dropped = _lay_out(work, time, minutes)
    if dropped:
        # Meeting everything once is better than meeting some of it twice.
        brief = [replace(need, lessons=min(need.lessons, 1)) for need in work]
        days, dropped = _lay_out(brief, time, minutes)
    if dropped:
        more = range(minutes + 1, MOST_MINUTES + 1)
        place = bisect_left(more, True, key=lambda m: not _lay_out(brief, time, m)[1])
        enough = more[place] if place < len(more) else None

    planned = {day.day: day for day in days}
    last = calendar[-1] if time.dated else max(planned, default=today)
    return Roadmap(
        days=tuple(planned.get(day) or Day(day, off=True) for day in calendar if day <= last),
        dropped=tuple(dropped),
        known=tuple((key, c.id) for key, c in wanted if (key, c.id) not in left),
        minutes_to_fit=enough,
    )


def _spent(courses: Mapping[str, Course], knowledge: Knowledge, today: date) -> int:
    """Estimate the minutes already studied today, so that today's share is not set twice."""
    minutes = 0.0
    for key, grasp in knowledge.items():
        for skill in grasp.skills.values():
            if key in courses and skill.day == today:
                began_today = skill.answers == skill.today and not courses[key].deck
                minutes += max(skill.today / ANSWERS_A_MINUTE, LESSON_MINUTES * began_today)
    return int(minutes)


def _lay_out(work: Sequence[Need], time: _Time, minutes: int) -> tuple[list[Day], list[Need]]:
    """Fill the days in order, and return them with whatever is left over."""
    queue, met, days = deque(work), time.met, []
    mocks = _mock_days(time)
    for day in time.days:
        free = max(0, minutes - time.spent.get(day, 0))
        mock = min(free, MOCK_MINUTES) if day in mocks and met else 0
        free -= mock
        worth_reviewing = ceil(met / ANSWERS_A_MINUTE)
        kept = min(free // 3, worth_reviewing, max(0, free - LESSON_MINUTES))
        lessons = _take(queue, free - kept)
        free -= sum(study.minutes for study in lessons)
        days.append(Day(day, lessons, min(free, worth_reviewing), mock))
        met += sum(s.cards or s.minutes // LESSON_MINUTES * _ANSWERS_A_LESSON for s in lessons)
        if not queue and not time.dated:
            break
    return days, list(queue)


def _mock_days(time: _Time) -> Sequence[date]:
    """Put a mock on the last day, and given time, one early enough to act on."""
    if not time.dated or len(time.days) < 3:
        return ()
    return (time.days[-4], time.days[-1]) if len(time.days) >= 8 else (time.days[-1],)


def _take(queue: deque[Need], minutes: int) -> tuple[Study, ...]:
    """Take as much from the front of the queue as some minutes hold."""
    taken = []
    while queue:
        need = queue[0]
        lessons = min(need.lessons, minutes // LESSON_MINUTES)
        cards = min(need.cards, minutes * ANSWERS_A_MINUTE)
        if not (cost := lessons * LESSON_MINUTES + ceil(cards / ANSWERS_A_MINUTE)):
            break
        taken.append(Study(need.course, need.concept, cost, cards, need.prerequisite))
        minutes -= cost
        queue[0] = replace(need, lessons=need.lessons - lessons, cards=need.cards - cards)
        if not queue[0].lessons and not queue[0].cards:
            queue.popleft()
    return tuple(taken)
