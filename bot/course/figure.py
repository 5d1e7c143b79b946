"""Evaluates a chart at one value of its control, giving numbers to draw."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.course.chart import Axis, Chart, Layer
from bot.course.formulas import FormulaError, Value, evaluate, number
from bot.course.placeholders import evaluate_let, fill

POINTS = 160


@dataclass(frozen=True)
class Mark:
    """One thing to draw. `xs` and `ys` are a curve's points, or intervals' low and high ends."""

    kind: str
    label: str
    xs: tuple[float, ...]
    ys: tuple[float, ...] = ()


@dataclass(frozen=True)
class Figure:
    """An evaluated chart. `caption` describes it in words."""

    title: str
    caption: str
    x: Axis
    y: Axis | None
    marks: tuple[Mark, ...]


def plot(chart: Chart, position: int) -> Figure:
    """Evaluate a chart with its control at the given position."""
    names = evaluate_let(chart.let, {chart.control.name: chart.control.values[position]})
    marks = tuple(_mark(layer, chart.x, names) for layer in chart.layers)
    return Figure(fill(chart.title, names), fill(chart.caption, names), chart.x, chart.y, marks)


def _mark(layer: Layer, axis: Axis, names: Mapping[str, Value]) -> Mark:
    label = fill(layer.label, names)

    def values(field: str, formula: str) -> tuple[float, ...]:
        if not formula:
            raise FormulaError(f"a layer of kind {layer.kind} needs `{field}`")
        value = evaluate(formula, names)
        members = value if isinstance(value, tuple) else (value,)
        return tuple(member for member in members if isinstance(member, float))

    match layer.kind:
        case "curve" | "area":
            low = max(number(layer.low, names), axis.low) if layer.low else axis.low
            high = min(number(layer.high, names), axis.high) if layer.high else axis.high
            xs = tuple(round(low + (high - low) * i / POINTS, 6) for i in range(POINTS + 1))
            ys = tuple(round(number(layer.y, {**names, "x": x}), 8) for x in xs)
            return Mark(layer.kind, label, xs, ys)
        case "band":
            return Mark(layer.kind, label, (number(layer.low, names), number(layer.high, names)))
        case "intervals":
            lows, highs = values("from", layer.low), values("to", layer.high)
            if len(lows) != len(highs):
                raise FormulaError("`from` and `to` must be lists of one length")
            return Mark(layer.kind, label, lows, highs)
        case "dots" | "line":
            return Mark(layer.kind, label, values("at", layer.at))
