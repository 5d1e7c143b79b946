"""Mastery: the predicted chance of answering a medium question unaided.

Ability is a log-odds estimate with a variance, updated as in Glicko: while little is known an
answer moves it far, which lets the first questions of a real lesson do the work of a placement
test. Between answers it fades along a power curve that flattens with each spaced success.
"""

import math
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from bot.course.model import Difficulty
from bot.learner.evidence import Answer, Grader

PRIOR = 0.3
WEAK = 0.5
HIGH = 0.75

_OFFSET = {Difficulty.EASY: -0.8, Difficulty.MEDIUM: 0.0, Difficulty.HARD: 0.8}
_FIRST_DOUBT = 3.0
_DOUBT_PER_ANSWER = 0.35  # People learn while they answer, so old evidence must give way.
_FIRST_DURABILITY = 15.0
_NEVER_FADES = 0.3
_REMEMBERED_ITEMS = 30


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
    """Whether mastery has ever been high."""
    recent: tuple[str, ...]
    """The items answered most recently, oldest first."""
    today: int
    """How many of those were answered on `day`."""


def mastery(skill: Skill | None, now: datetime) -> float:
    """Return mastery as it has faded by now."""
    if skill is None:
        return PRIOR
    days = max(0.0, (now - skill.at) / timedelta(days=1))
    kept = 1 / math.sqrt(1 + days / skill.durability)
    return skill.level * (_NEVER_FADES + (1 - _NEVER_FADES) * kept)


def outlook(skill: Skill | None, day: date) -> tuple[float, float]:
    """Return mastery on a day, and the variance of its log-odds."""
    if skill is None:
        return PRIOR, _FIRST_DOUBT
    return mastery(skill, skill.at + (day - skill.day)), skill.doubt


def practise(skill: Skill | None, answer: Answer) -> Skill:
    """Return the skill after one more answer."""
    before = skill or Skill(
        PRIOR, _FIRST_DOUBT, _FIRST_DURABILITY, answer.at, answer.day, 0, False, (), 0
    )
    new_day = answer.day > before.day
    todays = () if new_day else before.recent[len(before.recent) - before.today :]
    weight = _weight(answer, repeated=answer.item in todays)

    level = mastery(before, answer.at)
    ability = math.log(level / (1 - level))
    expected = _chance(ability - _OFFSET[answer.difficulty])
    doubt = min(_FIRST_DOUBT, before.doubt + _DOUBT_PER_ANSWER)
    doubt = 1 / (1 / doubt + weight * expected * (1 - expected))
    level = _chance(ability + weight * doubt * (answer.right - expected))

    durability = before.durability
    if new_day:
        durability = max(_FIRST_DURABILITY, durability * (1.8 if answer.unaided else 0.6))
    recent = (*(item for item in before.recent if item != answer.item), answer.item)
    return Skill(
        level=level,
        doubt=doubt,
        durability=min(durability, 3650),
        at=max(answer.at, before.at),
        day=max(answer.day, before.day),
        answers=before.answers + 1,
        learned=before.learned or level >= HIGH,
        recent=recent[-_REMEMBERED_ITEMS:],
        today=min(len({*todays, answer.item}), _REMEMBERED_ITEMS),
    )


def _weight(answer: Answer, *, repeated: bool) -> float:
    weight = {Grader.CODE: 1.0, Grader.MODEL: 0.8, Grader.SELF: 0.6}[answer.grader]
    if answer.right and answer.help:
        weight *= 0.35
    return weight * 0.5 if repeated else weight


def _chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(-12.0, min(12.0, log_odds))))
