"""The misconception ledger: which traps a learner has fallen into, and which are behind them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from bot.learner.evidence import Answer


@dataclass(frozen=True)
class Slip:
    """One misconception: when it opened, and the day and item on which it last showed."""

    opened: date
    day: date
    item: str
    evidence: str
    times: int
    avoided: date | None = None
    """A day on which it was got past, though too soon or too alike to count."""
    resolved: date | None = None
    resolved_by: str | None = None

    @property
    def status(self) -> str:
        return "resolved" if self.resolved else "open"


Ledger = Mapping[str, Slip]


def enter(ledger: Ledger, answer: Answer) -> Ledger:
    """Return a course's ledger after one more answer."""
    if not answer.right and answer.misconception:
        earlier = ledger.get(answer.misconception)
        opened = earlier.opened if earlier and not earlier.resolved else answer.day
        times = earlier.times + 1 if earlier else 1
        shown = Slip(opened, answer.day, answer.item, answer.id, times)
        return {**ledger, answer.misconception: shown}
    if not (answer.unaided and answer.trap) or not (slip := ledger.get(answer.trap)):
        return ledger
    if slip.resolved:
        return ledger
    # The same question, or the same day, could be memory of the feedback rather than understanding.
    if answer.item != slip.item and answer.day > slip.day:
        return {**ledger, answer.trap: replace(slip, resolved=answer.day, resolved_by=answer.id)}
    return {**ledger, answer.trap: replace(slip, avoided=answer.day)}
