"""How well FSRS weights explain some reviews, and the weights that explain them best."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, STABILITY_MIN, UPPER_BOUNDS_PARAMETERS
from numpy.typing import NDArray

from bot.learner import forgetting
from bot.learner.forgetting import DECAY, History, Weights

Numbers = NDArray[np.float64]

# How far the logarithm of each weight is expected to stray.
_SPREAD = np.array([1.0] * 4 + [0.2] + [0.4] * 15 + [0.6])
_NUDGE = 1e-4
_ROUNDS = 12


class Reviews:
    """Many cards' histories, laid out so that all their nth reviews are worked at once."""

    def __init__(self, cards: Sequence[History]) -> None:
        cards = sorted((each for each in cards if len(each) > 1), key=len, reverse=True)
        self._steps = [
            np.array([each[n] for each in cards if len(each) > n]).T for n in range(len(cards[0]))
        ]
        days, ratings = np.concatenate(self._steps[1:], axis=1)
        before = [last[0, : step.shape[1]] for last, step in pairwise(self._steps)]
        self._spaced = days > np.concatenate(before)
        self._days, self._recalled = days[self._spaced], ratings[self._spaced] > 1

    def chances(self, candidates: Numbers) -> Numbers:
        """Predict each review on a later day than its card's last, by each row of weights."""
        w = list(candidates.T[:, :, None])
        last, rating = self._steps[0]
        stability = candidates[:, rating - 1]
        difficulty = np.clip(w[4] - np.exp(w[5] * (rating - 1)) + 1, 1, 10)
        easiest, found = w[4] - np.exp(w[5] * 3) + 1, []
        for day, rating in self._steps[1:]:
            stability, difficulty = stability[:, : len(day)], difficulty[:, : len(day)]
            gap = day - last[: len(day)]
            recall = forgetting.retained(w[DECAY], stability, gap)
            found.append(recall)
            state = (w, stability, difficulty, recall)
            ease = np.where(rating == 2, w[15], 1) * np.where(rating == 4, w[16], 1)
            lapsed = np.minimum(
                forgetting.relearned(*state), forgetting.lapse_ceiling(w, stability)
            )
            grown = stability * (1 + ease * forgetting.growth(*state))
            drill = np.exp(w[17] * (rating - 3 + w[18])) * stability ** -w[19]
            drilled = stability * np.maximum(drill, rating > 1)
            stability = np.where(gap == 0, drilled, np.where(rating == 1, lapsed, grown))
            stability = np.maximum(stability, STABILITY_MIN)
            moved = difficulty - w[6] * (rating - 3) * (10 - difficulty) / 9
            difficulty, last = np.clip(w[7] * easiest + (1 - w[7]) * moved, 1, 10), day
        spaced: Numbers = np.concatenate(found, axis=1)[:, self._spaced]
        return spaced.clip(1e-4, 1 - 1e-4)

    def most_likely(self, usual: Weights) -> Weights:
        """Fit by Fisher scoring, with a prior that holds weights near the usual ones."""

        def weights(strays: Numbers) -> Numbers:
            rows: Numbers = np.array(usual) * np.exp(np.clip(strays * _SPREAD, -20, 20))
            return rows.clip(LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS)

        stray, each = np.zeros(len(usual)), np.eye(len(usual))
        lengths = np.array([[0], [1], [0.5], [0.2], [0.05]])
        for _ in range(_ROUNDS):
            tried = self.chances(weights(np.vstack([stray, stray + _NUDGE * each])))
            chance, slopes = tried[0], (tried[1:] - tried[0]) / _NUDGE
            scaled = slopes / (chance * (1 - chance))
            # Unlike `@`, einsum starts no threads to compete with the tutor's own.
            curvature = np.einsum("in,jn->ij", scaled, slopes) + each
            pull = (scaled * (self._recalled - chance)).sum(axis=1) - stray
            options = stray + lengths * np.linalg.solve(curvature, pull)
            costs = self._losses(weights(options)).sum(axis=1) + (options**2).sum(axis=1) / 2
            stray = options[costs.argmin()]
            if costs[0] - costs.min() < 0.1:
                break
        return tuple(round(float(weight), 4) for weight in weights(stray[None])[0])

    def advantage(self, weights: Weights, rival: Weights, since: int) -> float:
        """Return the log loss that some weights save from a day on, in standard errors."""
        ours, theirs = self._losses(np.array([weights, rival]))[:, self._days >= since]
        saved = theirs - ours
        return float(saved.sum() / np.sqrt((saved**2).sum())) if saved.any() else 0

    def _losses(self, candidates: Numbers) -> Numbers:
        chances = self.chances(candidates)
        return -np.log(np.where(self._recalled, chances, 1 - chances))
