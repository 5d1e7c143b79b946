"""A PostgreSQL database, which any number of workers can share."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from copy import copy
from typing import Any
from urllib.parse import urlsplit

import asyncpg
from sqlalchemy import func, select, text
from sqlalchemy.dialects.sqlite.dml import OnConflictDoNothing, OnConflictDoUpdate
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.ext.compiler import compiles

from bot.store.database import (
    ConflictError,
    Database,
    DisconnectedError,
    RejectedError,
    StoreError,
)
from bot.store.locks import FAILURES, Locks, number_of

READERS, WRITERS = 4, 6
CONNECT_SECONDS, STATEMENT_SECONDS = 10, 120
_SESSION = {
    "application_name": "tutorbot",
    # A worker whose machine vanishes gives up its locks within a minute.
    "tcp_keepalives_idle": "30",
    "tcp_keepalives_interval": "10",
    "tcp_keepalives_count": "3",
}
_MEANINGS: dict[str, type[Exception]] = {
    "08": DisconnectedError,
    "22": RejectedError,  # A value that its column cannot hold.
    "23": ConflictError,  # A broken constraint.
    "40": ConflictError,  # A deadlock.
    "54": RejectedError,  # A value too large to index.
}
"""By the class of an error's SQLSTATE."""


@compiles(OnConflictDoNothing, "postgresql")
@compiles(OnConflictDoUpdate, "postgresql")
def _on_conflict(clause: Any, compiler: Any, **options: Any) -> Any:
    """Let the store write each upsert once. SQLite took its syntax from PostgreSQL."""
    clause = copy(clause)
    clause.constraint_target = None
    return getattr(compiler, f"visit_{clause.__visit_name__}")(clause, **options)


class Postgres(Database):
    """Reached by a libpq URL."""

    shared = True

    def __init__(self, url: str) -> None:
        self._url, self._locks = url, Locks(self._connect)
        readers = self._engine(READERS, isolation_level="AUTOCOMMIT")
        writers = self._engine(WRITERS, isolation_level="READ COMMITTED")
        super().__init__(_name(url), readers, writers)
        self._lone_writers = writers.execution_options(isolation_level="AUTOCOMMIT")

    def lock(self, name: str) -> AbstractAsyncContextManager[bool]:
        return self._locks.held(name)

    async def unlocked(self, names: Sequence[str]) -> Sequence[str]:
        return await self._locks.free(names)

    async def scrub(self) -> None:
        """Do nothing: deleted rows stay in the server's files until it reuses their space."""

    async def check(self) -> None:
        async with self.transaction() as connection:
            await connection.execute(text("UPDATE alembic_version SET version_num = version_num"))

    async def close(self) -> None:
        await self._locks.close()
        await super().close()

    async def _begin(self, connection: AsyncConnection, *, alone: bool) -> None:
        if alone:
            await connection.execute(select(func.pg_advisory_xact_lock(number_of("alone"))))

    def _meaning(self, error: DBAPIError) -> type[Exception]:
        if error.connection_invalidated:
            return DisconnectedError
        return _MEANINGS.get((getattr(error.orig, "sqlstate", None) or "")[:2], StoreError)

    @asynccontextmanager
    async def _connection(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            async with super()._connection(engine) as connection:
                yield connection
        except FAILURES as error:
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
            return await asyncpg.connect(
                self._url,
                timeout=CONNECT_SECONDS,
                command_timeout=STATEMENT_SECONDS,
                server_settings=_SESSION,
            )
        except (*FAILURES, ValueError) as error:
            cause = str(error).partition("\n")[0] or "no answer"
            raise StoreError(f"cannot connect to {self.name}: {cause}") from None


def _name(url: str) -> str:
    parts = urlsplit(url)
    return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"
