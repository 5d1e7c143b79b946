"""What the store needs from a database, be it SQLite or PostgreSQL."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from contextvars import ContextVar
from typing import Any, ClassVar

from sqlalchemy import Executable, Row
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

UNHURRIED = ContextVar("unhurried", default=False)
"""Set by a task for which nobody is waiting, and so for the tasks that it starts."""


class StoreError(Exception):
    """The database cannot be used just now. Nothing was half written."""


class DisconnectedError(StoreError):
    """The connection was lost, and a new one may work. A commit under way may have landed."""


class RejectedError(StoreError):
    """The database works, but will never take these values."""


class ConflictError(Exception):
    """Somebody else wrote first, so the work must be done again from what is stored now."""


class Database(ABC):
    """Queries, transactions, and the locks by which workers keep out of each other's way."""

    shared: ClassVar[bool]
    """Whether several workers may be serving from it."""

    def __init__(self, name: str, readers: AsyncEngine, writers: AsyncEngine) -> None:
        self.name = name
        """What to call it in a message. It holds no password."""
        self._readers, self._writers = readers, writers
        self._lone_writers = writers
        """The same connections, committing each statement as it is run."""
        size: int = writers.pool.size()  # type: ignore[attr-defined]
        self._line, self._back_line = asyncio.Semaphore(size), asyncio.Semaphore(size // 2 or 1)

    async def rows(
        self, query: Executable, values: Mapping[str, object] | None = None
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        """Run one query."""

        async def run() -> Sequence[Row[*tuple[Any, ...]]]:
            async with self._connection(self._readers) as connection:
                return (await connection.execute(query, values)).all()

        try:
            return await run()
        except DisconnectedError:
            return await run()

    async def write(
        self,
        statement: Executable,
        values: Mapping[str, object] | Sequence[Mapping[str, object]],
        *,
        urgent: bool = False,
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        """Commit one statement, in a third of a transaction's round trips, and return its rows.

        An `urgent` one, for which an acknowledgement is waiting, gets the next free connection.
        """
        async with self._turn(urgent), self._connection(self._lone_writers) as connection:
            result = await connection.execute(statement, values)
            return result.all() if result.returns_rows else ()

    @asynccontextmanager
    async def transaction(
        self, *, alone: bool = False, urgent: bool = False
    ) -> AsyncIterator[AsyncConnection]:
        """Commit everything in the block, or nothing. Those that run `alone` take turns."""
        async with self._turn(urgent), self._connection(self._writers) as connection:
            await self._begin(connection, alone=alone)
            yield connection
            await connection.commit()

    @abstractmethod
    def lock(self, name: str) -> AbstractAsyncContextManager[bool]:
        """Keep other workers off some work for the block, or yield False if one has it.

        It saves work from being done twice. Being right never rests on it, since it is lost with
        the connection.
        """

    @abstractmethod
    async def unlocked(self, names: Sequence[str]) -> Sequence[str]:
        """Return those of the names that no worker has locked."""

    @abstractmethod
    async def scrub(self) -> None:
        """Leave as little trace of deleted rows as this database allows."""

    @abstractmethod
    async def check(self) -> None:
        """Raise `StoreError` if it is damaged or cannot be written."""

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writers.dispose()

    @abstractmethod
    async def _begin(self, connection: AsyncConnection, *, alone: bool) -> None: ...

    @abstractmethod
    def _meaning(self, error: DBAPIError) -> type[Exception]:
        """Return the one of our errors that the driver's amounts to."""

    @asynccontextmanager
    async def _turn(self, urgent: bool) -> AsyncIterator[None]:
        """Wait to write. Unhurried writes queue apart, so that few are ever ahead of a turn's."""
        back = self._back_line if UNHURRIED.get() and not urgent else nullcontext()
        async with back, nullcontext() if urgent else self._line:
            yield

    @asynccontextmanager
    async def _connection(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            async with engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            # Further lines quote the row, which may hold a learner's text.
            cause = str(error.orig).partition("\n")[0]
            raise self._meaning(error)(f"{self.name}: {cause}") from None
