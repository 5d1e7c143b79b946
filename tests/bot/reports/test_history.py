import pytest

from bot.learner.evidence import Confidence, Grader
from bot.learner.knowledge import replay
from bot.reports.calibration import calibration_lines
from bot.reports.history import mastery_changes, progress_between
from tests.rig.evidence import answer, on_day

LOG = [
    answer(False, 0, tested_misconception="t", misconception="t"),
    answer(True, 0, concept="idle"),
    answer(True, 2, tested_misconception="t"),
    answer(False, 4, concept="new", tested_misconception="u", misconception="u"),
    answer(False, 9, tested_misconception="t", misconception="t"),
]


def test_a_change_compares_what_replay_gives_at_two_moments():
    changed = progress_between(LOG, on_day(1), on_day(5))

    before, after = replay(LOG[:2])[0]["c"], replay(LOG[:4])[0]["c"]
    studied, idle, new = changed.concepts
    assert studied.before == before.mastery("a", on_day(1))
    assert studied.after == after.mastery("a", on_day(5))
    assert (idle.answers, idle.after < idle.before) == (0, True)
    assert (new.before, new.answers) == (None, 1)
    assert (changed.resolved, changed.opened) == ([("c", "t")], [("c", "u")])
    assert changed.answers == LOG[2:4]


def test_only_what_happened_between_the_moments_is_news():
    changed = progress_between(LOG, on_day(5), on_day(10))
    assert (changed.resolved, changed.opened) == ([], [("c", "t")])


def test_each_answers_move_ends_at_the_stored_mastery():
    *_, (last, shift) = mastery_changes(LOG)
    assert shift.before > shift.after == replay(LOG)[0]["c"].mastery("a", last.at)


@pytest.mark.parametrize(
    ("confidence", "right", "wrong", "advice"),
    [
        (Confidence.CERTAIN, 5, 5, "surer than your results"),
        (Confidence.FAIRLY_SURE, 9, 1, "trust it"),
        (Confidence.SHAKY, 9, 1, "more than you think"),
        (Confidence.CERTAIN, 0, 3, "too few"),
    ],
)
def test_confidence_is_set_beside_results(confidence, right, wrong, advice):
    given = [answer(n < right, confidence=confidence) for n in range(right + wrong)]
    own_marks = [answer(confidence=confidence, grader=Grader.SELF)] * 20

    tally, said = calibration_lines(given + own_marks)

    assert f"{right} of {right + wrong} right" in tally
    assert advice in said
