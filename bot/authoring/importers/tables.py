"""Converts table rows to basic, cloze or multiple-choice cards."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bot.authoring.importers import cloze
from bot.authoring.importers.builder import DeckBuilder
from bot.authoring.importers.card import Card, Side, joined
from bot.authoring.importers.columns import Layout
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.html_text import is_html
from bot.authoring.importers.names import fingerprint
from bot.authoring.importers.options import choice_card, key_matcher, split_options, strip_letters
from bot.authoring.importers.rows import Row, Table
from bot.authoring.importers.sides import Render, SideRenderer
from bot.authoring.importers.surplus_cells import mend_rows
from bot.chat.text import clip


@dataclass(frozen=True, slots=True)
class RowMeta:
    """A row's deck path and Anki GUID, and whether it also makes a reversed card."""

    topic: tuple[str, ...] = ()
    guid: str = ""
    both_ways: bool = False


def guess_markup(sides: SideRenderer, table: Table, layout: Layout) -> Render:
    """Choose between HTML and plain text for a table that does not say which it holds."""
    cells = (row.cell(column) for row in table.rows for column in layout.used)
    return sides.html if is_html(cells) else sides.plain


def read_table(
    builder: DeckBuilder,
    table: Table,
    layout: Layout,
    render: Render,
    place: str = "line",
    meta: Callable[[Row], RowMeta] = lambda _: RowMeta(),
) -> None:
    """Add a table's cards to `builder`. `place` precedes row numbers in messages."""
    table = mend_rows(table, layout)
    for row in table.titles:
        builder.skip(
            f"{place} {row.number}", f'"{clip(" ".join(row.cells), 40)}" is above the header'
        )
    if table.header and table.header_is_guessed:
        cells = clip(", ".join(table.header.cells), 60)
        builder.warn(f"{place} {table.header.number}", f'"{cells}" was read as the header')
    for column in sorted(set(table.filled) - layout.used):
        name = f"column {table.heading(column) or column + 1}"
        builder.warn(f"{place.rpartition(' ')[0]} {name}", "this column is not shown on the cards")
    reader = _RowReader(table, layout, render)
    for row in builder.upload.with_progress(table.rows):
        where = f"{place} {row.number}"
        with builder.skip_on_error(where):
            for card in reader.cards(row, meta(row)):
                builder.add(where, card)


class _RowReader:
    def __init__(self, table: Table, layout: Layout, render: Render) -> None:
        self.table, self.layout, self.render = table, layout, render
        keyed = table.rows if layout.options else ()
        self.match_key = key_matcher(
            [(row.cell(layout.answer), self._options(row)) for row in keyed]
        )
        # Anki separates tags with spaces, but where there are commas a tag may have several words.
        cells = (row.cell(column) for column in layout.tags for row in table.rows)
        self.between_tags = "[,;|]" if any(re.search("[,;|]", cell) for cell in cells) else r"\s"

    def cards(self, row: Row, meta: RowMeta) -> Iterator[Card]:
        layout = self.layout
        if self.table.header and row.cells == self.table.header.cells:
            raise CardError("it repeats the header")
        made = dict(self._base_cards(row, meta))
        note = fingerprint(meta.guid or row.cell(layout.question))
        extras = joined(*(self._extra(row, column) for column in layout.extras))
        if extras and not self.table.header and 0 in made and not made[0].answer:
            # Anki's second field is often a sound or a picture, with the meaning after it.
            made[0], extras = replace(made[0], answer=joined(made[0].answer, extras)), Side()
        for ordinal, card in made.items():
            yield replace(
                card,
                id=f"{note}-{ordinal}" if meta.guid else "",
                note=note if meta.guid or len(made) > 1 else "",
                hint=joined(*(self.render(row.cell(column)) for column in layout.hint)).text,
                solution=joined(card.solution, extras),
                topic=(*meta.topic, *map(row.cell, layout.topic)),
                tags=tuple(self._tags(row)),
            )

    def _base_cards(self, row: Row, meta: RowMeta) -> Iterator[tuple[int, Card]]:
        render, layout = self.render, self.layout
        front, back = row.cell(layout.question), row.cell(layout.answer)
        if cloze.has_gaps(front):
            sentence = cloze.parse(front)
            for number in cloze.numbers(sentence):
                question = render(cloze.question(sentence, number))
                answer = cloze.answer(sentence, number, render)
                yield number - 1, Card(question, answer, solution=render(back))
            return
        options = self._options(row)
        wrong = split_options([row.cell(column) for column in layout.wrong])
        keys = [back, *filter(None, map(row.cell, layout.more_keys))]
        if any(options):
            right = sorted({at for key in keys for at in self._match(key, options)})
            yield 0, choice_card(render(front), list(map(render, strip_letters(options))), right)
        elif any(wrong) and back:
            if self.table.heading(layout.answer).casefold().endswith("s"):  # "correct answers"
                keys = [key for cell in keys for key in split_options([cell]) if key]
            sides = list(map(render, (*keys, *wrong)))
            # The columns put the right options first, which is no order to show them in.
            yield 0, replace(choice_card(render(front), sides, range(len(keys))), options=())
        else:
            also = tuple(
                render(text).text for c in layout.also for text in split_options([row.cell(c)])
            )
            also += tuple(render(key).text for key in keys[1:])
            yield 0, Card(render(front), render(back), also=also)
            if meta.both_ways:
                yield 1, Card(render(back), render(front))

    def _match(self, key: str, options: list[str]) -> list[int]:
        if not (right := self.match_key(key, options)):
            raise CardError(f'its answer, "{clip(key, 40)}", is none of its options')
        return right

    def _tags(self, row: Row) -> Iterator[str]:
        for column in self.layout.tags:
            yield from (
                tag.strip(" #[]'\"") for tag in re.split(self.between_tags, row.cell(column))
            )

    def _options(self, row: Row) -> list[str]:
        return split_options([row.cell(column) for column in self.layout.options])

    def _extra(self, row: Row, column: int) -> Side:
        side = self.render(row.cell(column))
        heading = self.table.heading(column).replace("_", " ")
        # "noun" or "12" means little without its heading, while a sentence speaks for itself.
        if heading and side.text and " " not in side.text:
            return replace(side, text=f"{heading}: {side.text}")
        return side
