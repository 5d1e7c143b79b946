"""Renders figures as PNGs sized for a phone. Slow: call it off the event loop."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import cycle
from threading import Lock
from typing import TYPE_CHECKING
from warnings import catch_warnings

from bot.chat.text import clip
from bot.course.figure import Figure, Mark
from bot.learner.mastery import HIGH, WEAK

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure as Canvas

# Okabe and Ito's colours, which stay distinct for colour-blind readers.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
_STYLE = {
    "font.size": 14,
    "text.parse_math": False,
    # Chat apps round a picture's corners.
    "figure.constrained_layout.w_pad": 0.15,
    "figure.constrained_layout.h_pad": 0.1,
}
_LABEL_WIDTH = 335
_lock = Lock()  # Matplotlib's settings and font cache are shared between threads.


@lru_cache(maxsize=64)
def draw(figure: Figure) -> bytes:

    def paint(canvas: "Canvas") -> None:
        axes = canvas.subplots()
        targets = [x for mark in figure.marks if mark.kind == "line" for x in mark.xs]
        for mark, colour in zip(figure.marks, cycle(COLOURS)):
            _add_mark(axes, mark, colour, targets)
        _style_axes(axes, figure)
        if any(mark.label for mark in figure.marks):
            canvas.legend(loc="outside lower center", ncols=2, frameon=False, fontsize=13)

    return render_png(paint, height=4.2)


def draw_bars(title: str, rows: Sequence[tuple[str, float]]) -> bytes:
    """Return a bar chart of (label, fraction) rows as a PNG file."""
    return render_png(
        lambda canvas: add_bars(canvas.subplots(), title, rows), 0.7 + 0.62 * len(rows)
    )


def render_png(paint: Callable[["Canvas"], None], height: float) -> bytes:
    import matplotlib.figure  # Takes half a second, which most turns never need.

    with _lock, matplotlib.rc_context(_STYLE), catch_warnings(action="ignore"):  # type: ignore[arg-type]
        canvas = matplotlib.figure.Figure(figsize=(6, height), dpi=150, layout="constrained")
        paint(canvas)
        picture = BytesIO()
        canvas.savefig(picture, format="png", metadata={"Software": None})
    return picture.getvalue()


def add_bars(axes: "Axes", title: str, rows: Sequence[tuple[str, float]]) -> None:
    """Draw fractions as bars. Labels go above the bars, so long ones take no extra width."""
    for place, (name, share) in enumerate(rows):
        shown = round(share, 2)  # Two bars that read the same must look the same.
        colour = COLOURS[2] if shown >= HIGH else COLOURS[0] if shown >= WEAK else COLOURS[1]
        axes.barh(place, [1, share], height=0.3, color=["#E6E6E6", colour])
        axes.text(0, place - 0.22, _fit_label(name) or f"Topic {place + 1}")
        axes.text(1, place - 0.22, f"{share:.0%}", ha="right", fontweight="bold")
    axes.set(xlim=(0, 1), ylim=(len(rows) - 0.7, -0.7))
    axes.set_title(title, fontweight="bold", fontsize=15, loc="left")
    axes.set_axis_off()


def _fit_label(name: str) -> str:
    """Truncate a label to fit, or return "" if the font lacks its letters."""
    from matplotlib.font_manager import FontProperties, findfont, get_font
    from matplotlib.textpath import text_to_path

    font, name = FontProperties(), clip(name, 60)
    drawable = get_font(findfont(font)).get_charmap()
    if any(letter.isalpha() and ord(letter) not in drawable for letter in name):
        return ""
    name = "".join(letter for letter in name if ord(letter) in drawable).strip()
    while text_to_path.get_text_width_height_descent(name, font, ismath=False)[0] > _LABEL_WIDTH:
        name = clip(name, len(name) - 1)
    return name


def _add_mark(axes: "Axes", mark: Mark, colour: str, targets: list[float]) -> None:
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
                covers = all(low <= target <= high for target in targets)
                shade = colour if covers else "#C1121F"
                axes.plot([low, high], [row, row], color=shade, linewidth=2.5 if covers else 4)
                axes.plot((low + high) / 2, row, "o", color=shade, markersize=4)
            axes.plot([], [], color=colour, linewidth=2.5, label=label)


def _style_axes(axes: "Axes", figure: Figure) -> None:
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
