"""How ready a learner is: the score to expect on questions drawn evenly from their goal."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from math import asin, pi, sin, sqrt

from bot.course.model import Concept, Course, Format, Item
from bot.learner.cards import Card, recall
from bot.learner.knowledge import Grasp, Knowledge
from bot.learner.mastery import outlook
from bot.teaching.syllabus import Topic, topics

_NINE_IN_TEN = 1.645
_NEW_CARD = 0.15
_NEW_CARD_WORTH = 5
_SLIPS = 0.03  # The models near certainty just after practice, and nobody does.
_TRAP_CATCHES = 0.3
# Errors are angles, asin √score, on which scale a score's noise is the same at every level.
_MODEL_ERROR = 0.06
_UNMET_ERROR = 0.12


@dataclass(frozen=True)
class Readiness:
    """A predicted score from 0 to 1, and a range meant to hold the truth nine times in ten."""

    score: float
    low: float
    high: float


def readiness(
    concepts: Iterable[Topic],
    courses: Mapping[str, Course],
    knowledge: Knowledge,
    day: date,
    cards: Iterable[Card] = (),
) -> Readiness:
    """Predict the score on a day, with no more study before it.

    A deck is judged by its cards, as the exam asks those very facts. A taught concept is judged by
    mastery, as the exam asks new questions.
    """
    held = {(card.course, card.item): card for card in cards if not card.unseen}
    at_first_sight = _at_first_sight(held.values())
    total = unmet = variance = count = 0.0
    for key, concept in topics(concepts, courses):
        count += (size := len(concept.questions))
        if courses[key].deck:
            for item in concept.questions:
                card = held.get((key, item.id))
                known = recall(card, day) * (1 - _SLIPS) if card else at_first_sight[key]
                total += max(known, _guess(item))
                unmet += card is None
            continue
        grasp = knowledge.get(key, Grasp())
        level, doubt = _taught(concept, grasp, day)
        total += size * level
        variance += size**2 * doubt * level * (1 - level) / 4
        unmet += 0 if concept.id in grasp.skills else size
    if not count:
        return Readiness(0, 0, 1)
    shared = _MODEL_ERROR + _UNMET_ERROR * unmet / count
    return _around(total / count, sqrt(variance / count**2 + shared**2))


def fair_score(marks: Iterable[tuple[float, bool]]) -> float:
    """Return a paper's score corrected for its lean, from each question's weight and result."""
    marks = list(marks)
    whole = sum(weight for weight, _ in marks)
    return sum(weight for weight, right in marks if right) / whole if whole else 0


def after_exam(before: Readiness, marks: Iterable[tuple[float, bool]]) -> Readiness:
    """Weigh readiness before an exam against the exam's fair score, each by how sure it is."""
    if not (marks := list(marks)):
        return before
    # Uneven weights make a paper worth fewer questions than it has.
    questions = sum(weight for weight, _ in marks) ** 2 / sum(weight**2 for weight, _ in marks)
    middle = _angle(before.score)
    error = max(_angle(before.high) - middle, middle - _angle(before.low)) / _NINE_IN_TEN
    prior = 1 / (4 * max(error, 1e-3) ** 2)
    score = (prior * before.score + questions * fair_score(marks)) / (prior + questions)
    return _around(score, 1 / sqrt(4 * (prior + questions)))


def _taught(concept: Concept, grasp: Grasp, day: date) -> tuple[float, float]:
    """Return the score to expect on a taught concept, and the variance of its log-odds."""
    traps, total, doubt = set(grasp.open_traps), 0.0, 0.0
    for item in concept.questions:
        chance, doubt = outlook(grasp.skills.get(concept.id), day, item.difficulty)
        chance = max(chance * (1 - _SLIPS), _guess(item))
        total += chance * (1 - _TRAP_CATCHES * (item.misconception in traps))
    return total / len(concept.questions), doubt


def _at_first_sight(cards: Iterable[Card]) -> Mapping[str, float]:
    """Estimate, for each course, the share of new cards that the learner turns out to know."""
    results = defaultdict(list)
    for card in cards:
        if card.knew is not None:
            results[card.course].append(card.knew)
    shares = {
        course: (sum(knew) + _NEW_CARD * _NEW_CARD_WORTH) / (len(knew) + _NEW_CARD_WORTH)
        for course, knew in results.items()
    }
    return defaultdict(lambda: _NEW_CARD, shares)


def _guess(item: Item) -> float:
    return 1 / (1 + len(item.wrong)) if item.kind is Format.CHOICE else 0


def _angle(score: float) -> float:
    return asin(sqrt(min(score, 1)))


def _around(score: float, error: float) -> Readiness:
    middle, reach = _angle(score), _NINE_IN_TEN * error
    return Readiness(score, sin(max(middle - reach, 0)) ** 2, sin(min(middle + reach, pi / 2)) ** 2)
