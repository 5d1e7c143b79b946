from dataclasses import replace

import numpy as np
import pytest

from bot.learner.cards import apply_imported_reviews, retrievability, review
from bot.learner.evidence import FittedWeights, ImportedReviews, Void
from bot.learner.fitting import fit
from bot.learner.forgetting import DEFAULT
from bot.learner.knowledge import apply_answer, replay, weights_for
from bot.learner.likelihood import ReviewBatch
from bot.store.records import ENTRY
from tests.rig.evidence import LEAKY, answer, on_day, record


def imported(*reviews):
    days = tuple((on_day(day).date(), rating) for day, rating in reviews)
    return ImportedReviews(id="i", at=on_day(0), course="c", concept="a", item="k", reviews=days)


@pytest.mark.parametrize("weights", [DEFAULT, LEAKY])
def test_the_fit_predicts_just_what_the_real_cards_do(weights):
    history = [(0, 1), (0, 3), (1, 4), (9, 2), (30, 1), (30, 1), (30, 3), (32, 3), (40, 3)]
    real = [
        retrievability(
            apply_imported_reviews(None, imported(*history[:n]), weights),
            on_day(history[n][0]).date(),
        )
        for n in (2, 3, 4, 7, 8)
    ]
    assert ReviewBatch([history]).predict(np.array([weights]))[0] == pytest.approx(real)


def test_importing_a_history_twice_changes_nothing():
    history = imported((0, 1), (0, 3), (4, 3), (4, 3))
    assert apply_imported_reviews(
        apply_imported_reviews(None, history), history
    ) == apply_imported_reviews(None, history)


def test_someone_who_forgets_fast_gets_a_fit_once_and_weaker_cards():
    log = record(LEAKY)
    (entry,) = fit(log)

    before, after = (replay(each)[1].values() for each in (log, [*log, entry]))
    assert sum(new.stability < old.stability for old, new in zip(before, after, strict=True)) > 100
    assert fit([*log, entry]) == []
    assert ENTRY.load(ENTRY.dump(entry)) == entry


def test_nothing_is_adopted_when_the_defaults_are_right_or_history_is_short_or_void():
    void = [Void(id=f"v{each.id}", at=each.at, answer=each.id) for each in record(LEAKY)]

    assert fit(record(DEFAULT)) == []
    assert fit(record(LEAKY)[:100]) == []
    assert fit([*record(LEAKY), *void]) == []


def test_a_fit_that_has_stopped_working_is_withdrawn():
    log = [FittedWeights(id="old", at=on_day(0), course="c", weights=LEAKY), *record(DEFAULT)]
    assert replay([*log, *fit(log)]) == replay(record(DEFAULT))


def test_a_concept_that_fades_faster_than_the_rest_gets_its_own_fit():
    log = sorted([*record(DEFAULT), *record(LEAKY, "b")], key=lambda each: each.at)
    knowledge, _ = replay([*log, *fit(log)])

    first = answer(concept="a")
    usual, leaky = (
        review(None, each, weights_for(knowledge, each))
        for each in (first, replace(first, concept="b"))
    )
    assert "b" in knowledge["c"].fits
    assert leaky.stability < usual.stability


def test_live_reviews_after_a_fit_equal_replay():
    log = [*record(LEAKY)[:50], FittedWeights(id="fit", at=on_day(9), course="c", weights=LEAKY)]
    knowledge, cards = replay(log)
    later = answer(day=20, item="a0")

    cards["c", "a0"] = review(cards["c", "a0"], later, weights_for(knowledge, later))

    assert (apply_answer(knowledge, later), cards) == replay([*log, later])
