"""Parses and grades intervals."""

import math
import re
from dataclasses import dataclass

from bot.course.question import Question
from bot.grading.number_parser import MAX_LENGTH, count_numbers, normalise_numbers, parse_number
from bot.grading.numeric import is_close, parse_value
from bot.grading.verdict import Grade, clarify, grade_by_keys, right, wrong

_MARGIN = re.compile(r"±|\+ ?/? ?-|plus or minus|give or take")
_SEPARATORS = (r"\b(?:to|and|through)\b|\.{2,3}|;", ", ", r"(?<=[\d%] )-|(?<=[\d%])-", ",", " ")
_BRACKETS = re.compile(r"([^\d(\[\]]*|.*[=:] ?|.* is )([(\[\]])(.+)([)\]\[])[^\d]*")
_CHAIN = re.compile(r"(.+?)(<=?|≤) ?[^\d<≤=]+?(<=?|≤)(.+)")
_RAY = re.compile(r"[^\W\d] ?([<>]=?|[≤≥])([^<>≤≥]+)")
_LABEL = re.compile(r"\b(between|from|lower|upper|low|high)( bound| limit)?\b|\d+ ?% (ci|conf\w+)")
_INFINITE = re.compile(r" ?([-+]?) ?(∞|inf|infinity|oo) ?")


@dataclass(frozen=True)
class Interval:
    """An interval. `closed` says whether each end is included, or is None if not stated."""

    low: float
    high: float
    closed: tuple[bool, bool] | None = None
    percent: bool = False


def parse_intervals(text: str) -> list[Interval]:
    """Return each interval that the text could mean."""
    plain = _LABEL.sub("", normalise_numbers(text[:MAX_LENGTH])).strip()
    if len(text) > MAX_LENGTH or re.search(r"\b(not|or(?! minus| take))\b|n't", plain):
        return []
    closed = None
    if ray := _RAY.fullmatch(plain):
        included = ray[1] not in "<>"
        plain = f"{ray[2]};inf" if ray[1][0] in ">≥" else f"-inf;{ray[2]}"
        closed = (included, False) if ray[1][0] in ">≥" else (False, included)
    elif chain := _CHAIN.fullmatch(plain):
        plain, closed = f"{chain[1]};{chain[4]}", (chain[2] != "<", chain[3] != "<")
    elif bracketed := _BRACKETS.fullmatch(plain):
        plain, closed = bracketed[3], (bracketed[2] == "[", bracketed[4] == "]")
    percent = "%" in plain
    if pairs := _split_ends(_MARGIN.pattern, plain):
        return [Interval(mid - abs(by), mid + abs(by), None, percent) for mid, by in pairs]
    pairs = next(filter(None, (_split_ends(separator, plain) for separator in _SEPARATORS)), [])
    return [Interval(low, high, closed, percent) for low, high in pairs]


def _split_ends(separator: str, text: str) -> list[tuple[float, float]]:
    ends = ((_end(text[: s.start()]), _end(text[s.end() :])) for s in re.finditer(separator, text))
    return list(dict.fromkeys((a, b) for a, b in ends if a is not None and b is not None))


def _end(text: str) -> float | None:
    if infinite := _INFINITE.fullmatch(text):
        return -math.inf if infinite[1] == "-" else math.inf
    number = parse_value(text.strip())
    return number.values[0] if number else None


def grade_interval(question: Question, text: str) -> Grade | None:
    if not (answer := parse_intervals(text)):
        if parse_number(text) or (
            count_numbers(text) > 1 and not re.search("[a-z]{4}", text.lower())
        ):
            return clarify(text, "Could you send one interval with both its ends, like 1.5 to 4?")
        return None
    if len(answer) > 1:
        return clarify(text, "I can read that in two ways. Could you send it like 1.5 to 4?")
    return grade_by_keys(question, lambda key: _compare(question, text, answer[0], key))


def _compare(question: Question, text: str, answer: Interval, key_text: str) -> Grade:
    if not (keys := parse_intervals(key_text)):
        return wrong(text, "the key is not an interval")
    key = keys[0]
    scales = [1.0] if answer.percent == key.percent else [1.0, 100 if key.percent else 0.01]
    if answer.percent and not key.percent and abs(key.high) <= 1:
        scales = [0.01]

    def matches(low: float, high: float) -> bool:
        return any(
            is_close(low * scale, key.low, question.tolerance + 1e-12)
            and is_close(high * scale, key.high, question.tolerance + 1e-12)
            for scale in scales
        )

    if not matches(answer.low, answer.high):
        if answer.low > answer.high:
            return clarify(text, "Which is the lower end? Send that one first.")
        return wrong(text, "an end is different")
    # An estimate's ends are rounded, so open and closed brackets are equivalent.
    estimate = question.tolerance or re.search(r"confidence|\bCI\b", question.prompt, re.I)
    if key.closed and (not estimate or len(set(key.closed)) > 1) and answer.closed != key.closed:
        if answer.closed:
            return wrong(text, "it includes or leaves out an end wrongly")
        if len(set(key.closed)) > 1:
            return clarify(text, "Are the ends included? Send it with brackets, like [1, 4).")
    return right(text, "both ends are equal")
