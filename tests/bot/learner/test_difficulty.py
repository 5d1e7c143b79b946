from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.course.model import Difficulty
from bot.learner.difficulty import UNMEASURED, Estimate, Finding, Measures, findings
from bot.learner.evidence import Grader, Help
from bot.learner.knowledge import Grasp, replay
from bot.learner.mastery import HIGH, outlook
from bot.store.records import ENTRY
from tests.rig.evidence import answer, on_day

SHIFTS = st.floats(-4, 4).map(Estimate)


def gauged(
    grasp, right=True, item=UNMEASURED, of_concept=UNMEASURED, momentum=UNMEASURED, **fields
):
    given = answer(right, **fields)
    gauge = grasp.gauge(
        given.concept, given.difficulty, given.at, Measures(item, of_concept, momentum)
    )
    return replace(given, gauge=gauge)


def after_others(right):
    grasp = Grasp()
    for concept in "wxyz" * 3:
        grasp = grasp.after(answer(right, concept=concept))
    return grasp


@pytest.mark.parametrize("rate", [0.1, 0.8])
def test_predictions_come_to_match_how_people_do_on_an_item(rate):
    chance, estimates = Random(0), Measures()
    for _ in range(300):
        last = gauged(Grasp(), chance.random() < rate, *estimates)
        estimates = list(map(Estimate.after, estimates, findings(last, 0)))

    assert last.gauge.chance == pytest.approx(rate, abs=0.07)


@pytest.mark.parametrize("lesser", [{"help": Help.HINT}, {"grader": Grader.SELF}])
def test_a_hinted_or_self_graded_answer_says_nothing_of_an_item(lesser):
    assert set(findings(gauged(Grasp(), **lesser), 0)) == {Finding()}


def test_reviews_do_not_make_a_concept_look_easy_to_newcomers():
    first, later = (findings(gauged(Grasp()), earlier)[1] for earlier in (0, 20))
    assert first.pull < 0 == later.pull


@pytest.mark.parametrize(("repeats", "sign"), [(0.9, 1), (0.5, -1)])
def test_momentum_is_found_where_answers_come_in_runs_and_not_in_coin_tosses(repeats, sign):
    chance, grasp, momentum, right = Random(0), Grasp(), UNMEASURED, True
    for _ in range(400):
        right = right == (chance.random() < repeats)
        last = gauged(grasp, right, momentum=momentum)
        grasp, momentum = grasp.after(last), momentum.after(findings(last, 0)[2])

    assert momentum.shift * sign > 0.5


def test_an_item_that_has_proved_hard_earns_more():
    hard, usual = (Grasp().after(gauged(Grasp(), item=Estimate(shift))) for shift in (2, 0))
    assert hard.mastery("a", on_day(0)) > usual.mastery("a", on_day(0))


def test_form_in_a_course_carries_over_to_a_new_concept():
    weak, new, strong = after_others(False), Grasp(), after_others(True)
    assert gauged(weak).gauge.chance < gauged(new).gauge.chance < gauged(strong).gauge.chance


def test_someone_who_knows_a_hard_concept_passes_in_four_however_the_rest_went():
    grasp = after_others(False)
    for level in ("easy", "medium", "hard", "hard"):
        grasp = grasp.after(gauged(grasp, of_concept=Estimate(3), difficulty=Difficulty(level)))

    assert grasp.mastery("a", on_day(0)) >= HIGH


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), SHIFTS, SHIFTS, st.sampled_from("ab")), max_size=12))
def test_mastery_follows_each_verdict_and_replays_whatever_the_estimates_were(history):
    grasp, log = Grasp(), []
    for right, item, of_concept, concept in history:
        given = gauged(grasp, right, item, of_concept, concept=concept)
        before, grasp = grasp.mastery(concept, on_day(0)), grasp.after(given)
        log.append(ENTRY.load(ENTRY.dump(given)))
        assert (grasp.mastery(concept, on_day(0)) > before) == right

    assert replay(log)[0].get("c", Grasp()) == grasp


def test_the_outlook_allows_for_questions_having_proved_easier_than_their_labels():
    grasp = Grasp()
    for right in ([True] * 4 + [False] + [True] * 5) * 4:
        grasp = grasp.after(gauged(grasp, right, Estimate(-2, 0.01)))

    chance, _ = outlook(grasp.skills["a"], on_day(0).date(), Difficulty.MEDIUM)
    assert chance == pytest.approx(0.9, abs=0.05)
    assert grasp.mastery("a", on_day(0)) < chance - 0.1
