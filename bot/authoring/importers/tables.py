"""A table's rows as cards: pairs, or multiple choice."""

from dataclasses import replace

from bot.authoring.importers.card import Card, Option, Side, joined
from bot.authoring.importers.columns import Layout
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.options import by_position, by_text, listed, unlettered
from bot.authoring.importers.pile import Pile
from bot.authoring.importers.rows import Table
from bot.chat.text import clip
from bot.course.model import Format


def read_table(pile: Pile, table: Table, layout: Layout, place: str, sheet: str = "") -> None:
    """Add a table's cards. `place` is what comes before a row's number, such as "line"."""
    for row in table.titles:
        pile.skip(f"{place} {row.number}", f'"{clip(" ".join(row.cells), 40)}" is above the header')
    for column in table.filled:
        if column not in layout.used:
            name = table.heading(column) or column + 1
            pile.trim(f"{sheet} column {name}", "this column is not shown on the cards")
    show = Side
    for row in pile.upload.counting(table.rows):
        where = f"{place} {row.number}"
        with pile.reading(where):
            extras = [f"{row.cell(column)}" for column in layout.extras]
            card = Card(
                show(row.cell(layout.question)),
                show(row.cell(layout.answer)),
                solution=joined(*map(show, extras)),
                topic=(sheet, *map(row.cell, layout.topic)),
            )
            if layout.options:
                options = listed([row.cell(column) for column in layout.options])
                key = row.cell(layout.answer)
                right = by_position(key, options) or by_text(key, options)
                if not right:
                    raise CardError("its answer is none of its options")
                options = unlettered(options)
                wrong = tuple(Option(text) for at, text in enumerate(options) if at not in right)
                card = replace(
                    card, kind=Format.CHOICE, answer=show(options[right[0]]), wrong=wrong
                )
            pile.add(where, card)
