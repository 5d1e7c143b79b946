"""Courses: their versions, their owners, and who can study them. A version never changes."""

import asyncio
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from uuid import NAMESPACE_URL, uuid4, uuid5

from cachetools import LRUCache
from sqlalchemy import Connection, Text, bindparam, delete, exists, select, true, union_all, update
from sqlalchemy.dialects.sqlite import insert

from bot.course.model import Concept, Course, Item, same_question
from bot.store import corrections, media, schema
from bot.store.database import Database
from bot.store.schema import cards, classes, courses, editions, shares
from bot.store.upserts import upsert

EVERYONE = ""
MAX_CACHED_QUESTIONS = 150_000

OwnCourse = tuple[Course, Mapping[str, bytes]]
"""One of the operator's courses, and its pictures and sounds by key."""

_LISTED = select(courses.c.id, courses.c.version, courses.c.owner).where(courses.c.listed == true())
_who = bindparam("learner", type_=Text)
AVAILABLE_COURSE_IDS = union_all(
    select(courses.c.id).where(courses.c.owner == EVERYONE),
    select(courses.c.id).where(courses.c.owner == _who, courses.c.listed == true()),
    select(shares.c.course).where(shares.c.room == _who),
    select(shares.c.course).where(shares.c.room.in_(corrections.scopes_of(_who))),
    select(shares.c.course)
    .join(classes, classes.c.id == shares.c.room)
    .where(classes.c.room == _who),
)
_AVAILABLE = _LISTED.where(courses.c.id.in_(AVAILABLE_COURSE_IDS)).order_by(
    courses.c.owner, courses.c.name
)
_OWNER = select(courses.c.owner).where(courses.c.id == bindparam("course"))
_RETIRE = update(cards).where(cards.c.course == bindparam("of"), cards.c.item == bindparam("which"))


@dataclass(frozen=True)
class Edition:
    """One version of a course."""

    id: str
    version: str
    course: Course


@dataclass(frozen=True)
class Publication:
    """An edition that is ready to be stored."""

    edition: Edition
    body: str
    edited: frozenset[str] = frozenset()
    """The questions that it changes or deletes, in a course that others study."""
    rekeyed: frozenset[str] = frozenset()
    """Those of them that ask the same, and are marked differently."""


@dataclass
class CourseChanges:
    """A step's changes to courses, keyed by course id. New ones belong to the acting learner."""

    reserved: dict[str, str] = field(default_factory=dict)
    """The names of courses that are still being imported. They are hidden until published."""
    media: dict[str, Mapping[str, bytes]] = field(default_factory=dict)
    published: list[Publication] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    shared: list[tuple[str, str]] = field(default_factory=list)
    """Each course, and the channel or class that gets it."""
    unshared: list[tuple[str, str]] = field(default_factory=list)


class CourseRemovedError(Exception):
    """The course has been removed by its owner."""

    def __init__(self, course: str) -> None:
        super().__init__("That course has been removed.")
        self.course = course


