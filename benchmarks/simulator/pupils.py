"""Simulated learners, who forget, guess, slip, hold misconceptions and skip days."""

import math
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from itertools import count
from random import Random
from statistics import fmean

from benchmarks.simulator.memories import Memory
from benchmarks.tracing import Installation
from bot.course.model import Concept, Course, Format, Item
from bot.learner.cards import Card, review
from bot.learner.evidence import Answer, Confidence, Entry, Verdict
from bot.learner.fitting import MIN_REVIEWS, fit, reviews_until_refit
from bot.learner.knowledge import CourseKnowledge, Knowledge, apply_answer, replay, weights_for

COURSE = "course"
SKIPS = 0.1
_START = datetime(2027, 1, 4, 18, tzinfo=UTC)
_EARLIER_STUDY = (-60, -55, -40)
_TRAP_BITES = 0.7


def moment(day: int) -> datetime:
    return _START + timedelta(days=day)


def calendar(day: int) -> date:
    return moment(day).date()


class Record:
    """What the tutor keeps about a pupil, kept as the tutor keeps it."""

    def __init__(self, installation: Installation | None = None) -> None:
        self._installation = Installation() if installation is None else installation
        self._fit_in = MIN_REVIEWS
        self.log: list[Entry] = []
        self.knowledge: Knowledge = {}
        self.cards: dict[tuple[str, str], Card] = {}

    @property
    def course_knowledge(self) -> CourseKnowledge:
        return self.knowledge.get(COURSE, CourseKnowledge())

    def add(self, answer: Answer) -> None:
        key, weights = (answer.course, answer.item), weights_for(self.knowledge, answer)
        answer = self._installation.weigh(self.course_knowledge, answer, key in self.cards)
        self._fit_in -= 1
        self.log.append(answer)
        self.cards[key] = review(self.cards.get(key), answer, weights)
        self.knowledge = apply_answer(self.knowledge, answer)

    def refit(self) -> None:
        """Do what a tick would."""
        if self._fit_in > 0:
            return
        self._fit_in = reviews_until_refit(len(self.log))
        if adopted := fit(self.log):
            self.log += adopted
            self.knowledge, self.cards = replay(self.log)


class Pupil:
    """Someone learning a deck, with a memory of each card. A seed fixes who they are.

    They begin knowing up to the share `knew` of the cards, and `spread` is how much concepts differ
    in the logarithm of their strength.
    """

    def __init__(
        self,
        course: Course,
        memory: Callable[[float], Memory],
        seed: int,
        *,
        knew: float = 0.4,
        spread: float = 0.3,
    ):
        self.course, self._memory, self._ids = course, memory, count()
        self._rng = rng = Random(seed)
        self._slip, self._knew = rng.uniform(0.02, 0.08), rng.uniform(0, knew)
        self._days = Random(rng.random())
        self.traps = {trap for trap in course.misconceptions if rng.random() < 0.4}
        self._strengths, self._memories = {}, {}
        own = rng.lognormvariate(0, 0.4)
        for concept in course.concepts:
            self._strengths[concept.id] = here = own * rng.lognormvariate(0, spread)
            for item in concept.questions:
                self._strengths[concept.id, item.id] = here * rng.lognormvariate(0, 0.4)
                if course.deck and rng.random() < self._knew:
                    for day in _EARLIER_STUDY:
                        self._study(concept, item, day, recalled=True)

    def turns_up(self) -> bool:
        return self._days.random() >= SKIPS

    def score(self, day: int) -> float:
        """Return the score that they would get on average, over every question in the course."""
        return fmean(self.probability_of(item, day) for item in self.course.items)

    def probability_of(self, name: str, day: int) -> float:
        concept, item = self.course.items[name]
        knows = self._knows(concept, item, day)
        caught = _TRAP_BITES * (item.misconception in self.traps)
        return (1 - caught) * (knows * (1 - self._slip) + (1 - knows) * _guess(item))

    def answer(self, name: str, day: int) -> Answer:
        """Answer a question, and learn from the feedback."""
        (concept, item), roll = self.course.items[name], self._rng.random
        knows = self._knows(concept, item, day)
        caught = item.misconception in self.traps and roll() < _TRAP_BITES
        recalled = not caught and roll() < knows
        right = not caught and roll() < (1 - self._slip if recalled else _guess(item))
        # People have some sense of what they know, and a misconception feels like knowledge.
        feeling = 2 if caught else 1 + 1.2 * knows if recalled else 0.3
        confidence = Confidence(min(max(round(self._rng.gauss(feeling, 0.6)), 0), 3))
        self._study(concept, item, day, recalled)
        if caught:
            self.hears_about(item.misconception, 0.3)
        return Answer(
            id=str(next(self._ids)),
            at=moment(day),
            day=calendar(day),
            course=COURSE,
            concept=concept.id,
            item=name,
            difficulty=item.difficulty,
            tested_misconception=item.misconception,
            misconception=item.misconception if caught else None,
            verdict=Verdict.CORRECT if right else Verdict.INCORRECT,
            confidence=confidence,
        )

    def hears_about(self, trap: str | None, persuades: float) -> None:
        if self._rng.random() < persuades:
            self.traps.discard(trap)

    def _knows(self, concept: Concept, item: Item, day: int) -> float:
        memory = self._memories.get(item.id)
        return memory.recall(day) if memory else 0

    def _study(self, concept: Concept, item: Item, day: int, recalled: bool) -> None:
        fresh = self._memory(self._strengths[concept.id, item.id])
        self._memories.setdefault(item.id, fresh).study(day, recalled)


class Student(Pupil):
    """Someone learning ideas: one memory a concept, and an understanding that teaching raises."""

    def __init__(self, course: Course, memory: Callable[[float], Memory], seed: int):
        super().__init__(course, memory, seed)
        self._pace = self._rng.uniform(0.15, 0.45)
        self._understood = {
            concept.id: 0.9 if self._rng.random() < self._knew else 0.1
            for concept in course.concepts
        }

    def reads(self, concept: Concept, trap: str | None, day: int) -> Confidence:
        """Take in an explanation, and say how sure it leaves them."""
        self._understand(concept, self._pace)
        self._rehearse(concept, day, recalled=True)
        self.hears_about(trap, 0.5)
        return Confidence(min(int(4 * self._understood[concept.id]), 3))

    def _knows(self, concept: Concept, item: Item, day: int) -> float:
        memory = self._memories.get(concept.id)
        level = 0.999 * self._understood[concept.id] * (memory.recall(day) if memory else 1)
        odds = level / (1 - level) * math.exp(1 - item.difficulty.level)
        return odds / (1 + odds)

    def _study(self, concept: Concept, item: Item, day: int, recalled: bool) -> None:
        self._understand(concept, self._pace / 3)
        self._rehearse(concept, day, recalled)

    def _understand(self, concept: Concept, pace: float) -> None:
        footing = min((self._understood[name] for name in concept.requires), default=1)
        self._understood[concept.id] += (
            pace * (1 + footing) / 2 * (1 - self._understood[concept.id])
        )

    def _rehearse(self, concept: Concept, day: int, recalled: bool) -> None:
        fresh = self._memory(self._strengths[concept.id])
        self._memories.setdefault(concept.id, fresh).study(day, recalled)


def _guess(item: Item) -> float:
    return 1 / (1 + len(item.wrong)) if item.kind is Format.CHOICE else 0.02
