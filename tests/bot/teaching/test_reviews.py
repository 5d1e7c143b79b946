from dataclasses import replace

import pytest

from bot.learner.cards import retrievability, review, unseen_card
from bot.learner.evidence import Confidence
from bot.teaching.reviews import best_for_exam, recall_gain
from tests.rig.evidence import answer, on_day


def day(n):
    return on_day(n).date()


def card(*days, right=True, **fields):
    made = None
    for n in days:
        made = review(made, answer(right, n, **fields))
    return made


def test_the_gain_is_what_the_real_scheduler_would_give():
    before = card(-20, -9)
    now = retrievability(before, day(0))
    right, wrong = (retrievability(review(before, answer(each)), day(10)) for each in (True, False))

    expected = now * right + (1 - now) * wrong - retrievability(before, day(10))
    assert recall_gain(before, day(0), day(10)) == pytest.approx(expected)


def test_a_card_that_is_not_due_is_chosen_if_it_would_fade_by_the_date():
    firm, fresh = card(-60, -40, -10), card(-1)

    assert fresh.due > day(0)
    assert best_for_exam([firm, fresh], day(0), day(5), 1) == [fresh]


def test_far_from_the_date_a_new_card_comes_before_one_that_can_wait():
    fresh, new = card(-1), unseen_card("c", "a", "new", day(0))
    assert best_for_exam([fresh, new], day(0), day(20), 1) == [new]


def test_a_card_is_passed_over_once_answered_today_or_suspended():
    assert best_for_exam([card(0), replace(card(-5), suspended=True)], day(0), day(9), 5) == []


def test_a_confident_error_still_comes_first():
    caught = card(-3, right=False, confidence=Confidence.CERTAIN)
    assert best_for_exam([card(-9), caught, card(-30)], day(0), day(5), 1) == [caught]


def test_after_the_date_only_due_cards_come_up():
    due = card(-9)
    assert best_for_exam([card(-1), due], day(0), day(-1), 5) == [due]
