"""Inserting a row in place of the one that has its key."""

from collections.abc import Mapping, Sequence
from functools import cache

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects.sqlite import insert


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Write rows that all have the same columns. Of an existing row, only those change."""
    if rows:
        connection.execute(_statement(table, tuple(rows[0])), rows)


@cache
def _statement(table: Table, names: tuple[str, ...]) -> Executable:
    row = insert(table)
    if rest := {name: row.excluded[name] for name in names if not table.c[name].primary_key}:
        return row.on_conflict_do_update(table.primary_key, set_=rest)
    return row.on_conflict_do_nothing()
