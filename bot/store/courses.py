"""Changing which courses there are, whose they are, and who has them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlalchemy import bindparam, delete, exists, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import media, schema
from bot.store.editions import Edition
from bot.store.schema import cards, courses, editions, shares

_RETIRE = update(cards).where(cards.c.course == bindparam("of"), cards.c.item == bindparam("which"))


@dataclass(frozen=True)
class Publication:
    """An edition that is ready to be stored."""

    edition: Edition
    body: str


@dataclass
class CourseChanges:
    """What a step does to courses, each by its id. New ones belong to the acting learner."""

    reserved: dict[str, str] = field(default_factory=dict)
    """Names held for courses that are still arriving, and that nobody sees until published."""
    media: dict[str, Mapping[str, bytes]] = field(default_factory=dict)
    published: list[Publication] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    shared: dict[str, str] = field(default_factory=dict)
    """The channel that each is given to."""
    unshared: dict[str, str] = field(default_factory=dict)


async def write(connection: AsyncConnection, owner: str, changes: CourseChanges) -> None:
    for course, name in changes.reserved.items():
        row = {"id": course, "owner": owner, "name": name, "version": "", "listed": False}
        await connection.execute(insert(courses).on_conflict_do_nothing(["id"]), row)
    for course, contents in changes.media.items():
        await media.keep(connection, course, contents)
    for publication in changes.published:
        await publish(connection, owner, publication)
    for course in changes.removed:
        await _empty(connection, course)
    for course, room in changes.shared.items():
        share = insert(shares).values(course=course, room=room)
        await connection.execute(share.on_conflict_do_nothing())
    for course, room in changes.unshared.items():
        await connection.execute(delete(shares).filter_by(course=course, room=room))
        if await connection.scalar(select(courses.c.owner).filter_by(id=course)) == room:
            await _pass_on(connection, course)


async def publish(connection: AsyncConnection, owner: str, publication: Publication) -> None:
    edition, course = publication.edition, publication.edition.course
    if course.deck:  # Each can be megabytes, and only the one being replaced is of any use.
        replaced = select(courses.c.version).filter_by(id=edition.id).scalar_subquery()
        older = (editions.c.course == edition.id, editions.c.version != replaced)
        await connection.execute(delete(editions).where(*older))
    latest = {"version": edition.version, "listed": True}
    await connection.execute(
        insert(courses)
        .values(id=edition.id, owner=owner, name=course.name, **latest)
        .on_conflict_do_update(index_elements=["id"], set_=latest)
    )
    await connection.execute(
        insert(editions).on_conflict_do_nothing(),
        {"course": edition.id, "version": edition.version, "body": publication.body},
    )
    # A card whose question has left the course waits, in case the question comes back.
    held = select(cards.c.item, cards.c.retired).filter_by(course=edition.id).distinct()
    if flipped := [
        {"of": edition.id, "which": item, "retired": not retired}
        for item, retired in await connection.execute(held)
        if retired == (item in course.items)
    ]:
        await connection.execute(_RETIRE, flipped)


async def unlist(connection: AsyncConnection, course: str) -> None:
    await connection.execute(update(courses).filter_by(id=course).values(listed=False))
    await connection.execute(update(cards).filter_by(course=course).values(retired=True))


async def bequeath(connection: AsyncConnection, owner: str) -> None:
    """Pass each of an owner's shared courses to its group, and delete the rest."""
    for course in list(await connection.scalars(select(courses.c.id).filter_by(owner=owner))):
        await _pass_on(connection, course)


async def hand_over(connection: AsyncConnection, giver: str, taker: str) -> None:
    for course in list(await connection.scalars(select(courses.c.id).filter_by(owner=giver))):
        await _give(connection, course, taker)


async def _pass_on(connection: AsyncConnection, course: str) -> None:
    if room := await connection.scalar(select(shares.c.room).filter_by(course=course).limit(1)):
        await _give(connection, course, room)
    else:
        await _empty(connection, course)
        await connection.execute(delete(courses).filter_by(id=course))


async def _give(connection: AsyncConnection, course: str, owner: str) -> None:
    theirs, this = courses.alias(), update(courses).filter_by(id=course)
    clash = exists().where(theirs.c.owner == owner, theirs.c.name == courses.c.name)
    await connection.execute(this.where(clash).values(name=courses.c.id))
    await connection.execute(this.values(owner=owner))


async def _empty(connection: AsyncConnection, course: str) -> None:
    """Delete all but the id, so that importing the same name again finds its history."""
    await unlist(connection, course)
    for table in (editions, shares):
        await connection.execute(delete(table).filter_by(course=course))
    await connection.execute(delete(schema.media).filter_by(owner=course))
