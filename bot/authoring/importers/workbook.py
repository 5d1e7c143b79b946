"""Imports Excel workbooks. Each sheet becomes a concept."""

import warnings
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

from bot.authoring.importers import limits
from bot.authoring.importers.archive import DAMAGED, Archive
from bot.authoring.importers.cells import shown
from bot.authoring.importers.columns import Layout, lay_out, names_in
from bot.authoring.importers.deck import AmbiguousError, Deck, UnreadableError
from bot.authoring.importers.pile import Pile
from bot.authoring.importers.rows import Row, Table, row_of, table_of
from bot.authoring.importers.sides import Sides
from bot.authoring.importers.tables import Origin, guessed_markup, read_table
from bot.authoring.importers.upload import Upload

_MAX_CELLS = 30_000_000


def read(upload: Upload) -> Deck:
    pile = Pile(upload)
    names = names_in(upload.columns)
    tables = {
        title: table_of(rows, names, f"{upload.stem} {title}")
        for title, rows in _sheets(pile).items()
    }
    layouts: dict[str, Layout] = {}
    unclear: dict[str, UnreadableError] = {}
    for title, table in tables.items():
        try:
            layouts[title] = lay_out(table, upload.columns)
        except UnreadableError as error:
            unclear[title] = error
    if unclear:
        _settle(pile, tables, unclear)
    sides = Sides(pile.media)
    for title, layout in layouts.items():
        table = tables[title]
        origin = Origin((title,) if len(layouts) > 1 or not _is_unnamed(title) else ())
        show = guessed_markup(sides, table, layout)
        read_table(pile, table, layout, show, f"sheet {title}, row", lambda _, o=origin: o)  # type: ignore[misc]
    return pile.deck("Excel workbook")


def _is_unnamed(title: str) -> bool:
    return title.rstrip("1 ").lower() in ("sheet", "tabelle", "feuil", "hoja", "foglio", "лист")


def _settle(pile: Pile, tables: dict[str, Table], unclear: dict[str, UnreadableError]) -> None:
    """Skip the sheets with unclear columns, or raise their error if they hold most of the rows."""
    clear = sum(len(table.rows) for title, table in tables.items() if title not in unclear)
    by_size = sorted(unclear, key=lambda title: -len(tables[title].rows))
    open_to_choice = [title for title in by_size if isinstance(unclear[title], AmbiguousError)]
    if not clear or sum(len(tables[title].rows) for title in open_to_choice) > clear:
        raise unclear[(open_to_choice or by_size)[0]]
    for title in unclear:
        reason = f"no question and answer columns were found for its {len(tables[title].rows)} rows"
        pile.skip(f"sheet {title}", reason)


def _sheets(pile: Pile) -> dict[str, list[Row]]:
    """Return the rows of every sheet that is neither hidden nor empty."""
    from openpyxl import load_workbook

    packed = _repacked(pile)
    sheets: dict[str, list[Row]] = {}
    lines = cells = kept = 0
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of styles and extensions that it does not keep.
            with closing(load_workbook(packed, True, data_only=True, keep_links=False)) as book:
                for sheet in book.worksheets:
                    if sheet.sheet_state != "visible":
                        pile.skip(f"sheet {sheet.title}", "it is hidden")
                        continue
                    sheet.reset_dimensions()  # Many writers state them wrongly.
                    for number, line in enumerate(sheet.iter_rows(), 1):
                        limits.check(lines := lines + 1, 3 * limits.ROWS, "rows")
                        limits.check(cells := cells + len(line), _MAX_CELLS, "cells")
                        if (row := row_of(number, map(shown, line))).cells:
                            sheets.setdefault(sheet.title, []).append(row)
                            limits.check_rows(kept := kept + 1)
    except (UnreadableError, MemoryError):
        raise
    except Exception as error:  # openpyxl can raise any exception on bad XML.
        raise UnreadableError(DAMAGED) from error
    return sheets


def _repacked(pile: Pile) -> BytesIO:
    """Zip only the XML parts, so that openpyxl reads nothing whose size is unchecked."""
    archive = Archive(pile.upload.content)
    parts = [name for name in archive.sizes if name.endswith((".xml", ".rels"))]
    size = sum(archive.sizes[name] for name in parts)
    limits.check_size(size, limits.WORKBOOK_BYTES, "for a workbook once unpacked")
    if any(name.startswith("xl/media/") for name in archive.sizes):
        pile.trim("the workbook", "pictures in a workbook are not imported")
    packed = BytesIO()
    with ZipFile(packed, "w") as copy:
        for name in parts:
            copy.writestr(name, archive.read(name))
    return packed
