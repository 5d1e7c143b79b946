"""Incoming events. Each is stored before it is acknowledged, and kept until it is handled."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from cachetools import LRUCache
from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, func, select, true, update
from sqlalchemy.dialects.sqlite import insert

from bot.chat.events import Event
from bot.chat.messages import StoredAction
from bot.store.codec import Codec
from bot.store.database import Database, DisconnectedError
from bot.store.schema import inbox, uploads

log = logging.getLogger(__name__)

EVENT = Codec[Event](Event)
ACTION = Codec[StoredAction](StoredAction)
HANDLED = dict.fromkeys(("platform", "conversation", "sender", "body", "resume"))
MAX_BATCH = 500

_ADD = insert(inbox).on_conflict_do_nothing().returning(inbox.c.id)
_FIND = select(inbox.c.step, inbox.c.resume, inbox.c.platform).where(inbox.c.id == bindparam("key"))
_WAITING = (
    select(inbox.c.id, inbox.c.body)
    .where(inbox.c.conversation == bindparam("key"))
    .order_by(inbox.c.seq)
)
ADVANCE = update(inbox).where(
    inbox.c.id == bindparam("key"), inbox.c.step == bindparam("was"), inbox.c.platform.is_not(None)
)


@dataclass(frozen=True)
class EventProgress:
    """How many of an event's steps are committed, and the action for the next one."""

    key: str
    step: int = 0
    next_action: StoredAction | None = None
    handled: bool = False


def event_key(event: Event) -> str:
    """Return an event's key. It is a hash, since the id may hold a name and outlives erasure."""
    return sha256(f"{event.origin.platform}\0{event.id}".encode()).hexdigest()[:32]


def add(connection: Connection, events: Sequence[Event]) -> None:
    """Store events that a step has caused."""
    connection.execute(_ADD, [_row(event) for event in events])


def fail(connection: Connection, key: str) -> bool:
    """Mark an event as failed. Return whether it was still waiting."""
    waiting = update(inbox).where(inbox.c.id == key, inbox.c.platform.is_not(None))
    return bool(connection.execute(waiting.values(failed=True, **HANDLED)).rowcount)


class Inbox:
    """The queue of incoming events, and the files uploaded with them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._pending: list[tuple[Event, asyncio.Future[bool]]] = []
        self._new_events = LRUCache[str, EventProgress](MAX_BATCH)
        """Saves reading back a new event. A stale entry is safe: its step conflicts and retries."""
        self._writer: asyncio.Task[None] | None = None

    async def accept(self, event: Event) -> bool:
        """Store an event, and return whether it is new. Concurrent calls share one commit."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._pending.append((event, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_pending())
        return await asyncio.shield(stored)

    async def attach(self, event: Event, content: bytes) -> None:
        """Store the bytes of an event's file. Do this before accepting the event."""
        sender = event.origin.dm.conversation
        row = {"event": event_key(event), "sender": sender, "content": content}
        async with self._database.transaction() as connection:
            await connection.execute(
                insert(uploads).on_conflict_do_nothing(), row | {"received": time.time()}
            )

    async def upload(self, key: str) -> bytes | None:
        """Return the file uploaded with an event, or None if it has been deleted."""
        rows = await self._database.rows(select(uploads.c.content).filter_by(event=key))
        return rows[0].content if rows else None

    async def add_as_handled(self, event: Event) -> None:
        """Store an event as already handled, so that a repeat is recognised."""
        async with self._database.transaction() as connection:
            await connection.execute(_ADD, _row(event) | HANDLED)

    async def progress(self, event: Event) -> EventProgress | None:
        """Return an event's progress, or None if it was never accepted."""
        key = event_key(event)
        if progress := self._new_events.pop(key, None):
            return progress
        for step, resume, platform in await self._database.rows(_FIND, {"key": key}):
            next_action = ACTION.load(resume) if resume else None
            return EventProgress(key, step, next_action, platform is None)
        return None

    async def waiting(self, conversation: str) -> list[Event]:
        """List a conversation's unhandled events, in the order of their arrival."""
        events = []
        for row in await self._database.rows(_WAITING, {"key": conversation}):
            try:
                events.append(EVENT.load(row.body))
            except ValidationError:
                log.error("A stored event cannot be read, and is set aside")
                async with self._database.transaction() as connection:
                    await connection.run_sync(fail, row.id)
        return events

    async def count_attempt(self, event: Event) -> int:
        """Count one more attempt to handle an event, and return the total."""
        increment = update(inbox).filter_by(id=event_key(event)).values(starts=inbox.c.starts + 1)
        async with self._database.transaction() as connection:
            return await connection.scalar(increment.returning(inbox.c.starts)) or 0

    async def count_failed(self) -> int:
        query = select(func.count()).where(inbox.c.failed == true())
        return int((await self._database.rows(query))[0][0])

    async def conversations_waiting(self, platform: str) -> list[str]:
        query = select(inbox.c.conversation).where(inbox.c.platform == platform).distinct()
        return [row.conversation for row in await self._database.rows(query)]

    async def _write_pending(self) -> None:
        while self._pending:
            batch, self._pending = self._pending[:MAX_BATCH], self._pending[MAX_BATCH:]
            try:
                new = await self._add([_row(event) for event, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    stored.set_exception(error)
                continue
            self._new_events.update({key: EventProgress(key) for key in new})
            for event, stored in batch:
                stored.set_result((key := event_key(event)) in new)
                new.discard(key)

    async def _add(self, rows: list[dict[str, object]], *, is_retry: bool = False) -> set[str]:
        try:
            return {row.id for row in await self._database.write(_ADD, rows, urgent=True)}
        except DisconnectedError:
            if is_retry:
                raise
        return await self._add(rows, is_retry=True)


def _row(event: Event) -> dict[str, object]:
    return {
        "id": event_key(event),
        "received": time.time(),
        "step": 0,
        "failed": False,
        "platform": event.origin.platform,
        "conversation": event.origin.conversation,
        "sender": event.origin.dm.conversation,
        "body": EVENT.dump(event),
    }
