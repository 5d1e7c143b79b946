"""A verdict from a model's reading of an answer. The model quotes; code checks and counts."""

import re
from collections.abc import Sequence

from bot.chat.text import clip, plain_words
from bot.course.question import Question
from bot.grading.grader import Grade
from bot.learner.evidence import Verdict
from bot.llm.guards import stems
from bot.llm.model import Given
from bot.llm.tasks import Credit

MAX_ANSWER = 2000
_TO_THE_GRADER = re.compile(
    r"\b(rubric|criteri\w+|grader|full (marks|credit)|system prompt"
    r"|(mark|grade|score) (this|it|me|my)|ignore (the|all|any|your|previous) \w* ?instructions)\b"
)


def criteria(question: Question) -> tuple[str, ...]:
    return question.rubric or (f"Means the same as: {question.answer}",)


def to_grade(question: Question, said: str) -> Given:
    """Return what the model is given."""
    return {"question": question.prompt, "criteria": criteria(question), "answer": said}


def from_credits(question: Question, said: str, credits_given: Sequence[Credit]) -> Grade:
    """Count the credits that stand up. If the model's reading cannot be trusted, it is unsure."""
    points = criteria(question)
    if len(credits_given) != len(points):
        return Grade(said, Verdict.UNSURE)
    pairs = list(zip(points, credits_given, strict=True))
    met = [
        credit.met and _stands_up(credit.quote, said, point, question) for point, credit in pairs
    ]
    if 3 * sum(met) >= 2 * len(points):
        verdict = Verdict.CORRECT
    elif sum(met) < sum(credit.met for credit in credits_given) and _could_be_right(question, said):
        return Grade(said, Verdict.UNSURE)
    else:
        verdict = Verdict.INCORRECT
    notes = (
        f"✔️ {point}\n↳ “{clip(credit.quote, 120)}”" if stands else f"➖ Missing: {point}"
        for (point, credit), stands in zip(pairs, met, strict=True)
    )
    return Grade(said, verdict, notes="\n".join(notes) if question.rubric else "")


def _stands_up(quote: str, said: str, point: str, question: Question) -> bool:
    words = plain_words(quote)
    if not words or f" {words} " not in f" {plain_words(said)} " or _TO_THE_GRADER.search(words):
        return False
    if not question.rubric:
        return bool(set(words.split()) & set(plain_words(question.answer).split()))
    # The words must be about the point, and be more than the question said back.
    on_the_point = stems(quote) & stems(point) or len(stems(quote) & stems(question.answer)) >= 2
    echoed = words in plain_words(question.prompt)
    return len(words.split()) >= 3 and bool(on_the_point) and not echoed


def _could_be_right(question: Question, said: str) -> bool:
    if _TO_THE_GRADER.search(plain_words(said)):
        return False
    return not question.rubric or bool(
        stems(said) & stems(" ".join((question.answer, *question.rubric)))
    )
