"""Computes how a learner's knowledge changed over time, from their answers. No I/O."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.learner.evidence import Answer
from bot.learner.knowledge import Knowledge, apply_answer

Key = tuple[str, str]
"""A course's id, and the id of a concept or a misconception in it."""


@dataclass(frozen=True)
class MasteryChange:
    """One concept's mastery at two times. `before` is None if it was new."""

    concept: Key
    before: float | None
    after: float
    answers: int


@dataclass(frozen=True)
class ProgressChange:
    """What differs between two moments."""

    answers: Sequence[Answer]
    concepts: Sequence[MasteryChange]
    opened: Sequence[Key]
    resolved: Sequence[Key]


def knowledge_at(answers: Sequence[Answer], moments: Iterable[datetime]) -> Iterator[Knowledge]:
    """Yield the knowledge at each of the given times, which must be in order."""
    knowledge: Knowledge = {}
    done = 0
    for moment in moments:
        until = bisect_right(answers, moment, lo=done, key=lambda answer: answer.at)
        for answer in answers[done:until]:
            knowledge = apply_answer(knowledge, answer)
        done = until
        yield knowledge


def mastery_levels(knowledge: Knowledge, at: datetime) -> dict[Key, float]:
    return {
        (course, concept): known.mastery(concept, at)
        for course, known in knowledge.items()
        for concept in known.skills
    }


def mastery_changes(answers: Sequence[Answer]) -> Iterator[tuple[Answer, MasteryChange]]:
    """Yield each answer with the change that it made to its concept's mastery."""
    knowledge: Knowledge = {}
    for answer in answers:
        known, concept = knowledge.get(answer.course), answer.concept
        before = known.mastery(concept, answer.at) if known and concept in known.skills else None
        knowledge = apply_answer(knowledge, answer)
        after = knowledge[answer.course].mastery(concept, answer.at)
        yield answer, MasteryChange((answer.course, concept), before, after, 1)


def progress_between(answers: Sequence[Answer], start: datetime, end: datetime) -> ProgressChange:
    """Compare two times. Mastery decays, so a concept can change without any answers."""
    first, last = knowledge_at(answers, (start, end))
    before, concepts, opened, resolved = mastery_levels(first, start), [], [], []
    for (course, concept), level in mastery_levels(last, end).items():
        had = first[course].skills[concept].answers if (course, concept) in before else 0
        given = last[course].skills[concept].answers - had
        concepts.append(
            MasteryChange((course, concept), before.get((course, concept)), level, given)
        )
    for course, known in last.items():
        for name, state in known.ledger.items():
            was = first[course].ledger.get(name) if course in first else None
            if state.resolved and not (was and was.resolved_by == state.resolved_by):
                resolved.append((course, name))
            elif not state.resolved and not (was and was.evidence == state.evidence):
                opened.append((course, name))
    return ProgressChange([a for a in answers if start < a.at <= end], concepts, opened, resolved)
