"""Whenever a reason is shown to a simulated learner, what it claims is so."""

import re
from dataclasses import replace
from random import Random

import pytest

from benchmarks.simulator.decks import SCHEDULES, deck, study
from benchmarks.simulator.memories import HalfLife
from benchmarks.simulator.pupils import Pupil, calendar
from bot.authoring.bundled import bundled_courses
from bot.learner.cards import bring_forward, retrievability, review
from bot.learner.evidence import Confidence
from bot.learner.forgetting import DEFAULT
from bot.learner.knowledge import CourseKnowledge
from bot.learner.mastery import HIGH, WEAK
from bot.teaching.lesson import Answered, Ask, End, Go, Rated, Show
from bot.teaching.preferences import SLOTS, Material
from bot.teaching.reviews import early_reason, reason
from bot.teaching.rules import RULES
from tests.rig.classroom import SMALL, Classroom
from tests.rig.evidence import answer, on_day


def item_of(s, step):
    return s.course.items[step.item][1]


def last_was(s, *, right):
    return isinstance(s.latest, Answered) and s.latest.right == right


def is_done(s, step):
    high = s.knowledge.mastery(s.concept.id, s.now) >= HIGH or s.skill.streak >= 5
    steady = all(each.right and not each.helped for each in s.answers[-2:])
    return step == End(True, step.why) and high and steady and s.skill.learned


def is_a_fresh_go(s, step):
    state = s.knowledge.ledger[item_of(s, step).misconception]
    return not state.resolved and state.item != step.item


def is_groundwork(s, step):
    weak = s.knowledge.mastery(step.concept, s.now) < WEAK
    return isinstance(step, Go) and step.concept in s.concept.requires and weak


def changes_tack(s, step):
    first, second = s.answers[-2:]
    alike = not first.right and not second.right and first.format == second.format
    return alike and (isinstance(step, Show) or item_of(s, step).kind != second.format)


def is_harder(s, step):
    last, item = item_of(s, s.latest), item_of(s, step)
    harder = (
        s.difficulty(item) > s.difficulty(last) and item.difficulty.level > last.difficulty.level
    )
    return last_was(s, right=True) and harder


def is_another_angle(s, step):
    unsure = isinstance(s.latest, Rated) and s.latest.confidence < Confidence.FAIRLY_SURE
    return unsure and step.material not in {each.material for each in s.shown}


CLAIMS = {
    "Ten questions": lambda s, _: len(s.lesson.answers) == 10,
    "putting up a fight": lambda s, _: sum(not each.right for each in s.answers) >= 4,
    "This trap caught you before": is_a_fresh_go,
    "let's meet the idea": lambda s, step: not s.skill and isinstance(step, Show),
    "let's see where you stand": lambda s, step: not s.skill and isinstance(step, Ask),
    "You said you're unsure": is_another_angle,
    "right and steady": is_done,
    "every question I have": lambda s, _: (
        len({a.item for a in s.answers if a.right}) == len(s.concept.questions)
    ),
    "on with the lesson": lambda s, step: last_was(s, right=True) and isinstance(step, Go),
    "builds on an earlier idea": is_groundwork,
    "change tack": changes_tack,
    "points to a common trap": lambda s, _: last_was(s, right=False) and s.latest.misconception,
    "look at it again": lambda s, step: last_was(s, right=False) and isinstance(step, Show),
    "another try": lambda s, step: last_was(s, right=False) and isinstance(step, Ask),
    "a harder one": is_harder,
    "to be sure it holds": lambda s, step: last_was(s, right=True) and isinstance(step, Ask),
    "Using an idea": lambda s, step: s.shown and isinstance(step, Ask),
    "You've met this before": lambda s, _: s.skill or s.shown,
    SLOTS["order"]["pictures"]: lambda _, step: step.material is Material.CHART,
    SLOTS["order"]["examples"]: lambda _, step: step.material is Material.EXAMPLE,
    SLOTS["order"]["questions"]: lambda _, step: isinstance(step, Ask),
}


