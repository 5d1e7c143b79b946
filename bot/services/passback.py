"""How a class's grades stand on their way back to its learning platform, as its staff see it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime

from bot.services import assignments
from bot.services.class_access import as_staff, as_teacher
from bot.services.class_errors import Cause, ClassError
from bot.services.unit_of_work import UnitOfWork
from bot.store.grade_queue import Grade


@dataclass(frozen=True)
class Unsent:
    """A score that has not arrived. With a `problem` and no `retry_at`, it waits for a teacher."""

    name: str
    score: int
    problem: str
    retry_at: datetime | None


@dataclass(frozen=True)
class LinkStatus:
    """A link on the course's pages, and the scores of the assignment that it opens."""

    id: str
    title: str
    assignment: str | None
    is_picked: bool
    has_column: bool
    arrived: int
    unsent: list[Unsent]


async def status(work: UnitOfWork, class_id: str) -> list[LinkStatus]:
    await as_staff(work, class_id)
    names = {each.learner: each.name for each in await work.store.classes.members(class_id)}
    by_link = defaultdict[str, list[Grade]](list)
    for grade in await work.store.grade_queue.of_class(class_id):
        by_link[grade.link].append(grade)

    def unsent(grade: Grade) -> Unsent:
        retry_at = grade.send_at if grade.problem else None
        return Unsent(names.get(grade.learner, ""), grade.score, grade.problem, retry_at)

    return [
        LinkStatus(
            link.id,
            link.title,
            link.assignment,
            is_picked=link.is_picked,
            has_column=bool(link.line_item),
            arrived=sum(each.arrived for each in by_link[link.id]),
            unsent=sorted(
                (unsent(each) for each in by_link[link.id] if not each.arrived),
                key=lambda each: each.name.casefold(),
            ),
        )
        for link in await work.store.resource_links.of_class(class_id)
    ]


async def send_again(work: UnitOfWork, class_id: str, *, arrived_too: bool) -> None:
    """Queue the scores that have not arrived. Only a teacher may overwrite those that have."""
    await (
        as_teacher(work, class_id, even_archived=True) if arrived_too else as_staff(work, class_id)
    )
    await work.store.grade_queue.send_again(class_id, arrived_too=arrived_too)


async def choose_assignment(work: UnitOfWork, class_id: str, link: str, assignment: str) -> None:
    """Say what a link opens, where the platform has no deep linking to pick it with."""
    chosen = await assignments.get(work, await as_teacher(work, class_id), assignment)
    found = await work.store.resource_links.get(link)
    if found is None or found.class_id != class_id:
        raise ClassError(Cause.UNKNOWN_LINK)
    if found.is_picked:
        raise ClassError(Cause.LINK_PICKED_ON_PLATFORM)
    work.changes.classes.links.append(replace(found, assignment=chosen.id))
