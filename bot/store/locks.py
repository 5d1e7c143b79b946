"""PostgreSQL's advisory locks, all held on one connection, so that they die with their worker."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from typing import Any

import asyncpg

from bot.store.database import DisconnectedError, StoreError

FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_HELD = """
    SELECT classid::bigint << 32 | objid::bigint FROM pg_locks
    WHERE locktype = 'advisory'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


def number_of(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:8]) >> 1


class Locks:
    """One worker's locks. It can take one of its own again."""

    def __init__(self, connect: Callable[[], Awaitable[Any]]) -> None:
        self._connect = connect
        self._connection: Any = None
        self._asking, self._taking = asyncio.Lock(), asyncio.Lock()

    @asynccontextmanager
    async def held(self, name: str) -> AsyncIterator[bool]:
        # Takers queue apart, so that no release waits behind them. The busier this worker, the
        # slower that queue moves, and what is in it is free for other workers to take.
        async with self._taking:
            [[mine]] = await self._ask("SELECT pg_try_advisory_lock($1)", number_of(name))
            connection = self._connection
        try:
            yield mine
        finally:
            if mine and not connection.is_closed():
                with suppress(StoreError):  # Then it has gone with the connection.
                    await self._ask("SELECT pg_advisory_unlock($1)", number_of(name))

    async def free(self, names: Sequence[str]) -> list[str]:
        held = {number for [number] in await self._ask(_HELD)} if names else set()
        return [name for name in names if number_of(name) not in held]

    async def close(self) -> None:
        if self._connection:
            with suppress(*FAILURES):
                await self._connection.close(timeout=1)

    async def _ask(self, query: str, *values: int) -> Any:
        try:
            async with self._asking:
                if self._connection is None or self._connection.is_closed():
                    self._connection = await self._connect()
                return await self._connection.fetch(query, *values)
        except (*FAILURES, asyncio.CancelledError) as error:
            # Nobody knows what is held now, and a lock kept by mistake would strand a learner.
            if self._connection:
                self._connection.terminate()
            if isinstance(error, asyncio.CancelledError):
                raise
            raise DisconnectedError(f"the connection for locks was lost: {error}") from None