def lesson_steps(course, seed):
    """Yield each step of a learner's lessons on six days, with the context that it was made in."""
    rng, knowledge = Random(seed), CourseKnowledge()
    ability, preferences = rng.random(), {k: rng.choice(["", *v]) for k, v in SLOTS.items()}
    learned = {item: rng.gauss(0, 1) for item in course.items}
    for day in range(0, 18, 3):
        room = Classroom(
            course, rng.choice(course.concepts[:4]).id, rng, knowledge, day, **preferences
        )
        room.context = replace(
            room.context, lesson=replace(room.context.lesson, difficulties=learned)
        )
        step = None
        while not isinstance(step, End):
            context, (_, step) = room.context, room.step()
            yield context, step
            if isinstance(step, Ask):
                knows = rng.random() < ability
                room.answer(
                    step,
                    rng.choice(["right", "right", "hinted"] if knows else ["wrong", "trapped"]),
                )
            elif isinstance(step, Show) and step.rate:
                room.rate(step, rng.choice(list(Confidence)))
        knowledge = room.context.knowledge


def test_every_reason_in_a_lesson_is_true():
    tested = set()
    for course in (SMALL, *bundled_courses()):
        for seed in range(20):
            for context, step in lesson_steps(course, seed):
                for words in (words for words in CLAIMS if words in step.why):
                    assert CLAIMS[words](context, step), (course.name, seed, step)
                    tested.add(words)

    assert tested == CLAIMS.keys()


def test_every_wording_of_a_rule_has_a_claim_to_check():
    wordings = {each for rule in RULES for each in (rule.reason, rule.plain_reason) if each}
    assert not {each for each in wordings if not any(words in each for words in CLAIMS)}


def studied_cards(seed):
    course = deck(40)
    schedule = SCHEDULES["plain FSRS"](course, 20)
    study(Pupil(course, HalfLife, seed), schedule, 8, range(20))
    return schedule.record.cards.values()


CARD_CLAIMS = {
    "You were sure": lambda card, _: card.confident_error,
    "slipped": lambda card, _: card.missed,
    "it was due": lambda card, day: card.due < day,
    "about to start fading": lambda card, day: 0.8 <= retrievability(card, day) <= 0.93,
    "may well have faded": lambda card, day: retrievability(card, day) < 0.8,
    "its turn has come": lambda card, day: card.due <= day,
}


def test_every_reason_for_a_review_is_true():
    tested = set()
    for card in (card for seed in range(4) for card in studied_cards(seed)):
        for day in map(calendar, (20, 21, 25, 60, 1400)):
            # As scheduled, brought forward by the learner, and put off by hand in Anki.
            for each in (card, bring_forward(card, day), replace(card, due=day)):
                if each.due <= day:
                    [words] = [words for words in CARD_CLAIMS if words in reason(each, day)]
                    assert CARD_CLAIMS[words](each, day), (each, day)
                    tested.add(words)

    assert tested == CARD_CLAIMS.keys()


@pytest.mark.parametrize("seed", range(3))
def test_the_gain_promised_for_an_early_review_is_what_the_scheduler_then_expects(seed):
    today, exam, promised = calendar(21), calendar(35), set()
    for card in studied_cards(seed):
        if card.due <= today or card.confident_error:
            continue
        said = re.search(r"adds about (\d+) point", early_reason(card, today, exam, DEFAULT))
        day, now = (today - on_day(0).date()).days, retrievability(card, today)
        right, wrong = (retrievability(review(card, answer(r, day)), exam) for r in (True, False))
        gain = 100 * (now * right + (1 - now) * wrong - retrievability(card, exam))
        assert (int(said[1]) if said else 0) == pytest.approx(gain, abs=0.6)
        promised.add(said and said[1])

    assert len(promised) > 1
