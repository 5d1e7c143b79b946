"""Classes, their people and their assignments. Every query is bound to one class or learner."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    delete,
    false,
    func,
    select,
    update,
)

from bot.chat.events import Address
from bot.learner.class_records import (
    Assignment,
    ClassMember,
    ClassRole,
    Classroom,
    Enrolment,
    Notice,
    NoticeKind,
    RosterEntry,
    Terms,
)
from bot.store import library, resource_links, schema
from bot.store.codec import Codec
from bot.store.database import Database
from bot.store.records import ADDRESS
from bot.store.resource_links import ResourceLink
from bot.store.schema import assignment_notices as notices
from bot.store.schema import assignment_terms as terms
from bot.store.schema import assignments, classes, rosters, voids
from bot.store.schema import class_members as members
from bot.store.upserts import upsert

CLASSROOM = Codec[Classroom](Classroom)
ASSIGNMENT = Codec[Assignment](Assignment)
ROSTER_ENTRY = Codec[RosterEntry](RosterEntry)

_present = members.c.has_left == false()
_OF_LEARNER = (
    select(members, classes.c.body)
    .join(classes)
    .where(members.c.learner == bindparam("learner"), _present)
    .order_by(members.c.joined, members.c.class_id)
)


@dataclass(frozen=True)
class Wake:
    """A request to see whether people in a class are owed a message. No `learner` means all."""

    class_id: str
    at: datetime
    learner: str | None = None


@dataclass(frozen=True)
class Sleep:
    """When to look at the acting learner next, unless they were woken again since `wakes`."""

    class_id: str
    wakes: int
    until: datetime | None


@dataclass
class ClassChanges:
    """What a step writes to classes. Each record replaces the one with its key."""

    classes: list[Classroom] = field(default_factory=list)
    members: list[ClassMember] = field(default_factory=list)
    roster: list[RosterEntry] = field(default_factory=list)
    not_launched: list[RosterEntry] = field(default_factory=list)
    """Roster entries that had no member when read. One who has launched since stays matched."""
    dropped_from_roster: list[str] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)
    terms: list[Terms] = field(default_factory=list)
    links: list[ResourceLink] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    wakes: list[Wake] = field(default_factory=list)
    sleeps: list[Sleep] = field(default_factory=list)


def write(connection: Connection, learner: str, changes: ClassChanges) -> None:
    latest = {each.id: each for each in changes.classes}
    upsert(connection, classes, [_class_row(each) for each in latest.values()])
    upsert(connection, members, [_member_row(each) for each in changes.members])
    if changes.dropped_from_roster:
        dropped = [{"key": key} for key in changes.dropped_from_roster]
        connection.execute(delete(rosters).where(rosters.c.id == bindparam("key")), dropped)
    upsert(connection, rosters, [_roster_row(e) | {"learner": e.learner} for e in changes.roster])
    upsert(connection, rosters, [_roster_row(each) for each in changes.not_launched])
    upsert(connection, assignments, [_assignment_row(each) for each in changes.assignments])
    upsert(connection, terms, [vars(each) for each in changes.terms])
    upsert(connection, notices, [vars(each) for each in changes.notices])
    for link in changes.links:
        resource_links.write(connection, link)
    for sleep in changes.sleeps:
        unwoken = {"learner": learner, "class_id": sleep.class_id, "wakes": sleep.wakes}
        connection.execute(update(members).filter_by(**unwoken).values(wake_at=sleep.until))
    for wake in changes.wakes:
        woken = update(members).filter_by(class_id=wake.class_id).where(_present)
        woken = woken.filter_by(learner=wake.learner) if wake.learner else woken
        connection.execute(woken.values(wake_at=wake.at, wakes=members.c.wakes + 1))


def of_learner(connection: Connection, learner: str) -> list[str]:
    """List the ids of all the classes that a learner has been in."""
    return list(connection.scalars(select(members.c.class_id).filter_by(learner=learner)))


def after_erasure(connection: Connection, class_id: str) -> None:
    """Delete the messages that named a class's people. Close it if nobody is left to run it."""
    named = select(schema.outbox.c.id).filter_by(names_class=class_id)
    files = select(schema.attachments.c.key).where(schema.attachments.c.message.in_(named))
    connection.execute(delete(schema.media).where(schema.media.c.key.in_(files)))
    connection.execute(delete(schema.outbox).filter_by(names_class=class_id))
    body = connection.scalar(select(classes.c.body).filter_by(id=class_id))
    people = select(members.c.role).filter_by(class_id=class_id).where(_present).distinct()
    roles = set(connection.scalars(people))
    if not body or (classroom := CLASSROOM.load(body)).context or ClassRole.TEACHER in roles:
        return
    if roles:
        answers = schema.class_answers
        last = connection.scalar(select(func.max(answers.c.at)).filter_by(class_id=class_id))
        closed = replace(
            classroom, archived=classroom.archived or last or classroom.created, channel=None
        )
        upsert(connection, classes, [_class_row(closed)])
        return
    erase(connection, class_id)


