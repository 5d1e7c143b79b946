import pytest

from bot.course.model import Difficulty, Format, Wrong
from bot.course.question import Question
from bot.grading.grader import grade


def question(kind, key, **fields):
    return Question("item", "1", "concept", kind, Difficulty.EASY, "?", key, **fields)


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("2.5", text)
        for text in ("2.5", " 2,5 ", "5/2", "s = 2.50", "about 2.5 cm.", "£2.50", "2.5?")
    ]
    + [("−1.5", text) for text in ("-1.5", "−1.5", "z = –1.5", "minus 1.5", "it's -3/2")]
    + [("1200", text) for text in ("1,200", "1 200", "1.2e3", "1.200,0")]
    + [("0.5", text) for text in (".5", "50%", "½", "I think it is 0.5")],
)
def test_a_number_is_right_as_people_type_it(key, typed):
    assert grade(question(Format.NUMBER, key, tolerance=0.01), typed).verdict == "correct"


@pytest.mark.parametrize("typed", ["-2.5", "25", "0.25", "2.52"])
def test_sign_and_size_matter(typed):
    assert grade(question(Format.NUMBER, "2.5", tolerance=0.01), typed).verdict == "incorrect"


@pytest.mark.parametrize("typed", ["not 2.5", "1/0", "two-ish", "9" * 500])
def test_what_is_not_one_number_is_not_graded(typed):
    assert grade(question(Format.NUMBER, "2.5"), typed) is None


@pytest.mark.parametrize(
    ("typed", "option"),
    [(text, "The median") for text in ("b", "B)", "option b", "the MEDIAN.", "B. The median")]
    + [("-4", "−4"), ("-4.0", "−4"), ("A", "−4"), ("z", None), ("a or b", None), ("4", None)],
)
def test_an_option_can_be_typed(typed, option):
    asked = question(
        Format.CHOICE, "The median", options=("−4", "The median"), wrong=(Wrong(answer="−4"),)
    )
    given = grade(asked, typed)
    assert (given and given.said) == option
