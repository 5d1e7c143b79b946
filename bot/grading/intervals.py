"""Reading an interval, and the verdict on one."""

import math
import re
from dataclasses import dataclass

from bot.course.question import Question
from bot.grading.numbers import MAX_LENGTH, amount, count_numbers, plain_numbers
from bot.grading.quantities import close, read_number
from bot.grading.verdict import Grade, against_keys, asks, right, wrong

_MARGIN = re.compile(r"±|\+ ?/? ?-|plus or minus|give or take")
_SEPARATORS = (r"\b(?:to|and|through)\b|\.{2,3}|;", ", ", r"(?<=[\d%] )-|(?<=[\d%])-", ",", " ")
_BRACKETS = re.compile(r"([^\d(\[\]]*|.*[=:] ?|.* is )([(\[\]])(.+)([)\]\[])[^\d]*")
_CHAIN = re.compile(r"(.+?)(<=?|≤) ?[^\d<≤=]+?(<=?|≤)(.+)")
_RAY = re.compile(r"[^\W\d] ?([<>]=?|[≤≥])([^<>≤≥]+)")
_LABEL = re.compile(r"\b(between|from|lower|upper|low|high)( bound| limit)?\b|\d+ ?% (ci|conf\w+)")
_INFINITE = re.compile(r" ?([-+]?) ?(∞|inf|infinity|oo) ?")


@dataclass(frozen=True)
class Interval:
    """Two ends, and whether each is included, if that was said."""

    low: float
    high: float
    closed: tuple[bool, bool] | None = None
    percent: bool = False


def intervals(text: str) -> list[Interval]:
    """Return each interval that the text could mean."""
    plain = _LABEL.sub("", plain_numbers(text[:MAX_LENGTH])).strip()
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
    if pairs := _pairs(_MARGIN.pattern, plain):
        return [Interval(mid - abs(by), mid + abs(by), None, percent) for mid, by in pairs]
    pairs = next(filter(None, (_pairs(separator, plain) for separator in _SEPARATORS)), [])
    return [Interval(low, high, closed, percent) for low, high in pairs]


def _pairs(separator: str, text: str) -> list[tuple[float, float]]:
    ends = ((_end(text[: s.start()]), _end(text[s.end() :])) for s in re.finditer(separator, text))
    return list(dict.fromkeys((a, b) for a, b in ends if a is not None and b is not None))


def _end(text: str) -> float | None:
    if infinite := _INFINITE.fullmatch(text):
        return -math.inf if infinite[1] == "-" else math.inf
    read = read_number(text.strip())
    return read.values[0] if read else None


def grade_interval(question: Question, text: str) -> Grade | None:
    if not (said := intervals(text)):
        if amount(text) or (count_numbers(text) > 1 and not re.search("[a-z]{4}", text.lower())):
            return asks(text, "Could you send one interval with both its ends, like 1.5 to 4?")
        return None
    if len(said) > 1:
        return asks(text, "I can read that in two ways. Could you send it like 1.5 to 4?")
    return against_keys(question, lambda key: _compare(question, text, said[0], key))


def _compare(question: Question, text: str, said: Interval, written: str) -> Grade:
    if not (keys := intervals(written)):
        return wrong(text, "the key is not an interval")
    key = keys[0]
    scales = [1.0] if said.percent == key.percent else [1.0, 100 if key.percent else 0.01]
    if said.percent and not key.percent and abs(key.high) <= 1:
        scales = [0.01]

    def fits(low: float, high: float) -> bool:
        return any(
            close(low * scale, key.low, question.tolerance + 1e-12)
            and close(high * scale, key.high, question.tolerance + 1e-12)
            for scale in scales
        )

    if not fits(said.low, said.high):
        if said.low > said.high:
            return asks(text, "Which is the lower end? Send that one first.")
        return wrong(text, "an end is different")
    # An estimate's ends are rounded anyway, so its brackets mean nothing.
    estimate = question.tolerance or re.search(r"confidence|\bCI\b", question.prompt, re.I)
    if key.closed and (not estimate or len(set(key.closed)) > 1) and said.closed != key.closed:
        if said.closed:
            return wrong(text, "it includes or leaves out an end wrongly")
        if len(set(key.closed)) > 1:
            return asks(text, "Are the ends included? Send it with brackets, like [1, 4).")
    return right(text, "both ends are equal")
