"""How ready a learner is: the score to expect on questions drawn evenly from their goal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from math import asin, pi, sin, sqrt

from bot.course.model import Course, Format, Item
from bot.learner.cards import Card, recall
from bot.learner.knowledge import Grasp, Knowledge
from bot.learner.mastery import outlook
from bot.teaching.syllabus import Topic, topics

_NINE_IN_TEN = 1.645
_NEW_CARD = 0.15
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
    total = unmet = variance = count = 0.0
    for key, concept in topics(concepts, courses):
        count += (size := len(concept.questions))
        if courses[key].deck:
            for item in concept.questions:
                card = held.get((key, item.id))
                total += recall(card, day) if card else max(_NEW_CARD, _guess(item))
                unmet += card is None
            continue
        skill = knowledge.get(key, Grasp()).skills.get(concept.id)
        level, doubt = outlook(skill, day)
        total += sum(max(level, _guess(item)) for item in concept.questions)
        variance += size**2 * doubt * level * (1 - level) / 4
        unmet += 0 if skill else size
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


def _guess(item: Item) -> float:
    return 1 / (1 + len(item.wrong)) if item.kind is Format.CHOICE else 0


def _angle(score: float) -> float:
    return asin(sqrt(min(score, 1)))


def _around(score: float, error: float) -> Readiness:
    middle, reach = _angle(score), _NINE_IN_TEN * error
    return Readiness(score, sin(max(middle - reach, 0)) ** 2, sin(min(middle + reach, pi / 2)) ** 2)
