"""Tests formulas, equations and inequalities for equivalence at fixed sample points."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bot.grading.formula_parser import Formula, Point, value_at

SAMPLE_POINTS = 36
MIN_POINTS = 4


@dataclass(frozen=True)
class Statement:
    """A formula. With a `relation` (=, <, ≤ or ≠), it means `formula <relation> 0`."""

    formula: Formula
    variables: frozenset[str]
    relation: str = ""


def equivalent(answer: Statement, key: Statement, tolerance: float = 0) -> bool | None:
    """Tell whether two statements are equivalent, or return None if too few points are defined."""
    if answer.relation != key.relation:
        return False
    points = list(_sample_points(answer.variables | key.variables))
    values = [(value_at(answer.formula, point), value_at(key.formula, point)) for point in points]
    pairs = [(a, b) for a, b in values if a is not None and b is not None]
    if len(pairs) < MIN_POINTS:
        return None
    if not key.relation:
        # Terms that cancel leave a rounding error, which a relative tolerance would reject.
        margin = max(tolerance, 1e-12 * bool(answer.variables or not pairs[0][1]))
        return all(math.isclose(a, b, rel_tol=1e-9, abs_tol=margin) for a, b in pairs)
    if key.relation in "<≤" and any((a < 0) != (b < 0) for a, b in pairs):
        return False
    ratios = [a / b for a, b in pairs if b]
    if ratios and ratios[0] and all(math.isclose(r, ratios[0], rel_tol=1e-9) for r in ratios):
        return True
    shared = [*_check_roots(key, answer, points), *_check_roots(answer, key, points)]
    return all(shared) and bool(answer.variables) and (len(shared) >= MIN_POINTS or None)


def _sample_points(variables: frozenset[str]) -> Iterator[Point]:
    """Mix small and large values, and make half the points positive for roots and logarithms."""
    for n in range(SAMPLE_POINTS):
        rng, limit = Random(n), (1, 4, 30)[n % 3]
        low = 0.1 if n % 2 else -limit
        yield {variable: rng.uniform(low, limit) for variable in sorted(variables)}


def _check_roots(first: Statement, second: Statement, points: list[Point]) -> Iterator[bool]:
    """Find roots of the first statement, and yield whether each is a root of the second."""
    variables = sorted(first.variables)
    for n, start in enumerate(points if variables else []):
        root = _find_root(first.formula, start, variables[n // 2 % len(variables)])
        if root and (value := value_at(second.formula, root)) is not None:
            yield abs(value) < 1e-7 * (1 + max(map(abs, root.values())))


def _find_root(formula: Formula, start: Point, variable: str) -> Point | None:
    """Solve for one variable by the secant method."""
    a, b = start[variable] + 0.1, start[variable]
    for _ in range(40):
        previous, current = (value_at(formula, {**start, variable: x}) for x in (a, b))
        if previous is None or current is None or abs(b) > 1e6:
            return None
        if current == previous or abs(a - b) < 1e-13 * abs(b):
            return {**start, variable: b} if abs(current) < 1e-9 and abs(a - b) < 1e-6 else None
        a, b = b, b - current * (b - a) / (current - previous)
    return None