class Library:
    """Reads courses, through a cache, and stores the public ones."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = LRUCache[tuple[str, str], Edition](MAX_CACHED_QUESTIONS, _cache_size)

    async def set_public_courses(
        self, bundled: Sequence[Course], own: Sequence[OwnCourse] = (), *, keep_others: bool = False
    ) -> None:
        """Replace the courses that everyone can study. A key corrected in `own` regrades."""
        pictures = {_public_id(course): contents for course, contents in own}
        wanted = [Edition(_public_id(c), c.version, c) for c in (*bundled, *(c for c, _ in own))]
        self._cache.update({(edition.id, edition.version): edition for edition in wanted})
        before = {e.id: await self.current(e.id) for e in wanted if e.id in pictures}
        async with self._database.transaction(exclusive=True) as connection:
            present = {
                row.id: row.version
                for row in await connection.execute(_LISTED.filter_by(owner=EVERYONE))
            }
            for edition in wanted:
                if present.pop(edition.id, None) != edition.version:
                    publication = _publication(edition, before.get(edition.id))
                    await connection.run_sync(_publish, EVERYONE, publication)
                    await connection.run_sync(media.save, edition.id, pictures.get(edition.id, {}))
            for gone in () if keep_others else present:
                await connection.run_sync(_unlist, gone)

    async def prepare(self, course_id: str, course: Course) -> Publication:
        """Serialize and cache a new version of a user's course. A step then publishes it."""
        edition = Edition(course_id, uuid4().hex[:12], course)
        # Rewording the answer to a card of one's own is no reason to regrade its history.
        before = await self.current(course_id) if await self.shared_with(course_id) else None
        publication = await asyncio.to_thread(_publication, edition, before)
        for key in [key for key in self._cache if key[0] == course_id]:
            del self._cache[key]
        self._cache[edition.id, edition.version] = edition
        return publication

    async def current(self, course: str) -> Edition | None:
        rows = await self._database.rows(_LISTED.filter_by(id=course))
        return await self.edition(course, rows[0].version) if rows else None

    async def owner_of(self, course: str) -> str | None:
        rows = await self._database.rows(_OWNER, {"course": course})
        return rows[0].owner if rows else None

    async def shared_in(self, scope: str) -> list[str]:
        """List the courses shared with a channel or a class, published or not."""
        rows = await self._database.rows(select(shares.c.course).filter_by(room=scope))
        return [row.course for row in rows]

    async def available_courses(self, who: str = EVERYONE) -> dict[str, Edition]:
        """Return the current version of each course that a learner or channel can study, by id."""
        rows = await self._database.rows(_AVAILABLE, {"learner": who})
        return {row.id: await self.edition(row.id, row.version) for row in rows}

    async def owned(self, owner: str) -> dict[str, Edition]:
        rows = await self._database.rows(_LISTED.filter_by(owner=owner).order_by(courses.c.name))
        return {row.id: await self.edition(row.id, row.version) for row in rows}

    async def id_of(self, owner: str, name: str) -> str | None:
        """Return the id of an owner's course, even if it is removed or still being imported."""
        rows = await self._database.rows(select(courses.c.id).filter_by(owner=owner, name=name))
        return rows[0].id if rows else None

    async def shared_with(self, course: str) -> list[str]:
        rows = await self._database.rows(select(shares.c.room).filter_by(course=course))
        return [row.room for row in rows]

    async def edition(self, course: str, version: str) -> Edition:
        """Return a version, or the current one if it is deleted. Raise if the course is removed."""
        if edition := self._cache.get((course, version)):
            return edition
        query = select(editions.c.body).filter_by(course=course, version=version)
        for row in await self._database.rows(query):
            edition = Edition(course, version, await asyncio.to_thread(_deserialize, row.body))
            return self._cache.setdefault((course, version), edition)
        for row in await self._database.rows(_LISTED.filter_by(id=course)):
            if row.version != version:
                return await self.edition(course, row.version)
        raise CourseRemovedError(course)


def write(connection: Connection, owner: str, changes: CourseChanges) -> None:
    for course, name in changes.reserved.items():
        row = {"id": course, "owner": owner, "name": name, "version": "", "listed": False}
        connection.execute(insert(courses).on_conflict_do_nothing(["id"]), row)
    for course, contents in changes.media.items():
        media.save(connection, course, contents)
    for publication in changes.published:
        _publish(connection, owner, publication)
    for course in changes.removed:
        _delete_contents(connection, course)
    upsert(connection, shares, [{"course": course, "room": to} for course, to in changes.shared])
    for course, channel in changes.unshared:
        connection.execute(delete(shares).filter_by(course=course, room=channel))
        if connection.scalar(select(courses.c.owner).filter_by(id=course)) == channel:
            _give_to_channel_or_delete(connection, course)


def _public_id(course: Course) -> str:
    """Derive an id from the name, so that a course has the same one on every installation."""
    return uuid5(NAMESPACE_URL, f"tutorbot:{course.name}").hex


def _publication(edition: Edition, before: Edition | None) -> Publication:
    edited, rekeyed = set(), set()
    for _, old in before.course.items.values() if before else ():
        new = found[1] if (found := edition.course.items.get(old.id)) else None
        if new is None or new.version != old.version:
            edited.add(old.id)
        if new and new.marking != old.marking and same_question(new.prompt, old.prompt):
            rekeyed.add(old.id)
    return Publication(edition, _serialize(edition.course), frozenset(edited), frozenset(rekeyed))


