"""Plans a goal day by day.

The roadmap is not stored. It is recomputed from the learner's knowledge, so it adapts to missed
days, breaks and fast progress.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from math import ceil
from typing import TypeVar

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
EASY_PACE = 20
"""The minutes of new material in a day, unless the date needs more."""
MAX_DELAY = 365

_ANSWERS_A_LESSON = 4

T = TypeVar("T")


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
    shortened: bool = False
    """Whether concepts that would have had two lessons have one, for want of time."""

    @property
    def fits(self) -> bool:
        return not self.dropped

    @property
    def next(self) -> Study | None:
        """What to learn next, even if today's time is used up or it is a day off."""
        return next((study for day in self.days for study in day.lessons), None)


@dataclass(frozen=True)
class WaysToFit:
    """Changes to a goal that does not fit. Each is enough alone, and is empty if none would be."""

    drop: tuple[Topic, ...]
    minutes: int | None
    exam: date | None


@dataclass(frozen=True)
class _Today:
    """What has been done today, so that today's share is not set twice."""

    day: date
    learning: int
    reviewing: int
    """Both are minutes."""
    to_review: int
    """The number of the goal's questions that could still be reviewed today."""


@dataclass(frozen=True)
class _Calendar:
    """The days available for study."""

    days: Sequence[date]
    has_deadline: bool
    today: _Today
    met: int
    """The number of the goal's questions that have been met."""


def is_day_off(goal: Goal, day: date) -> bool:
    """Tell whether a day is a weekly day off, or in a booked break."""
    return day.weekday() in goal.days_off or any(a <= day <= b for a, b in goal.breaks)


def roadmap(
    goal: Goal,
    courses: Mapping[str, Course],
    knowledge: Knowledge,
    today: date,
    now: datetime,
    cards: Collection[Card],
    new_cards_today: int = 0,
) -> Roadmap:
    """Plan a goal from today."""
    work = remaining_work(goal, courses, knowledge, now, cards)
    left = {(need.course, need.concept): need for need in work}
    wanted = resolve_topics(goal.concepts, courses)
    if not wanted:
        return Roadmap(())

    until = (goal.exam - today).days if goal.exam else -1
    span = MAX_DAYS if until < 0 else min(max(until, 1), MAX_DAYS)
    calendar = [today + timedelta(days=n) for n in range(span)]
    topics = set(goal.concepts)
    seen = [c for c in cards if (c.course, c.concept) in topics and c.scheduled]
    to_review = sum(c.rated < today and (until >= 0 or c.due <= today) for c in seen)
    period = _Calendar(
        [day for day in calendar if not is_day_off(goal, day)],
        until >= 0,
        _Today(today, *_minutes_studied(courses, knowledge, today, new_cards_today), to_review),
        len(seen),
    )

    minutes = max(goal.minutes, LESSON_MINUTES)
    is_short_of_time = bool(_fill_days(work, period, minutes, minutes)[1])
    if shortened := is_short_of_time and any(need.lessons > 1 for need in work):
        # One lesson on every concept is better than two on only some.
        work = [replace(need, lessons=min(need.lessons, 1)) for need in work]
    days, dropped = _fill_days(work, period, minutes, _pace(work, period, minutes))

    planned = {day.day: day for day in days}
    last = calendar[-1] if period.has_deadline else max(planned, default=today)
    return Roadmap(
        days=tuple(planned.get(day) or Day(day, off=True) for day in calendar if day <= last),
        dropped=tuple(dropped),
        known=tuple((key, c.id) for key, c in wanted if (key, c.id) not in left),
        shortened=shortened,
    )


def ways_to_fit(goal: Goal, plan: Callable[[Goal], Roadmap]) -> WaysToFit:
    """Find what would make a goal fit. Every way is tried with `plan`, which made its roadmap."""
    minutes = _first(
        range(goal.minutes + 1, MAX_DAILY_MINUTES + 1),
        lambda more: plan(replace(goal, minutes=more)).fits,
    )
    later = [goal.exam + timedelta(days=n) for n in range(1, MAX_DELAY + 1)] if goal.exam else []
    exam = _first(later, lambda day: plan(replace(goal, exam=day)).fits)

    kept = goal.concepts
    while kept and not (road := plan(replace(goal, concepts=kept))).fits:
        late = {(need.course, need.concept) for need in road.dropped}
        fewer = tuple(topic for topic in kept if topic not in late)
        # What is late may be only groundwork, which goes when nothing builds on it.
        kept = fewer if fewer != kept else kept[:-1]
    drop = tuple(topic for topic in goal.concepts if topic not in kept) if kept else ()
    return WaysToFit(drop, minutes, exam)


def _first(options: Sequence[T], works: Callable[[T], bool]) -> T | None:
    """Return the first option that works, given that those after it work too."""
    place = bisect_left(options, True, key=works)
    return options[place] if place < len(options) else None


def _minutes_studied(
    courses: Mapping[str, Course], knowledge: Knowledge, today: date, new_cards: int
) -> tuple[int, int]:
    """Estimate the minutes spent today on new material, and on reviews."""
    lessons = answers = 0
    for key, known in knowledge.items():
        for skill in known.skills.values():
            if key not in courses or skill.day != today or not skill.today:
                continue
            began_today = skill.answers == skill.today
            is_lesson = began_today or (not skill.learned and skill.today >= _ANSWERS_A_LESSON)
            if is_lesson and not courses[key].deck:
                lessons += max(1, skill.today // _ANSWERS_A_LESSON)
            else:
                answers += skill.today
    on_cards = ceil(min(new_cards, answers) / ANSWERS_A_MINUTE)
    return lessons * LESSON_MINUTES + on_cards, ceil(answers / ANSWERS_A_MINUTE) - on_cards


def _pace(work: Sequence[ConceptWork], period: _Calendar, minutes: int) -> int:
    """Return the minutes of new material a day: the fewest that finish before the mock exams."""
    if not period.has_deadline:
        return max(EASY_PACE, minutes // 2)

    mocks = _mock_days(period)

    def finishes_early(pace: int) -> bool:
        days, dropped = _fill_days(work, period, minutes, pace)
        return not dropped and not any(d.lessons and d.day >= mocks[0] for d in days if mocks)

    return _first(range(EASY_PACE, minutes), finishes_early) or minutes


def _fill_days(
    work: Sequence[ConceptWork], period: _Calendar, minutes: int, pace: int
) -> tuple[list[Day], list[ConceptWork]]:
    """Fill the days in order, and return them with whatever is left over."""
    queue, met, days = deque(work), period.met, []
    # As the date nears, mock exams give way to lessons, but stay for someone who has kept up.
    mocks = _mock_days(period)
    last_mocks = [*period.days[:-3][-1:], *period.days[-1:]] if period.has_deadline else []
    for day in period.days:
        done = period.today if day == period.today.day else _Today(day, 0, 0, met)
        free = max(0, minutes - done.learning - done.reviewing)
        worth_reviewing, mock = ceil(done.to_review / ANSWERS_A_MINUTE), 0
        if met and day in (mocks if queue else last_mocks) and free >= LESSON_MINUTES:
            spare = free if queue else free - min(free // 3, worth_reviewing)
            mock = min(MOCK_MINUTES, max(LESSON_MINUTES, spare))
        free -= mock
        share = (minutes - mock) // 3 - done.reviewing
        kept = max(0, min(share, worth_reviewing, free - LESSON_MINUTES))
        lessons = _take(queue, max(0, min(free - kept, pace - done.learning)))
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
