import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

SMALL = ("courses", "shares", "CONSTANT")


@pytest.fixture
def statements():
    def note(connection, cursor, statement, values, context, many):
        if not many and not statement.startswith(("BEGIN", "PRAGMA")):
            seen[statement] = values

    seen = {}
    event.listen(Engine, "before_cursor_execute", note)
    yield seen
    event.remove(Engine, "before_cursor_execute", note)


@pytest.mark.sqlite
async def test_no_lesson_reminder_or_review_reads_a_table_that_grows_with_the_learners(
    ada, world, clock, statements
):
    await ada.has_a_lesson(misses=1)
    await ada.says("/reminders on 19:00 UTC")
    await clock.tick_at("2027-01-07T19:00Z")
    assert await ada.finishes()

    with closing(sqlite3.connect(world.store.database.file)) as database:
        scans = [
            (step, statement)
            for statement, values in statements.items()
            for *_, step in database.execute(f"EXPLAIN QUERY PLAN {statement}", values)
            if step.startswith("SCAN") and step.split()[1] not in SMALL
        ]
    assert len(statements) > 20
    assert scans == []
