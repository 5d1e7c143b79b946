"""Generates variations of a data set, to catch a query that hard-codes the expected rows.

Rows are dropped, or a column's values are moved. No column gains a NULL or leaves its range, the
constraints hold, and no foreign key refers to a missing row, so equivalent queries still agree.
"""

import re
import sqlite3
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

MAX_SETS = 24
MAX_ROWS = 12_000

Rows = list[tuple[str, ...]]
"""Each cell is an SQL literal."""
Data = Mapping[str, Rows]

_KEYLIKE = re.compile(r"(?i:(^|_)(id|key|code|no))$|[a-z]I[dD]$")


@dataclass(frozen=True)
class ForeignKey:
    """A declared or inferred foreign key. Columns are given by index."""

    child: str
    columns: tuple[int, ...]
    parent: str
    targets: tuple[int, ...]

    def valid_rows(self, data: Data) -> Rows:
        """Return the child rows whose key is NULL or refers to an existing parent row."""
        known = {tuple(row[i] for i in self.targets) for row in data[self.parent]}
        keys = ((row, tuple(row[i] for i in self.columns)) for row in data[self.child])
        return [row for row, key in keys if key in known or "NULL" in key]


def variations(db: sqlite3.Connection, reference: str) -> Iterator[str]:
    """Yield scripts, each of which turns the database into a different valid one."""
    query = "SELECT name FROM sqlite_master WHERE type = ? AND name NOT GLOB 'sqlite_*'"
    columns = {
        table: [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", row)]
        for row in db.execute(query, ["table"]).fetchall()
        for table in row
    }
    data = {table: _rows(db, table, names) for table, names in columns.items()}
    fks = [*_declared_keys(db, columns), *_inferred_keys(columns, data)]
    triggers = "".join(f"DROP TRIGGER {_quote(n)};" for (n,) in db.execute(query, ["trigger"]))
    fixed = {(fk.child, i) for fk in fks for i in fk.columns if fk.child == fk.parent}
    fixed |= {(fk.parent, i) for fk in fks for i in fk.targets}
    keys = fixed | {(fk.child, i) for fk in fks for i in fk.columns}
    strategies = (
        _drop_rows(data, fks),
        _rotate_columns(data, fixed),
        _add_boundary_values(data, columns, keys, reference),
    )
    mixed = chain.from_iterable(zip_longest(*strategies))
    valid = (new for new in mixed if new and _is_valid(new, data, fks))
    scripts = (triggers + _script(new, data, columns) for new in valid)
    size = sum(map(len, data.values())) + 1
    yield from islice((s for s in scripts if _executes(db, s)), min(MAX_SETS, MAX_ROWS // size + 2))


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _rows(db: sqlite3.Connection, table: str, names: list[str]) -> Rows:
    cells = ", ".join(f"quote({_quote(name)})" for name in names)
    return db.execute(f"SELECT {cells} FROM {_quote(table)}").fetchall()  # noqa: S608


def _declared_keys(
    db: sqlite3.Connection, columns: Mapping[str, list[str]]
) -> Iterator[ForeignKey]:
    tables = {table.lower(): table for table in columns}
    query = (
        'SELECT k.id, lower(k."table"), c.cid, p.cid FROM pragma_foreign_key_list(?1) k '
        'JOIN pragma_table_info(?1) c ON c.name = k."from" COLLATE NOCASE '
        'JOIN pragma_table_info(k."table") p '
        'ON coalesce(p.name = k."to" COLLATE NOCASE, p.pk = k.seq + 1)'
    )
    for child in columns:
        found = db.execute(query, [child]).fetchall()
        for key in sorted({row[0] for row in found}):
            _, parents, own, targets = zip(*(row for row in found if row[0] == key), strict=True)
            if parents[0] in tables:
                yield ForeignKey(child, own, tables[parents[0]], targets)


def _inferred_keys(columns: Mapping[str, list[str]], data: Data) -> Iterator[ForeignKey]:
    """Infer undeclared foreign keys from names and values, because queries rely on them too."""
    fields = [(table, i, name) for table, names in columns.items() for i, name in enumerate(names)]
    for parent, target, key in fields:
        if len({row[target] for row in data[parent]}) < len(data[parent]):
            continue
        for child, column, name in fields:
            if (child, column) == (parent, target) or name.lower() == "id":
                continue
            stem = _KEYLIKE.sub("", name).lower()
            named = [table for table in columns if stem and table.lower().startswith(stem[:4])]
            plausible = parent in named if named else _KEYLIKE.search(name) or child == parent
            fk = ForeignKey(child, (column,), parent, (target,))
            if (name == key or (target == 0 and plausible)) and fk.valid_rows(data) == data[child]:
                yield fk


def _drop_rows(data: Data, fks: list[ForeignKey]) -> Iterator[Data]:
    """Drop each third of a table in turn, along with the rows that refer to the dropped ones."""
    for third in range(3):
        for table, rows in data.items():
            new = {**data, table: [row for i, row in enumerate(rows) if i % 3 != third]}
            satisfied = [fk for fk in fks if fk.valid_rows(data) == data[fk.child]]
            while broken := next((k for k in satisfied if k.valid_rows(new) != new[k.child]), None):
                new[broken.child] = broken.valid_rows(new)
            yield new


def _rotate_columns(data: Data, fixed: set[tuple[str, int]]) -> Iterator[Data]:
    """Move one column's values down by a row."""
    for table, rows in data.items():
        for i in range(len(rows[0]) if rows else 0):
            if (table, i) not in fixed:
                moved = [(*row[:i], rows[r - 1][i], *row[i + 1 :]) for r, row in enumerate(rows)]
                if len(set(moved)) == len(set(rows)):
                    yield {**data, table: moved}


def _add_boundary_values(
    data: Data, columns: Mapping[str, list[str]], keys: set[tuple[str, int]], reference: str
) -> Iterator[Data]:
    """Set cells to the number that the reference compares with, to distinguish > from >=."""
    for name, bound in re.findall(r"(\w+)\s*[<>]=?\s*(\d{1,15})(?![\w.])", reference):
        for table, rows in data.items():
            for i, column in enumerate(columns[table]):
                if column.lower() != name.lower() or (table, i) in keys:
                    continue
                values = [float(row[i]) for row in rows if re.fullmatch(r"-?[\d.]+", row[i])]
                if values and min(values) < int(bound) < max(values) and int(bound) not in values:
                    moved = [(*row[:i], bound, *row[i + 1 :]) for row in rows]
                    yield {
                        **data,
                        table: [new if r % 2 else rows[r] for r, new in enumerate(moved)],
                    }


def _is_valid(new: Data, old: Data, fks: list[ForeignKey]) -> bool:
    emptied = any(old[table] and not rows for table, rows in new.items())
    satisfied = (fk for fk in fks if fk.valid_rows(old) == old[fk.child])
    return new != old and not emptied and all(k.valid_rows(new) == new[k.child] for k in satisfied)


def _script(new: Data, old: Data, columns: Mapping[str, list[str]]) -> str:
    return "".join(
        f"DELETE FROM {_quote(table)};"  # noqa: S608
        f"INSERT INTO {_quote(table)} ({', '.join(map(_quote, columns[table]))}) VALUES "
        + ", ".join(f"({', '.join(row)})" for row in rows)
        + ";"
        for table, rows in new.items()
        if rows != old[table]
    )


def _executes(db: sqlite3.Connection, script: str) -> bool:
    try:
        db.executescript(f"BEGIN; {script}")
    except sqlite3.IntegrityError:
        return False
    finally:
        db.rollback()
    return True
