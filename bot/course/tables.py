"""Formats an SQL question's tables as text that fits a phone."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache
from itertools import count

from bot.course.formulas import FormulaError

Cell = int | float | str | None

SHOWN_ROWS = 12
MAX_CELL = 24
MAX_COLUMNS = 12
_MAX_STEPS = 20_000
_ALLOWED = {
    sqlite3.SQLITE_CREATE_TABLE,
    sqlite3.SQLITE_CREATE_INDEX,
    sqlite3.SQLITE_REINDEX,
    sqlite3.SQLITE_INSERT,
    sqlite3.SQLITE_UPDATE,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_TRANSACTION,
}
_LITERAL = re.compile(r"""'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*.*?\*/""", re.DOTALL)
_FUNCTIONS = {"abs", "date", "datetime", "length", "lower", "round", "trim", "upper"}


def format_table(columns: Sequence[str], rows: Sequence[Sequence[Cell]], limit: int) -> str:
    """Format the first `limit` rows as aligned columns."""
    cells = [[_format_cell(cell) for cell in row[:MAX_COLUMNS]] for row in (columns, *rows[:limit])]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    return "\n".join(lines + [f"… and {len(rows) - limit} more"] * (len(rows) > limit))


def _format_cell(cell: Cell) -> str:
    text = "NULL" if cell is None else " ".join(str(cell).replace("`", "ˋ").split()) or "''"
    return text if len(text) <= MAX_CELL else text[: MAX_CELL - 1] + "…"


@lru_cache(maxsize=256)
def preview_tables(tables: str, data: str) -> str:
    """Run the scripts, and format each table and its rows in a code block.

    The scripts are untrusted. They may only create and fill tables, with limits on steps and
    value length that bound time and memory.
    """
    steps = count(step=100)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.execute("PRAGMA temp_store=MEMORY")
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 2000)
        database.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, 50_000)
        database.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, 40)
        database.setlimit(sqlite3.SQLITE_LIMIT_VDBE_OP, _MAX_STEPS)
        database.set_progress_handler(lambda: next(steps) > _MAX_STEPS, 100)
        database.set_authorizer(_authorize)
        try:
            for script in (tables, data):
                # Nested subqueries can multiply while being compiled, before any step is counted.
                if re.search(r"\bselect\b", _LITERAL.sub(" ", script), re.IGNORECASE):
                    raise ValueError("use only CREATE TABLE and INSERT … VALUES")
                database.executescript(script)
            names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            shown = [_table(database, n) for (n,) in names.fetchall() if n != "sqlite_sequence"]
        except (sqlite3.Error, ValueError) as error:
            raise FormulaError(f"its tables and first data set cannot be shown: {error}") from None
    return "```\n" + "\n\n".join(shown) + "\n```"


def _authorize(action: int, _: str | None, name: str | None, *__: str | None) -> int:
    allowed = action in _ALLOWED or (action == sqlite3.SQLITE_FUNCTION and name in _FUNCTIONS)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _table(database: sqlite3.Connection, name: str) -> str:
    cursor = database.execute('SELECT * FROM "{}"'.format(name.replace('"', '""')))  # noqa: S608
    columns = [column[0] for column in cursor.description]
    return f"{_format_cell(name)}:\n{format_table(columns, cursor.fetchall(), SHOWN_ROWS)}"
