"""Imports Excel workbooks. Each sheet becomes a concept."""

import re
import warnings
from contextlib import closing
from datetime import date, datetime, time
from fractions import Fraction
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from bot.authoring.importers import limits
from bot.authoring.importers.archive import DAMAGED, Archive
from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.columns import Layout, detect_layout, names_in
from bot.authoring.importers.deck import AmbiguousError, Deck, UnreadableError
from bot.authoring.importers.rows import Row, Table, make_row, make_table
from bot.authoring.importers.sides import SideRenderer
from bot.authoring.importers.tables import RowMeta, guess_markup, read_table
from bot.authoring.importers.upload import Upload

_MAX_CELLS = 30_000_000
_FORMAT_DIRECTIVES = re.compile(r"\[(?!\$)[^\[\]]*\]|\[\$|-\w+\]|[_*].|[\\\"\]]")
_DIGITS = re.compile(r"[#0][#0,]*(?:\.([0#]+))?")
_DATE_PART = re.compile(r"y+|m+|d+")
_BY_LOCALE = "mm-dd-yy"
_ESCAPED = re.compile(r"_x(00[01][0-9A-F])_")


def read(upload: Upload) -> Deck:
    builder = DeckBuilder(upload)
    names = names_in(upload.columns)
    tables = {
        title: make_table(rows, names, f"{upload.stem} {title}")
        for title, rows in _read_sheets(builder).items()
    }
    layouts: dict[str, Layout] = {}
    unclear: dict[str, UnreadableError] = {}
    for title, table in tables.items():
        try:
            layouts[title] = detect_layout(table, upload.columns)
        except UnreadableError as error:
            unclear[title] = error
    if unclear:
        _skip_or_raise(builder, tables, unclear)
    sides = SideRenderer(builder.media)
    for title, layout in layouts.items():
        table = tables[title]
        metadata = RowMeta((title,) if len(layouts) > 1 or not _is_default_title(title) else ())
        render = guess_markup(sides, table, layout)
        read_table(builder, table, layout, render, f"sheet {title}, row", lambda _, o=metadata: o)  # type: ignore[misc]
    return builder.build("Excel workbook")


def _is_default_title(title: str) -> bool:
    return title.rstrip("1 ").lower() in ("sheet", "tabelle", "feuil", "hoja", "foglio", "лист")


def _skip_or_raise(
    builder: DeckBuilder, tables: dict[str, Table], unclear: dict[str, UnreadableError]
) -> None:
    """Skip the sheets with unclear columns, or raise their error if they hold most of the rows."""
    clear = sum(len(table.rows) for title, table in tables.items() if title not in unclear)
    by_size = sorted(unclear, key=lambda title: -len(tables[title].rows))
    ambiguous = [title for title in by_size if isinstance(unclear[title], AmbiguousError)]
    if not clear or sum(len(tables[title].rows) for title in ambiguous) > clear:
        raise unclear[(ambiguous or by_size)[0]]
    for title in unclear:
        reason = f"no question and answer columns were found for its {len(tables[title].rows)} rows"
        builder.skip(f"sheet {title}", reason)


def _read_sheets(builder: DeckBuilder) -> dict[str, list[Row]]:
    """Return the rows of every sheet that is neither hidden nor empty."""
    from openpyxl import load_workbook

    packed = _repack_xml(builder)
    sheets: dict[str, list[Row]] = {}
    lines = cells = kept = 0
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of styles and extensions that it does not keep.
            with closing(load_workbook(packed, True, data_only=True, keep_links=False)) as book:
                for sheet in book.worksheets:
                    if sheet.sheet_state != "visible":
                        builder.skip(f"sheet {sheet.title}", "it is hidden")
                        continue
                    sheet.reset_dimensions()  # Many writers state them wrongly.
                    for number, line in enumerate(sheet.iter_rows(), 1):
                        limits.check(lines := lines + 1, 3 * limits.ROWS, "rows")
                        limits.check(cells := cells + len(line), _MAX_CELLS, "cells")
                        if (row := make_row(number, map(_format_cell, line))).cells:
                            sheets.setdefault(sheet.title, []).append(row)
                            limits.check_rows(kept := kept + 1)
    except (UnreadableError, MemoryError):
        raise
    except Exception as error:  # openpyxl can raise any exception on bad XML.
        raise UnreadableError(DAMAGED) from error
    return sheets


def _repack_xml(builder: DeckBuilder) -> BytesIO:
    """Zip only the XML parts, so that openpyxl reads nothing whose size is unchecked."""
    archive = Archive(builder.upload.content)
    parts = [name for name in archive.sizes if name.endswith((".xml", ".rels"))]
    size = sum(archive.sizes[name] for name in parts)
    limits.check_size(size, limits.WORKBOOK_BYTES, "for a workbook once unpacked")
    if any(name.startswith("xl/media/") for name in archive.sizes):
        builder.warn("the workbook", "pictures in a workbook are not imported")
    packed = BytesIO()
    with ZipFile(packed, "w") as copy:
        for name in parts:
            copy.writestr(name, archive.read(name))
    return packed


def _format_cell(cell: Any) -> str:
    """Format a cell as Excel displays it, so "007" is preserved. An error like #N/A gives ""."""
    if cell.value is None or cell.data_type == "e":
        return ""
    match value := cell.value:
        case str():
            text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value)
            return text.replace("\r\n", "\n").replace("\r", "\n")
        case bool():
            return str(value).upper()
        case int() | float():
            return _format_number(value, _number_format(cell))
        case date():
            return _format_date(value, _number_format(cell).lower())
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
    return str(value)


def _number_format(cell: Any) -> str:
    return _FORMAT_DIRECTIVES.sub("", (cell.number_format or "")[:100].split(";")[0])


def _format_number(value: float, pattern: str) -> str:
    if fraction := re.search(r"\?/(\?{1,4}|\d+)", pattern):
        largest = 10 ** len(fraction[1]) - 1 if "?" in fraction[1] else int(fraction[1]) or 1
        exact = Fraction(abs(value)).limit_denominator(largest)
        whole, part = divmod(exact, 1) if "# " in pattern else (0, exact)
        return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0")
    digits = _DIGITS.findall(pattern)
    if len(digits) != 1 or not (found := _DIGITS.search(pattern)):
        return f"{value:.15g}"
    whole_part, places = found[0].partition(".")[0], len(found[1] or "")
    size = abs(value) * (100 if "%" in pattern else 1)
    width = whole_part.count("0") + (places + 1 if places else 0)
    text = f"{size:,.{places}f}" if "," in whole_part else f"{size:0{width}.{places}f}"
    if "#" in (found[1] or ""):
        text = text.rstrip("0").rstrip(".")
    return f"{'-' * (value < 0)}{pattern[: found.start()]}{text}{pattern[found.end() :]}"


def _format_date(value: date, pattern: str) -> str:
    if isinstance(value, datetime) and "h" in pattern and value.time() != time():
        return value.isoformat(" ", "seconds" if value.second else "minutes")
    if pattern == _BY_LOCALE or "h" in pattern or not _DATE_PART.search(pattern):
        return f"{value:%Y-%m-%d}"
    parts = {
        "d": str(value.day), "dd": f"{value:%d}", "ddd": f"{value:%a}", "dddd": f"{value:%A}",
        "m": str(value.month), "mm": f"{value:%m}", "mmm": f"{value:%b}", "mmmm": f"{value:%B}",
        "yy": f"{value:%y}",
    }  # fmt: skip
    return _DATE_PART.sub(lambda part: parts.get(part[0], str(value.year)), pattern)
