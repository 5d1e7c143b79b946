from datetime import timedelta
from functools import cache
from random import Random
from uuid import uuid4

from bot.course.model import Difficulty
from bot.learner.cards import retrievability, review
from bot.learner.evidence import Answer, Verdict
from bot.learner.forgetting import DEFAULT
from tests.rig.world import MONDAY_MORNING

LEAKY = (0.05, 0.2, 0.3, *DEFAULT[3:8], 1.0, *DEFAULT[9:20], 0.5)


def on_day(day):
    return MONDAY_MORNING + timedelta(days=day)


def answer(right=True, day=0, **fields):
    """Make an answer, to a new medium question unless told otherwise."""
    usual = {"course": "c", "concept": "a", "item": uuid4().hex, "difficulty": Difficulty.MEDIUM}
    verdict = Verdict.CORRECT if right else Verdict.INCORRECT
    at = on_day(day)
    return Answer(id=uuid4().hex, at=at, day=at.date(), verdict=verdict, **usual | fields)


@cache
def record(weights, concept="a", cards=150):
    """Play someone whose memory follows some weights, meeting a card or so a day."""
    rng, log = Random(concept), []
    for n in range(cards):
        card, day = None, n // 3
        for _ in range(5):
            right = rng.random() < (retrievability(card, on_day(day).date()) if card else 0.6)
            log.append(answer(right, day, concept=concept, item=f"{concept}{n}"))
            card, day = review(card, log[-1], weights), day + rng.randint(1, 9)
    return sorted(log, key=lambda each: each.at)
