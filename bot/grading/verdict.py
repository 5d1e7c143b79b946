"""What grading returns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.course.model import Wrong
from bot.course.question import Question
from bot.learner.evidence import Verdict


@dataclass(frozen=True)
class Grade:
    """A verdict on what was said, with the expected wrong answer that it matches."""

    said: str
    verdict: Verdict
    wrong: Wrong | None = None
    notes: str = ""
    """Feedback for the learner."""
    ask: str = ""
    """With an unsure verdict, a question whose reply would settle it."""
    reason: str = ""
    """The rule that decided, for an operator."""


def right(said: str, reason: str) -> Grade:
    return Grade(said, Verdict.CORRECT, reason=reason)


def wrong(said: str, reason: str) -> Grade:
    return Grade(said, Verdict.INCORRECT, reason=reason)


def unsure(said: str, reason: str) -> Grade:
    return Grade(said, Verdict.UNSURE, reason=reason)


def asks(said: str, question: str) -> Grade:
    return Grade(said, Verdict.UNSURE, ask=question)


def kindest(grades: Iterable[Grade]) -> Grade:
    order = (Verdict.CORRECT, Verdict.UNSURE, Verdict.INCORRECT)
    return min(grades, key=lambda grade: order.index(grade.verdict))


def against_keys(question: Question, compare: Callable[[str], Grade]) -> Grade:
    """Take the kindest grade that any accepted answer gives, unless a known wrong one fits."""
    best = kindest(map(compare, (question.answer, *question.also)))
    if best.verdict is not Verdict.CORRECT:
        for known in question.wrong:
            if compare(known.answer).verdict is Verdict.CORRECT:
                return Grade(best.said, Verdict.INCORRECT, known, reason="a known wrong answer")
    return best
