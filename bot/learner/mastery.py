"""Mastery: the predicted chance of answering a medium question unaided.

Ability is a log-odds estimate with a variance, updated as in Glicko: while little is known an
answer moves it far, which lets the first questions of a real lesson do the work of a placement
test. It starts from the learner's form in the course and from how hard others found the concept.
Between answers it fades along a power curve that flattens with each spaced success.

Mastery must answer to a five-minute lesson, so it is quick, and a run of luck moves it too. A
prediction therefore blends it with a steady estimate, in the proportion that has worked best.
"""

import math
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from bot.course.model import Difficulty
from bot.learner.difficulty import Measures
from bot.learner.evidence import Answer, Gauge, Grader

PRIOR = 0.3
WEAK = 0.5
HIGH = 0.75

_OFFSET = {Difficulty.EASY: -0.8, Difficulty.MEDIUM: 0.0, Difficulty.HARD: 0.8}
_TRUST = {Grader.CODE: 1.0, Grader.MODEL: 0.8, Grader.SELF: 0.6}
_LOWEST_START = 0.2  # From any lower, someone who knows a concept could not pass it in four.
_MOST_DOUBT = 2.0
_DOUBT_PER_ANSWER = 0.08  # People learn while they answer, so old evidence must give way.
_DOUBT_PER_DAY = 0.05
_FORM_DOUBT_PER_ANSWER = 0.005
_PRACTICE = 0.5  # A right answer is practice as well as evidence.
_LEAST_STEP = 0.2
_FIRST_DURABILITY = 15.0
_NEVER_FADES = 0.3
_REMEMBERED_ITEMS = 30
_FACED = 8
_ITEM_SPREAD = 0.5  # The variance of difficulty among questions with one label.
_STEADY_DOUBT = 0.3
_TYPICAL_PRECISION = 0.15
_BLEND_PER_MOMENTUM = 0.28


@dataclass(frozen=True)
class Form:
    """How much better than a newcomer a learner does across a course, in log-odds."""

    lead: float = 0.0
    doubt: float = 1.0


@dataclass(frozen=True)
class Skill:
    """What the evidence says about one concept."""

    level: float
    """Mastery just after the last answer."""
    doubt: float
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
    withheld: float = 0.0
    """The log-odds of a head start, or a handicap, that `level` does not show yet."""
    steady: float = 0.0
    """The log-odds by which all the answers, weighed alike, have beaten the learner's form."""
    faced: float = 0.0
    """How much harder than their labels the latest questions had proved, in log-odds."""


_NEWCOMER = Form()


def mastery(skill: Skill | None, now: datetime) -> float:
    """Return mastery as it has faded by now."""
    if skill is None:
        return PRIOR
    kept = 1 / math.sqrt(1 + _days_since(skill, now) / skill.durability)
    return skill.level * (_NEVER_FADES + (1 - _NEVER_FADES) * kept)


def outlook(skill: Skill | None, day: date, difficulty: Difficulty) -> tuple[float, float]:
    """Return the chance of answering a question on a day, and the variance of its log-odds."""
    if skill is None:
        return _chance(_log_odds(PRIOR) - _OFFSET[difficulty]), _MOST_DOUBT
    ability, doubt = _ability(skill, 0, skill.at + (day - skill.day))
    hardness = _OFFSET[difficulty] + skill.faced
    return _expected(ability - hardness, doubt + _ITEM_SPREAD), doubt


def gauge(
    skill: Skill | None,
    form: Form,
    difficulty: Difficulty,
    now: datetime,
    measures: Measures,
) -> Gauge:
    """Predict an answer that is about to be given."""
    item, concept, momentum = measures
    start, hardness = _start(form, concept.shift), _OFFSET[difficulty] + item.shift
    ability, doubt = _ability(skill, start, now)
    quick = _tempered(ability - hardness, doubt + item.doubt)
    steady = _tempered(start - hardness + (skill.steady if skill else 0), item.doubt)
    swing = _BLEND_PER_MOMENTUM * (quick - steady)
    chance = _chance((quick + steady) / 2 + momentum.shift * swing)
    return Gauge(item.shift, concept.shift, chance, _chance(start - hardness), doubt, swing)


