"""The verdict on an answer."""

import re
from collections.abc import Callable, Mapping
from string import ascii_lowercase

from bot.chat.text import clip, plain_words
from bot.course.model import Format
from bot.course.question import Question
from bot.grading.expressions import grade_expression, readable
from bot.grading.intervals import grade_interval, intervals
from bot.grading.numbers import readings
from bot.grading.quantities import grade_number, read_number
from bot.grading.texts import grade_text
from bot.grading.verdict import Grade
from bot.learner.evidence import Verdict

__all__ = ["Grade", "grade", "unreadable_key"]

_LETTER = re.compile(r"(?:(?:option|answer|its|it is|i think|the answer is) )*([a-z])")


def grade(question: Question, text: str) -> Grade | None:
    """Grade some text, or return None if it cannot be read as an answer to this question."""
    return _GRADERS.get(question.kind, _unsure)(question, text.strip())


def unreadable_key(question: Question) -> str:
    """Say why a question's key cannot be graded against, if it cannot."""
    if question.kind not in _KEYS:
        return ""
    what, read = _KEYS[question.kind]
    return "" if read(question.answer) else f"`{clip(question.answer, 60)}` is not {what}"


def _unsure(question: Question, text: str) -> Grade:
    return Grade(text, Verdict.UNSURE, reason=f"rules alone cannot judge a {question.kind} answer")


def _choice(question: Question, text: str) -> Grade | None:
    if (option := _option_meant(question.options, text)) is None:
        return None
    wrong = next((wrong for wrong in question.wrong if wrong.answer == option), None)
    return Grade(option, Verdict.INCORRECT if wrong else Verdict.CORRECT, wrong)


def _option_meant(options: tuple[str, ...], text: str) -> str | None:
    def loosely(words: str) -> str:
        words = words.replace("`", "")
        return " ".join(words.casefold().replace("−", "-").replace("’", "'").rstrip(".!").split())

    if text in options:  # Every press comes this way, and reading numbers is slow.
        return text
    lettered = dict(zip(ascii_lowercase, options, strict=False))
    letter = _LETTER.fullmatch(plain_words(text))
    values = set(readings(text))
    for candidates in (
        [option for option in options if loosely(option) == loosely(text)],
        [lettered[letter[1]]] if letter and letter[1] in lettered else [],
        [o for a, o in lettered.items() if loosely(text) in (loosely(f"{a}{s} {o}") for s in ".)")],
        [option for option in options if values.intersection(readings(option))],
    ):
        if len(candidates) == 1:
            return candidates[0]
    return None


_GRADERS: Mapping[Format, Callable[[Question, str], Grade | None]] = {
    Format.CHOICE: _choice,
    Format.NUMBER: grade_number,
    Format.TEXT: grade_text,
    Format.INTERVAL: grade_interval,
    Format.EXPRESSION: grade_expression,
}
_KEYS: Mapping[Format, tuple[str, Callable[[str], object]]] = {
    Format.NUMBER: ("a number", read_number),
    Format.INTERVAL: ("an interval, like (1.5, 4)", intervals),
    Format.EXPRESSION: ("a formula that can be read", readable),
}
