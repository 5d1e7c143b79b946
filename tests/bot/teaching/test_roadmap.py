from datetime import timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.course.model import Course
from bot.learner.evidence import Goal
from bot.learner.knowledge import replay
from bot.teaching.roadmap import is_day_off, roadmap
from tests.rig.classroom import SMALL
from tests.rig.evidence import answer, on_day

CARDS = [{"id": f"k{n}", "kind": "text", "prompt": "?", "answer": "!"} for n in range(60)]
DECK = Course(
    name="d", title="D", deck=True, concepts=[{"id": "all", "title": "All", "questions": CARDS}]
)
COURSES = {"c": SMALL, "d": DECK}
THIRD, WORDS = ("c", "third"), ("d", "all")


def day(n):
    return on_day(n).date()


def goal(*concepts, exam=14, **fields):
    when = None if exam is None else day(exam)
    return Goal(id="g", at=on_day(0), concepts=concepts or (THIRD,), exam=when, **fields)


def plan(aim, *log, on=0):
    knowledge, cards = replay(log)
    return roadmap(aim, COURSES, knowledge, day(on), on_day(on), cards.values())


def order(road):
    return list(dict.fromkeys(study.concept for each in road.days for study in each.lessons))


def passed(concept, on=-1):
    return [answer(day=on, concept=concept) for _ in range(4)]


def test_weak_prerequisites_come_first_and_mocks_come_last():
    road = plan(goal(THIRD, WORDS))

    assert order(road) == ["first", "second", "third", "all"]
    assert road.next.prerequisite
    assert [each.day for each in road.days if each.mock] == [day(10), day(13)]
    assert sum(study.cards for each in road.days for study in each.lessons) == len(CARDS)


def test_a_confident_learner_is_trusted_until_their_answers_say_otherwise():
    sure = goal(level="confident")

    assert order(plan(sure)) == ["third"]
    assert order(plan(sure, answer(False, -1, concept="second"))) == ["second", "third"]


def test_progress_shortens_it_and_fading_brings_a_concept_back():
    aim = goal(("c", "first"), THIRD, exam=None)

    assert order(plan(aim, *passed("first"))) == ["second", "third"]
    assert plan(aim, *passed("first")).known == (("c", "first"),)
    assert order(plan(aim, *passed("first"), on=900))[0] == "first"


def test_work_done_today_is_not_set_again():
    road = plan(goal(minutes=5), *passed("first", on=0))

    assert (road.days[0].minutes, road.next.concept) == (0, "second")


def test_missed_days_cost_second_lessons_and_then_concepts():
    aim = goal(minutes=5)

    assert plan(aim, on=10).fits
    late = plan(aim, on=12)
    assert [need.concept for need in late.dropped] == ["third"]
    assert plan(goal(minutes=late.minutes_to_fit), on=12).fits
    assert not plan(goal(minutes=late.minutes_to_fit - 1), on=12).fits


def test_a_deck_costs_by_the_cards_not_yet_met():
    met = [answer(day=-1, course="d", concept="all", item=f"k{n}") for n in range(10)]
    road = plan(goal(WORDS, exam=1, minutes=15), *met)

    assert (road.next.cards, road.days[0].review, road.dropped[0].cards) == (20, 5, 30)


def test_with_no_date_or_a_past_one_it_runs_to_the_last_lesson():
    for exam in (None, -3):
        road = plan(goal(exam=exam))
        assert road.fits
        assert road.days[-1].lessons
        assert not any(each.mock for each in road.days)


def test_a_removed_course_leaves_nothing_to_plan():
    assert plan(goal(("gone", "x"), ("c", "gone"))).days == ()


@settings(max_examples=40)
@given(
    exam=st.none() | st.integers(0, 30),
    minutes=st.integers(5, 90),
    days_off=st.sets(st.integers(0, 6)),
    away=st.integers(0, 9),
)
def test_it_keeps_to_the_time_and_loses_nothing(exam, minutes, days_off, away):
    breaks = ((day(away), day(away) + timedelta(days=2)),)
    aim = goal(THIRD, WORDS, exam=exam, minutes=minutes, days_off=tuple(days_off), breaks=breaks)
    road = plan(aim)

    for each in road.days:
        assert each.off == is_day_off(aim, each.day)
        assert each.minutes <= (0 if each.off else minutes)
    everything = dict.fromkeys(order(road) + [need.concept for need in road.dropped])
    assert list(everything) == ["first", "second", "third", "all"]
