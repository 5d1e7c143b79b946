"""Mastery: the predicted probability of answering a medium question unaided.

Ability is a log-odds estimate with a variance, updated as in Glicko. Early answers move it far,
so a lesson's first questions serve as a placement test. It starts from the learner's ability in
the course and the concept's difficulty. Between answers it decays along a power curve that
flattens with each spaced success.

Mastery has to respond within a five-minute lesson, which makes it noisy. Predictions therefore
blend it with a long-run estimate, in a proportion learned for each concept (its momentum).
"""

import math
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Annotated

from pydantic import Field

from bot.course.model import Difficulty
from bot.learner.difficulty import QuestionEstimates
from bot.learner.evidence import Answer, Grader, Prediction

PRIOR = 0.3
WEAK = 0.5
HIGH = 0.75

_OFFSET = {Difficulty.EASY: -0.8, Difficulty.MEDIUM: 0.0, Difficulty.HARD: 0.8}
_GRADER_WEIGHT = {Grader.CODE: 1.0, Grader.MODEL: 0.8, Grader.SELF: 0.6}
_LOWEST_START = 0.2  # Any lower, and four right answers could not pass a concept.
_MAX_VARIANCE = 2.0
_VARIANCE_PER_ANSWER = 0.08  # People learn while they answer, so old evidence must give way.
_VARIANCE_PER_DAY = 0.05
_COURSE_DRIFT = 0.005
_PRACTICE_GAIN = 0.5  # A right answer is practice as well as evidence.
_MIN_STEP = 0.2
_FIRST_DURABILITY = 15.0
_RETENTION_FLOOR = 0.3
_REMEMBERED_ITEMS = 30
_DIFFICULTY_WINDOW = 8
_ITEM_VARIANCE = 0.5  # Of difficulty, among questions with one label.
_LONG_RUN_VARIANCE = 0.3
_TYPICAL_PRECISION = 0.15
_BLEND_PER_MOMENTUM = 0.28


@dataclass(frozen=True)
class CourseAbility:
    """How much better than a newcomer a learner does across a course, in log-odds."""

    log_odds: Annotated[float, Field(alias="lead")] = 0.0
    variance: Annotated[float, Field(alias="doubt")] = 1.0


@dataclass(frozen=True)
class Skill:
    """A learner's state on one concept."""

    level: float
    """Mastery just after the last answer."""
    variance: Annotated[float, Field(alias="doubt")]
    durability: float
    """The time scale of fading, in days."""
    at: datetime
    day: date
    answers: int
    learned: bool
    """Whether mastery has ever been high, on three answers or more."""
    recent: tuple[str, ...]
    """The items answered most recently, oldest first."""
    today: int
    """How many of those were answered on `day`."""
    hidden_offset: Annotated[float, Field(alias="withheld")] = 0.0
    """Ability minus the log-odds of `level`: a head start or handicap not shown yet."""
    long_run_offset: Annotated[float, Field(alias="steady")] = 0.0
    """Long-run ability on the concept, in log-odds above its starting value."""
    difficulty_offset: Annotated[float, Field(alias="faced")] = 0.0
    """How much harder than their labels the recent questions were, in log-odds."""


_NEWCOMER = CourseAbility()


def mastery(skill: Skill | None, now: datetime) -> float:
    """Return mastery as it has faded by now."""
    if skill is None:
        return PRIOR
    kept = 1 / math.sqrt(1 + _days_since(skill, now) / skill.durability)
    return skill.level * (_RETENTION_FLOOR + (1 - _RETENTION_FLOOR) * kept)


def forecast(skill: Skill | None, day: date, difficulty: Difficulty) -> tuple[float, float]:
    """Return the probability of a right answer on a day, and the variance of its log-odds."""
    if skill is None:
        return _sigmoid(_logit(PRIOR) - _OFFSET[difficulty]), _MAX_VARIANCE
    ability, variance = _ability(skill, 0, skill.at + (day - skill.day))
    hardness = _OFFSET[difficulty] + skill.difficulty_offset
    return _expected(ability - hardness, variance + _ITEM_VARIANCE), variance


def predict(
    skill: Skill | None,
    overall: CourseAbility,
    difficulty: Difficulty,
    now: datetime,
    estimates: QuestionEstimates,
) -> Prediction:
    """Predict an answer that is about to be given."""
    item, concept, momentum = estimates
    start, hardness = _start(overall, concept.shift), _OFFSET[difficulty] + item.shift
    ability, variance = _ability(skill, start, now)
    quick = _shrink(ability - hardness, variance + item.variance)
    long_run = _shrink(start - hardness + (skill.long_run_offset if skill else 0), item.variance)
    slope = _BLEND_PER_MOMENTUM * (quick - long_run)
    probability = _sigmoid((quick + long_run) / 2 + momentum.shift * slope)
    cold_start = _sigmoid(start - hardness)
    return Prediction(item.shift, concept.shift, probability, cold_start, variance, slope)


