from pathlib import Path

import pytest

from bot.grading.grader import grade
from tests.rig.questions import misgraded, question


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (
            "3x^2",
            "3*x*x | 3x² | y = 3x^2 | f'(x) = 3x^2 | dy/dx = 3x**2 | it's 3X^2 | $3x^{2}$",
            "(3x)^2 | 3x | 3y^2 | -3x^2 | 3x^2 + 0.001",
        ),
        ("s/sqrt(n)", r"s/√n | s*n^(-1/2) | \frac{s}{\sqrt n}", "s/n | sqrt(s/n)"),
        ("sin(2x)", "2 sin x cos x | 2sin(x)cos(x)", "2sin(x)"),
        ("x^2/2 + C", "0.5x^2 + c | ½x² + C", "x^2 + C | x^2/2"),
        ("abs(x)", "|x| | sqrt(x^2)", "x | -x"),
        ("y = 2x + 1", "2x - y + 1 = 0 | y - 1 = 2x | 2x+1", "y = 2x - 1 | x = 2y + 1"),
        ("x < 5", "5 > x | 2x < 10 | -x > -5", "x > 5 | x <= 5 | x < 5.01 | -x < -5"),
        ("x = 2 or x = -2", "x = ±2 | 2, -2 | -2 and 2", "x = 2 | 2, 2"),
        ("(2, 3)", "(2,3)", "(3, 2)"),
    ],
)
def test_equivalent_forms_are_equal_and_no_others(key, right, wrong):
    assert not misgraded(question("expression", key), correct=right, incorrect=wrong)


def test_what_could_be_read_two_ways_is_asked_about():
    asked = question("expression", "1/(2x)")
    assert not misgraded(asked, ask="1/2x | 1/(2x | 1/(2x) or 2x", unread="give me a moment")


def test_handing_back_the_question_is_no_answer():
    asked = question("expression", "(x - 1)(x + 1)", "Factor x^2 - 1.")
    assert not misgraded(asked, ask="x^2-1", correct="(x+1)(x-1)")


def test_roots_that_agree_only_for_positive_letters_are_left_open():
    assert not misgraded(question("expression", "s/sqrt(n)"), unsure="sqrt(s^2/n)")


@pytest.mark.parametrize("kind", ["text", "expression"])
def test_a_complexity_is_compared_by_its_growth(kind):
    assert not misgraded(
        question(kind, "O(n log n)"),
        correct="o(nlogn) | O(n*log(n)) | n log n | it's O(N lg N) | O(log(n)·n) time",
        incorrect="O(n) | O(log n) | O(n²) | O(1) | O(2^n) | O(n!)",
        unsure="O(2n log n) | O(m log n)",
    )


@pytest.mark.parametrize("kind", ["number", "interval", "expression", "text"])
@pytest.mark.parametrize("typed", ["open('made', 'w').write('x')", "9^9^9^9", "9999999999!"])
def test_text_is_never_run(kind, typed):
    graded = grade(question(kind, "(1, 2)" if kind == "interval" else "1"), typed)
    assert graded is None or graded.verdict != "correct"
    assert not Path("made").exists()
