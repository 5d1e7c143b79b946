"""A PostgreSQL database, which any number of workers can share."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from copy import copy
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit

import asyncpg
from sqlalchemy import Executable, func, select, text
from sqlalchemy.dialects.sqlite.dml import OnConflictDoNothing, OnConflictDoUpdate
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.ext.compiler import compiles

from bot.store.database import (
    ConflictError,
    Database,
    DisconnectedError,
    RejectedError,
    Rows,
    StoreError,
    Values,
)

READERS, WRITERS = 4, 6
CONNECT_SECONDS, STATEMENT_SECONDS = 10, 120
LISTEN_CHECK_SECONDS = 5
_NEWS = "tutorbot"
# A worker whose machine vanishes gives up its locks within a minute. These are set after
# connecting, because PgBouncer refuses them as start-up parameters.
_KEEPALIVES = (
    "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3"
)
_ERROR_TYPES: dict[str, type[Exception]] = {
    "08": DisconnectedError,
    "22": RejectedError,  # A value that its column cannot hold.
    "23": ConflictError,  # A broken constraint.
    "40": ConflictError,  # A deadlock.
    "54": RejectedError,  # A value too large to index.
}
"""By the class of an error's SQLSTATE."""
_DRIVER_ERRORS = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
_HELD_LOCKS = """
    SELECT classid::bigint << 32 | objid::bigint FROM pg_locks
    WHERE locktype = 'advisory'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


@compiles(OnConflictDoNothing, "postgresql")
@compiles(OnConflictDoUpdate, "postgresql")
def _on_conflict(clause: Any, compiler: Any, **options: Any) -> Any:
    """Compile SQLite's upsert clauses for PostgreSQL too, which has the same syntax."""
    clause = copy(clause)
    clause.constraint_target = None
    return getattr(compiler, f"visit_{clause.__visit_name__}")(clause, **options)


class Postgres(Database):
    """The PostgreSQL backend, opened from a libpq URL."""

    shared = True

    def __init__(self, url: str) -> None:
        self._url, self._locks = url, _AdvisoryLocks(self._connect)
        self._readers = self._engine(READERS, isolation_level="AUTOCOMMIT")
        writers = self._engine(WRITERS, isolation_level="READ COMMITTED")
        super().__init__(_display_name(url), writers)
        self._autocommit_writers = writers.execution_options(isolation_level="AUTOCOMMIT")

    async def rows(self, query: Executable, values: Mapping[str, object] | None = None) -> Rows:
        """Run a query and return its rows. Retry once if the connection is lost."""

        async def run() -> Rows:
            async with self._connection(self._readers) as connection:
                return (await connection.execute(query, values)).all()

        try:
            return await run()
        except DisconnectedError:
            return await run()

    async def write(self, statement: Executable, values: Values, *, urgent: bool = False) -> Rows:
        async with (
            self._write_slot(urgent),
            self._connection(self._autocommit_writers) as connection,
        ):
            result = await connection.execute(statement, values)
            return result.all() if result.returns_rows else ()

    def lock(self, name: str) -> AbstractAsyncContextManager[bool]:
        return self._locks.try_lock(name)

    async def unlocked(self, names: Sequence[str]) -> Sequence[str]:
        return await self._locks.unlocked(names)

    async def notify(self, news: str) -> None:
        await self.rows(select(func.pg_notify(_NEWS, news)))

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        while True:
            with suppress(StoreError, *_DRIVER_ERRORS):
                connection = await self._connect()
                try:
                    await connection.add_listener(_NEWS, lambda *notice: hear(notice[-1]))
                    hear(None)
                    while True:  # Only a query shows that a silent connection has died.
                        await asyncio.sleep(LISTEN_CHECK_SECONDS)
                        await connection.execute("SELECT 1")
                finally:
                    connection.terminate()
            await asyncio.sleep(1)

    async def scrub(self) -> None:
        """Do nothing: deleted rows stay in the server's files until it reuses their space."""

    async def check(self) -> None:
        async with self.transaction() as connection:
            await connection.execute(text("UPDATE alembic_version SET version_num = version_num"))

    async def close(self) -> None:
        await self._locks.close()
        await self._readers.dispose()
        await super().close()

    async def _begin(self, connection: AsyncConnection, *, exclusive: bool) -> None:
        if exclusive:
            await connection.execute(select(func.pg_advisory_xact_lock(_lock_id("alone"))))

    def _translated(self, error: DBAPIError, cause: str) -> Exception:
        kind = _ERROR_TYPES.get((getattr(error.orig, "sqlstate", None) or "")[:2], StoreError)
        kind = DisconnectedError if error.connection_invalidated else kind
        return kind(f"{self.name}: {cause}")

    @asynccontextmanager
    async def _connection(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            async with super()._connection(engine) as connection:
                yield connection
        except _DRIVER_ERRORS as error:
            raise DisconnectedError(f"{self.name}: {error or 'no answer'}") from None

    def _engine(self, connections: int, isolation_level: str) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            isolation_level=isolation_level,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=None,
            hide_parameters=True,
        )

    async def _connect(self) -> Any:
        try:
            connection = await asyncpg.connect(
                self._url,
                timeout=CONNECT_SECONDS,
                command_timeout=STATEMENT_SECONDS,
                server_settings={"application_name": "tutorbot"},
            )
            try:
                await connection.execute(_KEEPALIVES, timeout=CONNECT_SECONDS)
            except BaseException:
                connection.terminate()
                raise
        except (*_DRIVER_ERRORS, ValueError) as error:
            cause = str(error).partition("\n")[0] or "no answer"
            raise StoreError(f"cannot connect to {self.name}: {cause}") from None
        return connection


def _lock_id(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:8]) >> 1


class _AdvisoryLocks:
    """One worker's re-entrant locks. They share a connection, so they are freed if it dies."""

    def __init__(self, connect: Callable[[], Awaitable[Any]]) -> None:
        self._connect = connect
        self._connection: Any = None
        self._querying, self._acquiring = asyncio.Lock(), asyncio.Lock()

    @asynccontextmanager
    async def try_lock(self, name: str) -> AsyncIterator[bool]:
        # Acquiring has its own queue, so that a release never waits behind it. That queue is slow
        # on a busy worker, which leaves the queued work for other workers to take.
        async with self._acquiring:
            [[acquired]] = await self._fetch("SELECT pg_try_advisory_lock($1)", _lock_id(name))
            connection = self._connection
        try:
            yield acquired
        finally:
            if acquired and not connection.is_closed():
                with suppress(StoreError):  # The lock was lost with the connection.
                    await self._fetch("SELECT pg_advisory_unlock($1)", _lock_id(name))

    async def unlocked(self, names: Sequence[str]) -> list[str]:
        held = {number for [number] in await self._fetch(_HELD_LOCKS)} if names else set()
        return [name for name in names if _lock_id(name) not in held]

    async def close(self) -> None:
        if self._connection:
            with suppress(*_DRIVER_ERRORS):
                await self._connection.close(timeout=1)

    async def _fetch(self, query: str, *values: int) -> Any:
        try:
            async with self._querying:
                if self._connection is None or self._connection.is_closed():
                    self._connection = await self._connect()
                return await self._connection.fetch(query, *values)
        except (*_DRIVER_ERRORS, asyncio.CancelledError) as error:
            # It is unknown which locks are held now, and a leaked one would block a learner.
            if self._connection:
                self._connection.terminate()
            if isinstance(error, asyncio.CancelledError):
                raise
            raise DisconnectedError(f"the connection for locks was lost: {error}") from None


def _display_name(url: str) -> str:
    parts = urlsplit(url)
    return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"
