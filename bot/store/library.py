"""Courses: each has an id, an owner, and versions that never change."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import NAMESPACE_URL, uuid5

from sqlalchemy import Text, bindparam, select, true, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.course.model import Course
from bot.store.database import Database
from bot.store.schema import cards, courses, editions, members, shares

EVERYONE = ""
_LISTED = select(courses.c.id, courses.c.version, courses.c.owner).where(courses.c.listed == true())
_who = bindparam("who", type_=Text)
_theirs = shares.c.room.in_(select(members.c.room).where(members.c.learner == _who))
_SHELF = _LISTED.where(
    (courses.c.owner == EVERYONE)
    | (courses.c.owner == _who)
    | courses.c.id.in_(select(shares.c.course).where(shares.c.room == _who))
    | courses.c.id.in_(select(shares.c.course).where(_theirs))
).order_by(courses.c.owner, courses.c.name)


@dataclass(frozen=True)
class Edition:
    """One version of a course."""

    id: str
    version: str
    course: Course


class Library:
    """The courses on offer."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._read: dict[tuple[str, str], Edition] = {}

    async def offer(self, offered: Sequence[Course]) -> None:
        """Make these the courses that everyone can study. Nobody's record is touched."""
        # Derived from the name, so that a record means the same on every installation.
        wanted = [
            Edition(uuid5(NAMESPACE_URL, f"tutorbot:{course.name}").hex, course.version, course)
            for course in offered
        ]
        self._read |= {(edition.id, edition.version): edition for edition in wanted}
        async with self._database.transaction() as connection:
            present = {
                row.id: row.version
                for row in await connection.execute(_LISTED.filter_by(owner=EVERYONE))
            }
            for edition in wanted:
                if present.pop(edition.id, None) != edition.version:
                    await _publish(connection, edition)
            for gone in present:
                await connection.execute(update(courses).filter_by(id=gone).values(listed=False))
                await connection.execute(update(cards).filter_by(course=gone).values(retired=True))

    async def shelf(self, who: str = EVERYONE) -> dict[str, Edition]:
        """Return the present version of each course that a learner or a channel has, by id."""
        rows = await self._database.rows(_SHELF, {"who": who})
        return {row.id: await self.edition(row.id, row.version) for row in rows}

    async def edition(self, course: str, version: str) -> Edition:
        if (course, version) not in self._read:
            query = select(editions.c.body).filter_by(course=course, version=version)
            body = (await self._database.rows(query))[0].body
            self._read[course, version] = Edition(course, version, Course.model_validate_json(body))
        return self._read[course, version]


async def _publish(connection: AsyncConnection, edition: Edition) -> None:
    course, latest = edition.course, {"version": edition.version, "listed": True}
    await connection.execute(
        insert(courses)
        .values(id=edition.id, owner=EVERYONE, name=course.name, **latest)
        .on_conflict_do_update(index_elements=["id"], set_=latest)
    )
    body = course.model_dump_json(exclude_defaults=True)
    await connection.execute(
        insert(editions)
        .values(course=edition.id, version=edition.version, body=body)
        .on_conflict_do_nothing()
    )
    # A card whose question has left the course waits, in case the question comes back.
    gone = cards.c.item.not_in(list(course.items))
    await connection.execute(update(cards).filter_by(course=edition.id).values(retired=gone))
