"""Checks a course's reference solutions and known wrong answers by grading them."""

from collections.abc import AsyncIterator
from random import Random

from bot.authoring.checks import Finding, located_items
from bot.authoring.source import Where
from bot.course.model import Course, Format
from bot.course.question import Question, build_question
from bot.grading.executed.workers import SandboxError
from bot.grading.grader import key_parse_error
from bot.grading.sandboxed import Sandbox
from bot.learner.evidence import Verdict

DRAWS = 3
_ADD_CASE_ADVICE = "; add a case that exposes it"
_CHECKED_FORMATS = (Format.SQL, Format.PYTHON, Format.INTERVAL, Format.EXPRESSION)


async def failing_solutions(course: Course, sandbox: Sandbox) -> list[Finding]:
    """Find reference solutions that fail, and wrong answers that the grader would not recognise."""
    findings: list[Finding] = []
    for where, concept, item in located_items(course):
        for seed in range((DRAWS if item.draw else 1) * (item.kind in _CHECKED_FORMATS)):
            question = build_question(concept, item, Random(seed))
            try:
                found = [finding async for finding in _check_item(where, question, sandbox)]
            except SandboxError as error:
                found = [(where, str(error))]
            findings += [(place, f"question `{item.id}`: {cause}") for place, cause in found]
    return findings


async def _check_item(where: Where, question: Question, sandbox: Sandbox) -> AsyncIterator[Finding]:
    is_code = question.kind.executed
    faults = await sandbox.check_reference(question) if is_code else [key_parse_error(question)]
    if any(faults):
        yield (*where, "answer"), faults[0]
        return
    grade = await sandbox.grade(question, question.answer)
    if not grade or grade.verdict is not Verdict.CORRECT:
        yield (*where, "answer"), "the reference is not graded as correct"
    for w, wrong in enumerate(question.wrong):
        place = (*where, "wrong", w)
        grade = await sandbox.grade(question, wrong.answer)
        if not grade or grade.verdict is not Verdict.INCORRECT:
            yield place, "this wrong answer is not graded as wrong" + _ADD_CASE_ADVICE * is_code
        elif not is_code:
            continue
        elif not (known := await sandbox.match_known_wrong(question, grade.said)):
            yield place, "this wrong answer does not run, so it cannot be recognised"
        elif known != wrong:
            yield place, "this wrong answer gives the same results as an earlier one"