def erase(connection: Connection, class_id: str) -> None:
    connection.execute(delete(schema.shares).filter_by(room=class_id))
    connection.execute(delete(voids).filter_by(scope=class_id))
    library.release_courses(connection, class_id)
    connection.execute(delete(classes).filter_by(id=class_id))


def readdress(
    connection: Connection, learner: str, to: Address, replaces: Callable[[Address], bool]
) -> None:
    """Move some of a learner's messages from their classes to another of their accounts."""
    theirs = map(_member, connection.execute(select(members).filter_by(learner=learner)).all())
    moved = [_member_row(replace(each, address=to)) for each in theirs if replaces(each.address)]
    upsert(connection, members, moved)


def unbind(connection: Connection, which: ColumnElement[bool]) -> None:
    """Part some classes from their channels."""
    found = [
        CLASSROOM.load(body) for body in connection.scalars(select(classes.c.body).where(which))
    ]
    upsert(connection, classes, [_class_row(replace(each, channel=None)) for each in found])


def _class_row(classroom: Classroom) -> dict[str, object]:
    keys = {name: getattr(classroom, name) for name in ("id", "code", "room", "context")}
    return keys | {"body": CLASSROOM.dump(classroom)}


def _member_row(member: ClassMember) -> dict[str, object]:
    address = member.address
    return vars(member) | {"address": ADDRESS.dump(address), "wake_on": address.platform}


def _roster_row(entry: RosterEntry) -> dict[str, object]:
    body = ROSTER_ENTRY.dump(replace(entry, learner=None))
    return {"id": entry.id, "class_id": entry.class_id, "body": body}


def _roster_entry(row: Row[*tuple[Any, ...]]) -> RosterEntry:
    return replace(ROSTER_ENTRY.load(row.body), learner=row.learner)


def _assignment_row(of: Assignment) -> dict[str, object]:
    body = ASSIGNMENT.dump(replace(of, set_by=None))
    return {"id": of.id, "class_id": of.class_id, "set_by": of.set_by, "body": body}


def _member(row: Row[*tuple[Any, ...]]) -> ClassMember:
    role, address = ClassRole(row.role), ADDRESS.load(row.address)
    return ClassMember(
        row.class_id, row.learner, row.name, role, address, row.joined, row.agreed, row.has_left
    )


