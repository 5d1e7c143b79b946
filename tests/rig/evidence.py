from datetime import timedelta
from uuid import uuid4

from bot.course.model import Difficulty
from bot.learner.evidence import Answer, Verdict
from tests.rig.world import MONDAY_MORNING


def on_day(day):
    return MONDAY_MORNING + timedelta(days=day)


def answer(right=True, day=0, **fields):
    """Make an answer, to a new medium question unless told otherwise."""
    usual = {"course": "c", "concept": "a", "item": uuid4().hex, "difficulty": Difficulty.MEDIUM}
    verdict = Verdict.CORRECT if right else Verdict.INCORRECT
    at = on_day(day)
    return Answer(id=uuid4().hex, at=at, day=at.date(), verdict=verdict, **usual | fields)
