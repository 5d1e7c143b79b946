"""The verdict on a complexity, such as O(n log n)."""

import re

from bot.grading.algebra import MAX_LENGTH, AlgebraError, Parser, keyed, value_at
from bot.grading.equivalence import Claim, equivalent
from bot.grading.verdict import Grade, right, unsure, wrong

# Between these sizes a factor of log n grows by half, and n! still fits in a float.
SIZES = (30, 150)
SAME_GROWTH = 1.2

_BIG_O = re.compile(
    r"(?:i think |it'?s |it is |the answer is )*(?:big[- ])?o ?\((.+)\)(?: time| space)?[.!?]?"
)


def compare_growth(text: str, key: str) -> Grade | None:
    """Compare two complexities, or return None unless either is written as O(…)."""
    written = [keyed(each[: MAX_LENGTH + 1]).lower() for each in (text, key)]
    inner = [found[1] if (found := _BIG_O.fullmatch(each)) else each for each in written]
    if inner == written or not (said := _read(inner[0])) or not (wanted := _read(inner[1])):
        return None
    if equivalent(said, wanted):
        return right(text, "it is the same complexity")
    ratios = []
    for size in SIZES:
        point = dict.fromkeys(said.letters | wanted.letters, size)
        mine, theirs = value_at(said.term, point), value_at(wanted.term, point)
        if not mine or not theirs:
            return None
        ratios.append(mine / theirs)
    if max(ratios) > SAME_GROWTH * min(ratios):
        return wrong(text, "it grows at another rate")
    return unsure(text, "it grows at the same rate, but is another formula")


def _read(formula: str) -> Claim | None:
    formula = re.sub(r"\blg\b", "log", formula)
    if re.search(r"[a-z]{3}|o ?\(", re.sub("log|sqrt", " ", formula)):
        return None
    parser = Parser(formula)
    try:
        return Claim(parser.parse(), frozenset(parser.letters))
    except AlgebraError:
        return None
