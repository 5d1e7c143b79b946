"""The interface that the SQLite and PostgreSQL backends share, and its errors."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any, ClassVar, TypeVar

from sqlalchemy import Connection, Executable, Row
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

LOW_PRIORITY = ContextVar("low_priority", default=False)
"""Set in a background task, so that its writes and those of its subtasks yield to turns."""

T = TypeVar("T")
Rows = Sequence[Row[*tuple[Any, ...]]]
Values = Mapping[str, object] | Sequence[Mapping[str, object]]


class StoreError(Exception):
    """The database cannot be used just now. Nothing was half written."""


class DisconnectedError(StoreError):
    """The connection was lost, and a new one may work. A commit under way may have landed."""


class RejectedError(StoreError):
    """The database works, but will never take these values."""


class ConflictError(Exception):
    """A concurrent write came first. Reload, and do the work again."""


class Database(ABC):
    """Runs queries and transactions, and provides locks between workers."""

    shared: ClassVar[bool]
    """Whether several workers may be serving from it."""

    def __init__(self, name: str, writers: AsyncEngine) -> None:
        self.name = name
        """Its name in error messages, without any password."""
        self.dialect = writers.dialect.name
        self._writers = writers
        size: int = writers.pool.size()  # type: ignore[attr-defined]
        self._write_slots = asyncio.Semaphore(size)
        self._low_priority_slots = asyncio.Semaphore(size // 2 or 1)

    @abstractmethod
    async def rows(self, query: Executable, values: Mapping[str, object] | None = None) -> Rows:
        """Run a query and return its rows."""

    @abstractmethod
    async def write(self, statement: Executable, values: Values, *, urgent: bool = False) -> Rows:
        """Commit one statement and return its rows. This is one round trip; a transaction is three.

        An `urgent` write, such as one that an acknowledgement waits for, skips the queue.
        """

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Commit all that a function does, or nothing. On SQLite it beats `transaction`."""
        async with self.transaction() as connection:
            return await connection.run_sync(work)

    @asynccontextmanager
    async def transaction(
        self, *, exclusive: bool = False, urgent: bool = False
    ) -> AsyncIterator[AsyncConnection]:
        """Commit everything in the block, or nothing. `exclusive` ones run one at a time."""
        async with self._write_slot(urgent), self._connection(self._writers) as connection:
            await self._begin(connection, exclusive=exclusive)
            yield connection
            await connection.commit()

    @abstractmethod
    def lock(self, name: str) -> AbstractAsyncContextManager[bool]:
        """Try to hold a named lock for the block. Yield False if another worker has it.

        Use it only to avoid duplicate work, never for correctness: it is lost with the connection.
        """

    @abstractmethod
    async def unlocked(self, names: Sequence[str]) -> Sequence[str]:
        """Return the names that no worker has locked."""

    @abstractmethod
    async def notify(self, news: str) -> None:
        """Tell the workers that are listening. It may be lost, so it must only save them a wait."""

    @abstractmethod
    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """Pass on what `notify` is given, until cancelled. None means that some was missed."""

    @abstractmethod
    async def scrub(self) -> None:
        """Remove deleted rows from the database's files, as far as the backend allows."""

    @abstractmethod
    async def check(self) -> None:
        """Raise `StoreError` if it is damaged or cannot be written."""

    async def close(self) -> None:
        await self._writers.dispose()

    @abstractmethod
    async def _begin(self, connection: AsyncConnection, *, exclusive: bool) -> None: ...

    @abstractmethod
    def _translated(self, error: DBAPIError, cause: str) -> Exception:
        """Return the store's own error for a driver's."""

    @asynccontextmanager
    async def _write_slot(self, urgent: bool) -> AsyncIterator[None]:
        """Wait for a write slot. Low-priority writes get half at most, so turns wait for few."""
        can_wait = LOW_PRIORITY.get() and not urgent
        low_priority = self._low_priority_slots if can_wait else nullcontext()
        async with low_priority, nullcontext() if urgent else self._write_slots:
            yield

    @asynccontextmanager
    async def _connection(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        with self._translate_errors():
            async with engine.connect() as connection:
                yield connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            # Further lines quote the row, which may hold a learner's text.
            raise self._translated(error, str(error.orig).partition("\n")[0]) from None
