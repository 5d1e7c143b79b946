"""Courses: each has an id, an owner, and versions that never change."""

import asyncio
from collections.abc import Sequence
from uuid import NAMESPACE_URL, uuid4, uuid5

from cachetools import LRUCache
from sqlalchemy import Text, bindparam, select, true, union_all

from bot.course.model import Course
from bot.store import courses as changing
from bot.store.courses import Publication
from bot.store.database import Database
from bot.store.editions import Edition, packed, unpacked
from bot.store.schema import courses, editions, members, shares

__all__ = ["ON_SHELF", "Edition", "GoneError", "Library"]

EVERYONE = ""
QUESTIONS_IN_MEMORY = 150_000

_LISTED = select(courses.c.id, courses.c.version, courses.c.owner).where(courses.c.listed == true())
_who = bindparam("learner", type_=Text)
_rooms = select(members.c.room).where(members.c.learner == _who)
ON_SHELF = union_all(
    select(courses.c.id).where(courses.c.owner == EVERYONE),
    select(courses.c.id).where(courses.c.owner == _who, courses.c.listed == true()),
    select(shares.c.course).where(shares.c.room == _who),
    select(shares.c.course).where(shares.c.room.in_(_rooms)),
)
_SHELF = _LISTED.where(courses.c.id.in_(ON_SHELF)).order_by(courses.c.owner, courses.c.name)


class GoneError(Exception):
    """A course that its owner has removed."""

    def __init__(self, course: str) -> None:
        super().__init__("That course has been removed.")
        self.course = course


class Library:
    """The courses on offer."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._read = LRUCache[tuple[str, str], Edition](
            QUESTIONS_IN_MEMORY, lambda edition: min(len(edition.course.items), QUESTIONS_IN_MEMORY)
        )

    async def offer(self, offered: Sequence[Course]) -> None:
        """Make these the courses that everyone can study. Nobody's record is touched."""
        # Derived from the name, so that a record means the same on every installation.
        wanted = [
            Edition(uuid5(NAMESPACE_URL, f"tutorbot:{course.name}").hex, course.version, course)
            for course in offered
        ]
        self._read.update({(edition.id, edition.version): edition for edition in wanted})
        async with self._database.transaction(alone=True) as connection:
            present = {
                row.id: row.version
                for row in await connection.execute(_LISTED.filter_by(owner=EVERYONE))
            }
            for edition in wanted:
                if present.pop(edition.id, None) != edition.version:
                    publication = Publication(edition, packed(edition.course))
                    await changing.publish(connection, EVERYONE, publication)
            for gone in present:
                await changing.unlist(connection, gone)

    async def prepare(self, course_id: str, course: Course) -> Publication:
        """Make a new version of someone's own course, for a step to publish."""
        edition = Edition(course_id, uuid4().hex[:12], course)
        body = await asyncio.to_thread(packed, course)
        for key in [key for key in self._read if key[0] == course_id]:
            del self._read[key]
        self._read[edition.id, edition.version] = edition
        return Publication(edition, body)

    async def shelf(self, who: str = EVERYONE) -> dict[str, Edition]:
        """Return the present version of each course that a learner or a channel has, by id."""
        rows = await self._database.rows(_SHELF, {"learner": who})
        return {row.id: await self.edition(row.id, row.version) for row in rows}

    async def owned(self, owner: str) -> dict[str, Edition]:
        rows = await self._database.rows(_LISTED.filter_by(owner=owner).order_by(courses.c.name))
        return {row.id: await self.edition(row.id, row.version) for row in rows}

    async def id_of(self, owner: str, name: str) -> str | None:
        """Find an owner's course, even one that has been removed or is still arriving."""
        rows = await self._database.rows(select(courses.c.id).filter_by(owner=owner, name=name))
        return rows[0].id if rows else None

    async def shared_with(self, course: str) -> list[str]:
        rows = await self._database.rows(select(shares.c.room).filter_by(course=course))
        return [row.room for row in rows]

    async def edition(self, course: str, version: str) -> Edition:
        """Return a version, or the present one if it is not kept, or raise `GoneError`."""
        if edition := self._read.get((course, version)):
            return edition
        query = select(editions.c.body).filter_by(course=course, version=version)
        for row in await self._database.rows(query):
            edition = Edition(course, version, await asyncio.to_thread(unpacked, row.body))
            return self._read.setdefault((course, version), edition)
        for row in await self._database.rows(_LISTED.filter_by(id=course)):
            if row.version != version:
                return await self.edition(course, row.version)
        raise GoneError(course)
