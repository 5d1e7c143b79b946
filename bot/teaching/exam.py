"""Selects the questions of a mock exam.

Weak concepts are oversampled, which would bias the raw score. Each question therefore has a
weight, as in a stratified survey: the share of the goal that it represents.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from itertools import accumulate
from math import floor
from random import Random
from typing import NamedTuple

from bot.course.model import Concept, Course, Format, Item
from bot.learner.knowledge import CourseKnowledge, Knowledge
from bot.teaching.syllabus import Topic, resolve_topics

UNGRADABLE = (Format.FREE, Format.RECALL)

_WEAK_BOOST = 3
_MISCONCEPTION_BOOST = 5
_NEW_CARD_BOOST = 2


class ExamQuestion(NamedTuple):
    """One exam question. An exam's weights add up to 1."""

    course: str
    item: str
    weight: float


class _Pool(NamedTuple):
    """Interchangeable questions of one concept, best first."""

    course: str
    items: list[Item]
    share: float
    priority: float


def build_exam(
    concepts: Iterable[Topic],
    courses: Mapping[str, Course],
    knowledge: Knowledge,
    seen: Collection[tuple[str, str]],
    now: datetime,
    size: int,
    rng: Random,
    suspended: Collection[tuple[str, str]] = (),
) -> tuple[ExamQuestion, ...]:
    """Select up to `size` questions that code can grade, covering every concept if possible."""
    groups = []
    for key, concept in resolve_topics(concepts, courses):
        known = knowledge.get(key, CourseKnowledge())
        gradable = (item for item in concept.questions if item.kind not in UNGRADABLE)
        items = [item for item in gradable if (key, item.id) not in suspended]
        if pools := _pools(key, concept, items, courses[key].deck, known, seen, now, rng):
            groups.append(pools)
    rng.shuffle(groups)
    capacity = [sum(len(pool.items) for pool in pools) for pools in groups]
    if (size := min(size, sum(capacity))) <= 0:
        return ()

    priorities = [sum(pool.priority for pool in pools) for pools in groups]
    quotas = []
    per_concept = _allocate(size, priorities, capacity, size >= len(groups))
    for pools, quota in zip(groups, per_concept, strict=True):
        quotas += _allocate(quota, [p.priority for p in pools], [len(p.items) for p in pools], 0)
    # One draw rounds every quota up or down, so that each is met on average and the total exactly.
    start = rng.random()
    bounds = [floor(round(total, 6) + start) for total in accumulate(quotas, initial=0.0)]
    entries = [
        ExamQuestion(pool.course, item.id, pool.share / quotas[n])
        for n, pool in enumerate(pool for pools in groups for pool in pools)
        for item in pool.items[: bounds[n + 1] - bounds[n]]
    ]
    rng.shuffle(entries)
    whole = sum(entry.weight for entry in entries)
    return tuple(entry._replace(weight=entry.weight / whole) for entry in entries)


def _pools(
    course: str,
    concept: Concept,
    items: list[Item],
    deck: bool,
    known: CourseKnowledge,
    seen: Collection[tuple[str, str]],
    now: datetime,
    rng: Random,
) -> list[_Pool]:
    rng.shuffle(items)
    # A template is asked with new numbers, so it is nearly as good as unseen.
    items.sort(key=lambda item: ((course, item.id) in seen) * (1 if item.draw else 2))
    misconceptions, by_boost = set(known.open_misconceptions), dict[int, list[Item]]()
    for item in items:
        # Results on seen cards say nothing about unseen ones, so a deck's exam has both.
        boost = _NEW_CARD_BOOST if deck and (course, item.id) not in seen else 1
        boost = _MISCONCEPTION_BOOST if item.misconception in misconceptions else boost
        by_boost.setdefault(boost, []).append(item)
    weakness = 1 + _WEAK_BOOST * (1 - known.mastery(concept.id, now))
    pools = []
    for boost, alike in by_boost.items():
        share = len(concept.questions) * len(alike) / len(items)
        pools.append(_Pool(course, alike, share, share * boost * weakness))
    return pools


def _allocate(
    total: float, priorities: Sequence[float], capacity: Sequence[int], least: int
) -> list[float]:
    """Split a total in proportion to priorities, each part between `least` and its capacity."""

    def parts(scale: float) -> list[float]:
        return [min(max(scale * p, least), c) for p, c in zip(priorities, capacity, strict=True)]

    low, high = 0.0, total / min(priorities)
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(parts(middle)) < total else (low, middle)
    return parts(high)
