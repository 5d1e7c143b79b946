"""Estimates of item difficulty, concept difficulty and momentum, learned from all learners.

Each answer stores the estimates used for it, so replaying a log stays exact as they change.
"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.learner.evidence import Answer, Grader

_NEWCOMER_ANSWERS = 5  # Later ones are mostly reviews, which would make every concept look easy.


class Finding(NamedTuple):
    """One answer's log-likelihood gradient for an estimate, and the precision that it adds."""

    pull: float = 0.0
    precision: float = 0.0


@dataclass(frozen=True)
class Estimate:
    """An offset from the assumed value, with its variance."""

    shift: float = 0.0
    doubt: float = 1.3

    def after(self, update: Finding) -> "Estimate":
        variance = 1 / (1 / self.doubt + update.precision)
        return Estimate(self.shift + variance * update.pull, variance)


UNMEASURED = Estimate()


class Measures(NamedTuple):
    """The estimates that apply to one question."""

    item: Estimate = UNMEASURED
    """How much harder it is than its label, in log-odds."""
    concept: Estimate = UNMEASURED
    """How much harder its concept is for a newcomer, in log-odds."""
    momentum: Estimate = UNMEASURED
    """How much better recent answers on the concept predict than all answers do."""


def subjects(answer: Answer, again: bool) -> tuple[str, str, str]:
    """Return the keys of an answer's item, concept and momentum estimates.

    An item seen before has its own key, because it is easier the second time.
    """
    item = f"{'again' if again else 'first'} {answer.version} {answer.item}"
    return item, f"concept {answer.concept}", f"momentum {answer.concept}"


def estimate_updates(answer: Answer, earlier: int) -> tuple[Finding, Finding, Finding]:
    """Return the update to each estimate. `earlier` counts previous answers on the concept."""
    prediction, nothing = answer.gauge, Finding()
    if prediction is None or answer.help or answer.grader is Grader.SELF:
        return nothing, nothing, nothing

    def update(expected: float, slope: float, weight: float = 1) -> Finding:
        variance = expected * (1 - expected)
        return Finding(weight * slope * (answer.right - expected), weight * slope**2 * variance)

    # A surprise says little about the item while little is known about the learner.
    reliability = 1 / (1 + prediction.doubt * prediction.chance * (1 - prediction.chance))
    return (
        update(prediction.chance, -1, reliability) if answer.authored else nothing,
        update(prediction.cold, -1) if earlier < _NEWCOMER_ANSWERS else nothing,
        update(prediction.chance, prediction.swing),
    )
