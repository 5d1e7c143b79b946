"""Grades a free-text answer by rubric. A model quotes evidence, and code checks each quote."""

import re
from collections.abc import Sequence

from bot.chat.text import clip, plain_words
from bot.course.question import Question
from bot.grading.grader import Grade
from bot.learner.evidence import Verdict
from bot.llm.guards import stems
from bot.llm.model import PromptInputs
from bot.llm.tasks import Credit

MAX_ANSWER = 2000
_INJECTION = re.compile(
    r"\b(rubric|criteri\w+|grader|full (marks|credit)|system prompt"
    r"|(mark|grade|score) (this|it|me|my)|ignore (the|all|any|your|previous) \w* ?instructions)\b"
)


def criteria(question: Question) -> tuple[str, ...]:
    return question.rubric or (f"Means the same as: {question.answer}",)


def prompt_inputs(question: Question, text: str) -> PromptInputs:
    """Return the inputs for the grading prompt."""
    return {"question": question.prompt, "criteria": criteria(question), "answer": text}


def grade_from_credits(question: Question, text: str, credits_given: Sequence[Credit]) -> Grade:
    """Grade by the criteria met with a valid quote. Return unsure if the model is unreliable."""
    points = criteria(question)
    if len(credits_given) != len(points):
        return Grade(text, Verdict.UNSURE)
    pairs = list(zip(points, credits_given, strict=True))
    met = [
        credit.met and _valid_quote(credit.quote, text, point, question) for point, credit in pairs
    ]
    if 3 * sum(met) >= 2 * len(points):
        verdict = Verdict.CORRECT
    elif sum(met) < sum(credit.met for credit in credits_given) and _could_be_right(question, text):
        return Grade(text, Verdict.UNSURE)
    else:
        verdict = Verdict.INCORRECT
    notes = (
        f"✔️ {point}\n↳ “{clip(credit.quote, 120)}”" if is_met else f"➖ Missing: {point}"
        for (point, credit), is_met in zip(pairs, met, strict=True)
    )
    return Grade(text, verdict, notes="\n".join(notes) if question.rubric else "")


def _valid_quote(quote: str, text: str, point: str, question: Question) -> bool:
    words = plain_words(quote)
    if not words or f" {words} " not in f" {plain_words(text)} " or _INJECTION.search(words):
        return False
    if not question.rubric:
        return bool(set(words.split()) & set(plain_words(question.answer).split()))
    # The quote must relate to the criterion, and not just repeat the question.
    relevant = stems(quote) & stems(point) or len(stems(quote) & stems(question.answer)) >= 2
    echoed = words in plain_words(question.prompt)
    return len(words.split()) >= 3 and bool(relevant) and not echoed


def _could_be_right(question: Question, text: str) -> bool:
    if _INJECTION.search(plain_words(text)):
        return False
    return not question.rubric or bool(
        stems(text) & stems(" ".join((question.answer, *question.rubric)))
    )
