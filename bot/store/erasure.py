"""Erases idle learners, and the workspaces and servers that have uninstalled the tutor."""

import json
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from bot.chat.events import Address
from bot.learner.profile import Reminders
from bot.store import classes, library, resource_links, schema, steps, web_tokens
from bot.store.adapter_records import AdapterRecords
from bot.store.codec import Codec
from bot.store.database import Database
from bot.store.inbox import HANDLED
from bot.store.records import LEARNER, address_of

PAGE = 200
_CHANNEL, _LEFT = "channel", "left"


@dataclass(frozen=True)
class Group:
    """A Slack workspace, a Discord server, or a learning platform's registration."""

    platform: str
    id: str


@dataclass(frozen=True)
class _LastSeen:
    seen: datetime


_LAST_SEEN = Codec[_LastSeen](_LastSeen)


class Erasure:
    """Tracks uninstalls and erases data. A workspace owns people; a server only channels."""

    def __init__(self, database: Database) -> None:
        self._database, self._records = database, AdapterRecords(database)

    async def record_channel(self, server: Group, channel: str) -> None:
        await self._records.put(server.platform, _CHANNEL, channel, server.id)

    async def servers(self, platform: str) -> set[str]:
        return set((await self._records.of_kind(platform, _CHANNEL)).values())

    async def mark_uninstalled(self, group: Group, at: datetime) -> None:
        await self._records.put(group.platform, _LEFT, group.id, at.isoformat())

    async def mark_reinstalled(self, group: Group) -> None:
        await self._records.take(group.platform, _LEFT, group.id)

    async def uninstalled(self) -> dict[Group, datetime]:
        """Return the time of uninstall for each group that has not been erased yet."""
        rows = await self._database.rows(select(schema.adapter_records).filter_by(kind=_LEFT))
        return {Group(row.platform, row.key): datetime.fromisoformat(row.body) for row in rows}

    async def erase_group(self, group: Group) -> int:
        """Erase a group's data. Return the number of people and channels erased."""
        here = select(schema.identities).filter_by(platform=group.platform, workspace=group.id)
        people = await self._database.rows(here)
        for person in people:
            async with self._database.transaction() as connection:
                await connection.run_sync(_erase_account, person.learner, group)
        recorded = await self._records.of_kind(group.platform, _CHANNEL)
        channels = [channel for channel, server in recorded.items() if server == group.id]
        prefixes = [Address(group.platform, "", None, channel).conversation for channel in channels]
        workspace = json.dumps([group.platform, group.id], ensure_ascii=False)[:-1] + ","
        erased_channels = 0
        for prefix in prefixes or [workspace]:
            async with self._database.transaction() as connection:
                erased_channels += await connection.run_sync(_erase_conversations, prefix)
        for channel in channels:
            await self._records.take(group.platform, _CHANNEL, channel)
        await self.mark_reinstalled(group)
        return len(people) + erased_channels

    async def erase_idle(self, before: datetime) -> int:
        """Erase the learners who have done nothing since a time, in a DM or in a channel."""
        learners, members = schema.learners, schema.members
        active_in_channel = select(members).where(
            members.c.learner == learners.c.id, members.c.seen >= before
        )
        query = select(*learners.c["id", "version", "body"]).where(~active_in_channel.exists())
        query, after, erased = query.order_by(learners.c.id).limit(PAGE), "", 0
        while page := await self._database.rows(query.where(learners.c.id > after)):
            after = page[-1].id
            for row in (row for row in page if _LAST_SEEN.load(row.body).seen < before):
                unchanged = select(learners.c.id).filter_by(id=row.id, version=row.version)
                async with self._database.transaction() as connection:
                    if await connection.scalar(unchanged.with_for_update()):
                        await connection.run_sync(steps.erase, row.id)
                        erased += 1
        return erased


def _erase_account(connection: Connection, learner: str, group: Group) -> None:
    """Erase a learner, or if they have linked an account elsewhere, only their account here."""
    learners, identities = schema.learners, schema.identities
    body = connection.scalar(select(learners.c.body).filter_by(id=learner).with_for_update())
    theirs = identities.c.learner == learner
    here = (identities.c.platform == group.platform) & (identities.c.workspace == group.id)
    others = select(identities).where(theirs, ~here)
    if group.platform == resource_links.PLATFORM:  # A launch makes a web identity too.
        others = others.where(identities.c.platform != web_tokens.PLATFORM)
    if not body or not connection.execute(others).first():
        steps.erase(connection, learner)
        return
    connection.execute(delete(identities).where(theirs, here))
    connection.execute(delete(schema.links).filter_by(learner=learner))
    elsewhere = address_of(connection.execute(select(identities).where(theirs)).all()[0])
    classes.readdress(
        connection, learner, elsewhere, lambda old: Group(old.platform, old.workspace) == group
    )
    saved = update(learners).filter_by(id=learner).values(version=learners.c.version + 1)
    record = LEARNER.load(body)
    if (to := record.reminders.to) and Group(to.platform, to.workspace) == group:
        body = LEARNER.dump(replace(record, reminders=Reminders()))
        saved = saved.values(body=body, remind_on=None, remind_at=None)
    connection.execute(saved)


def _erase_conversations(connection: Connection, prefix: str) -> int:
    """Erase the conversations whose key has a prefix. Return how many were channels."""

    def has_prefix(key: ColumnElement[str]) -> ColumnElement[bool]:
        return func.substr(key, 1, len(prefix)) == prefix

    conversations, inbox, shares = schema.conversations, schema.inbox, schema.shares
    channels = (
        select(conversations.c.state).where(has_prefix(conversations.c.id)).filter_by(learner=None)
    )
    states = connection.scalars(channels).all()
    classes.unbind(connection, has_prefix(schema.classes.c.room))
    on_platform = select(schema.classes.c.id).where(has_prefix(schema.classes.c.context))
    for class_id in connection.scalars(on_platform).all():
        classes.erase(connection, class_id)
    connection.execute(update(inbox).where(has_prefix(inbox.c.conversation)).values(HANDLED))
    for key in (
        conversations.c.id,
        schema.outbox.c.conversation,
        schema.members.c.room,
        schema.rounds.c.room,
        schema.media.c.owner,
        schema.uploads.c.sender,
        shares.c.room,
        schema.voids.c.scope,
    ):
        connection.execute(delete(key.table).where(has_prefix(key)))
    owners = select(schema.courses.c.owner).where(has_prefix(schema.courses.c.owner)).distinct()
    for channel in connection.scalars(owners).all():
        library.release_courses(connection, channel)
    return len(states)
