"""Plans a goal day by day.

The roadmap is not stored. It is recomputed from the learner's knowledge, so it adapts to missed
days, breaks and fast progress.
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
from bot.teaching.syllabus import ConceptWork, Topic, remaining_work, resolve_topics

LESSON_MINUTES = 5
MOCK_MINUTES = 15
MAX_DAILY_MINUTES = 240
MAX_DAYS = 3650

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
    dropped: tuple[ConceptWork, ...] = ()
    """The work that there is no time for."""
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
class _Calendar:
    """The days available for study."""

    days: Sequence[date]
    has_deadline: bool
    spent: Mapping[date, int]
    met: int
    """The number of the goal's questions that can already be reviewed."""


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
    """Plan a goal from today. Without `cards`, each answer in a deck counts as one card seen."""
    work = remaining_work(goal, courses, knowledge, now, cards)
    left = {(need.course, need.concept): need for need in work}
    wanted = resolve_topics(goal.concepts, courses)
    if not wanted:
        return Roadmap(())
    met = 0
    for course, concept in wanted:
        need = left.get((course, concept.id), ConceptWork(course, concept.id))
        met += 0 if need.lessons else len(concept.questions) - need.cards

    until = (goal.exam - today).days if goal.exam else -1
    span = MAX_DAYS if until < 0 else min(max(until, 1), MAX_DAYS)
    calendar = [today + timedelta(days=n) for n in range(span)]
    open_days = [day for day in calendar if not is_day_off(goal, day)]
    period = _Calendar(
        open_days, until >= 0, {today: _minutes_studied(courses, knowledge, today)}, met
    )

    minutes, enough = max(goal.minutes, LESSON_MINUTES), None
    days, dropped = _fill_days(work, period, minutes)
    if dropped:
        # One lesson on every concept is better than two on only some.
        brief = [replace(need, lessons=min(need.lessons, 1)) for need in work]
        days, dropped = _fill_days(brief, period, minutes)
    if dropped:
        more = range(minutes + 1, MAX_DAILY_MINUTES + 1)
        place = bisect_left(more, True, key=lambda m: not _fill_days(brief, period, m)[1])
        enough = more[place] if place < len(more) else None

    planned = {day.day: day for day in days}
    last = calendar[-1] if period.has_deadline else max(planned, default=today)
    return Roadmap(
        days=tuple(planned.get(day) or Day(day, off=True) for day in calendar if day <= last),
        dropped=tuple(dropped),
        known=tuple((key, c.id) for key, c in wanted if (key, c.id) not in left),
        minutes_to_fit=enough,
    )


def _minutes_studied(courses: Mapping[str, Course], knowledge: Knowledge, today: date) -> int:
    """Estimate the minutes already studied today, so that today's share is not set twice."""
    minutes = 0.0
    for key, known in knowledge.items():
        for skill in known.skills.values():
            if key in courses and skill.day == today:
                began_today = skill.answers == skill.today and not courses[key].deck
                minutes += max(skill.today / ANSWERS_A_MINUTE, LESSON_MINUTES * began_today)
    return int(minutes)


def _fill_days(
    work: Sequence[ConceptWork], period: _Calendar, minutes: int
) -> tuple[list[Day], list[ConceptWork]]:
    """Fill the days in order, and return them with whatever is left over."""
    queue, met, days = deque(work), period.met, []
    mocks = _mock_days(period)
    for day in period.days:
        free = max(0, minutes - period.spent.get(day, 0))
        mock = min(free, MOCK_MINUTES) if day in mocks and met else 0
        free -= mock
        worth_reviewing = ceil(met / ANSWERS_A_MINUTE)
        kept = min(free // 3, worth_reviewing, max(0, free - LESSON_MINUTES))
        lessons = _take(queue, free - kept)
        free -= sum(study.minutes for study in lessons)
        days.append(Day(day, lessons, min(free, worth_reviewing), mock))
        met += sum(s.cards or s.minutes // LESSON_MINUTES * _ANSWERS_A_LESSON for s in lessons)
        if not queue and not period.has_deadline:
            break
    return days, list(queue)


def _mock_days(period: _Calendar) -> Sequence[date]:
    days = period.days
    if not period.has_deadline or len(days) < 3:
        return ()
    return (days[-4], days[-1]) if len(days) >= 8 else (days[-1],)


def _take(queue: deque[ConceptWork], minutes: int) -> tuple[Study, ...]:
    """Take as much work from the front of the queue as fits into `minutes`."""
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
