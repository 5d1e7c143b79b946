"""The verdict on an answer."""

import re
from collections.abc import Callable, Mapping
from string import ascii_lowercase

from bot.chat.text import plain_words
from bot.course.model import Format
from bot.course.question import Question
from bot.grading.numbers import readings
from bot.grading.verdict import Grade
from bot.learner.evidence import Verdict

__all__ = ["Grade", "grade", "unreadable_key"]

_LETTER = re.compile(r"(?:(?:option|answer|its|it is|i think|the answer is) )*([a-z])")


def grade(question: Question, text: str) -> Grade | None:
    """Grade some text, or return None if it cannot be read as an answer to this question."""
    return _GRADERS.get(question.kind, _unsure)(question, text.strip())


def unreadable_key(question: Question) -> str:
    """Say why a question's key cannot be graded against, if it cannot."""
    unread = question.kind is Format.NUMBER and not readings(question.answer)
    return f"`{question.answer}` is not a number" if unread else ""


def _unsure(question: Question, text: str) -> Grade:
    return Grade(text, Verdict.UNSURE, reason=f"rules alone cannot judge a {question.kind} answer")


def _choice(question: Question, text: str) -> Grade | None:
    if (option := _option_meant(question.options, text)) is None:
        return None
    wrong = next((wrong for wrong in question.wrong if wrong.answer == option), None)
    return Grade(option, Verdict.INCORRECT if wrong else Verdict.CORRECT, wrong)


def _option_meant(options: tuple[str, ...], text: str) -> str | None:
    def loosely(words: str) -> str:
        return " ".join(words.casefold().replace("−", "-").replace("’", "'").rstrip(".!").split())

    lettered = dict(zip(ascii_lowercase, options, strict=False))
    letter = _LETTER.fullmatch(plain_words(text))
    values = set(readings(text))
    for candidates in (
        [option for option in options if option == text],
        [option for option in options if loosely(option) == loosely(text)],
        [lettered[letter[1]]] if letter and letter[1] in lettered else [],
        [o for a, o in lettered.items() if loosely(text) in (loosely(f"{a}{s} {o}") for s in ".)")],
        [option for option in options if values.intersection(readings(option))],
    ):
        if len(candidates) == 1:
            return candidates[0]
    return None


def _number(question: Question, text: str) -> Grade | None:
    if not (values := readings(text)):
        return None

    def within(written: str, margin: float) -> bool:
        target = float(written.replace("−", "-"))
        return any(abs(value - target) <= margin + 1e-9 for value in values)

    if within(question.answer, question.tolerance):
        return Grade(text, Verdict.CORRECT)
    known = (wrong for wrong in question.wrong if within(wrong.answer, question.tolerance))
    return Grade(text, Verdict.INCORRECT, next(known, None))


def _text(question: Question, text: str) -> Grade:
    def same(expected: str) -> bool:
        if values := readings(expected):
            return bool(set(values).intersection(readings(text)))
        return expected.casefold().rstrip(".").split() == text.casefold().rstrip(".!").split()

    if any(map(same, (question.answer, *question.also))):
        return Grade(text, Verdict.CORRECT)
    wrong = next((wrong for wrong in question.wrong if same(wrong.answer)), None)
    return Grade(text, Verdict.INCORRECT if wrong else Verdict.UNSURE, wrong)


_GRADERS: Mapping[Format, Callable[[Question, str], Grade | None]] = {
    Format.CHOICE: _choice,
    Format.NUMBER: _number,
    Format.TEXT: _text,
    Format.INTERVAL: _text,
    Format.EXPRESSION: _text,
}