class Classes:
    """Reads classes."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    async def find(self, **key: str) -> Classroom | None:
        """Find a class by its `id`, `code`, `room` or `context`."""
        rows = await self._rows(select(classes.c.body).filter_by(**key))
        return CLASSROOM.load(rows[0].body) if rows else None

    async def member(self, class_id: str, learner: str) -> ClassMember | None:
        """Return someone's place in a class, even if they have left it."""
        rows = await self._rows(select(members).filter_by(class_id=class_id, learner=learner))
        return _member(rows[0]) if rows else None

    async def members(self, class_id: str, *, left_too: bool = False) -> list[ClassMember]:
        """List all who are in a class now, staff too, in order of name."""
        query = select(members).filter_by(class_id=class_id)
        rows = await self._rows(query if left_too else query.where(_present))
        found = await asyncio.to_thread(lambda: [_member(row) for row in rows])
        return sorted(found, key=lambda each: (each.name.casefold(), each.joined, each.learner))

    async def memberships(self, learner: str) -> list[tuple[Classroom, ClassMember]]:
        rows = await self._rows(_OF_LEARNER, {"learner": learner})
        return [(CLASSROOM.load(row.body), _member(row)) for row in rows]

    async def enrolment(self, classroom: Classroom, member: ClassMember) -> Enrolment:
        rows = await self._rows(select(terms).filter_by(learner=member.learner))
        own = {row.assignment: Terms(*row) for row in rows}
        everything = await self.assignments(classroom.id)
        theirs = tuple(each for each in everything if each.is_for(member, own.get(each.id)))
        return Enrolment(classroom, member, theirs, own, await self.voided(classroom.scopes))

    async def voided(self, scopes: Collection[str]) -> frozenset[tuple[str, str]]:
        query = select(voids.c.course, voids.c.item).where(voids.c.scope.in_(scopes))
        return frozenset((row.course, row.item) for row in await self._rows(query))

    async def roster(self, class_id: str) -> list[RosterEntry]:
        rows = await self._rows(select(rosters).filter_by(class_id=class_id))
        found = await asyncio.to_thread(lambda: [_roster_entry(row) for row in rows])
        return sorted(found, key=lambda each: (each.name.casefold(), each.id))

    async def roster_entry(self, entry_id: str) -> RosterEntry | None:
        rows = await self._rows(select(rosters).filter_by(id=entry_id))
        return _roster_entry(rows[0]) if rows else None

    async def assignment(self, assignment_id: str) -> Assignment | None:
        return next(iter(await self._assignments(assignments.c.id == assignment_id)), None)

    async def assignments(self, class_id: str) -> list[Assignment]:
        """List a class's assignments as they were set, the withdrawn ones too."""
        return await self._assignments(assignments.c.class_id == class_id)

    async def terms(self, class_id: str) -> dict[tuple[str, str], Terms]:
        """Return a class's named people and extensions, by assignment and learner."""
        query = select(terms).join(assignments).where(assignments.c.class_id == class_id)
        return {(row.assignment, row.learner): Terms(*row) for row in await self._rows(query)}

    async def notices(self, learner: str) -> dict[tuple[str, NoticeKind], Notice]:
        rows = await self._rows(select(notices).filter_by(learner=learner))
        found = (Notice(r.assignment, learner, NoticeKind(r.kind), r.at, r.due) for r in rows)
        return {(each.assignment, each.kind): each for each in found}

    async def wakes(self, learner: str) -> dict[str, int]:
        query = select(members.c.class_id, members.c.wakes).filter_by(learner=learner)
        return {row.class_id: row.wakes for row in await self._rows(query)}

    async def awake(self, platform: str, now: datetime) -> Sequence[Address]:
        """List where to find the people who may be owed a message, the longest waiting first."""
        query = select(members.c.address).where(
            members.c.wake_on == platform, members.c.wake_at <= now, _present
        )
        rows = await self._rows(query.order_by(members.c.wake_at))
        return [ADDRESS.load(each) for each in dict.fromkeys(row.address for row in rows)]

    async def _assignments(self, which: ColumnElement[bool]) -> list[Assignment]:
        rows = await self._rows(select(assignments.c.body, assignments.c.set_by).where(which))
        found = (replace(ASSIGNMENT.load(row.body), set_by=row.set_by) for row in rows)
        return sorted(found, key=lambda each: (each.set_at, each.title))
