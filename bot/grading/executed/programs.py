"""Comparing a Python program with the reference, call by call."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from bot.chat.text import clip
from bot.grading.executed.stops import STOPS, fenced


@dataclass(frozen=True)
class Outcome:
    """What came of loading a program, or of one call."""

    value: Any = None
    shown: str = ""
    printed: bool = False
    error: str = ""
    line: int = 0
    stopped: str = ""

    @property
    def failure(self) -> str:
        """Finish a sentence that begins with the code, if the code failed."""
        if self.stopped:
            return STOPS.get(self.stopped, STOPS["crash"])
        return self.error and f"raised {self.error}: {clip(self.shown, 200)}"


Run = Sequence[Outcome]
"""The loading, then each call until one was stopped."""

_OUTCOME = TypeAdapter(Outcome)


def read_run(lines: Sequence[bytes]) -> Run:
    """Read the sandbox's report, which the program inside could have written."""
    return [_outcome(line) for line in lines]


def _outcome(line: bytes) -> Outcome:
    try:
        return _OUTCOME.validate_python(json.loads(line))
    except (ValueError, RecursionError):
        return Outcome(stopped="size")


def first_difference(got: Run, expected: Run) -> int | None:
    """Return the place of the first outcome that differs, the loading being 0."""
    for place, wanted in enumerate(expected):
        if place >= len(got) or not _same_outcome(got[place], wanted):
            return place
    return None


def _same_outcome(a: Outcome, b: Outcome) -> bool:
    if a.failure or b.failure:
        return (a.error, STOPS.get(a.stopped)) == (b.error, STOPS.get(b.stopped))
    try:
        return _equal(a.value, b.value)
    except RecursionError:
        return bool(a.value == b.value)


def _equal(a: Any, b: Any) -> bool:
    match a, b:
        case [str(kind), list(left)], [str(other), list(right)]:
            if kind != other or len(left) != len(right):
                return False
            if kind in ("set", "dict"):
                left, right = sorted(left, key=_order), sorted(right, key=_order)
            return all(map(_equal, left, right))
        case float(), float():
            # Sums taken in another order differ in their last digits.
            return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-12) or repr(a) == repr(b)
        case (float(), int()) | (int(), float()):
            return bool(a == b or (max(abs(a), abs(b)) < 1e9 and abs(a - b) < 1e-9))
    return bool(a == b)


def _order(value: Any) -> str:
    match value:
        case ["set" | "dict", list(members)]:
            return str(sorted(map(_order, members)))
        case [_, list(members)]:
            return f"({', '.join(map(_order, members))})"
        case bool() | float():
            return f"{value:.9g}"
    return repr(value)


def feedback(code: str, calls: Sequence[str], got: Run, expected: Run, place: int) -> str:
    """Show the failing call, and the error in the learner's own line."""
    outcome = got[place] if place < len(got) else Outcome(stopped="crash")
    call = clip(calls[place - 1], 300) if place else ""
    if outcome.stopped:
        return f"Your code {outcome.failure}." + (f" The call was:\n{fenced(call)}" if call else "")
    if outcome.error:
        lines = code.split("\n")
        report = [call] if call else []
        if 0 < outcome.line <= len(lines):
            report.append(f"line {outcome.line}: {clip(lines[outcome.line - 1], 120)}")
        report.append(f"{clip(outcome.error, 60)}: {clip(outcome.shown, 200)}".removesuffix(": "))
        lead = "Your code raised an error on this call:" if call else "Your code doesn't run:"
        return f"{lead}\n" + fenced("\n".join(report))
    wanted = expected[place].error or expected[place].shown
    report = [call, f"expected: {clip(wanted, 200)}", f"got:      {clip(outcome.shown, 200)}"]
    tip = "\nReturn the value rather than printing it." * (
        outcome.printed and outcome.value is None
    )
    return "This call gives the wrong result:\n" + fenced("\n".join(report)) + tip
