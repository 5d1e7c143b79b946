"""How hard an item or a concept has proved, over everyone's answers.

An answer keeps the estimates that it was judged by, so they can go on changing while replay of
one learner's log stays exact.
"""

from dataclasses import dataclass

from bot.learner.evidence import Answer, Grader


@dataclass(frozen=True)
class Estimate:
    """How much harder something is than was assumed, in log-odds, and the variance of that."""

    shift: float = 0.0
    doubt: float = 1.3


UNMEASURED = Estimate()


def refine(item: Estimate, concept: Estimate, answer: Answer) -> tuple[Estimate, Estimate]:
    """Return the estimates for an answer's item and concept once it has been counted."""
    gauge = answer.gauge
    if gauge is None or answer.help or answer.grader is Grader.SELF:
        return item, concept
    # A surprise says little about the item while little is known about the learner.
    trust = 1 / (1 + gauge.doubt * gauge.chance * (1 - gauge.chance))
    return (
        _moved(item, answer.right, gauge.chance, trust),
        _moved(concept, answer.right, gauge.cold, 1),
    )


def _moved(estimate: Estimate, right: bool, expected: float, weight: float) -> Estimate:
    doubt = 1 / (1 / estimate.doubt + weight * expected * (1 - expected))
    return Estimate(estimate.shift - weight * doubt * (right - expected), doubt)
