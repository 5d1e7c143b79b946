"""Fills the `{name}` placeholders in course text."""

import re
from collections.abc import Mapping

from bot.course.formulas import FUNCTIONS, FormulaError, Value, evaluate

_PLACEHOLDER = re.compile(r"\{([A-Za-z]\w*)(?::(\d))?\}")


def evaluate_let(let: Mapping[str, str], names: Mapping[str, Value]) -> dict[str, Value]:
    """Return `names` with each `let` formula added in order."""
    known = dict(names)
    for name, formula in let.items():
        known[name] = evaluate(formula, known)
    return known


def fill(text: str, names: Mapping[str, Value]) -> str:
    """Replace `{name}` with its value, and `{name:2}` with its value to two places."""

    def value_of(found: re.Match[str]) -> str:
        name, places = found.groups()
        if name not in names:
            raise FormulaError(f"unknown name in `{found[0]}`")
        value = names[name]
        return format_value(value) if places is None else format_value(value, int(places), pad=True)

    # Without names nothing is a placeholder, so a plain question can show code with braces.
    return _PLACEHOLDER.sub(value_of, text) if names else text


def format_value(value: Value, places: int = 4, *, pad: bool = False) -> str:
    """Format a value with a true minus sign, and no trailing zeros unless `pad` is set."""
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        return ", ".join(format_value(member, places, pad=pad) for member in value)
    text = f"{FUNCTIONS['round'](value, places):z.{places}f}"
    if "." in text and not pad:
        text = text.rstrip("0").rstrip(".")
    return text.replace("-", "−")
