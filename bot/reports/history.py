"""How what a learner knows has moved, worked out from their answers alone. Pure."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.learner.evidence import Answer
from bot.learner.knowledge import Knowledge, learn

Key = tuple[str, str]
"""A course's id, and the id of a concept or a misconception in it."""


@dataclass(frozen=True)
class Shift:
    """One concept's mastery at two moments. `before` is None if it had not been met."""

    concept: Key
    before: float | None
    after: float
    answers: int


@dataclass(frozen=True)
class Change:
    """What differs between two moments."""

    answers: Sequence[Answer]
    shifts: Sequence[Shift]
    opened: Sequence[Key]
    resolved: Sequence[Key]


def known_at(answers: Sequence[Answer], moments: Iterable[datetime]) -> Iterator[Knowledge]:
    """Yield what was known at each of some moments, which are in order."""
    knowledge: Knowledge = {}
    done = 0
    for moment in moments:
        until = bisect_right(answers, moment, lo=done, key=lambda answer: answer.at)
        for answer in answers[done:until]:
            knowledge = learn(knowledge, answer)
        done = until
        yield knowledge


def levels(knowledge: Knowledge, at: datetime) -> dict[Key, float]:
    """Return the mastery of every concept that has been met."""
    return {
        (course, concept): grasp.mastery(concept, at)
        for course, grasp in knowledge.items()
        for concept in grasp.skills
    }


def moves(answers: Sequence[Answer]) -> Iterator[tuple[Answer, Shift]]:
    """Yield each answer with what it did to its concept's mastery."""
    knowledge: Knowledge = {}
    for answer in answers:
        grasp, concept = knowledge.get(answer.course), answer.concept
        before = grasp.mastery(concept, answer.at) if grasp and concept in grasp.skills else None
        knowledge = learn(knowledge, answer)
        after = knowledge[answer.course].mastery(concept, answer.at)
        yield answer, Shift((answer.course, concept), before, after, 1)


def change(answers: Sequence[Answer], start: datetime, end: datetime) -> Change:
    """Compare two moments. Fading counts, so a concept can change with no answer on it."""
    first, last = known_at(answers, (start, end))
    before, shifts, opened, resolved = levels(first, start), [], [], []
    for (course, concept), level in levels(last, end).items():
        had = first[course].skills[concept].answers if (course, concept) in before else 0
        given = last[course].skills[concept].answers - had
        shifts.append(Shift((course, concept), before.get((course, concept)), level, given))
    for course, grasp in last.items():
        for trap, slip in grasp.ledger.items():
            was = first[course].ledger.get(trap) if course in first else None
            if slip.resolved and not (was and was.resolved_by == slip.resolved_by):
                resolved.append((course, trap))
            elif not slip.resolved and not (was and was.evidence == slip.evidence):
                opened.append((course, trap))
    return Change([a for a in answers if start < a.at <= end], shifts, opened, resolved)
