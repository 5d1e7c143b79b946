"""Many learners at once, each a copy of one who really studied."""

import json

from sqlalchemy import select

from bot.store import schema

BATCH = 500


async def copy_learner(store, address, users):
    """Give each user, named by a number, a copy of the record at an address."""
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
    stencils = {
        table: [{k: _stencil(v, ids, address) for k, v in row.items()} for row in rows[table]]
        for table in tables
        if rows[table]
    }
    users = list(users)
    for start in range(0, len(users), BATCH):
        async with store.database.transaction() as connection:
            for table, stencil in stencils.items():
                copies = [_filled(row, user) for user in users[start:][:BATCH] for row in stencil]
                await connection.execute(table.insert(), copies)


def _stencil(value, ids, address):
    if not isinstance(value, str):
        return value
    if value == address.user:
        return "\1"
    for each in ids:
        value = value.replace(each, f"\2{each[8:]}")
    return value.replace(json.dumps(address.user), '"\1"')


def _filled(row, user):
    # Scrambled, so that copies fall all over each index, as real ids do.
    prefix = f"{int(user) * 2654435761 % 2**32:08x}"
    return {
        name: value.replace("\1", user).replace("\2", prefix) if isinstance(value, str) else value
        for name, value in row.items()
    }
