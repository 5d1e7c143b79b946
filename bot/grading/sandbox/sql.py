"""Runs queries on in-memory databases. It has its own process: SQLite's heap limit is global."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from bot.grading.sandbox.protocol import serve
from bot.grading.sandbox.variations import variations

HEAP = 128 << 20
MAX_STEPS = 30_000_000
MAX_ROWS = 20_000
MAX_VALUE = 100_000
MAX_RESULT = 2_000_000
_STEPS_PER_CHECK = 1000
_READ_ACTIONS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}


class Database:
    """An in-memory database. Set-up scripts cannot access files, and queries are read-only."""

    def __init__(self) -> None:
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        self.connection.executescript(f"PRAGMA hard_heap_limit={HEAP}; PRAGMA temp_store=MEMORY")
        self.connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE)
        self.connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        self.connection.text_factory = lambda raw: raw.decode(errors="replace")
        self.connection.set_progress_handler(self._over_step_limit, _STEPS_PER_CHECK)
        self._steps, self._read_table = 0, False

    def close(self) -> None:
        self.connection.close()

    def set_up(self, *scripts: str) -> None:
        self.connection.set_authorizer(_check_setup)
        for script in scripts:
            self.connection.executescript(script)
        self.connection.set_authorizer(None)

    def run_query(self, query: str, *, backwards: bool) -> dict[str, Any]:
        self.connection.execute(f"PRAGMA reverse_unordered_selects={int(backwards)}")
        self.connection.set_authorizer(self._check_query)
        cursor = self.connection.execute(query)
        rows, size = [], 0
        for row in cursor:
            rows.append([f"x'{cell.hex()}'" if isinstance(cell, bytes) else cell for cell in row])
            size += len(repr(row))
            if len(rows) > MAX_ROWS or size > MAX_RESULT:
                return {"stopped": "output"}
        columns = [column[0] for column in cursor.description or ()]
        return {"columns": columns, "rows": rows, "read": self._read_table}

    def _over_step_limit(self) -> bool:
        self._steps += _STEPS_PER_CHECK
        return self._steps > MAX_STEPS

    def _check_query(self, action: int, _: str | None, name: str | None, *__: str | None) -> int:
        self._read_table |= action == sqlite3.SQLITE_READ
        harmless = action == sqlite3.SQLITE_FUNCTION and name not in _UNSAFE_FUNCTIONS
        return sqlite3.SQLITE_OK if harmless or action in _READ_ACTIONS else sqlite3.SQLITE_DENY


_UNSAFE_FUNCTIONS = {"load_extension", "fts3_tokenizer"}


def _check_setup(action: int, _: str | None, name: str | None, *__: str | None) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        return sqlite3.SQLITE_IGNORE  # Not denied, because SQL dumps begin with a PRAGMA.
    unsafe = action == sqlite3.SQLITE_FUNCTION and name in _UNSAFE_FUNCTIONS
    forbidden = action in (sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_CREATE_VTABLE)
    return sqlite3.SQLITE_DENY if unsafe or forbidden else sqlite3.SQLITE_OK


def _run_on_data_set(data: str, request: Any) -> dict[str, Any]:
    setup_ok = False
    try:
        with closing(Database()) as database:
            database.set_up(request["tables"], data)
            setup_ok = True
            if "query" not in request:
                scripts = variations(database.connection, request["reference"])
                return {"rows": [[script] for script in scripts]}
            return database.run_query(request["query"], backwards=request["backwards"])
    except MemoryError:
        return {"stopped": "memory", "made": setup_ok}
    except (sqlite3.Error, ValueError) as error:
        stops = {"SQLITE_INTERRUPT": "time", "SQLITE_TOOBIG": "memory", "SQLITE_AUTH": "write"}
        if stop := stops.get(getattr(error, "sqlite_errorname", "")):
            return {"stopped": stop, "made": setup_ok}
        return {"error": str(error)[:300], "made": setup_ok}


def _run(request: Any) -> Iterator[str]:
    for data in request["data"]:
        reply = _run_on_data_set(data, request)
        yield json.dumps(reply)
        if "stopped" in reply:
            return


if __name__ == "__main__":
    serve(_run)
