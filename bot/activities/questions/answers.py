"""Telling whether some text answers a question. Nothing here changes anything."""

from bot.actions.questions import AwaitSandbox, GiveAnswer, GiveUp, QuestionAction
from bot.conversation.state import OpenQuestion
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.grading.sandboxed import Sandbox
from bot.learner.evidence import Verdict


async def as_answer(
    sandbox: Sandbox, asked: OpenQuestion, text: str, *, wait: bool = False
) -> QuestionAction | None:
    """Return the action of answering with some text, or None if it is no answer.

    Unless told to `wait`, code is not run while its sandbox is still being built.
    """
    if not wait and await sandbox.must_wait_for_build(asked.question, text):
        return AwaitSandbox(asked.id, text)
    kind, grade = classify_non_answer(text), await sandbox.grade(asked.question, text)
    # An option, or a right answer, is an answer even if it reads like a remark.
    if grade and (not kind or asked.question.options or grade.verdict is Verdict.CORRECT):
        return GiveAnswer(asked.id, grade)
    return GiveUp(asked.id) if kind is NonAnswer.DONT_KNOW else None
