"""Lists the work left for a goal, prerequisites first."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from bot.course.model import Concept, Course
from bot.learner.cards import Card
from bot.learner.evidence import Goal
from bot.learner.knowledge import CourseKnowledge, Knowledge
from bot.learner.mastery import WEAK

Topic = tuple[str, str]
"""A course's id, and the id of a concept in it."""


@dataclass(frozen=True)
class ConceptWork:
    """The work left on one concept: lessons or, in a deck, unseen cards."""

    course: str
    concept: str
    lessons: int = 0
    cards: int = 0
    prerequisite: bool = False
    """Whether it is here only because something in the goal builds on it."""


def resolve_topics(
    concepts: Iterable[Topic], courses: Mapping[str, Course]
) -> list[tuple[str, Concept]]:
    """Look up a goal's concepts, skipping duplicates and any that have been removed."""
    return [
        (course, courses[course].by_id[concept])
        for course, concept in dict.fromkeys(concepts)
        if course in courses and concept in courses[course].by_id
    ]


def topics_of(keys: Iterable[str], courses: Mapping[str, Course]) -> list[Topic]:
    """List every concept of some courses in order, skipping any course that has been removed."""
    return [(key, concept) for key in keys if key in courses for concept in courses[key].by_id]


def remaining_work(
    goal: Goal,
    courses: Mapping[str, Course],
    knowledge: Knowledge,
    now: datetime,
    cards: Iterable[Card],
) -> list[ConceptWork]:
    """List what is left to learn, each concept after the weak ones that it builds on."""
    settled = Counter((c.course, c.concept) for c in cards if c.suspended or not c.unseen)
    wanted: dict[str, set[str]] = {}
    for key, concept in resolve_topics(goal.concepts, courses):
        wanted.setdefault(key, set()).add(concept.id)

    found = []
    for key, names in wanted.items():
        course, known = courses[key], knowledge.get(key, CourseKnowledge())
        for concept in _prerequisites_first(course, names, known, now, goal.level == "confident"):
            skill, extra = known.skills.get(concept.id), concept.id not in names
            if course.deck:
                if (left := len(concept.questions) - settled[key, concept.id]) > 0:
                    found.append(ConceptWork(key, concept.id, cards=left, prerequisite=extra))
            elif not known.is_mastered(concept.id, now):
                # Once there are answers, they say more than the stated level does.
                slow = not skill.learned and skill.level < WEAK if skill else goal.level == "new"
                found.append(ConceptWork(key, concept.id, lessons=1 + slow, prerequisite=extra))
    # Stalled concepts go last, so that one cannot hold up the whole plan.
    return sorted(
        found,
        key=lambda need: (
            need.lessons and knowledge.get(need.course, CourseKnowledge()).stall_count(need.concept)
        ),
    )


def _prerequisites_first(
    course: Course, wanted: set[str], known: CourseKnowledge, now: datetime, confident: bool
) -> Iterator[Concept]:
    visited: set[str] = set()

    def is_weak(name: str) -> bool:
        return known.mastery(name, now) < WEAK if name in known.skills else not confident

    def visit(concept: Concept) -> Iterator[Concept]:
        if concept.id in visited:
            return
        visited.add(concept.id)
        if not known.is_mastered(concept.id, now):
            for name in concept.requires:
                if name in wanted or is_weak(name):
                    yield from visit(course.by_id[name])
        yield concept

    for concept in course.concepts:
        if concept.id in wanted:
            yield from visit(concept)
