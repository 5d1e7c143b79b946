"""Erasing those who have gone: workspaces and servers that removed the tutor, and idle learners."""

import json
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.events import Address
from bot.learner.profile import Reminders
from bot.store import courses, schema, steps
from bot.store.adapter_records import AdapterRecords
from bot.store.codec import Codec
from bot.store.database import Database
from bot.store.inbox import HANDLED
from bot.store.records import LEARNER

PAGE = 200
_CHANNEL, _LEFT = "channel", "left"


@dataclass(frozen=True)
class Group:
    """A Slack workspace, or a Discord server."""

    platform: str
    id: str


@dataclass(frozen=True)
class _Seen:
    seen: datetime


_SEEN = Codec[_Seen](_Seen)


class Departures:
    """A workspace has people of its own. A server has only the channels noted as being in it."""

    def __init__(self, database: Database) -> None:
        self._database, self._records = database, AdapterRecords(database)

    async def note_channel(self, server: Group, channel: str) -> None:
        await self._records.put(server.platform, _CHANNEL, channel, server.id)

    async def servers(self, platform: str) -> set[str]:
        return set((await self._records.of_kind(platform, _CHANNEL)).values())

    async def left(self, group: Group, at: datetime) -> None:
        await self._records.put(group.platform, _LEFT, group.id, at.isoformat())

    async def returned(self, group: Group) -> None:
        await self._records.take(group.platform, _LEFT, group.id)

    async def absent(self) -> dict[Group, datetime]:
        """Return the groups that have removed the tutor and are not yet erased, with when."""
        rows = await self._database.rows(select(schema.adapter_records).filter_by(kind=_LEFT))
        return {Group(row.platform, row.key): datetime.fromisoformat(row.body) for row in rows}

    async def erase(self, group: Group) -> int:
        """Erase all that came from a group, and count its people and channels."""
        here = select(schema.identities).filter_by(platform=group.platform, workspace=group.id)
        people = await self._database.rows(here)
        for person in people:
            async with self._database.transaction() as connection:
                await _erase_account(connection, person.learner, group)
        noted = await self._records.of_kind(group.platform, _CHANNEL)
        channels = [channel for channel, server in noted.items() if server == group.id]
        places = [Address(group.platform, "", None, channel).conversation for channel in channels]
        workspace = json.dumps([group.platform, group.id], ensure_ascii=False)[:-1] + ","
        rooms = 0
        for place in places or [workspace]:
            async with self._database.transaction() as connection:
                rooms += await _erase_place(connection, place)
        for channel in channels:
            await self._records.take(group.platform, _CHANNEL, channel)
        await self.returned(group)
        return len(people) + rooms

    async def erase_idle(self, before: datetime) -> int:
        """Erase the learners who have done nothing since a time, in a DM or in a channel."""
        learners, members = schema.learners, schema.members
        playing = select(members).where(
            members.c.learner == learners.c.id, members.c.seen >= before
        )
        query = select(*learners.c["id", "version", "body"]).where(~playing.exists())
        query, after, erased = query.order_by(learners.c.id).limit(PAGE), "", 0
        while page := await self._database.rows(query.where(learners.c.id > after)):
            after = page[-1].id
            for row in (row for row in page if _SEEN.load(row.body).seen < before):
                still = select(learners.c.id).filter_by(id=row.id, version=row.version)
                async with self._database.transaction() as connection:
                    if await connection.scalar(still.with_for_update()):
                        await steps.erase(connection, row.id)
                        erased += 1
        return erased


async def _erase_account(connection: AsyncConnection, learner: str, group: Group) -> None:
    """Erase a learner, or if they have linked an account elsewhere, only their account here."""
    learners, identities = schema.learners, schema.identities
    body = await connection.scalar(select(learners.c.body).filter_by(id=learner).with_for_update())
    theirs = identities.c.learner == learner
    here = (identities.c.platform == group.platform) & (identities.c.workspace == group.id)
    if not body or not (await connection.execute(select(identities).where(theirs, ~here))).first():
        await steps.erase(connection, learner)
        return
    await connection.execute(delete(identities).where(theirs, here))
    await connection.execute(delete(schema.links).filter_by(learner=learner))
    saved = update(learners).filter_by(id=learner).values(version=learners.c.version + 1)
    record = LEARNER.load(body)
    if (to := record.reminders.to) and Group(to.platform, to.workspace) == group:
        body = LEARNER.dump(replace(record, reminders=Reminders()))
        saved = saved.values(body=body, remind_on=None, remind_at=None)
    await connection.execute(saved)


async def _erase_place(connection: AsyncConnection, place: str) -> int:
    """Erase each conversation whose key starts in some way, and count the channels among them."""

    def within(key: ColumnElement[str]) -> ColumnElement[bool]:
        return func.substr(key, 1, len(place)) == place

    conversations, inbox, shares = schema.conversations, schema.inbox, schema.shares
    rooms = select(conversations.c.state).where(within(conversations.c.id)).filter_by(learner=None)
    states = (await connection.scalars(rooms)).all()
    set_here = [each["id"] for state in states for each in json.loads(state)["assignments"]]
    await connection.execute(
        delete(schema.assignees).where(schema.assignees.c.assignment.in_(set_here))
    )
    await connection.execute(update(inbox).where(within(inbox.c.conversation)).values(HANDLED))
    for key in (
        conversations.c.id,
        schema.outbox.c.conversation,
        schema.members.c.room,
        schema.rounds.c.room,
        schema.media.c.owner,
        schema.uploads.c.sender,
        shares.c.room,
    ):
        await connection.execute(delete(key.table).where(within(key)))
    owners = select(schema.courses.c.owner).where(within(schema.courses.c.owner)).distinct()
    for room in (await connection.scalars(owners)).all():
        await courses.bequeath(connection, room)
    return len(states)
