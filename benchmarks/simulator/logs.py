"""Answer logs from other kinds of course, made by rules that the learner model does not share."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from benchmarks.tracing import Row


@dataclass(frozen=True)
class Kind:
    """A kind of course. Spreads and gains are in log-odds."""

    learners: int
    skills: int
    items: int
    """In each skill."""
    answers: int
    """By each learner on each skill, at most."""
    shuffled: bool = False
    """Whether skills are mixed and items drawn at random, rather than worked through in order."""
    streak: int | None = None
    """How many right in a row end a skill."""
    item_spread: float = 1.0
    skill_spread: float = 0.5
    """How much one learner differs from skill to skill."""
    practice: float = 0.3
    rote: float = 0.0
    """The gain from having met the very same item."""


KINDS = {
    "a textbook, in order": Kind(200, 30, 12, 12, item_spread=1.5, skill_spread=0.3, practice=0.1),
    "vocabulary drill": Kind(80, 15, 15, 60, shuffled=True, rote=1.0),
    "three in a row, items unnamed": Kind(600, 25, 1, 15, streak=3, skill_spread=0.9),
    "items that seldom recur": Kind(120, 15, 3000, 40, shuffled=True, item_spread=0.7),
    "a test, with no learning": Kind(400, 2, 90, 90, skill_spread=0.2, practice=0),
}


def log(kind: Kind, seed: int) -> Iterator[Row]:
    """Give each learner's answers in turn."""
    rng = Random(seed)
    hardness = []
    for _ in range(kind.skills):
        middle = rng.gauss(-0.6, 0.6)
        hardness.append([rng.gauss(middle, kind.item_spread) for _ in range(kind.items)])
    for learner in range(kind.learners):
        ability, pace = rng.gauss(0, 0.8), kind.practice * rng.uniform(0.5, 1.5)
        abilities = [rng.gauss(ability, kind.skill_spread) for _ in hardness]
        turns = [skill for skill in range(kind.skills) for _ in range(kind.answers)]
        if kind.shuffled:
            rng.shuffle(turns)
        tries, met, streaks = Counter(), Counter(), Counter()
        for skill in turns:
            if streaks[skill] == kind.streak:
                continue
            item = rng.randrange(kind.items) if kind.shuffled else tries[skill] % kind.items
            learned = pace * math.log1p(tries[skill]) + kind.rote * math.log1p(met[skill, item])
            knows = 1 / (1 + math.exp(hardness[skill][item] - abilities[skill] - learned))
            right = rng.random() < 0.08 + 0.88 * knows
            yield str(learner), str(skill), right, f"{skill}-{item}"
            tries[skill] += 1
            met[skill, item] += 1
            streaks[skill] = streaks[skill] + 1 if right else 0
