"""The connections: one writer whose transactions lock from the start, and a few readers."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Executable, Row, event
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

PRAGMAS = {
    "busy_timeout": "30000",
    "journal_mode": "WAL",
    "synchronous": "FULL",
    "foreign_keys": "ON",
    "secure_delete": "ON",
}


class StoreError(Exception):
    """The database cannot be used just now. Nothing was half written."""


class ConflictError(Exception):
    """Somebody else wrote first, so the work must be done again from what is stored now."""


class Database:
    """A SQLite file."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._writer = _engine(file, connections=1)
        self._readers = _engine(file, connections=3)

    async def rows(
        self, query: Executable, values: Mapping[str, object] | None = None
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        """Run one query."""
        async with self._connection(self._readers) as connection:
            return (await connection.execute(query, values)).all()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        """Commit everything in the block, or nothing."""
        async with self._connection(self._writer) as connection:
            # A plain BEGIN takes the lock at the first write, and then fails instead of waiting.
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            await connection.commit()

    async def scrub(self) -> None:
        """Leave no trace of deleted rows in the file or its log."""
        async with self._connection(self._writer) as connection:
            # secure_delete misses the copies left behind when rows moved between pages.
            await connection.exec_driver_sql("VACUUM")
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def check(self) -> None:
        """Raise `StoreError` if the file is damaged or cannot be written."""
        async with self.transaction() as connection:
            found = (await connection.exec_driver_sql("PRAGMA quick_check(1)")).scalar()
        if found != "ok":
            raise StoreError(f"{self.file} is damaged: {found}")

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writer.dispose()

    @asynccontextmanager
    async def _connection(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            async with engine.connect() as connection:
                yield connection
        except IntegrityError as error:
            raise ConflictError(str(error.orig)) from error
        except DBAPIError as error:
            raise StoreError(f"{self.file}: {error.orig}") from error


def _engine(file: Path, connections: int) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file)),
        connect_args={"isolation_level": None},
        pool_size=connections,
        max_overflow=0,
        pool_timeout=None,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        for name, value in PRAGMAS.items():
            connection.execute(f"PRAGMA {name} = {value}")

    return engine
