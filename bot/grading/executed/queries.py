"""Comparing a query's results with the reference's, data set by data set."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.chat.text import counted
from bot.course.tables import Cell, grid
from bot.grading.executed.stops import STOPS, fenced

Row = tuple[Cell, ...]
SHOWN_ROWS = 3


@dataclass(frozen=True)
class Result:
    """What came of one query on one data set."""

    columns: Sequence[str] = ()
    rows: Sequence[Row] = ()
    read: bool = False
    """Whether the query looked at any table."""
    made: bool = True
    """Whether the tables could be made."""
    error: str = ""
    stopped: str = ""

    @property
    def failure(self) -> str:
        """Finish a sentence that begins with the query, if the query failed."""
        return STOPS[self.stopped] if self.stopped else self.error and f"fails: {self.error}"


@dataclass(frozen=True)
class Expected:
    """The reference's result on one data set, and its results when ties fall other ways."""

    result: Result
    others: Sequence[Result] = ()

    @property
    def settled(self) -> bool:
        """Whether every right query must give these rows."""
        rows = Counter(self.result.rows)
        return not self.result.failure and all(Counter(o.rows) == rows for o in self.others)

    def admits(self, got: Result, *, ordered: bool) -> bool:
        if got.failure or len(got.columns) != len(self.result.columns):
            return False
        if not self.settled:
            same = list if ordered else Counter
            return any(same(got.rows) == same(each.rows) for each in (self.result, *self.others))
        if Counter(got.rows) != Counter(self.result.rows):
            return False
        return not ordered or self.out_of_order(got) is None

    def out_of_order(self, got: Result) -> int | None:
        """Return where the first misplaced rows begin. Rows that tie may come in any order."""
        rows = self.result.rows
        ends = set(range(1, len(rows) + 1)).intersection(
            *(_level(rows, o.rows) for o in self.others)
        )
        missed = ends - _level(rows, got.rows)
        return max((end for end in ends if end < min(missed)), default=0) if missed else None


def _level(first: Sequence[Row], second: Sequence[Row]) -> set[int]:
    """Return each length at which two lists have so far held the same rows."""
    owed: Counter[Row] = Counter()
    lengths = set()
    for length, pair in enumerate(zip(first, second, strict=False), 1):
        for row, change in zip(pair, (1, -1), strict=True):
            owed[row] += change
            if not owed[row]:
                del owed[row]
        if not owed:
            lengths.add(length)
    return lengths


def read_results(lines: Sequence[bytes], count: int) -> list[Result]:
    """Read the sandbox's report. A query that was stopped is not tried on later data sets."""
    results = [Result(**json.loads(line)) for line in lines]
    results = [replace(r, rows=[tuple(map(_rounded, row)) for row in r.rows]) for r in results]
    return (results + results[-1:] * count)[:count]


def _rounded(cell: Cell) -> Cell:
    # Sums taken in another order differ in their last digits.
    inexact = isinstance(cell, float) and not cell.is_integer()
    return round(float(f"{cell:.11g}"), 11) if inexact else cell


def rearranged(got: Result, columns: Sequence[str]) -> Result:
    """Put a result's columns in the given order, if it has just those names."""
    own, wanted = ([name.lower() for name in names] for names in (got.columns, columns))
    if sorted(own) != sorted(wanted):
        return got
    places = [own.index(name) for name in wanted]
    return replace(got, rows=[tuple(row[place] for place in places) for row in got.rows])


def feedback(got: Result, expected: Expected, *, hidden: bool) -> str:
    """Show the learner's own error, or the first rows that differ."""
    wanted = expected.result
    if got.error:
        return f"Your query doesn't run:\n{fenced(got.error)}"
    if got.stopped:
        return f"Your query {got.failure}."
    if len(got.columns) != len(wanted.columns):
        return f"Your query gives {counted(len(got.columns), 'column')}, not {len(wanted.columns)}."
    lead = "It fits the rows shown, but not other data in the same tables.\n" if hidden else ""
    mine, theirs = Counter(got.rows), Counter(wanted.rows)
    if mine == theirs:
        start = expected.out_of_order(got) or 0
        lead += f"The rows are right, but from row {start + 1} their order is not."
        parts = [("Expected", wanted, wanted.rows[start:]), ("Yours", got, got.rows[start:])]
    else:
        lead += f"Your query gives {counted(len(got.rows), 'row')}"
        lead += ", but not the right ones." if mine.total() == theirs.total() else ""
        lead += f", not {theirs.total()}." if mine.total() != theirs.total() else ""
        missing, extra = list((theirs - mine).elements()), list((mine - theirs).elements())
        parts = [("Missing", wanted, missing), ("Not expected", got, extra)]
    tables = (
        f"{title}:\n{fenced(grid(result.columns, rows, SHOWN_ROWS))}"
        for title, result, rows in parts
        if rows
    )
    return "\n".join([lead, *tables])
