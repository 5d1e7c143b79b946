"""Runs queries on throwaway in-memory databases. SQLite's heap limit holds for a whole process."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from bot.grading.children.serving import serve
from bot.grading.children.variations import variations

HEAP = 128 << 20
MAX_STEPS = 30_000_000
MAX_ROWS = 20_000
MAX_VALUE = 100_000
MAX_RESULT = 2_000_000
_STRIDE = 1000
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}


class Database:
    """Tables made by a script that can reach no file, and read by queries that change nothing."""

    def __init__(self) -> None:
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        self.connection.executescript(f"PRAGMA hard_heap_limit={HEAP}; PRAGMA temp_store=MEMORY")
        self.connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE)
        self.connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        self.connection.text_factory = lambda raw: raw.decode(errors="replace")
        self.connection.set_progress_handler(self._spent, _STRIDE)
        self._steps, self._read = 0, False

    def close(self) -> None:
        self.connection.close()

    def make(self, *scripts: str) -> None:
        self.connection.set_authorizer(_while_making)
        for script in scripts:
            self.connection.executescript(script)
        self.connection.set_authorizer(None)

    def ask(self, query: str, *, backwards: bool) -> dict[str, Any]:
        self.connection.execute(f"PRAGMA reverse_unordered_selects={int(backwards)}")
        self.connection.set_authorizer(self._while_asking)
        cursor = self.connection.execute(query)
        rows, size = [], 0
        for row in cursor:
            rows.append([f"x'{cell.hex()}'" if isinstance(cell, bytes) else cell for cell in row])
            size += len(repr(row))
            if len(rows) > MAX_ROWS or size > MAX_RESULT:
                return {"stopped": "output"}
        columns = [column[0] for column in cursor.description or ()]
        return {"columns": columns, "rows": rows, "read": self._read}

    def _spent(self) -> bool:
        self._steps += _STRIDE
        return self._steps > MAX_STEPS

    def _while_asking(self, action: int, _: str | None, name: str | None, *__: str | None) -> int:
        self._read |= action == sqlite3.SQLITE_READ
        harmless = action == sqlite3.SQLITE_FUNCTION and name not in _UNSAFE
        return sqlite3.SQLITE_OK if harmless or action in _READING else sqlite3.SQLITE_DENY


_UNSAFE = {"load_extension", "fts3_tokenizer"}


def _while_making(action: int, _: str | None, name: str | None, *__: str | None) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        return sqlite3.SQLITE_IGNORE  # Dumps begin with one.
    unsafe = action == sqlite3.SQLITE_FUNCTION and name in _UNSAFE
    barred = action in (sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_CREATE_VTABLE)
    return sqlite3.SQLITE_DENY if unsafe or barred else sqlite3.SQLITE_OK


def _on(data: str, request: Any) -> dict[str, Any]:
    made = False
    try:
        with closing(Database()) as database:
            database.make(request["tables"], data)
            made = True
            if "query" not in request:
                scripts = variations(database.connection, request["reference"])
                return {"rows": [[script] for script in scripts]}
            return database.ask(request["query"], backwards=request["backwards"])
    except MemoryError:
        return {"stopped": "memory", "made": made}
    except (sqlite3.Error, ValueError) as error:
        stops = {"SQLITE_INTERRUPT": "time", "SQLITE_TOOBIG": "memory", "SQLITE_AUTH": "write"}
        if stop := stops.get(getattr(error, "sqlite_errorname", "")):
            return {"stopped": stop, "made": made}
        return {"error": str(error)[:300], "made": made}


def _run(request: Any) -> Iterator[str]:
    for data in request["data"]:
        reply = _on(data, request)
        yield json.dumps(reply)
        if "stopped" in reply:
            return


if __name__ == "__main__":
    serve(_run)
