"""Three ways for a simulated learner to forget. The tutor is told nothing about any of them.

Each holds one memory. `strength` is 1 for a typical learner and fact, and larger for a better one.
"""

import math
from datetime import UTC, datetime, timedelta
from typing import Protocol

import fsrs

_EPOCH = datetime(2027, 1, 1, tzinfo=UTC)
_FSRS = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Memory(Protocol):
    """One thing that has been studied at least once."""

    def recall(self, day: int) -> float: ...

    def study(self, day: int, recalled: bool) -> None: ...


class Fsrs:
    """The FSRS library's default memory, with its clock run faster or slower."""

    def __init__(self, strength: float) -> None:
        self._card, self._strength, self._last = fsrs.Card(card_id=0, due=_EPOCH), strength, 0

    def recall(self, day: int) -> float:
        return _FSRS.get_card_retrievability(self._card, self._when(day))

    def study(self, day: int, recalled: bool) -> None:
        rating = fsrs.Rating.Good if recalled else fsrs.Rating.Again
        self._card, _ = _FSRS.review_card(self._card, rating, self._when(day))
        self._last = day

    def _when(self, day: int) -> datetime:
        days = day - self._last
        felt = max(round(days / self._strength), min(days, 1))
        return (self._card.last_review or _EPOCH) + timedelta(days=felt)


class HalfLife:
    """Exponential decay. A success multiplies the half-life, the more so if it was a struggle."""

    def __init__(self, strength: float) -> None:
        self._first, self._half_life, self._last = 7 * strength, 0.0, 0

    def recall(self, day: int) -> float:
        return 2 ** ((self._last - day) / self._half_life)

    def study(self, day: int, recalled: bool) -> None:
        if not self._half_life:
            self._half_life = self._first * (4 if recalled else 1)
        elif day > self._last and recalled:
            self._half_life *= 2 + 3 * (1 - self.recall(day))
        elif day > self._last:
            self._half_life = max(self._first, 0.7 * self._half_life)
        self._last = day


class Traces:
    """After ACT-R: every study leaves a trace, which fades faster if the memory was fresh."""

    def __init__(self, strength: float) -> None:
        self._threshold, self._traces = -0.4 - 0.3 * math.log(strength), []

    def recall(self, day: int) -> float:
        return 1 / (1 + math.exp((self._threshold - math.log(self._activation(day))) / 0.3))

    def study(self, day: int, recalled: bool) -> None:
        trace = (day, 0.25 + 0.15 * self._activation(day))
        known_already = recalled and not self._traces
        self._traces += [trace] * (2 if known_already else 1)

    def _activation(self, day: int) -> float:
        return sum(max(day - then, 1) ** -decay for then, decay in self._traces)


MEMORIES = {"fsrs": Fsrs, "half-life": HalfLife, "traces": Traces}