def _publish(connection: Connection, owner: str, publication: Publication) -> None:
    edition, course = publication.edition, publication.edition.course
    if course.deck:  # A version can be megabytes, and an undo needs only the previous one.
        replaced = select(courses.c.version).filter_by(id=edition.id).scalar_subquery()
        older = (editions.c.course == edition.id, editions.c.version != replaced)
        connection.execute(delete(editions).where(*older))
    latest = {"version": edition.version, "listed": True}
    connection.execute(
        insert(courses)
        .values(id=edition.id, owner=owner, name=course.name, **latest)
        .on_conflict_do_update(index_elements=["id"], set_=latest)
    )
    connection.execute(
        insert(editions).on_conflict_do_nothing(),
        {"course": edition.id, "version": edition.version, "body": publication.body},
    )
    # A card whose question was removed is retired, not deleted, as the question may come back.
    items = select(cards.c.item, cards.c.retired).filter_by(course=edition.id).distinct()
    if flipped := [
        {"of": edition.id, "which": item, "retired": not retired}
        for item, retired in connection.execute(items)
        if retired == (item in course.items)
    ]:
        connection.execute(_RETIRE, flipped)
    if publication.edited:
        corrections.after_editing(connection, edition.id, publication.edited, publication.rekeyed)


def _unlist(connection: Connection, course: str) -> None:
    connection.execute(update(courses).filter_by(id=course).values(listed=False))
    connection.execute(update(cards).filter_by(course=course).values(retired=True))
    for table in (schema.indexed_courses, schema.excerpts):
        connection.execute(delete(table).filter_by(course=course))


def release_courses(connection: Connection, owner: str) -> None:
    """Give each of an owner's shared courses to a group that has it, and delete the rest."""
    for course in list(connection.scalars(select(courses.c.id).filter_by(owner=owner))):
        _give_to_channel_or_delete(connection, course)


def transfer_courses(connection: Connection, old_owner: str, new_owner: str) -> None:
    for course in list(connection.scalars(select(courses.c.id).filter_by(owner=old_owner))):
        _change_owner(connection, course, new_owner)


def _give_to_channel_or_delete(connection: Connection, course: str) -> None:
    if channel := connection.scalar(select(shares.c.room).filter_by(course=course).limit(1)):
        _change_owner(connection, course, channel)
    else:
        _delete_contents(connection, course)
        connection.execute(delete(courses).filter_by(id=course))


def _change_owner(connection: Connection, course: str, owner: str) -> None:
    theirs, this = courses.alias(), update(courses).filter_by(id=course)
    clash = exists().where(theirs.c.owner == owner, theirs.c.name == courses.c.name)
    connection.execute(this.where(clash).values(name=courses.c.id))
    connection.execute(this.values(owner=owner))


def _delete_contents(connection: Connection, course: str) -> None:
    """Delete all but the id, so that importing the same name again finds its history."""
    _unlist(connection, course)
    for table in (editions, shares, schema.course_drafts):
        connection.execute(delete(table).filter_by(course=course))
    connection.execute(delete(schema.media).filter_by(owner=course))


def _cache_size(edition: Edition) -> int:
    """Count a passage of notes as a question, or notes with no cards would never be evicted."""
    course = edition.course
    return min(len(course.items) + len(course.passages), MAX_CACHED_QUESTIONS)


def _serialize(course: Course) -> str:
    """Dump one JSON line per part, since dumping a whole deck at once blocks other threads."""

    def lines() -> Iterator[str]:
        yield course.model_dump_json(exclude={"concepts"}, exclude_defaults=True)
        for concept in course.concepts:
            yield "\n" + concept.model_dump_json(exclude={"questions"}, exclude_defaults=True)
            yield from (item.model_dump_json(exclude_defaults=True) for item in concept.questions)

    return "\n".join(lines())


def _deserialize(body: str) -> Course:
    head, *parts = body.split("\n\n")
    concepts = []
    for part in parts:
        first, *rest = part.split("\n")
        questions = [Item.model_validate_json(line) for line in rest]
        concepts.append(Concept(**json.loads(first), questions=tuple(questions)))
    return Course(**json.loads(head), concepts=tuple(concepts))
