"""Loads the answers, courses and due counts that the progress reports use."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property

from bot.learner.evidence import ANSWER_KINDS, Answer
from bot.learner.knowledge import effective_answers
from bot.learner.ledger import MisconceptionState
from bot.learner.profile import Learner
from bot.reports.history import Key, mastery_levels
from bot.store.library import Edition
from bot.store.store import Store

FORECAST_DAYS = 14


@dataclass(frozen=True)
class Titles:
    """Looks up display names, with a fallback for courses that have been removed."""

    editions: Mapping[str, Edition]

    def course(self, course: str) -> str:
        return self.editions[course].course.title if course in self.editions else "Another course"

    def has(self, key: Key) -> bool:
        return key[0] in self.editions and key[1] in self.editions[key[0]].course.by_id

    def concept(self, key: Key) -> str:
        return self.editions[key[0]].course.by_id[key[1]].title if self.has(key) else key[1]

    def misconception(self, key: Key) -> str:
        by_id = self.editions[key[0]].course.misconceptions if key[0] in self.editions else {}
        return by_id[key[1]].name if key[1] in by_id else key[1]


@dataclass(frozen=True)
class ReportData:
    """The input to every progress report."""

    learner: Learner
    now: datetime
    titles: Titles
    answers: Sequence[Answer]
    due: Mapping[date, int]

    @property
    def today(self) -> date:
        return self.learner.day(self.now)

    @cached_property
    def mastery(self) -> dict[Key, float]:
        """Mastery of each concept that is still in one of their courses, the strongest first."""
        met = mastery_levels(self.learner.knowledge, self.now)
        return {k: met[k] for k in sorted(met, key=lambda k: -met[k]) if self.titles.has(k)}

    @cached_property
    def partly_seen(self) -> dict[Key, tuple[int, int]]:
        """(Cards answered, total cards) for each deck topic that is under half answered."""
        items = {(each.course, each.concept, each.item) for each in self.answers}
        met = Counter((course, concept) for course, concept, _ in items)
        courses = {key: self.titles.editions[key[0]].course for key in self.mastery}
        sizes = {key: len(c.by_id[key[1]].questions) for key, c in courses.items() if c.deck}
        return {key: (met[key], size) for key, size in sizes.items() if 2 * met[key] < size}

    @cached_property
    def ledger(self) -> dict[Key, MisconceptionState]:
        """The misconceptions: open ones first, and of those the most recent."""
        states = [
            ((course, name), state)
            for course, known in self.learner.knowledge.items()
            if course in self.titles.editions
            for name, state in known.ledger.items()
        ]
        states.sort(key=lambda s: (not s[1].resolved, s[1].resolved or s[1].day), reverse=True)
        return dict(states)

    @cached_property
    def forecast(self) -> dict[date, int]:
        """The reviews due on each of the coming days. Today's include any that are overdue."""
        days = (self.today + timedelta(days=ahead) for ahead in range(FORECAST_DAYS))
        waiting = sum(count for day, count in self.due.items() if day <= self.today)
        return {day: self.due.get(day, 0) for day in days} | {self.today: waiting}


async def load_report_data(store: Store, learner: Learner, now: datetime) -> ReportData:
    log = await store.records.full_log(learner.id, ANSWER_KINDS)
    titles = Titles(await store.library.available_courses(learner.id))
    answers = await asyncio.to_thread(effective_answers, log)
    return ReportData(learner, now, titles, answers, await store.records.due_by_day(learner.id))
