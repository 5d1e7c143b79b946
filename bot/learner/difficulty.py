"""What everyone's answers say about a course: how hard it is, and how much a run of answers means.

An answer keeps the estimates that it was judged by, so they can go on changing while replay of
one learner's log stays exact.
"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.learner.evidence import Answer, Grader

_FIRST_ANSWERS = 5  # Later ones are mostly reviews, which would make every concept look easy.


class Finding(NamedTuple):
    """What one answer says about an estimate: the pull on it, and the precision that it adds."""

    pull: float = 0.0
    precision: float = 0.0


@dataclass(frozen=True)
class Estimate:
    """How far something is from what was assumed, and the variance of that."""

    shift: float = 0.0
    doubt: float = 1.3

    def after(self, finding: Finding) -> "Estimate":
        doubt = 1 / (1 / self.doubt + finding.precision)
        return Estimate(self.shift + doubt * finding.pull, doubt)


UNMEASURED = Estimate()


class Measures(NamedTuple):
    """The estimates that bear on one question."""

    item: Estimate = UNMEASURED
    """How much harder it is than its label, in log-odds."""
    concept: Estimate = UNMEASURED
    """How much harder its concept is for a newcomer, in log-odds."""
    momentum: Estimate = UNMEASURED
    """How far, on its concept, the latest answers predict better than the whole record."""


def subjects(answer: Answer, again: bool) -> tuple[str, str, str]:
    """Name what each of a question's measures is of. A question is easier once it has been met."""
    item = f"{'again' if again else 'first'} {answer.version} {answer.item}"
    return item, f"concept {answer.concept}", f"momentum {answer.concept}"


def findings(answer: Answer, earlier: int) -> tuple[Finding, Finding, Finding]:
    """Return what an answer says about each measure, given how many came before on its concept."""
    gauge, nothing = answer.gauge, Finding()
    if gauge is None or answer.help or answer.grader is Grader.SELF:
        return nothing, nothing, nothing

    def found(expected: float, slope: float, weight: float = 1) -> Finding:
        spread = expected * (1 - expected)
        return Finding(weight * slope * (answer.right - expected), weight * slope**2 * spread)

    # A surprise says little about the item while little is known about the learner.
    trust = 1 / (1 + gauge.doubt * gauge.chance * (1 - gauge.chance))
    return (
        found(gauge.chance, -1, trust) if answer.authored else nothing,
        found(gauge.cold, -1) if earlier < _FIRST_ANSWERS else nothing,
        found(gauge.chance, gauge.swing),
    )
