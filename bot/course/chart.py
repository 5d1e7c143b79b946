"""The schema of a chart in a course file."""

from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field, model_validator

from bot.course.base import Formula, Line, Name, Part, Prose


class Control(Part):
    """The number that a chart's − and + buttons step through."""

    name: Name
    label: Line
    values: tuple[float, ...] = Field(min_length=2, max_length=20)
    start: float | None = None

    @model_validator(mode="after")
    def _check_start(self) -> Self:
        if self.start is not None and self.start not in self.values:
            raise ValueError("`start` must be one of the `values`")
        return self

    @property
    def first(self) -> int:
        """The position at which the chart opens."""
        return 0 if self.start is None else self.values.index(self.start)


class Axis(Part):
    """A fixed range, so that only the data moves when a chart is redrawn."""

    label: str = ""
    low: float = Field(default=0, alias="from")
    high: float = Field(alias="to")

    @model_validator(mode="after")
    def _check_range(self) -> Self:
        if self.low >= self.high:
            raise ValueError("`from` must be below `to`")
        return self


class Layer(Part):
    """One thing drawn on a chart."""

    kind: Literal["curve", "area", "dots", "line", "band", "intervals"]
    label: str = ""
    y: Formula = ""
    at: Formula = ""
    low: Formula = Field(default="", alias="from")
    high: Formula = Field(default="", alias="to")


class Chart(Part):
    """An interactive chart, redrawn for each value of its control."""

    title: Line
    caption: Prose
    control: Control
    let: Mapping[Name, Formula] = {}
    x: Axis
    y: Axis | None = None
    layers: tuple[Layer, ...] = Field(min_length=1, max_length=8)
