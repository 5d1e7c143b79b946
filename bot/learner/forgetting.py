"""FSRS's curves as plain arithmetic, for asking "what if" of many cards or many weights at once.

The `fsrs` library rates real cards, and a test holds these to it. Each function takes numbers or
numpy arrays alike.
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
"""The place of the weight that shapes the forgetting curve."""


def retained(decay: Any, stability: Any, days: Any) -> Any:
    """Return the chance of recall some days after a review. At `stability` days it is 90%."""
    return (1 + (0.9 ** (-1 / decay) - 1) * days / stability) ** -decay


def growth(w: Sequence[Any], stability: Any, difficulty: Any, recall: Any) -> Any:
    """Return the part of itself that stability gains from an answer rated Good."""
    return e ** w[8] * (11 - difficulty) * stability ** -w[9] * (e ** ((1 - recall) * w[10]) - 1)


def relearned(w: Sequence[Any], stability: Any, difficulty: Any, recall: Any) -> Any:
    """Return stability after a lapse, which is then held to `lapse_ceiling`."""
    spacing = e ** ((1 - recall) * w[14])
    return w[11] * difficulty ** -w[12] * ((stability + 1) ** w[13] - 1) * spacing


def lapse_ceiling(w: Sequence[Any], stability: Any) -> Any:
    return stability / e ** (w[17] * w[18])
