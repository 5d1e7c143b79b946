"""Events, stored before they are acknowledged and until they are handled."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from cachetools import LRUCache
from pydantic import ValidationError
from sqlalchemy import bindparam, func, select, true, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.events import Event
from bot.chat.messages import Action
from bot.store.codec import Codec
from bot.store.database import Database, DisconnectedError
from bot.store.schema import inbox, uploads

log = logging.getLogger(__name__)

EVENT = Codec[Event](Event)
ACTION = Codec[Action](Action)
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
    inbox.c.id == bindparam("key"),
    inbox.c.step == bindparam("was"),
    inbox.c.platform.is_not(None),
)


@dataclass(frozen=True)
class Receipt:
    """How far an event has got: the steps committed, and what the next one must do."""

    key: str
    step: int = 0
    resume: Action | None = None
    handled: bool = False


def key_of(event: Event) -> str:
    """Hash an event's id, which may hold a name and is kept after its sender is erased."""
    return sha256(f"{event.origin.platform}\0{event.id}".encode()).hexdigest()[:32]


async def add(connection: AsyncConnection, events: Sequence[Event]) -> None:
    """Store events that a step has caused."""
    await connection.execute(_ADD, [_row(event) for event in events])


async def fail(connection: AsyncConnection, key: str) -> bool:
    """Set an event aside, and tell whether it was still waiting."""
    waiting = update(inbox).where(inbox.c.id == key, inbox.c.platform.is_not(None))
    return bool((await connection.execute(waiting.values(failed=True, **HANDLED))).rowcount)


class Inbox:
    """The way in."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._arrived: list[tuple[Event, asyncio.Future[bool]]] = []
        self._unbegun = LRUCache[str, Receipt](MAX_BATCH)
        """Saves reading back what was just written. If one is out of date, its step conflicts."""
        self._writing: asyncio.Task[None] | None = None

    async def accept(self, event: Event) -> bool:
        """Store an event, and tell whether it is new. Those that arrive together share a commit."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._arrived.append((event, stored))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        return await asyncio.shield(stored)

    async def attach(self, event: Event, content: bytes) -> None:
        """Store the bytes of an event's file. Do this before accepting the event."""
        row = {"event": key_of(event), "sender": event.origin.dm.conversation, "content": content}
        async with self._database.transaction() as connection:
            await connection.execute(
                insert(uploads).on_conflict_do_nothing(), row | {"received": time.time()}
            )

    async def upload(self, key: str) -> bytes | None:
        """Return the bytes that came with the event of this key, while they are kept."""
        rows = await self._database.rows(select(uploads.c.content).filter_by(event=key))
        return rows[0].content if rows else None

    async def note(self, event: Event) -> None:
        """Keep the id of an event that needs no turn, so that a repeat is recognised."""
        async with self._database.transaction() as connection:
            await connection.execute(_ADD, _row(event) | HANDLED)

    async def receipt(self, event: Event) -> Receipt | None:
        """Return how far an event has got, or None if it was never accepted."""
        key = key_of(event)
        if receipt := self._unbegun.pop(key, None):
            return receipt
        for step, resume, platform in await self._database.rows(_FIND, {"key": key}):
            return Receipt(key, step, ACTION.load(resume) if resume else None, platform is None)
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
                    await fail(connection, row.id)
        return events

    async def begin(self, event: Event) -> int:
        """Note that one more process has begun an event, and return how many have."""
        more = update(inbox).filter_by(id=key_of(event)).values(starts=inbox.c.starts + 1)
        async with self._database.transaction() as connection:
            return await connection.scalar(more.returning(inbox.c.starts)) or 0

    async def count_set_aside(self) -> int:
        query = select(func.count()).where(inbox.c.failed == true())
        return int((await self._database.rows(query))[0][0])

    async def conversations_waiting(self, platform: str) -> list[str]:
        query = select(inbox.c.conversation).where(inbox.c.platform == platform).distinct()
        return [row.conversation for row in await self._database.rows(query)]

    async def _write(self) -> None:
        while self._arrived:
            batch, self._arrived = self._arrived[:MAX_BATCH], self._arrived[MAX_BATCH:]
            try:
                new = await self._add([_row(event) for event, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    stored.set_exception(error)
                continue
            self._unbegun.update({key: Receipt(key) for key in new})
            for event, stored in batch:
                stored.set_result((key := key_of(event)) in new)
                new.discard(key)

    async def _add(self, rows: list[dict[str, object]], *, again: bool = False) -> set[str]:
        try:
            return {row.id for row in await self._database.write(_ADD, rows, urgent=True)}
        except DisconnectedError:
            if again:
                raise
        return await self._add(rows, again=True)


def _row(event: Event) -> dict[str, object]:
    return {
        "id": key_of(event),
        "received": time.time(),
        "step": 0,
        "failed": False,
        "platform": event.origin.platform,
        "conversation": event.origin.conversation,
        "sender": event.origin.dm.conversation,
        "body": EVENT.dump(event),
    }
