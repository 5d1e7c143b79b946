"""FSRS's formulas, for numbers or numpy arrays. Used to fit weights and to plan reviews.

Real cards are scheduled by the `fsrs` library, and a test checks that the two agree.
"""

from collections.abc import Sequence
from math import e
from typing import Any

from fsrs.scheduler import DEFAULT_PARAMETERS

Weights = tuple[float, ...]
"""FSRS's 21 parameters."""

History = Sequence[tuple[int, int]]
"""One card's reviews in order: each a day's number and a rating from 1 to 4."""

DEFAULT: Weights = tuple(DEFAULT_PARAMETERS)
DECAY = 20
"""The index of the forgetting curve's decay among the weights."""


def forgetting_curve(decay: Any, stability: Any, days: Any) -> Any:
    """Return the probability of recall `days` after a review. At `stability` days it is 90%."""
    return (1 + (0.9 ** (-1 / decay) - 1) * days / stability) ** -decay


def stability_gain(w: Sequence[Any], stability: Any, difficulty: Any, recall: Any) -> Any:
    """Return the relative increase in stability from a review rated Good."""
    return e ** w[8] * (11 - difficulty) * stability ** -w[9] * (e ** ((1 - recall) * w[10]) - 1)


def lapse_stability(w: Sequence[Any], stability: Any, difficulty: Any, recall: Any) -> Any:
    """Return stability after a lapse. Callers cap it at `max_lapse_stability`."""
    spacing = e ** ((1 - recall) * w[14])
    return w[11] * difficulty ** -w[12] * ((stability + 1) ** w[13] - 1) * spacing


def max_lapse_stability(w: Sequence[Any], stability: Any) -> Any:
    return stability / e ** (w[17] * w[18])
