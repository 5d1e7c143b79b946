"""Queue lengths for monitoring and admission control, and the writes that enforce limits."""

import time
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, select, true, update
from sqlalchemy.dialects.sqlite import insert

from bot.chat.events import Address
from bot.chat.messages import Message
from bot.store.database import Database
from bot.store.outbox import IS_WAITING
from bot.store.outbox import add as add_messages
from bot.store.schema import facts, inbox, learners, outbox, remarks, uploads


@dataclass(frozen=True)
class QueueStats:
    """A queue's length, and for how many seconds its oldest entry has waited."""

    length: int
    age: float


class Queues:
    """Measures the queues, across all workers."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def events(self, platform: str) -> QueueStats:
        return await self._stats(inbox.c.received, inbox.c.platform == platform)

    async def messages(self, platform: str) -> QueueStats:
        return await self._stats(outbox.c.queued, IS_WAITING & (outbox.c.platform == platform))

    async def reminders(self, platform: str, now: datetime) -> QueueStats:
        """Measure the reminders that are due and not yet written."""
        due = (learners.c.remind_on == platform, learners.c.remind_at <= now)
        query = select(func.count(), func.min(learners.c.remind_at)).where(*due)
        [(length, oldest)] = await self._database.rows(query)
        return QueueStats(length, (now - oldest).total_seconds() if length else 0)

    async def ping(self) -> None:
        """Raise `StoreError` if the database cannot be read."""
        await self._database.rows(select(inbox.c.seq).limit(1))

    async def background(self) -> dict[str, int]:
        """Count the facts waiting for Mem0, and the messages waiting for fact extraction."""
        memories = select(func.count()).where(facts.c.queued == true())
        said = select(func.count()).select_from(remarks)
        [row] = await self._database.rows(
            select(memories.scalar_subquery(), said.scalar_subquery())
        )
        return {"memories": row[0], "remarks": row[1]}

    async def waiting(self, platform: str) -> tuple[dict[str, int], dict[str, int]]:
        """Count the waiting events by sender, and the waiting replies by audience."""
        senders = select(inbox.c.sender, func.count()).where(inbox.c.platform == platform)
        # Reminders are left out: they expire on their own, and must not get anyone's event refused.
        replies = select(outbox.c.conversation, func.count()).where(
            IS_WAITING, outbox.c.platform == platform, outbox.c.expires.is_(None)
        )
        event_counts = await self._database.rows(senders.group_by(inbox.c.sender))
        reply_counts = await self._database.rows(replies.group_by(outbox.c.conversation))
        return {row[0]: row[1] for row in event_counts}, {row[0]: row[1] for row in reply_counts}

    async def add_refusal(self, refusal: Message) -> None:
        """Queue a refusal that belongs to no learner, unless its key has been used already."""
        seen = {"id": refusal.key, "received": time.time(), "step": 0, "failed": False}
        async with self._database.transaction() as connection:
            first = insert(inbox).values(seen).on_conflict_do_nothing().returning(inbox.c.id)
            if await connection.scalar(first):
                await connection.run_sync(add_messages, [refusal], None)

    async def retry_now(self, platform: str) -> None:
        """End the wait of a platform's postponed messages."""
        postponed = (IS_WAITING, outbox.c.platform == platform, outbox.c.held_until > time.time())
        await self._database.write(update(outbox).where(*postponed), {"held_until": 0})

    async def trim_uploads(self, sender: Address, kept: int) -> None:
        """Drop all but a person's newest files."""
        theirs = uploads.c.sender == sender.dm.conversation
        newest = select(uploads.c.event).where(theirs).order_by(uploads.c.received.desc())
        async with self._database.transaction() as connection:
            await connection.execute(
                delete(uploads).where(theirs, uploads.c.event.not_in(newest.limit(kept)))
            )

    async def _stats(self, since: ColumnElement[float], which: ColumnElement[bool]) -> QueueStats:
        query = select(func.count(), func.min(since)).where(which)
        [(length, oldest)] = await self._database.rows(query)
        return QueueStats(length, max(0, time.time() - oldest) if length else 0)
