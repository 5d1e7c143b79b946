"""Converts table rows to basic, cloze or multiple-choice cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bot.authoring.importers import cloze
from bot.authoring.importers.card import Card, Side, joined
from bot.authoring.importers.columns import Layout
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.markup import is_html
from bot.authoring.importers.names import fingerprint
from bot.authoring.importers.options import as_choice, key_reader, listed, unlettered
from bot.authoring.importers.pile import Pile
from bot.authoring.importers.rows import Row, Table
from bot.authoring.importers.sides import Show, Sides
from bot.chat.text import clip


@dataclass(frozen=True, slots=True)
class Origin:
    """A row's deck path and Anki GUID, and whether it also makes a reversed card."""

    topic: tuple[str, ...] = ()
    guid: str = ""
    both_ways: bool = False


def guessed_markup(sides: Sides, table: Table, layout: Layout) -> Show:
    """Choose between HTML and plain text for a table that does not say which it holds."""
    cells = (row.cell(column) for row in table.rows for column in layout.used)
    return sides.html if is_html(cells) else sides.plain


def read_table(
    pile: Pile,
    table: Table,
    layout: Layout,
    show: Show,
    place: str = "line",
    origin: Callable[[Row], Origin] = lambda _: Origin(),
) -> None:
    """Add a table's cards to `builder`. `place` precedes row numbers in messages."""
    for row in table.titles:
        pile.skip(f"{place} {row.number}", f'"{clip(" ".join(row.cells), 40)}" is above the header')
    if table.header and table.header_is_guessed:
        cells = clip(", ".join(table.header.cells), 60)
        pile.trim(f"{place} {table.header.number}", f'"{cells}" was read as the header')
    for column in sorted(set(table.filled) - layout.used):
        name = f"column {table.heading(column) or column + 1}"
        pile.trim(f"{place.rpartition(' ')[0]} {name}", "this column is not shown on the cards")
    reader = _Rows(table, layout, show)
    for row in pile.upload.counting(table.rows):
        where = f"{place} {row.number}"
        with pile.reading(where):
            for card in reader.cards(row, origin(row)):
                pile.add(where, card)


class _Rows:
    def __init__(self, table: Table, layout: Layout, show: Show) -> None:
        self.table, self.layout, self.show = table, layout, show
        keyed = table.rows if layout.options else ()
        self.meant = key_reader([(row.cell(layout.answer), self._options(row)) for row in keyed])

    def cards(self, row: Row, origin: Origin) -> Iterator[Card]:
        layout = self.layout
        if self.table.header and row.cells == self.table.header.cells:
            raise CardError("it repeats the header")
        made = dict(self._made(row, origin))
        note = fingerprint(origin.guid or row.cell(layout.question))
        extras = joined(*(self._extra(row, column) for column in layout.extras))
        if extras and not self.table.header and 0 in made and not made[0].answer:
            # Anki's second field is often a sound or a picture, with the meaning after it.
            made[0], extras = replace(made[0], answer=joined(made[0].answer, extras)), Side()
        for ordinal, card in made.items():
            yield replace(
                card,
                id=f"{note}-{ordinal}" if origin.guid else "",
                note=note if origin.guid or len(made) > 1 else "",
                hint=joined(*(self.show(row.cell(column)) for column in layout.hint)).text,
                solution=joined(card.solution, extras),
                topic=(*origin.topic, *map(row.cell, layout.topic)),
            )

    def _made(self, row: Row, origin: Origin) -> Iterator[tuple[int, Card]]:
        show, layout = self.show, self.layout
        front, back = row.cell(layout.question), row.cell(layout.answer)
        if cloze.has_gaps(front):
            sentence = cloze.parse(front)
            for number in cloze.numbers(sentence):
                question = show(cloze.asked(sentence, number))
                answer = cloze.hidden(sentence, number, show)
                yield number - 1, Card(question, answer, solution=show(back))
            return
        options = self._options(row)
        wrong = listed([row.cell(column) for column in layout.wrong])
        if any(options):
            if not (right := self.meant(back, options)):
                raise CardError(f'its answer, "{clip(back, 40)}", is none of its options')
            yield 0, as_choice(show(front), list(map(show, unlettered(options))), right)
        elif any(wrong) and back:
            yield 0, as_choice(show(front), list(map(show, (back, *wrong))), [0])
        else:
            also = tuple(show(text).text for c in layout.also for text in listed([row.cell(c)]))
            yield 0, Card(show(front), show(back), also=also)
            if origin.both_ways:
                yield 1, Card(show(back), show(front))

    def _options(self, row: Row) -> list[str]:
        return listed([row.cell(column) for column in self.layout.options])

    def _extra(self, row: Row, column: int) -> Side:
        side = self.show(row.cell(column))
        heading = self.table.heading(column).replace("_", " ")
        # "noun" or "12" means little without its heading, while a sentence speaks for itself.
        if heading and side.text and " " not in side.text:
            return replace(side, text=f"{heading}: {side.text}")
        return side
