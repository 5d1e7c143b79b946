"""Codes that join two identities, and the joining of their records."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Table, delete, exists, false, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.events import Address
from bot.learner.profile import Learner
from bot.store import courses, schema
from bot.store.database import ConflictError, Database
from bot.store.records import ADDRESS, LEARNER


@dataclass(frozen=True)
class Invitation:
    """A code, and the DM in which it was asked for."""

    code: str
    expires: datetime
    asked_in: Address


@dataclass(frozen=True)
class Inviter:
    """The learner behind a code, as they were when it was looked up."""

    invitation: Invitation
    learner: Learner
    version: int


class Links:
    """Looking codes up."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def inviter(self, code: str, now: datetime) -> Inviter | None:
        links, learners = schema.links, schema.learners
        query = (
            select(links.c.expires, links.c.asked_in, learners.c.body, learners.c.version)
            .select_from(links.join(learners))
            .where(links.c.code == code, links.c.expires > now)
        )
        for row in await self._database.rows(query):
            invitation = Invitation(code, row.expires, ADDRESS.load(row.asked_in))
            return Inviter(invitation, LEARNER.load(row.body), row.version)
        return None


async def invite(connection: AsyncConnection, learner: str, invitation: Invitation) -> None:
    """Store a code in place of any that the learner had."""
    await connection.execute(delete(schema.links).filter_by(learner=learner))
    row = {"code": invitation.code, "learner": learner, "expires": invitation.expires}
    await connection.execute(
        insert(schema.links), row | {"asked_in": ADDRESS.dump(invitation.asked_in)}
    )


async def absorb(connection: AsyncConnection, learner: str, inviter: Inviter) -> None:
    """Give a learner all that is the inviter's, and delete the inviter along with their code."""
    other, facts = inviter.learner.id, schema.facts
    unchanged = update(schema.learners).filter_by(id=other, version=inviter.version)
    if (await connection.execute(unchanged.values(version=inviter.version + 1))).rowcount != 1:
        raise ConflictError("the other learner has changed")

    for table in (
        schema.identities,
        schema.conversations,
        schema.evidence,
        schema.outbox,
        schema.remarks,
    ):
        await connection.execute(update(table).filter_by(learner=other).values(learner=learner))
    for table in (
        schema.cards,
        schema.members,
        schema.votes,
        schema.flags,
        schema.assignees,
        schema.reminders,
    ):
        await _move_unless_held(connection, table, "learner", other, learner)
    await _move_unless_held(connection, schema.media, "owner", other, learner)
    await connection.execute(delete(schema.media).filter_by(owner=other))
    await courses.hand_over(connection, other, learner)

    # Mem0's copies go with the inviter, and are made again under the learner who remains.
    moved = update(facts).filter_by(learner=other).values(learner=learner, queued=True)
    await connection.execute(moved)
    newer = facts.alias()
    outdated = exists().where(
        newer.c.learner == learner, newer.c.slot == facts.c.slot, newer.c.seq > facts.c.seq
    )
    standing = (facts.c.learner == learner, facts.c.superseded == false())
    await connection.execute(
        update(facts).where(*standing, outdated).values(superseded=True, queued=True)
    )
    await connection.execute(delete(schema.learners).filter_by(id=other))


async def _move_unless_held(
    connection: AsyncConnection, table: Table, owner: str, giver: str, taker: str
) -> None:
    mine = table.alias()
    same = [mine.c[key.name] == key for key in table.primary_key if key.name != owner]
    held = exists().where(mine.c[owner] == taker, *same)
    await connection.execute(
        update(table).where(table.c[owner] == giver, ~held).values({owner: taker})
    )
