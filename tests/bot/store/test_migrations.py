import json
import time
from datetime import UTC, date, datetime, timedelta

import pytest
from alembic import command, config
from sqlalchemy import insert, select

from bot.store import backups, migrations, schema
from bot.store.postgres import Postgres
from bot.store.sqlite import FILE, Sqlite
from bot.store.store import open_store
from tests.rig import databases

NOW = datetime.now(UTC)
DM = '["pipe", "", "dm", "ada"]'
SUSPENDED = 1500  # More than the migration reads at once.


def suspension(item):
    about = {"course": "c", "concept": "k", "item": item, "day": "2026-01-01"}
    body = {"kind": "suspension", "id": item, "at": NOW.isoformat(), **about}
    row = {"id": item, "learner": "ada", "kind": "suspension", "at": NOW}
    return row | {"body": json.dumps(body)}


def card(item, *, due=None, suspended=False):
    row = {"learner": "ada", "course": "c", "item": item, "due": due, "retired": False}
    return row | {"body": json.dumps({"suspended": suspended})}


def message(key, queued, **block):
    to = {"platform": "pipe", "workspace": "", "user": "ada"}
    body = {"key": key, "to": to, "blocks": [{"kind": "notice", "text": "\0", **block}]}
    row = {"id": key, "learner": "ada", "platform": "pipe", "conversation": DM, "status": "sent"}
    return row | {"attempts": 1, "queued": queued, "held_until": 0, "body": json.dumps(body)}


def first_release_rows():
    now = time.time()
    button = {"label": "Read it", "role": "confirm", "action": {"name": "any"}}
    file = {"name": "a.txt", "key": "shown"}
    return {
        "learners": [{"id": "ada", "version": 1, "body": "{}"}],
        "evidence": [suspension('say "hi"'), *(suspension(f"s{n}") for n in range(SUSPENDED))],
        "cards": [
            card("due", due=date(2026, 1, 1)),
            card("resumed"),
            *(card(f"s{n}", suspended=True) for n in range(SUSPENDED)),
        ],
        "outbox": [
            message("question", now - 20, buttons=[button], files=[file, file]),
            message("plain", now),
            message("damaged", now) | {"body": "{"},
        ],
        "uploads": [
            {"event": "asked about", "sender": DM, "received": now - 30, "content": b"x"},
            {"event": "stray", "sender": DM, "received": now - 10, "content": b"x"},
        ],
        "media": [{"key": key, "owner": "ada", "content": b"x"} for key in ("shown", "unused")],
    }


async def write_first_release(database):
    def create(connection):
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector")
        alembic = config.Config(attributes={"connection": connection})
        alembic.set_main_option("script_location", str(migrations.FOLDER))
        command.upgrade(alembic, "0001")

    async with database.transaction() as connection:
        await connection.run_sync(create)
        for table, rows in first_release_rows().items():
            await connection.execute(insert(schema.metadata.tables[table]), rows)
    await database.close()


@pytest.fixture
def empty(tmp_path):
    if databases.SERVER:
        with databases.on_postgres() as url:
            yield databases.settings_for(tmp_path, url)
    else:
        yield databases.settings_for(tmp_path)


@pytest.mark.parametrize("from_backup", [False, True])
async def test_the_first_releases_rows_get_the_new_columns(empty, tmp_path, from_backup):
    if from_backup:
        await write_first_release(Sqlite(tmp_path / "backup.db"))
        await backups.recover(empty, tmp_path / "backup.db")
    elif empty.database_url:
        await write_first_release(Postgres(empty.database_url.get_secret_value()))
    else:
        await write_first_release(Sqlite(tmp_path / FILE))

    async with open_store(empty) as store:
        assert await store.records.log_without_card_history("ada") == []
        for item in ('say "hi"', f"s{SUSPENDED - 1}"):
            assert [
                entry.item for entry in await store.records.log_without_card_history("ada", item)
            ] == [item]
        started = await store.records.started_items("ada", "c")
        assert started == {"due", *(f"s{n}" for n in range(SUSPENDED))}

        deleted = await store.pruning.prune(NOW + timedelta(days=200), timedelta(days=30), 10)

        assert deleted == {"messages": 2, "uploads": 1, "files": 1}
        assert await store.database.rows(select(schema.uploads.c.event)) == [("asked about",)]
        assert await store.database.rows(select(schema.media.c.key)) == [("shown",)]
