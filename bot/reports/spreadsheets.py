"""Writes rows as a CSV file in which nobody's text is a formula."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

NO_GRADE = "-"
"""How Moodle writes an empty grade. A lone minus is no formula."""


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    sheet = StringIO()
    csv.writer(sheet).writerows([_escape(cell) for cell in row] for row in rows)
    return sheet.getvalue().encode("utf-8-sig")  # Without a BOM, Excel misreads all but ASCII.


def _escape(cell: object) -> object:
    is_text = isinstance(cell, str) and cell != NO_GRADE
    return f"'{cell}" if is_text and str(cell).lstrip().startswith(("=", "+", "-", "@")) else cell
