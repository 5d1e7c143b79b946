"""Grades a big-O complexity, such as O(n log n)."""

import re

from bot.grading.equivalence import Statement, equivalent
from bot.grading.formula_parser import MAX_LENGTH, AlgebraError, Parser, normalise_formula, value_at
from bot.grading.verdict import Grade, right, unsure, wrong

# Between these sizes a factor of log n grows by half, and n! still fits in a float.
SIZES = (30, 150)
MAX_RATIO_CHANGE = 1.2

_BIG_O = re.compile(
    r"(?:i think |it'?s |it is |the answer is )*(?:big[- ])?o ?\((.+)\)(?: time| space)?[.!?]?"
)


def compare_complexity(text: str, key: str) -> Grade | None:
    """Compare two complexities. Return None if neither is written as O(…)."""
    written = [normalise_formula(each[: MAX_LENGTH + 1]).lower() for each in (text, key)]
    inner = [found[1] if (found := _BIG_O.fullmatch(each)) else each for each in written]
    if inner == written or not (answer := _parse(inner[0])) or not (target := _parse(inner[1])):
        return None
    if equivalent(answer, target):
        return right(text, "it is the same complexity")
    ratios = []
    for size in SIZES:
        point = dict.fromkeys(answer.variables | target.variables, size)
        actual, expected = value_at(answer.formula, point), value_at(target.formula, point)
        if not actual or not expected:
            return None
        ratios.append(actual / expected)
    if max(ratios) > MAX_RATIO_CHANGE * min(ratios):
        return wrong(text, "it grows at another rate")
    return unsure(text, "it grows at the same rate, but is another formula")


def _parse(formula: str) -> Statement | None:
    formula = re.sub(r"\blg\b", "log", formula)
    if re.search(r"[a-z]{3}|o ?\(", re.sub("log|sqrt", " ", formula)):
        return None
    parser = Parser(formula)
    try:
        return Statement(parser.parse(), frozenset(parser.variables))
    except AlgebraError:
        return None