def update_skill(skill: Skill | None, answer: Answer, overall: CourseAbility = _NEWCOMER) -> Skill:
    before = skill or Skill(PRIOR, 0, _FIRST_DURABILITY, answer.at, answer.day, 0, False, (), 0)
    new_day, right = answer.day > before.day, answer.right
    todays = _items_today(skill, answer)
    weight = _weight(answer, todays)

    start, hardness = _start_and_hardness(overall, answer)
    ability, variance = _ability(skill, start, answer.at)
    expected = _expected(ability - hardness, variance)
    variance = 1 / (1 / variance + weight * expected * (1 - expected))
    ability += weight * (variance + _PRACTICE_GAIN * right) * (right - expected)

    # Every new concept is shown at `PRIOR`. A better start must not make a miss look like a gain.
    shown, was, sign = ability, _logit(mastery(skill, answer.at)), 1 if right else -1
    if (shown - was) * sign <= 0:
        shown = was + sign * weight * _MIN_STEP
    level = _sigmoid(shown)

    surprise = right - _sigmoid(start - hardness + before.long_run_offset)
    precision = 1 / _LONG_RUN_VARIANCE + _TYPICAL_PRECISION * (before.answers + 1)
    unlabelled = hardness - _OFFSET[answer.difficulty]
    window = min(before.answers + 1, _DIFFICULTY_WINDOW)
    durability = before.durability
    if new_day:
        durability = max(_FIRST_DURABILITY, durability * (1.8 if answer.unaided else 0.6))
    recent = (*(item for item in before.recent if item != answer.item), answer.item)
    return Skill(
        level=level,
        variance=variance + _VARIANCE_PER_ANSWER,
        durability=min(durability, 3650),
        at=max(answer.at, before.at),
        day=max(answer.day, before.day),
        answers=before.answers + 1,
        learned=before.learned or (level >= HIGH and before.answers >= 2),
        recent=recent[-_REMEMBERED_ITEMS:],
        today=min(len(todays) + (answer.item not in todays), _REMEMBERED_ITEMS),
        hidden_offset=ability - shown,
        long_run_offset=before.long_run_offset + weight * surprise / precision,
        difficulty_offset=before.difficulty_offset
        + (unlabelled - before.difficulty_offset) / window,
    )


def update_ability(overall: CourseAbility, skill: Skill | None, answer: Answer) -> CourseAbility:
    start, hardness = _start_and_hardness(overall, answer)
    # Later answers on a concept say more about that concept than about the next one.
    earlier = skill.answers if skill else 0
    weight = _weight(answer, _items_today(skill, answer)) / math.sqrt(1 + earlier)
    expected = _sigmoid(start - hardness)
    variance = 1 / (1 / (overall.variance + _COURSE_DRIFT) + weight * expected * (1 - expected))
    return CourseAbility(overall.log_odds + weight * variance * (answer.right - expected), variance)


def _start(overall: CourseAbility, concept: float) -> float:
    return _logit(PRIOR) + overall.log_odds - concept


def _start_and_hardness(overall: CourseAbility, answer: Answer) -> tuple[float, float]:
    """Return a new skill's starting ability and the question's difficulty, in log-odds."""
    prediction = answer.prediction
    item, concept = (prediction.item, prediction.concept) if prediction else (0, 0)
    return _start(overall, concept), _OFFSET[answer.difficulty] + item


def _ability(skill: Skill | None, start: float, now: datetime) -> tuple[float, float]:
    """Return ability in log-odds, and its variance."""
    if skill is None:
        start = max(start, _logit(_LOWEST_START))
        # Whoever is expected to be weak may yet have learned it elsewhere.
        return start, 0.6 + 2 * (1 - _sigmoid(start)) ** 2
    variance = min(_MAX_VARIANCE, skill.variance + _VARIANCE_PER_DAY * _days_since(skill, now))
    return _logit(mastery(skill, now)) + skill.hidden_offset, variance


def _days_since(skill: Skill, now: datetime) -> float:
    return max(0.0, (now - skill.at) / timedelta(days=1))


def _items_today(skill: Skill | None, answer: Answer) -> tuple[str, ...]:
    if skill is None or answer.day > skill.day:
        return ()
    return skill.recent[len(skill.recent) - skill.today :]


def _weight(answer: Answer, todays: tuple[str, ...]) -> float:
    weight = _GRADER_WEIGHT[answer.grader]
    if answer.help and answer.right:
        weight *= 0.35
    return weight * 0.5 if answer.item in todays else weight


def _expected(log_odds: float, variance: float) -> float:
    """Return the mean probability, given log-odds with this mean and variance."""
    return _sigmoid(_shrink(log_odds, variance))


def _shrink(log_odds: float, variance: float) -> float:
    return log_odds / math.sqrt(1 + math.pi / 8 * variance)


def _logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def _sigmoid(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(-12.0, min(12.0, log_odds))))
