from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.course.model import Difficulty
from bot.learner.difficulty import (
    PRIOR_ESTIMATE,
    Estimate,
    EstimateUpdate,
    QuestionEstimates,
    estimate_updates,
)
from bot.learner.evidence import Grader, Help
from bot.learner.knowledge import CourseKnowledge, replay
from bot.learner.mastery import HIGH, forecast
from bot.store.records import ENTRY
from tests.rig.evidence import answer, on_day

SHIFTS = st.floats(-4, 4).map(Estimate)


def with_prediction(
    knowledge,
    right=True,
    item=PRIOR_ESTIMATE,
    of_concept=PRIOR_ESTIMATE,
    momentum=PRIOR_ESTIMATE,
    **fields,
):
    given = answer(right, **fields)
    prediction = knowledge.predict(
        given.concept, given.difficulty, given.at, QuestionEstimates(item, of_concept, momentum)
    )
    return replace(given, prediction=prediction)


def after_others(right):
    knowledge = CourseKnowledge()
    for concept in "wxyz" * 3:
        knowledge = knowledge.after(answer(right, concept=concept))
    return knowledge


@pytest.mark.parametrize("rate", [0.1, 0.8])
def test_predictions_come_to_match_how_people_do_on_an_item(rate):
    rng, estimates = Random(0), QuestionEstimates()
    for _ in range(300):
        last = with_prediction(CourseKnowledge(), rng.random() < rate, *estimates)
        estimates = list(map(Estimate.after, estimates, estimate_updates(last, 0)))

    assert last.prediction.probability == pytest.approx(rate, abs=0.07)


@pytest.mark.parametrize("lesser", [{"help": Help.HINT}, {"grader": Grader.SELF}])
def test_a_hinted_or_self_graded_answer_says_nothing_of_an_item(lesser):
    assert set(estimate_updates(with_prediction(CourseKnowledge(), **lesser), 0)) == {
        EstimateUpdate()
    }


def test_reviews_do_not_make_a_concept_look_easy_to_newcomers():
    first, later = (
        estimate_updates(with_prediction(CourseKnowledge()), earlier)[1] for earlier in (0, 20)
    )
    assert first.gradient < 0 == later.gradient


@pytest.mark.parametrize(("repeats", "sign"), [(0.9, 1), (0.5, -1)])
def test_momentum_is_found_where_answers_come_in_runs_and_not_in_coin_tosses(repeats, sign):
    rng, knowledge, momentum, right = Random(0), CourseKnowledge(), PRIOR_ESTIMATE, True
    for _ in range(400):
        right = right == (rng.random() < repeats)
        last = with_prediction(knowledge, right, momentum=momentum)
        knowledge, momentum = knowledge.after(last), momentum.after(estimate_updates(last, 0)[2])

    assert momentum.shift * sign > 0.5


def test_an_item_that_has_proved_hard_earns_more():
    hard, usual = (
        CourseKnowledge().after(with_prediction(CourseKnowledge(), item=Estimate(shift)))
        for shift in (2, 0)
    )
    assert hard.mastery("a", on_day(0)) > usual.mastery("a", on_day(0))


def test_course_ability_carries_over_to_a_new_concept():
    weak, new, strong = after_others(False), CourseKnowledge(), after_others(True)
    assert (
        with_prediction(weak).prediction.probability
        < with_prediction(new).prediction.probability
        < with_prediction(strong).prediction.probability
    )


def test_someone_who_knows_a_hard_concept_passes_in_four_however_the_rest_went():
    knowledge = after_others(False)
    for level in ("easy", "medium", "hard", "hard"):
        knowledge = knowledge.after(
            with_prediction(knowledge, of_concept=Estimate(3), difficulty=Difficulty(level))
        )

    assert knowledge.mastery("a", on_day(0)) >= HIGH


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), SHIFTS, SHIFTS, st.sampled_from("ab")), max_size=12))
def test_mastery_follows_each_verdict_and_replays_whatever_the_estimates_were(history):
    knowledge, log = CourseKnowledge(), []
    for right, item, of_concept, concept in history:
        given = with_prediction(knowledge, right, item, of_concept, concept=concept)
        before, knowledge = knowledge.mastery(concept, on_day(0)), knowledge.after(given)
        log.append(ENTRY.load(ENTRY.dump(given)))
        assert (knowledge.mastery(concept, on_day(0)) > before) == right

    assert replay(log)[0].get("c", CourseKnowledge()) == knowledge


def test_the_forecast_allows_for_questions_having_proved_easier_than_their_labels():
    knowledge = CourseKnowledge()
    for right in ([True] * 4 + [False] + [True] * 5) * 4:
        knowledge = knowledge.after(with_prediction(knowledge, right, Estimate(-2, 0.01)))

    probability, _ = forecast(knowledge.skills["a"], on_day(0).date(), Difficulty.MEDIUM)
    assert probability == pytest.approx(0.9, abs=0.05)
    assert knowledge.mastery("a", on_day(0)) < probability - 0.1
