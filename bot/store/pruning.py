"""Deleting what has done its job, in short transactions, while the tutor goes on serving."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Row, Table, delete, exists, func, select, true, tuple_

from bot.learner.facts import FactKind
from bot.store.adapter_records import AdapterRecords
from bot.store.database import Database
from bot.store.schema import (
    conversations,
    courses,
    facts,
    inbox,
    links,
    media,
    outbox,
    remarks,
    spending,
    uploads,
)

BATCH = 500
UPLOADS_LAPSE = timedelta(days=1)
_MARK = ("", "pruning", "outbox")

_has_buttons = outbox.c.body.contains('"buttons":[{')
_VERSIONS = (
    select(
        *outbox.c["id", "replaces", "status", "queued"],
        _has_buttons.label("has_buttons"),
        func.coalesce(conversations.c.state.contains(outbox.c.id), False).label("held"),
    )
    .outerjoin(conversations, conversations.c.id == outbox.c.conversation)
    .order_by(outbox.c.seq)
)

Version = Row[*tuple[Any, ...]]


class Pruning:
    """Running it twice at once, or stopping it halfway, does no harm."""

    def __init__(self, database: Database) -> None:
        self._database, self._records = database, AdapterRecords(database)

    async def prune(self, now: datetime, kept: timedelta, memories: int) -> Counter[str]:
        """Delete what was finished with more than `kept` ago, and count it by kind."""
        before, gone = now - kept, Counter[str]()
        handled = inbox.c.platform.is_(None) & (inbox.c.received < before.timestamp())
        gone["events"] = await self._delete(inbox, handled)
        gone["messages"] = await self._messages(before.timestamp())
        gone["uploads"] = await self._delete(uploads, _lapsed(now), batch=1)
        gone["files"] = await self._delete(media, _unshown(), batch=10)
        gone["link codes"] = await self._delete(links, links.c.expires < now)
        gone["token counts"] = await self._delete(spending, spending.c.day < before.date())
        history = (facts.c.superseded == true()) | (facts.c.kind == FactKind.EPISODE)
        gone["memories"] = await self._oldest(facts, history, memories)
        gone["remarks"] = await self._oldest(remarks, true(), memories)
        return +gone

    async def _messages(self, before: float) -> int:
        """Look at each message once, as it comes of age. Most stay, and are never read again."""
        after, gone = int(await self._records.get(*_MARK) or 0), 0
        aged = select(*outbox.c["seq", "id", "replaces", "queued"]).order_by(outbox.c.seq)
        while True:
            page = await self._database.rows(aged.where(outbox.c.seq > after).limit(BATCH))
            young = next((n for n, row in enumerate(page) if row.queued >= before), BATCH)
            if not (page := page[:young]):
                return gone
            after, firsts = page[-1].seq, {row.replaces or row.id for row in page}
            versions = defaultdict[str, list[Version]](list)
            related = outbox.c.id.in_(firsts) | outbox.c.replaces.in_(firsts)
            for row in await self._database.rows(_VERSIONS.where(related)):
                versions[row.replaces or row.id].append(row)
            dead = [key for each in versions.values() for key in _dead(each, before)]
            for start in range(0, len(dead), BATCH):
                gone += await self._delete(outbox, outbox.c.id.in_(dead[start : start + BATCH]))
            # SQLite gives out the numbers of its last rows again once they are deleted.
            [[last]] = await self._database.rows(
                select(func.max(outbox.c.seq)).where(outbox.c.seq <= after)
            )
            await self._records.put(*_MARK, str(last or 0))

    async def _oldest(self, table: Table, which: ColumnElement[bool], kept: int) -> int:
        """Leave each learner only the newest of some rows."""
        over = select(table.c.learner).where(which).group_by(table.c.learner)
        gone = 0
        for [learner] in await self._database.rows(over.having(func.count() > kept)):
            theirs = which & (table.c.learner == learner)
            newest = select(table.c.seq).where(theirs).order_by(table.c.seq.desc())
            for [edge] in await self._database.rows(newest.offset(kept).limit(1)):
                gone += await self._delete(table, theirs & (table.c.seq <= edge))
        return gone

    async def _delete(self, table: Table, which: ColumnElement[bool], batch: int = BATCH) -> int:
        """Search outside any transaction, so that no turn waits for the search."""
        key, gone = table.primary_key.columns, 0
        while found := await self._database.rows(select(*key).where(which).limit(BATCH)):
            for start in range(0, len(found), batch):
                these = tuple_(*key).in_([tuple(row) for row in found[start : start + batch]])
                async with self._database.transaction() as connection:
                    gone += (await connection.execute(delete(table).where(these, which))).rowcount
        return gone


def _dead(versions: Sequence[Version], before: float) -> Iterator[str]:
    """Yield which of a message and its edits can go.

    The one on show holds the buttons. The first holds the way to edit it, which is also needed
    while the conversation's state names it, as it does an open question.
    """
    old = [each for each in versions if each.queued < before and each.status != "waiting"]
    shown = max((n for n, each in enumerate(old) if each.status == "sent"), default=0)
    live = any(each.has_buttons for each in old[shown:]) or any(each.held for each in versions)
    if live or len(old) < len(versions):
        yield from (each.id for each in old[:shown] if each.replaces and not each.held)
    else:
        yield from (each.id for each in old)


def _lapsed(now: datetime) -> ColumnElement[bool]:
    """Match the old uploads that no turn is reading, and no button offers to read."""
    reading = exists().where(
        inbox.c.platform.is_not(None), inbox.c.conversation == uploads.c.sender
    )
    offered = exists().where(
        outbox.c.status.in_(("waiting", "sent")),
        outbox.c.conversation == uploads.c.sender,
        outbox.c.body.contains(uploads.c.event),
    )
    return (uploads.c.received < (now - UPLOADS_LAPSE).timestamp()) & ~reading & ~offered


def _unshown() -> ColumnElement[bool]:
    """Match the files that were kept for messages, none of which is left. A course's stay."""
    shows = outbox.c.body.contains(media.c.key)
    theirs = exists().where(outbox.c.learner == media.c.owner, shows)
    # A channel's messages give up their files as they are sent.
    unsent = exists().where(outbox.c.status == "waiting", shows)
    return ~exists().where(courses.c.id == media.c.owner) & ~theirs & ~unsent
