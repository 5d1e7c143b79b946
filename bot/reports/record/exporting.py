"""Builds a learner's export from the store."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime

from bot.learner.profile import Learner
from bot.reports.record.contents import original_ids, record_of
from bot.reports.record.writing import Upcoming, build_repository, latest_timestamp
from bot.reports.report_data import Titles
from bot.reports.roadmap_text import day_by_day
from bot.store.library import Edition
from bot.store.store import Store
from bot.teaching.roadmap import roadmap


@dataclass(frozen=True)
class Export:
    """A git repository's files, by path."""

    files: Mapping[str, bytes]
    commits: int


async def export_of(store: Store, learner: Learner) -> Export:
    record = await record_of(store, learner)
    editions = await store.library.available_courses(learner.id)
    upcoming = Upcoming(
        await _roadmap(store, learner, editions, latest_timestamp(record)),
        await store.records.due_by_day(learner.id),
    )

    def build() -> Export:
        names = original_ids(record.ids)
        titles = Titles({names.get(course, course): each for course, each in editions.items()})
        repository = build_repository(record.renamed(names), titles, upcoming)
        return Export(repository.files(), repository.commits)

    return await asyncio.to_thread(build)


async def _roadmap(
    store: Store, learner: Learner, editions: Mapping[str, Edition], at: datetime
) -> str:
    if (goal := learner.goal) is None:
        return ""
    heading = [f"Goal: {goal.text}", f"{goal.minutes} minutes a day."]
    heading += [f"The date is {goal.exam}."] if goal.exam else []
    if goal.exam and goal.exam < learner.day(at):
        return "\n".join(heading)
    courses, wanted = {name: each.course for name, each in editions.items()}, set(goal.concepts)
    cards = [
        card
        for course in sorted({course for course, _ in wanted} & courses.keys())
        for item, card in (await store.records.cards_in(learner.id, course)).items()
        if item in courses[course].items and (course, card.concept) in wanted
    ]
    given = (courses, learner.knowledge, learner.day(at), at, cards)
    laid_out = await asyncio.to_thread(roadmap, goal, *given)
    dropped = [courses[need.course].by_id[need.concept].title for need in laid_out.dropped]
    ending = [f"No time for: {', '.join(dropped)}."] if dropped else []
    return "\n".join([*heading, *day_by_day(laid_out.days, courses, date.min), *ending])
