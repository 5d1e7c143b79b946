"""Draws a figure in text. Each mark has its own glyph, so colour is not needed."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, pairwise
from math import ceil, floor, log10
from textwrap import wrap

from rich.text import Text

from bot.course.figure import Figure, Mark

MAX_COLUMNS = 61
TICK_COLUMNS = 6
CURVE_ROWS = 10
MAX_ROWS = 25
COLOURS = ("blue", "yellow", "green", "magenta", "cyan")
# From back to front.
GLYPHS = {
    "band": "░▒",
    "area": "▒▓░",
    "line": "│┊║",
    "curve": "•·×",
    "intervals": "─",
    "dots": "●○◆",
}
MISSED = ("═", "red")

Cell = tuple[str, str]
"""A glyph and its colour."""


def draw_text_chart(figure: Figure, width: int) -> Iterator[Text]:
    """Draw a figure, with its axis and legend, in at most `width` columns."""
    canvas = _Canvas(figure, max(min(width - 2, MAX_COLUMNS), 12))
    glyphs = {kind: cycle(each) for kind, each in GLYPHS.items()}
    styled = [
        (mark, (next(glyphs[mark.kind]), colour))
        for mark, colour in zip(figure.marks, cycle(COLOURS))
    ]
    for mark, cell in sorted(styled, key=lambda each: list(GLYPHS).index(each[0].kind)):
        canvas.add(mark, cell)
    yield from (Text(f"  {line}", "italic") for line in wrap(figure.title, canvas.columns))
    for row in reversed(range(canvas.rows)):
        cells = (canvas.cells.get((row, column), " ") for column in range(canvas.columns))
        line = Text.assemble("  ", *cells)
        line.rstrip()
        yield line
    yield from (Text(f"  {line}".rstrip(), "dim") for line in _axis(figure, canvas.columns))
    yield from (Text.assemble("  ", cell, f" {mark.label}") for mark, cell in styled if mark.label)


class _Canvas:
    def __init__(self, figure: Figure, columns: int) -> None:
        self._figure, self.columns = figure, columns
        self.cells: dict[tuple[int, int], Cell] = {}
        self.rows = min(max([3, *map(self._rows_for, figure.marks)]), MAX_ROWS)
        heights = [y for mark in figure.marks if mark.kind in ("curve", "area") for y in mark.ys]
        low, high = min([0, *heights]), max([0, *heights])
        self._low, self._high = (figure.y.low, figure.y.high) if figure.y else (low, high)

    def add(self, mark: Mark, cell: Cell) -> None:
        """Draw a mark. Whatever falls outside the axes is never printed."""
        all_rows = range(self.rows)
        match mark.kind:
            case "band":
                self._fill(all_rows, self._span(*mark.xs), cell)
            case "line":
                for x in mark.xs:
                    self._fill(all_rows, self._span(x, x), cell)
            case "area":
                for x, y in zip(mark.xs, mark.ys, strict=True):
                    self._fill(range(self._row(y) + 1), self._span(x, x), cell)
            case "curve":
                self._curve(mark, cell)
            case "dots":
                for column, count in Counter(map(self._column, mark.xs)).items():
                    self._fill(range(count), range(column, column + 1), cell)
            case "intervals":
                self._intervals(mark, cell)

    def _curve(self, mark: Mark, cell: Cell) -> None:
        peaks: dict[int, int] = {}
        for x, y in zip(mark.xs, mark.ys, strict=True):
            peaks[self._column(x)] = max(self._row(y), peaks.get(self._column(x), -1))
        self.cells |= {(row, column): cell for column, row in peaks.items()}
        # Join up the steep parts.
        for one, other in pairwise((row, column) for column, row in peaks.items()):
            (low, _), (high, column) = sorted((one, other))
            self._fill(range(low + 1, high), range(column, column + 1), cell)

    def _intervals(self, mark: Mark, cell: Cell) -> None:
        targets = [x for m in self._figure.marks if m.kind == "line" for x in m.xs]
        for row, (start, end) in enumerate(zip(mark.xs, mark.ys, strict=True)):
            covers = all(start <= target <= end for target in targets)
            self._fill(range(row, row + 1), self._span(start, end), cell if covers else MISSED)
        for column in map(self._column, targets):
            crossed = [r for r in range(self.rows) if self.cells.get((r, column)) == cell]
            self.cells |= {(row, column): ("┼", cell[1]) for row in crossed}

    def _rows_for(self, mark: Mark) -> int:
        if mark.kind == "dots":
            return max(Counter(map(self._column, mark.xs)).values(), default=0)
        return {"intervals": len(mark.xs), "curve": CURVE_ROWS, "area": CURVE_ROWS}.get(
            mark.kind, 0
        )

    def _fill(self, rows: range, columns: range, cell: Cell) -> None:
        self.cells |= {(row, column): cell for row in rows for column in columns}

    def _span(self, start: float, end: float) -> range:
        return range(self._column(start), self._column(end) + 1)

    def _column(self, x: float) -> int:
        return _cell_index(x, self._figure.x.low, self._figure.x.high, self.columns)

    def _row(self, y: float) -> int:
        return _cell_index(y, self._low, self._high, self.rows)


def _cell_index(value: float, low: float, high: float, count: int) -> int:
    """Return the cell that a value falls in, or the one just outside."""
    return round(min(max((value - low) / (high - low or 1) * (count - 1), -1), count))


def _axis(figure: Figure, columns: int) -> Iterator[str]:
    low, high = figure.x.low, figure.x.high
    min_step = (high - low) * TICK_COLUMNS / columns
    unit = 10.0 ** floor(log10(min_step))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= min_step)
    rule, numbers = ["─"] * columns, ""
    for tick in range(ceil(low / step), floor(high / step) + 1):
        column, label = _cell_index(tick * step, low, high, columns), f"{tick * step:g}"
        start = min(max(column - len(label) // 2, 0), columns - len(label))
        if start > len(numbers) or not numbers:
            rule[column], numbers = "┬", numbers.ljust(start) + label
    yield from ("".join(rule), numbers)
    yield from (line.center(columns) for line in wrap(figure.x.label, columns))
