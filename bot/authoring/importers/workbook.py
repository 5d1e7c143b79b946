"""Imports Excel workbooks. Each sheet becomes a concept."""

import warnings
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

from bot.authoring.importers import limits
from bot.authoring.importers.archive import DAMAGED, Archive
from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.cells import format_cell
from bot.authoring.importers.columns import Layout, detect_layout, names_in
from bot.authoring.importers.deck import AmbiguousError, Deck, UnreadableError
from bot.authoring.importers.rows import Row, Table, make_row, make_table
from bot.authoring.importers.sides import SideRenderer
from bot.authoring.importers.tables import RowMeta, guess_markup, read_table
from bot.authoring.importers.upload import Upload

_MAX_CELLS = 30_000_000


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
                        if (row := make_row(number, map(format_cell, line))).cells:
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
