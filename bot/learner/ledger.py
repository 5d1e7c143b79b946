"""The misconception ledger: which misconceptions a learner has shown, and which are resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from bot.learner.evidence import Answer


@dataclass(frozen=True)
class MisconceptionState:
    """One misconception: when it opened, and the day and item on which it last showed."""

    opened: date
    day: date
    item: str
    evidence: str
    times: int
    avoided: date | None = None
    """The last day it was avoided, but too soon or on the same item to resolve it."""
    resolved: date | None = None
    resolved_by: str | None = None

    @property
    def status(self) -> str:
        return "resolved" if self.resolved else "open"


Ledger = Mapping[str, MisconceptionState]


def update_ledger(ledger: Ledger, answer: Answer) -> Ledger:
    if not answer.right and answer.misconception:
        earlier = ledger.get(answer.misconception)
        opened = earlier.opened if earlier and not earlier.resolved else answer.day
        times = earlier.times + 1 if earlier else 1
        shown = MisconceptionState(opened, answer.day, answer.item, answer.id, times)
        return {**ledger, answer.misconception: shown}
    tested = answer.tested_misconception
    if not (answer.unaided and tested) or not (state := ledger.get(tested)) or state.resolved:
        return ledger
    # The same question, or the same day, could be memory of the feedback rather than understanding.
    if answer.item != state.item and answer.day > state.day:
        return {**ledger, tested: replace(state, resolved=answer.day, resolved_by=answer.id)}
    return {**ledger, tested: replace(state, avoided=answer.day)}
