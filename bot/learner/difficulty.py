"""Estimates of item difficulty, concept difficulty and momentum, learned from all learners.

Each answer stores the estimates used for it, so replaying a log stays exact as they change.
"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.learner.evidence import Answer, Grader

_NEWCOMER_ANSWERS = 5  # Later ones are mostly reviews, which would make every concept look easy.


class EstimateUpdate(NamedTuple):
    """One answer's log-likelihood gradient for an estimate, and the precision that it adds."""

    gradient: float = 0.0
    precision: float = 0.0


@dataclass(frozen=True)
class Estimate:
    """An offset from the assumed value, with its variance."""

    shift: float = 0.0
    variance: float = 1.3

    def after(self, update: EstimateUpdate) -> "Estimate":
        variance = 1 / (1 / self.variance + update.precision)
        return Estimate(self.shift + variance * update.gradient, variance)


PRIOR_ESTIMATE = Estimate()


class QuestionEstimates(NamedTuple):
    """The estimates that apply to one question."""

    item: Estimate = PRIOR_ESTIMATE
    """How much harder it is than its label, in log-odds."""
    concept: Estimate = PRIOR_ESTIMATE
    """How much harder its concept is for a newcomer, in log-odds."""
    momentum: Estimate = PRIOR_ESTIMATE
    """How much better recent answers on the concept predict than all answers do."""


def estimate_keys(answer: Answer, seen_before: bool) -> tuple[str, str, str]:
    """Return the keys of an answer's item, concept and momentum estimates.

    An item seen before has its own key, because it is easier the second time.
    """
    item = f"{'again' if seen_before else 'first'} {answer.version} {answer.item}"
    return item, f"concept {answer.concept}", f"momentum {answer.concept}"


def estimate_updates(answer: Answer, earlier: int) -> tuple[EstimateUpdate, ...]:
    """Return the update to each estimate. `earlier` counts previous answers on the concept."""
    prediction, nothing = answer.prediction, EstimateUpdate()
    if prediction is None or answer.help or answer.grader is Grader.SELF:
        return nothing, nothing, nothing

    def update(expected: float, slope: float, weight: float = 1) -> EstimateUpdate:
        surprise, variance = answer.right - expected, expected * (1 - expected)
        return EstimateUpdate(weight * slope * surprise, weight * slope**2 * variance)

    probability = prediction.probability
    # A surprise says little about the item while little is known about the learner.
    reliability = 1 / (1 + prediction.variance * probability * (1 - probability))
    return (
        update(probability, -1, reliability) if answer.authored else nothing,
        update(prediction.cold_start_probability, -1) if earlier < _NEWCOMER_ANSWERS else nothing,
        update(probability, prediction.momentum_slope),
    )
