"""Whether two formulas, equations or inequalities say the same, tried at fixed sample points."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bot.grading.algebra import Point, Term, value_at

POINTS = 36
ENOUGH = 4


@dataclass(frozen=True)
class Claim:
    """A formula, or with a `sign` the statement that it is =, <, ≤ or ≠ zero."""

    term: Term
    letters: frozenset[str]
    sign: str = ""


def equivalent(said: Claim, key: Claim, tolerance: float = 0) -> bool | None:
    """Return None if too few points can be tried."""
    if said.sign != key.sign:
        return False
    points = list(_points(said.letters | key.letters))
    values = [(value_at(said.term, point), value_at(key.term, point)) for point in points]
    pairs = [(a, b) for a, b in values if a is not None and b is not None]
    if len(pairs) < ENOUGH:
        return None
    if not key.sign:
        # Where terms cancel, what is left is noise on the scale of the terms, which is about 1.
        margin = max(tolerance, 1e-12 * bool(said.letters or not pairs[0][1]))
        return all(math.isclose(a, b, rel_tol=1e-9, abs_tol=margin) for a, b in pairs)
    if key.sign in "<≤" and any((a < 0) != (b < 0) for a, b in pairs):
        return False
    ratios = [a / b for a, b in pairs if b]
    if ratios and ratios[0] and all(math.isclose(r, ratios[0], rel_tol=1e-9) for r in ratios):
        return True
    shared = [*_roots_shared(key, said, points), *_roots_shared(said, key, points)]
    return all(shared) and bool(said.letters) and (len(shared) >= ENOUGH or None)


def _points(letters: frozenset[str]) -> Iterator[Point]:
    """Mix small and large values, and make half the points positive for roots and logarithms."""
    for n in range(POINTS):
        chance, reach = Random(n), (1, 4, 30)[n % 3]
        low = 0.1 if n % 2 else -reach
        yield {letter: chance.uniform(low, reach) for letter in sorted(letters)}


def _roots_shared(first: Claim, second: Claim, points: list[Point]) -> Iterator[bool]:
    """Find places where one side of a statement equals the other, and try the second there."""
    letters = sorted(first.letters)
    for n, start in enumerate(points if letters else []):
        root = _root(first.term, start, letters[n // 2 % len(letters)])
        if root and (value := value_at(second.term, root)) is not None:
            yield abs(value) < 1e-7 * (1 + max(map(abs, root.values())))


def _root(term: Term, start: Point, letter: str) -> Point | None:
    a, b = start[letter] + 0.1, start[letter]
    for _ in range(40):
        before, now = (value_at(term, {**start, letter: x}) for x in (a, b))
        if before is None or now is None or abs(b) > 1e6:
            return None
        if now == before or abs(a - b) < 1e-13 * abs(b):
            return {**start, letter: b} if abs(now) < 1e-9 and abs(a - b) < 1e-6 else None
        a, b = b, b - now * (b - a) / (now - before)
    return None
