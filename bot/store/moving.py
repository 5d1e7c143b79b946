"""Copies every table from one database to another, and verifies the copy."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import LargeBinary, Table, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import schema
from bot.store.database import Database, Rows, StoreError

BATCH, BATCH_OF_FILES = 1000, 5
_MUST_BE_EMPTY = (schema.learners, schema.conversations, schema.inbox, schema.adapter_records)


@dataclass
class _Checksum:
    """A count and a checksum, which do not depend on the order of the rows."""

    rows: int = 0
    checksum: int = 0

    def add(self, rows: Rows) -> None:
        self.rows += len(rows)
        self.checksum += sum(int.from_bytes(sha256(repr((*r,)).encode()).digest()) for r in rows)


async def move(source: Database, target: Database, report: Callable[[str, int], None]) -> None:
    """Copy everything into an unused database, atomically, reporting each table's row count."""
    # A transaction on the source too, so that nothing is written there meanwhile.
    async with source.transaction() as old, target.transaction(exclusive=True) as new:
        if source.shared:  # Others go on writing to it, so read it as it is at this moment.
            await old.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        for table in _MUST_BE_EMPTY:
            if (await new.execute(select(table).limit(1))).first():
                raise StoreError(f"{target.name} is already in use; choose an empty database")
        for table in reversed(schema.metadata.sorted_tables):
            await new.execute(delete(table))  # Starting up once stores the bundled courses.
        for table in schema.metadata.sorted_tables:
            report(table.name, await _copy(table, old, new))


async def _copy(table: Table, old: AsyncConnection, new: AsyncConnection) -> int:
    sent, arrived = _Checksum(), _Checksum()
    async for rows in _batches(old, table):
        sent.add(rows)
        await new.execute(table.insert(), [row._asdict() for row in rows])
    async for rows in _batches(new, table):
        arrived.add(rows)
    if arrived != sent:
        raise StoreError(
            f"`{table.name}` did not arrive as it left ({sent.rows} rows read, "
            f"{arrived.rows} found), so nothing was moved"
        )
    if new.dialect.name == "sqlite":
        return sent.rows
    if (serial := table.autoincrement_column) is not None and sent.rows:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        await new.execute(select(func.setval(sequence, func.max(serial))))
    # Without this, the first queries would be planned for an empty table.
    await new.exec_driver_sql(f'ANALYZE "{table.name}"')
    return sent.rows


async def _batches(connection: AsyncConnection, table: Table) -> AsyncIterator[Rows]:
    holds_files = any(type(column.type) is LargeBinary for column in table.c)
    query = select(table).execution_options(yield_per=BATCH_OF_FILES if holds_files else BATCH)
    async with connection.stream(query) as result:
        async for rows in result.partitions():
            yield rows
