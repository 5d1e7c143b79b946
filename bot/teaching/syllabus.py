"""What stands between a learner and their goal, in the order to learn it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from bot.course.model import Concept, Course
from bot.learner.cards import Card
from bot.learner.evidence import Goal
from bot.learner.knowledge import Grasp, Knowledge
from bot.learner.mastery import WEAK

Topic = tuple[str, str]
"""A course's id, and the id of a concept in it."""


@dataclass(frozen=True)
class Need:
    """The work left on one concept: lessons, or in a deck, cards not yet met."""

    course: str
    concept: str
    lessons: int = 0
    cards: int = 0
    prerequisite: bool = False
    """Whether it is here only because something in the goal builds on it."""


def topics(concepts: Iterable[Topic], courses: Mapping[str, Course]) -> list[tuple[str, Concept]]:
    """Look up a goal's concepts, once each, passing over any that have since been removed."""
    return [
        (course, courses[course].by_id[concept])
        for course, concept in dict.fromkeys(concepts)
        if course in courses and concept in courses[course].by_id
    ]


def needs(
    goal: Goal,
    courses: Mapping[str, Course],
    knowledge: Knowledge,
    now: datetime,
    cards: Iterable[Card] | None = None,
) -> list[Need]:
    """List what is left to learn, each concept after the weak ones that it builds on."""
    settled = None
    if cards is not None:
        settled = Counter((c.course, c.concept) for c in cards if c.suspended or not c.unseen)
    wanted: dict[str, set[str]] = {}
    for key, concept in topics(goal.concepts, courses):
        wanted.setdefault(key, set()).add(concept.id)

    found = []
    for key, names in wanted.items():
        course, grasp = courses[key], knowledge.get(key, Grasp())
        for concept in _in_order(course, names, grasp, now, goal.level == "confident"):
            skill, extra = grasp.skills.get(concept.id), concept.id not in names
            if course.deck:
                answered = skill.answers if skill else 0
                met = answered if settled is None else settled[key, concept.id]
                if (left := len(concept.questions) - met) > 0:
                    found.append(Need(key, concept.id, cards=left, prerequisite=extra))
            elif not grasp.is_firm(concept.id, now):
                # Once there are answers, they say more than the stated level does.
                slow = not skill.learned and skill.level < WEAK if skill else goal.level == "new"
                found.append(Need(key, concept.id, lessons=1 + slow, prerequisite=extra))
    # Whatever will not stick waits its turn again, so that it cannot take the whole plan with it.
    return sorted(
        found,
        key=lambda need: (
            need.lessons and knowledge.get(need.course, Grasp()).setbacks(need.concept)
        ),
    )


def _in_order(
    course: Course, wanted: set[str], grasp: Grasp, now: datetime, confident: bool
) -> Iterator[Concept]:
    visited: set[str] = set()

    def is_weak(name: str) -> bool:
        return grasp.mastery(name, now) < WEAK if name in grasp.skills else not confident

    def visit(concept: Concept) -> Iterator[Concept]:
        if concept.id in visited:
            return
        visited.add(concept.id)
        if not grasp.is_firm(concept.id, now):
            for name in concept.requires:
                if name in wanted or is_weak(name):
                    yield from visit(course.by_id[name])
        yield concept

    for concept in course.concepts:
        if concept.id in wanted:
            yield from visit(concept)
