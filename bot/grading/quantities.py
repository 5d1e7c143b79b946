"""The verdict on a number."""

import math
import re

from bot.course.question import Question
from bot.grading.algebra import constant
from bot.grading.numbers import Amount, amount, count_numbers, plain_numbers
from bot.grading.units import agree, unit_asked
from bot.grading.verdict import Grade, against_keys, asks, right, unsure, wrong

_WANTS_PERCENT = re.compile(r"(what|which|how many|as an?|in|the) (per ?cent|%)|\(%\)", re.I)
_WANTS_WORK = r"(what is|what's|evaluate|calculate|compute|simplify|reduce|write|convert|express) "
_GUESSES = re.compile(r"\b(or|and|to|maybe)\b|[,;]|^[-\d. ]+$")


def close(a: float, b: float, tolerance: float) -> bool:
    """Compare two numbers, forgiving only the error of binary arithmetic."""
    noise = 1e-14 if b % 1 == 0 else 1e-9
    return a == b or (math.isfinite(b) and abs(a - b) <= tolerance * (1 + 1e-6) + abs(b) * noise)


def read_number(text: str, prompt: str = "") -> Amount | None:
    """Read digits or words, or an exact form such as √2 or π/4."""
    if re.search(r"[√π]|sqrt|pi\b", text, re.I) and (value := constant(text)) is not None:
        return Amount((value,), plain_numbers(text))
    return amount(text, prompt)


def grade_number(question: Question, text: str) -> Grade | None:
    if not (said := read_number(text, question.prompt)):
        if count_numbers(text) > 1 and _GUESSES.search(plain_numbers(text)):
            return asks(text, "I see more than one number there. Which is your answer?")
        return None
    return against_keys(question, lambda key: compare(question, text, said, key))


def compare(question: Question, text: str, said: Amount, written: str) -> Grade:
    """Compare a number with one key."""
    if not (key := read_number(written)):
        return wrong(text, "the key is not a number")
    target, margin = key.values[0], question.tolerance
    wanted = key.unit or unit_asked(question.prompt)
    if said.unit and wanted and not agree(said.unit, wanted):
        if key.unit and said.unit.dimension == wanted.dimension and said.unit.size and wanted.size:
            return _converted(text, said.values[0] * said.unit.size / wanted.size, target, margin)
        if key.unit or said.unit.dimension == wanted.dimension:
            return asks(text, f"What is that in {wanted.name}?")
    usual, doubtful = _meanings(said, key, question.prompt)
    if any(close(value, target, margin) for value in usual):
        if _repeats_the_question(said, key, question.prompt):
            return asks(text, "That is the question again. What does it come to?")
        if _counts_something_else(said, key):
            return unsure(text, "the numbers are equal, but their units may differ")
        return right(text, "the numbers are equal")
    if any(close(value, target, margin) for value in doubtful):
        return asks(text, _which(said))
    if not margin and (_rounds_to(usual[0], key) or _rounds_to(target, said)):
        return unsure(text, "the numbers differ only by rounding")
    return wrong(text, "it is a different number")


def _which(said: Amount) -> str:
    if len(said.values) > 1:
        return f"Do you mean {' or '.join(f'{value:.12g}' for value in said.values)}?"
    return "Is that a percentage or a plain number? Send it as the question asks."


def _counts_something_else(said: Amount, key: Amount) -> bool:
    mine, theirs = ({word.removesuffix("s") for word in each.label} for each in (said, key))
    return bool((mine or said.unit) and (theirs or key.unit) and mine != theirs)


def _converted(text: str, value: float, target: float, margin: float) -> Grade:
    if close(value, target, margin + abs(target) * 1e-12):
        return right(text, "it is the same amount in another unit")
    if close(value, target, abs(target) / 50):
        return unsure(text, "it is nearly the same amount in another unit")
    return wrong(text, "it is a different amount")


def _meanings(said: Amount, key: Amount, prompt: str) -> tuple[list[float], list[float]]:
    """Return what was surely meant, on the key's scale, and what else might have been."""
    value, *others = said.values
    wants_percent = bool(_WANTS_PERCENT.search(prompt))
    if key.percent:
        return [value] if said.percent else [value, value * 100], others
    if not said.percent:
        return [value], others + [value * 100] * (wants_percent and abs(value) <= 1)
    if wants_percent:
        return ([value], [value / 100]) if abs(key.values[0]) > 1 else ([value, value / 100], [])
    if abs(key.values[0]) <= 1:
        return [value / 100], [other / 100 for other in others]
    about_percent = re.search("%|per ?cent", prompt, re.I)
    return ([value / 100, value], others) if about_percent else ([value / 100], [value])


def _repeats_the_question(said: Amount, key: Amount, prompt: str) -> bool:
    worked = re.search("[/^]", said.written) and said.written != key.written
    asked = rf"{_WANTS_WORK}{re.escape(said.written)}(\W*$| as | to | in )"
    return bool(worked and re.search(asked, plain_numbers(prompt)))


def _rounds_to(value: float, short: Amount) -> bool:
    decimals = re.fullmatch(r"-?(\d*)[.,](\d+)", short.written)
    if not decimals or len((decimals[1] + decimals[2]).lstrip("0")) < 2:
        return False
    return abs(value - short.values[0]) < 0.5 * 10.0 ** -len(decimals[2])
