import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.course.model import Format, Wrong
from bot.grading.grader import grade
from tests.rig.questions import question

KEYS = [
    ("number", "2.5 km"),
    ("interval", "[1, 4)"),
    ("expression", "y = 2x + 1"),
    ("text", "Henry VIII"),
    ("text", "O(n)"),
]
PIECES = st.sampled_from(
    [
        *"0123456789.,-+*/^()[]=<>%|!±√π²½٣ xyeO\n\0🙂éßİ",
        "e999",
        " or ",
        " to ",
        "log",
        "one ",
        "Henry ",
    ]
)


@pytest.mark.parametrize(
    ("typed", "option"),
    [(text, "The median") for text in ("b", "B)", "option b", "the MEDIAN.", "B. The median")]
    + [("-4", "−4"), ("-4.0", "−4"), ("A", "−4"), ("z", None), ("a or b", None), ("4", None)],
)
def test_an_option_can_be_typed(typed, option):
    asked = question(
        Format.CHOICE, "The median", options=("−4", "The median"), wrong=(Wrong(answer="−4"),)
    )
    graded = grade(asked, typed)
    assert (graded and graded.said) == option


@pytest.mark.parametrize(("kind", "key"), KEYS)
@given(st.lists(PIECES, max_size=12).map("".join))
def test_any_text_is_graded_or_passed_over_without_an_error(kind, key, typed):
    graded = grade(question(kind, key), typed)
    assert graded is None or graded.said == typed.strip()


@pytest.mark.parametrize(("kind", "key"), KEYS)
@pytest.mark.parametrize("piece", ["9", "(", "1,", "-", "one hundred ", "Henry VIII ", "x^"])
def test_a_flood_is_never_accepted(kind, key, piece):
    graded = grade(question(kind, key), piece * 8000)
    assert graded is None or graded.verdict != "correct"


@pytest.mark.parametrize(
    ("kind", "key", "known", "typed"),
    [
        ("number", "0.25", "0.5", "1/2"),
        ("interval", "(1, 5)", "(2, 4)", "3 ± 1"),
        ("expression", "x^2 + 2x + 1", "x^2 + 1", "1 + x*x"),
        ("text", "median", "mode", "It's the mode."),
    ],
)
def test_a_known_wrong_answer_is_recognised_in_any_form(kind, key, known, typed):
    wrong = Wrong(answer=known, misconception="trap")
    graded = grade(question(kind, key, wrong=(wrong,)), typed)
    assert (graded.verdict, graded.known_wrong) == ("incorrect", wrong)