def practise(skill: Skill | None, answer: Answer, form: Form = _NEWCOMER) -> Skill:
    """Return the skill after one more answer."""
    before = skill or Skill(PRIOR, 0, _FIRST_DURABILITY, answer.at, answer.day, 0, False, (), 0)
    new_day, right = answer.day > before.day, answer.right
    todays = _todays(skill, answer)
    weight = _weight(answer, todays)

    start, hardness = _terms(form, answer)
    ability, doubt = _ability(skill, start, answer.at)
    expected = _expected(ability - hardness, doubt)
    doubt = 1 / (1 / doubt + weight * expected * (1 - expected))
    ability += weight * (doubt + _PRACTICE * right) * (right - expected)

    # Every new concept is shown at `PRIOR`. A better start must not make a miss look like a gain.
    shown, was, sign = ability, _log_odds(mastery(skill, answer.at)), 1 if right else -1
    if (shown - was) * sign <= 0:
        shown = was + sign * weight * _LEAST_STEP
    level = _chance(shown)

    surprise = right - _chance(start - hardness + before.steady)
    precision = 1 / _STEADY_DOUBT + _TYPICAL_PRECISION * (before.answers + 1)
    unlabelled = hardness - _OFFSET[answer.difficulty]
    durability = before.durability
    if new_day:
        durability = max(_FIRST_DURABILITY, durability * (1.8 if answer.unaided else 0.6))
    recent = (*(item for item in before.recent if item != answer.item), answer.item)
    return Skill(
        level=level,
        doubt=doubt + _DOUBT_PER_ANSWER,
        durability=min(durability, 3650),
        at=max(answer.at, before.at),
        day=max(answer.day, before.day),
        answers=before.answers + 1,
        learned=before.learned or (level >= HIGH and before.answers >= 2),
        recent=recent[-_REMEMBERED_ITEMS:],
        today=min(len(todays) + (answer.item not in todays), _REMEMBERED_ITEMS),
        withheld=ability - shown,
        steady=before.steady + weight * surprise / precision,
        faced=before.faced + (unlabelled - before.faced) / min(before.answers + 1, _FACED),
    )


def reform(form: Form, skill: Skill | None, answer: Answer) -> Form:
    """Return a learner's form after one more answer on a skill."""
    start, hardness = _terms(form, answer)
    # Later answers on a concept say more about that concept than about the next one.
    weight = _weight(answer, _todays(skill, answer)) / math.sqrt(1 + skill.answers if skill else 1)
    expected = _chance(start - hardness)
    doubt = 1 / (1 / (form.doubt + _FORM_DOUBT_PER_ANSWER) + weight * expected * (1 - expected))
    return Form(form.lead + weight * doubt * (answer.right - expected), doubt)


def _start(form: Form, concept: float) -> float:
    return _log_odds(PRIOR) + form.lead - concept


def _terms(form: Form, answer: Answer) -> tuple[float, float]:
    """Return where a new skill would start, and how hard the question is."""
    item, concept = (answer.gauge.item, answer.gauge.concept) if answer.gauge else (0, 0)
    return _start(form, concept), _OFFSET[answer.difficulty] + item


def _ability(skill: Skill | None, start: float, now: datetime) -> tuple[float, float]:
    """Return ability in log-odds, and its variance."""
    if skill is None:
        start = max(start, _log_odds(_LOWEST_START))
        # Whoever is expected to be weak may yet have learned it elsewhere.
        return start, 0.6 + 2 * (1 - _chance(start)) ** 2
    doubt = min(_MOST_DOUBT, skill.doubt + _DOUBT_PER_DAY * _days_since(skill, now))
    return _log_odds(mastery(skill, now)) + skill.withheld, doubt


def _days_since(skill: Skill, now: datetime) -> float:
    return max(0.0, (now - skill.at) / timedelta(days=1))


def _todays(skill: Skill | None, answer: Answer) -> tuple[str, ...]:
    if skill is None or answer.day > skill.day:
        return ()
    return skill.recent[len(skill.recent) - skill.today :]


def _weight(answer: Answer, todays: tuple[str, ...]) -> float:
    weight = _TRUST[answer.grader]
    if answer.help and answer.right:
        weight *= 0.35
    return weight * 0.5 if answer.item in todays else weight


def _expected(log_odds: float, variance: float) -> float:
    """Average a chance over the doubt about its log-odds, which pulls it toward even."""
    return _chance(_tempered(log_odds, variance))


def _tempered(log_odds: float, variance: float) -> float:
    return log_odds / math.sqrt(1 + math.pi / 8 * variance)


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(-12.0, min(12.0, log_odds))))
