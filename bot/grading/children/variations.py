"""More data sets from one, to catch a query that only prints the expected rows.

Rows are dropped, or a column's values are moved. No column gains a NULL or leaves its range, the
constraints hold, and nothing is left pointing at a missing row, so equivalent queries still agree.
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
class Link:
    """Columns of one table whose values all appear in columns of another."""

    child: str
    columns: tuple[int, ...]
    parent: str
    targets: tuple[int, ...]

    def kept(self, data: Data) -> Rows:
        """Return the child's rows that point at nothing, or at a row that exists."""
        known = {tuple(row[i] for i in self.targets) for row in data[self.parent]}
        keys = ((row, tuple(row[i] for i in self.columns)) for row in data[self.child])
        return [row for row, key in keys if key in known or "NULL" in key]


def variations(database: sqlite3.Connection, reference: str) -> Iterator[str]:
    """Yield scripts, each of which turns the database into a different valid one."""
    listed = "SELECT name FROM sqlite_master WHERE type = ? AND name NOT GLOB 'sqlite_*'"
    columns = {
        table: [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", row)]
        for row in database.execute(listed, ["table"]).fetchall()
        for table in row
    }
    data = {table: _rows(database, table, names) for table, names in columns.items()}
    links = [*_declared(database, columns), *_implied(columns, data)]
    triggers = "".join(f"DROP TRIGGER {_q(n)};" for (n,) in database.execute(listed, ["trigger"]))
    fixed = {(link.child, i) for link in links for i in link.columns if link.child == link.parent}
    fixed |= {(link.parent, i) for link in links for i in link.targets}
    keys = fixed | {(link.child, i) for link in links for i in link.columns}
    ways = (_thinned(data, links), _dealt(data, fixed), _on_edge(data, columns, keys, reference))
    mixed = chain.from_iterable(zip_longest(*ways))
    valid = (new for new in mixed if new and _holds(new, data, links))
    scripts = (triggers + _script(new, data, columns) for new in valid)
    size = sum(map(len, data.values())) + 1
    yield from islice(
        (s for s in scripts if _runs(database, s)), min(MAX_SETS, MAX_ROWS // size + 2)
    )


def _q(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _rows(database: sqlite3.Connection, table: str, names: list[str]) -> Rows:
    cells = ", ".join(f"quote({_q(name)})" for name in names)
    return database.execute(f"SELECT {cells} FROM {_q(table)}").fetchall()  # noqa: S608


def _declared(database: sqlite3.Connection, columns: Mapping[str, list[str]]) -> Iterator[Link]:
    tables = {table.lower(): table for table in columns}
    pointers = (
        'SELECT k.id, lower(k."table"), c.cid, p.cid FROM pragma_foreign_key_list(?1) k '
        'JOIN pragma_table_info(?1) c ON c.name = k."from" COLLATE NOCASE '
        'JOIN pragma_table_info(k."table") p '
        'ON coalesce(p.name = k."to" COLLATE NOCASE, p.pk = k.seq + 1)'
    )
    for child in columns:
        found = database.execute(pointers, [child]).fetchall()
        for key in sorted({row[0] for row in found}):
            _, parents, own, targets = zip(*(row for row in found if row[0] == key), strict=True)
            if parents[0] in tables:
                yield Link(child, own, tables[parents[0]], targets)


def _implied(columns: Mapping[str, list[str]], data: Data) -> Iterator[Link]:
    """Find what looks like a foreign key, since people rely on those that nobody declared."""
    places = [(table, i, name) for table, names in columns.items() for i, name in enumerate(names)]
    for parent, target, key in places:
        if len({row[target] for row in data[parent]}) < len(data[parent]):
            continue
        for child, column, name in places:
            if (child, column) == (parent, target) or name.lower() == "id":
                continue
            stem = _KEYLIKE.sub("", name).lower()
            named = [table for table in columns if stem and table.lower().startswith(stem[:4])]
            plausible = parent in named if named else _KEYLIKE.search(name) or child == parent
            link = Link(child, (column,), parent, (target,))
            if (name == key or (target == 0 and plausible)) and link.kept(data) == data[child]:
                yield link


def _thinned(data: Data, links: list[Link]) -> Iterator[Data]:
    """Drop each third of a table in turn, with whatever pointed at those rows."""
    for third in range(3):
        for table, rows in data.items():
            new = {**data, table: [row for i, row in enumerate(rows) if i % 3 != third]}
            sound = [link for link in links if link.kept(data) == data[link.child]]
            while broken := next((k for k in sound if k.kept(new) != new[k.child]), None):
                new[broken.child] = broken.kept(new)
            yield new


def _dealt(data: Data, fixed: set[tuple[str, int]]) -> Iterator[Data]:
    """Move one column's values down by a row."""
    for table, rows in data.items():
        for i in range(len(rows[0]) if rows else 0):
            if (table, i) not in fixed:
                moved = [(*row[:i], rows[r - 1][i], *row[i + 1 :]) for r, row in enumerate(rows)]
                if len(set(moved)) == len(set(rows)):
                    yield {**data, table: moved}


def _on_edge(
    data: Data, columns: Mapping[str, list[str]], keys: set[tuple[str, int]], reference: str
) -> Iterator[Data]:
    """Give rows the very number that the reference compares with, which tells > from >=."""
    for name, edge in re.findall(r"(\w+)\s*[<>]=?\s*(\d{1,15})(?![\w.])", reference):
        for table, rows in data.items():
            for i, column in enumerate(columns[table]):
                if column.lower() != name.lower() or (table, i) in keys:
                    continue
                values = [float(row[i]) for row in rows if re.fullmatch(r"-?[\d.]+", row[i])]
                if values and min(values) < int(edge) < max(values) and int(edge) not in values:
                    moved = [(*row[:i], edge, *row[i + 1 :]) for row in rows]
                    yield {
                        **data,
                        table: [new if r % 2 else rows[r] for r, new in enumerate(moved)],
                    }


def _holds(new: Data, old: Data, links: list[Link]) -> bool:
    emptied = any(old[table] and not rows for table, rows in new.items())
    sound = (link for link in links if link.kept(old) == old[link.child])
    return new != old and not emptied and all(k.kept(new) == new[k.child] for k in sound)


def _script(new: Data, old: Data, columns: Mapping[str, list[str]]) -> str:
    return "".join(
        f"DELETE FROM {_q(table)};"  # noqa: S608
        f"INSERT INTO {_q(table)} ({', '.join(map(_q, columns[table]))}) VALUES "
        + ", ".join(f"({', '.join(row)})" for row in rows)
        + ";"
        for table, rows in new.items()
        if rows != old[table]
    )


def _runs(database: sqlite3.Connection, script: str) -> bool:
    try:
        database.executescript(f"BEGIN; {script}")
    except sqlite3.IntegrityError:
        return False
    finally:
        database.rollback()
    return True
