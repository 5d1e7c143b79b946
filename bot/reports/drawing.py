"""Figures as PNG pictures that read well on a phone. Slow: call it off the event loop."""

from collections import Counter
from functools import lru_cache
from io import BytesIO
from itertools import cycle
from threading import Lock
from typing import TYPE_CHECKING

from bot.course.figure import Figure, Mark

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's colours, which stay distinct for colour-blind readers.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
_STYLE = {"font.size": 14, "text.parse_math": False}
_one_at_a_time = Lock()  # Matplotlib's settings and font cache are shared between threads.


@lru_cache(maxsize=64)
def draw(figure: Figure) -> bytes:
    """Return the figure as a PNG file."""
    import matplotlib.figure  # Takes half a second, which most turns never need.

    with _one_at_a_time, matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        canvas = matplotlib.figure.Figure(figsize=(6, 4.2), dpi=150, layout="constrained")
        axes = canvas.subplots()
        targets = [x for mark in figure.marks if mark.kind == "line" for x in mark.xs]
        for mark, colour in zip(figure.marks, cycle(COLOURS)):
            _add(axes, mark, colour, targets)
        _frame(axes, figure)
        if any(mark.label for mark in figure.marks):
            canvas.legend(loc="outside lower center", ncols=2, frameon=False, fontsize=13)
        picture = BytesIO()
        canvas.savefig(picture, format="png", metadata={"Software": None})
    return picture.getvalue()


def _add(axes: "Axes", mark: Mark, colour: str, targets: list[float]) -> None:
    label = mark.label or None
    match mark.kind:
        case "curve":
            axes.plot(mark.xs, mark.ys, color=colour, linewidth=3, label=label)
        case "area":
            axes.fill_between(mark.xs, mark.ys, color=colour, alpha=0.3, linewidth=0, label=label)
        case "band":
            axes.axvspan(*mark.xs, color=colour, alpha=0.18, linewidth=0, label=label)
        case "line":
            for x in mark.xs:
                axes.axvline(x, color=colour, linewidth=2.5, linestyle="--", label=label)
                label = None
        case "dots":
            piles = Counter(mark.xs)
            points = [(x, height + 1) for x, count in piles.items() for height in range(count)]
            xs, ys = [x for x, _ in points], [y for _, y in points]
            axes.scatter(xs, ys, s=170, color=colour, edgecolors="white", zorder=3, label=label)
            axes.set_ylim(0, max(4, *piles.values(), 0) + 1)
        case "intervals":
            for row, (low, high) in enumerate(zip(mark.xs, mark.ys, strict=True), start=1):
                caught = all(low <= target <= high for target in targets)
                shade = colour if caught else "#C1121F"
                axes.plot([low, high], [row, row], color=shade, linewidth=2.5 if caught else 4)
                axes.plot((low + high) / 2, row, "o", color=shade, markersize=4)
            axes.plot([], [], color=colour, linewidth=2.5, label=label)


def _frame(axes: "Axes", figure: Figure) -> None:
    axes.set_title(figure.title, fontweight="bold", fontsize=15, wrap=True)
    axes.set(xlim=(figure.x.low, figure.x.high), xlabel=figure.x.label)
    axes.spines[["top", "right"]].set_visible(False)
    if figure.y:
        axes.set_ylim(figure.y.low, figure.y.high)
    if figure.y and figure.y.label:
        axes.set_ylabel(figure.y.label)
    else:
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)
