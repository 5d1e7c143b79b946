import pytest

from bot.course.formulas import FormulaError, evaluate
from bot.course.placeholders import fill


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("-2^2 + 7 % 4", -1),
        ("sum((xs - mean(xs))^2) / (count(xs) - 1)", 4),
        ("sorted(-xs)[0]", -6),
        ("1 if xs[0] < 3 and xs[1] == 4 else 0", 1),
        ("round(2.5) + round(-0.125, 2)", 2.87),
        ("round(normal_cdf(1.96), 3)", 0.975),
    ],
)
def test_arithmetic(formula, value):
    assert evaluate(formula, {"xs": (2.0, 4.0, 6.0)}) == pytest.approx(value)


@pytest.mark.parametrize(
    "formula",
    ["open('f')", "xs.__class__", "[x for x in xs]", "lambda: 1", "'a' * 9", "9^9^9^9", "1/0"]
    + ["sqrt(-1)", "xs[7]", "xs + [1]", "y", "1 +", "(" * 150 + "1", "1+" * 300 + "1", "1e999"],
)
def test_anything_else_is_refused(formula):
    with pytest.raises(FormulaError):
        evaluate(formula, {"xs": (2.0, 4.0, 6.0)})


def test_values_are_written_as_in_a_textbook():
    names = {"a": -2.5, "xs": (1.0, 20.0), "b": -0.001}
    assert fill("{a} {a:2} {xs} {b:1}", names) == "−2.5 −2.50 1, 20 0.0"
