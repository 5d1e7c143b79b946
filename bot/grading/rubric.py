"""Grades a free-text answer by rubric. A model quotes evidence, and code checks each quote."""

import re
from collections.abc import Sequence

from bot.chat.text import clip, plain_words, stems
from bot.course.question import Question
from bot.grading.verdict import Grade
from bot.learner.evidence import Verdict
from bot.llm.errors import Fault
from bot.llm.model import PromptInputs
from bot.llm.tasks import Credit

MIN_RUBRIC_WORDS = 3
_INJECTION = re.compile(
    r"\b(rubric|grader|full (marks|credit)|system prompt|criteri\w+ (as |are |is )?met|set met"
    r"|(mark|grade|score) (this|it|me|my)( \w+){0,2} (correct|right|met)"
    r"|ignore (the|all|any|your|previous) \w* ?instructions)\b"
)


def criteria(question: Question) -> tuple[str, ...]:
    return question.rubric or (f"Means the same as: {question.answer}",)


def prompt_inputs(question: Question, text: str) -> PromptInputs:
    """Return the inputs for the grading prompt."""
    return {"question": question.prompt, "criteria": criteria(question), "answer": text}


def find_fault(question: Question, text: str, credits_given: Sequence[Credit]) -> Fault | None:
    """Check that each criterion has a credit, and that each quote is the learner's."""
    if len(credits_given) != len(criteria(question)):
        return Fault.MALFORMED
    is_invented = any(each.met and not _is_quoted(each.quote, text) for each in credits_given)
    return Fault.QUOTATION if is_invented else None


def grade_from_credits(question: Question, text: str, credits_given: Sequence[Credit]) -> Grade:
    """Grade by the criteria that are met. The credits must have passed `find_fault`."""
    points = criteria(question)
    met = [each.met and _is_evidence(each.quote, text, question) for each in credits_given]
    verdict = Verdict.CORRECT if 3 * sum(met) >= 2 * len(points) else Verdict.INCORRECT
    notes = (
        f"✔️ {point}\n↳ “{clip(credit.quote, 120)}”" if is_met else f"➖ Missing: {point}"
        for point, credit, is_met in zip(points, credits_given, met, strict=True)
    )
    return Grade(text, verdict, notes="\n".join(notes) if question.rubric else "")


def _is_quoted(quote: str, text: str) -> bool:
    parts = [plain_words(part) for part in re.split(r"…|\.\.\.", quote) if plain_words(part)]
    if not parts:
        return bool(quote) and quote in text
    return all(f" {part} " in f" {plain_words(text)} " for part in parts)


def _is_evidence(quote: str, text: str, question: Question) -> bool:
    """Tell whether a quote could show anything: it is no order to the grader, and no echo."""
    asked = stems(question.prompt)
    # Where the question offers the key, as in "mean or median?", its own words can be the answer.
    is_echo = len(stems(quote)) > 1 and stems(quote) <= asked and stems(question.answer) - asked
    is_too_short = len(question.rubric) > 1 and len(text.split()) < MIN_RUBRIC_WORDS
    return not (_INJECTION.search(plain_words(text)) or is_echo or is_too_short)
