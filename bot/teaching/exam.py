"""Setting a mock exam.

A paper leans toward what is weak, so its plain score would be unfair. Each question therefore has
a weight, as in a stratified survey: the share of the goal that it stands for.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from itertools import accumulate
from math import floor
from random import Random
from typing import NamedTuple

from bot.course.model import Concept, Course, Format, Item
from bot.learner.knowledge import Grasp, Knowledge
from bot.teaching.syllabus import Topic, topics

UNMARKABLE = (Format.FREE, Format.RECALL)

_LEAN_TO_WEAK = 3
_LEAN_TO_TRAPS = 5
_LEAN_TO_NEW_CARDS = 2


class Entry(NamedTuple):
    """One question of a paper. A paper's weights add up to 1."""

    course: str
    item: str
    weight: float


class _Pool(NamedTuple):
    """Questions of one concept that can stand for each other, the best to ask first."""

    course: str
    items: list[Item]
    share: float
    pull: float


def paper(
    concepts: Iterable[Topic],
    courses: Mapping[str, Course],
    knowledge: Knowledge,
    seen: Collection[tuple[str, str]],
    now: datetime,
    size: int,
    chance: Random,
    suspended: Collection[tuple[str, str]] = (),
) -> tuple[Entry, ...]:
    """Set up to `size` questions that code can mark, with every concept in if there is room."""
    groups = []
    for key, concept in topics(concepts, courses):
        grasp = knowledge.get(key, Grasp())
        items = [
            item
            for item in concept.questions
            if item.kind not in UNMARKABLE and (key, item.id) not in suspended
        ]
        if pools := _pools(key, concept, items, courses[key].deck, grasp, seen, now, chance):
            groups.append(pools)
    chance.shuffle(groups)
    room = [sum(len(pool.items) for pool in pools) for pools in groups]
    if (size := min(size, sum(room))) <= 0:
        return ()

    pulls = [sum(pool.pull for pool in pools) for pools in groups]
    quotas = []
    for pools, quota in zip(groups, _divide(size, pulls, room, size >= len(groups)), strict=True):
        quotas += _divide(quota, [p.pull for p in pools], [len(p.items) for p in pools], 0)
    # One draw rounds every quota up or down, so that each is met on average and the total exactly.
    start = chance.random()
    marks = [floor(round(total, 6) + start) for total in accumulate(quotas, initial=0.0)]
    entries = [
        Entry(pool.course, item.id, pool.share / quotas[n])
        for n, pool in enumerate(pool for pools in groups for pool in pools)
        for item in pool.items[: marks[n + 1] - marks[n]]
    ]
    chance.shuffle(entries)
    whole = sum(entry.weight for entry in entries)
    return tuple(entry._replace(weight=entry.weight / whole) for entry in entries)


def _pools(
    course: str,
    concept: Concept,
    items: list[Item],
    deck: bool,
    grasp: Grasp,
    seen: Collection[tuple[str, str]],
    now: datetime,
    chance: Random,
) -> list[_Pool]:
    chance.shuffle(items)
    # A template is asked with new numbers, so it is nearly as good as unseen.
    items.sort(key=lambda item: ((course, item.id) in seen) * (1 if item.draw else 2))
    traps, by_lean = set(grasp.open_traps), dict[int, list[Item]]()
    for item in items:
        # A card never met says nothing about those that were, so in a deck both kinds are asked.
        lean = _LEAN_TO_NEW_CARDS if deck and (course, item.id) not in seen else 1
        by_lean.setdefault(_LEAN_TO_TRAPS if item.misconception in traps else lean, []).append(item)
    weakness = 1 + _LEAN_TO_WEAK * (1 - grasp.mastery(concept.id, now))
    pools = []
    for lean, alike in by_lean.items():
        share = len(concept.questions) * len(alike) / len(items)
        pools.append(_Pool(course, alike, share, share * lean * weakness))
    return pools


def _divide(total: float, pulls: Sequence[float], room: Sequence[int], least: int) -> list[float]:
    """Share out a total in proportion to some pulls, each part between `least` and its room."""

    def parts(scale: float) -> list[float]:
        return [min(max(scale * pull, least), most) for pull, most in zip(pulls, room, strict=True)]

    low, high = 0.0, total / min(pulls)
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(parts(middle)) < total else (low, middle)
    return parts(high)
