"""The likelihood of review histories under FSRS weights, and its maximisation."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, STABILITY_MIN, UPPER_BOUNDS_PARAMETERS
from numpy.typing import NDArray

from bot.learner import forgetting
from bot.learner.forgetting import DECAY, History, Weights

FloatArray = NDArray[np.float64]

# The prior standard deviation of each weight's logarithm.
_PRIOR_SD = np.array([1.0] * 4 + [0.2] + [0.4] * 15 + [0.6])
_EPSILON = 1e-4
_MAX_ITERATIONS = 12


class ReviewBatch:
    """Many cards' histories, as arrays that vectorise over every card's nth review."""

    def __init__(self, cards: Sequence[History]) -> None:
        cards = sorted((each for each in cards if len(each) > 1), key=len, reverse=True)
        self._steps = [
            np.array([each[n] for each in cards if len(each) > n]).T for n in range(len(cards[0]))
        ]
        days, ratings = np.concatenate(self._steps[1:], axis=1)
        before = [last[0, : step.shape[1]] for last, step in pairwise(self._steps)]
        self._spaced = days > np.concatenate(before)
        self._days, self._recalled = days[self._spaced], ratings[self._spaced] > 1

    def predict(self, candidates: FloatArray) -> FloatArray:
        """Predict recall at each spaced review, for each row of weights."""
        w = list(candidates.T[:, :, None])
        last, rating = self._steps[0]
        stability = candidates[:, rating - 1]
        difficulty = np.clip(w[4] - np.exp(w[5] * (rating - 1)) + 1, 1, 10)
        easiest, recalls = w[4] - np.exp(w[5] * 3) + 1, []
        for day, rating in self._steps[1:]:
            stability, difficulty = stability[:, : len(day)], difficulty[:, : len(day)]
            gap = day - last[: len(day)]
            recall = forgetting.forgetting_curve(w[DECAY], stability, gap)
            recalls.append(recall)
            state = (w, stability, difficulty, recall)
            ease = np.where(rating == 2, w[15], 1) * np.where(rating == 4, w[16], 1)
            lapsed = np.minimum(
                forgetting.lapse_stability(*state), forgetting.max_lapse_stability(w, stability)
            )
            grown = stability * (1 + ease * forgetting.stability_gain(*state))
            same_day_gain = np.exp(w[17] * (rating - 3 + w[18])) * stability ** -w[19]
            same_day = stability * np.maximum(same_day_gain, rating > 1)
            stability = np.where(gap == 0, same_day, np.where(rating == 1, lapsed, grown))
            stability = np.maximum(stability, STABILITY_MIN)
            moved = difficulty - w[6] * (rating - 3) * (10 - difficulty) / 9
            difficulty, last = np.clip(w[7] * easiest + (1 - w[7]) * moved, 1, 10), day
        spaced: FloatArray = np.concatenate(recalls, axis=1)[:, self._spaced]
        return spaced.clip(1e-4, 1 - 1e-4)

    def fit(self, baseline: Weights) -> Weights:
        """Fit weights by Fisher scoring, with a prior centred on `baseline`."""

        def weights(offsets: FloatArray) -> FloatArray:
            rows: FloatArray = np.array(baseline) * np.exp(np.clip(offsets * _PRIOR_SD, -20, 20))
            return rows.clip(LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS)

        offset, identity = np.zeros(len(baseline)), np.eye(len(baseline))
        step_sizes = np.array([[0], [1], [0.5], [0.2], [0.05]])
        for _ in range(_MAX_ITERATIONS):
            tried = self.predict(weights(np.vstack([offset, offset + _EPSILON * identity])))
            recall, slopes = tried[0], (tried[1:] - tried[0]) / _EPSILON
            scaled = slopes / (recall * (1 - recall))
            # Unlike `@`, einsum starts no threads to compete with the tutor's own.
            curvature = np.einsum("in,jn->ij", scaled, slopes) + identity
            gradient = (scaled * (self._recalled - recall)).sum(axis=1) - offset
            options = offset + step_sizes * np.linalg.solve(curvature, gradient)
            costs = self._losses(weights(options)).sum(axis=1) + (options**2).sum(axis=1) / 2
            offset = options[costs.argmin()]
            if costs[0] - costs.min() < 0.1:
                break
        return tuple(round(float(weight), 4) for weight in weights(offset[None])[0])

    def z_score(self, weights: Weights, rival: Weights, since: int) -> float:
        """Return the log loss saved over `rival` from day `since` on, in standard errors."""
        ours, theirs = self._losses(np.array([weights, rival]))[:, self._days >= since]
        saved = theirs - ours
        return float(saved.sum() / np.sqrt((saved**2).sum())) if saved.any() else 0

    def _losses(self, candidates: FloatArray) -> FloatArray:
        predicted = self.predict(candidates)
        return -np.log(np.where(self._recalled, predicted, 1 - predicted))
