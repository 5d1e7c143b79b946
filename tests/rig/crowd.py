"""Many learners at once, each a copy of one who really studied."""

import json

from sqlalchemy import Column, MetaData, Table, Text, func, literal, select

from bot.store import schema

BATCH = 5000
NEWCOMERS = Table("newcomers", MetaData(), Column("name", Text), Column("prefix", Text))


async def copy_learner(store, address, users):
    """Give each user a copy of the record at an address."""
    learner = (await store.records.load(address)).learner.id
    tables = [t for t in schema.metadata.sorted_tables if t is schema.learners or "learner" in t.c]
    rows = {}
    for table in tables:
        whose = table.c.id if table is schema.learners else table.c.learner
        found = await store.database.rows(select(table).where(whose == learner))
        rows[table] = [{k: v for k, v in row._asdict().items() if k != "seq"} for row in found]
    # Every id is 20 or more characters that occur nowhere else, so a copy needs only new ones.
    ids = {row["id"] for table in tables for row in rows[table] if "id" in row}
    ids.discard(address.conversation)
    # Scrambled, so that copies fall all over each index, as real ids do.
    named = [{"name": u, "prefix": f"{n * 2654435761 % 2**32:08x}"} for n, u in enumerate(users)]
    for start in range(0, len(named), BATCH):
        async with store.database.transaction() as connection:
            await connection.run_sync(NEWCOMERS.create)
            await connection.execute(NEWCOMERS.insert(), named[start : start + BATCH])
            for table in tables:
                for row in rows[table]:
                    values = (
                        _copied(table.c[k], _stencil(v, ids, address)) for k, v in row.items()
                    )
                    copies = select(*values).select_from(NEWCOMERS)
                    await connection.execute(table.insert().from_select(list(row), copies))
            await connection.run_sync(NEWCOMERS.drop)
    if store.database.shared:  # Autovacuum would have, had they come one by one.
        async with store.database.transaction() as connection:
            await connection.exec_driver_sql("ANALYZE")


def _stencil(value, ids, address):
    if not isinstance(value, str):
        return value
    if value == address.user:
        return "\1"
    for each in ids:
        value = value.replace(each, f"\2{each[8:]}")
    return value.replace(json.dumps(address.user), '"\1"')


def _copied(column, value):
    copy = literal(value, column.type)
    if not isinstance(value, str):
        return copy
    return func.replace(func.replace(copy, "\1", NEWCOMERS.c.name), "\2", NEWCOMERS.c.prefix)
