"""Anki's "Notes in Plain Text" export, with its `#key:value` lines."""

import re
from dataclasses import replace

from bot.authoring.importers import exported
from bot.authoring.importers.columns import lay_out, names_in
from bot.authoring.importers.deck import Deck, UnreadableError
from bot.authoring.importers.delimited import delimiter_of, rows_of
from bot.authoring.importers.pile import Pile
from bot.authoring.importers.rows import Row, Table, row_of, table_of
from bot.authoring.importers.sides import Sides
from bot.authoring.importers.tables import Origin, guessed_markup, read_table
from bot.authoring.importers.upload import Upload

_SETTING = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):'
    r"(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_REVERSED = re.compile(r"revers|umgekehrt|invers|invertid|обратн|反転|翻转", re.IGNORECASE)
_OPTIONAL = re.compile(r"option|opcional|facultati|выбор|任意|可选", re.IGNORECASE)
_ABOUT = ("guid", "notetype", "deck", "tags")


def recognises(upload: Upload) -> bool:
    return any(_SETTING.match(line.strip()) for line in upload.text.lstrip().split("\n", 5)[:5])


def read(upload: Upload) -> Deck:
    lines = upload.text.split("\n")
    settings = _take_settings(lines)
    delimiter, body = _delimiter(settings.get("separator", "")), "\n".join(lines)
    if not delimiter or (delimiter not in body and "{{c" not in body):
        delimiter = delimiter_of(body)  # A spreadsheet may have changed the delimiter.
    about = {name: _position(settings, name) for name in _ABOUT}
    pile = Pile(upload)
    sides = Sides(pile.media)
    origins, rows = {}, []

    def fields(row: Row) -> Row:
        return row_of(row.number, (c for at, c in enumerate(row.cells) if at not in about.values()))

    for row in rows_of(pile, lines, delimiter):
        kind, deck = (row.cell(about[n]) or settings.get(n, "").strip() for n in _ABOUT[1:3])
        own = fields(row)
        both_ways = bool(_REVERSED.search(kind))
        if both_ways and _OPTIONAL.search(kind):
            both_ways, own = bool(own.cell(2)), replace(own, cells=own.cells[:2])
        origin = Origin(tuple(deck.split("::")), row.cell(about["guid"]), both_ways)
        if origin.guid.startswith(exported.GUID):
            with pile.reading(where := f"line {row.number}"):
                card = exported.card_of(origin.guid, own.cell(0), own.cell(1), sides)
                pile.add(where, replace(card, topic=origin.topic))
        else:
            origins[row.number] = origin
            rows.append(own)
    if not rows:
        return pile.deck("Anki text")
    if "columns" in settings:
        table = Table(rows, fields(row_of(0, settings["columns"].split(delimiter))))
    elif about["guid"] < 0:
        table = table_of(rows, names_in(upload.columns))
    else:
        table = Table(rows)
    layout = lay_out(table, upload.columns, in_order=True)
    declared = {"true": sides.html, "false": sides.plain}
    show = declared.get(_word(settings.get("html", ""))) or guessed_markup(sides, table, layout)
    read_table(pile, table, layout, show, origin=lambda row: origins[row.number])
    return pile.deck("Anki text")


def _take_settings(lines: list[str]) -> dict[str, str]:
    """Parse the `#key:value` lines at the top. Blank them, and comments, in `lines`."""
    settings = {}
    for at, line in enumerate(lines[:50]):
        if found := _SETTING.match(line.lstrip()):
            settings[found[1].lower()] = found[2]
        elif not line.startswith("#") or "\t" in line.strip():
            continue
        lines[at] = ""
    return settings


def _word(value: str) -> str:
    """Lower-case a value and strip the empty cells that a spreadsheet adds after it."""
    return value.strip(' \t,;"').lower()


def _delimiter(named: str) -> str:
    if len(word := _word(named)) > 1 and word not in _SEPARATORS:
        raise UnreadableError(f"The file's #separator is not one of {', '.join(_SEPARATORS)}.")
    return _SEPARATORS.get(word) or word or named.strip(' "')[:1]


def _position(settings: dict[str, str], name: str) -> int:
    number = _word(settings.get(f"{name} column", "0"))
    if not re.fullmatch("[0-9]{1,3}", number):
        raise UnreadableError(f"The file is damaged: its #{name} column is not a number.")
    return int(number) - 1
