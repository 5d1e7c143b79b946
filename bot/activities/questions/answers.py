"""Grading text that is meant as an answer. Nothing here changes anything."""

from bot.actions.questions import AwaitSandbox, GiveAnswer, GiveUp, QuestionAction
from bot.conversation.state import OpenQuestion
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.grading.sandboxed import Sandbox
from bot.learner.evidence import Verdict


async def as_answer(
    sandbox: Sandbox, asked: OpenQuestion, text: str, *, wait: bool = False
) -> QuestionAction | None:
    """Return the action of answering with some text, or None if it cannot be read as one.

    Unless told to `wait`, code is not run while its sandbox is still being built.
    """
    if not wait and await sandbox.must_wait_for_build(asked.question, text):
        return AwaitSandbox(asked.id, text)
    grade = await sandbox.grade(asked.question, text)
    is_right = grade and grade.verdict is Verdict.CORRECT
    if not (is_right or text in asked.question.options) and says_dont_know(text):
        return GiveUp(asked.id)
    return GiveAnswer(asked.id, grade) if grade else None


def says_dont_know(text: str) -> bool:
    return classify_non_answer(text) is NonAnswer.DONT_KNOW
