"""A question that is being edited, as a learner would see it asked and marked."""

from dataclasses import dataclass
from random import Random

from adapters.web.rich_text import Span, spans
from bot.activities.questions import screens
from bot.authoring.drafts import Draft, DraftTopic
from bot.chat.messages import Block
from bot.conversation.state import OpenQuestion
from bot.course.model import Item
from bot.course.question import build_question
from bot.learner.evidence import Verdict
from bot.learner.knowledge import CourseKnowledge
from bot.services import checking, course_editing, study
from bot.services.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Shown:
    """A block's words, its options, and the keys of its pictures."""

    spans: list[Span]
    options: list[str]
    pictures: list[str]
    verdict: str | None = None


@dataclass(frozen=True)
class Preview:
    """What stops a question from being asked, or else it and the feedback on a trial answer."""

    problems: list[str]
    question: Shown | None = None
    feedback: Shown | None = None


async def preview(
    work: UnitOfWork, draft: Draft, item: Item, seed: int, said: str | None
) -> Preview:
    """Check and ask a question, and mark an answer if one is given. Nothing is recorded."""
    known = tuple(draft.misconceptions.values())
    topic = DraftTopic(id="preview", title="Preview", misconceptions=known, questions=(item,))
    alone = Draft(name=draft.name, title=draft.title, concepts=(topic,))
    if problems := await course_editing.check(work, alone):
        return Preview([each.cause for each in problems])
    question = build_question(topic, item, rng := Random(seed))
    asked = OpenQuestion("", "practice", "", "", "", question, "", "", work.now)
    shown = _shown(screens.question(asked, "", ()))
    if said is None:
        return Preview([], shown)
    if not (grade := await work.deps.sandbox.grade(question, said)) or grade.ask:
        cause = grade.ask if grade else screens.HOW_TO_ANSWER[question.kind]
        return Preview([], shown, Shown(spans(cause), [], []))
    grade = await checking.check_meaning(work, question, grade)
    if grade.verdict is Verdict.UNSURE:
        asked.stage = "self-grade"
        return Preview([], shown, _shown(screens.follow_up(asked)))
    answer = study.new_answer(work, "", question, grade, run="")
    feedback = screens.feedback(asked, answer, grade, CourseKnowledge(), rng, can_explain=False)
    return Preview([], shown, _shown(feedback))


def _shown(block: Block) -> Shown:
    pictures = [each.key for each in block.files if each.name.startswith("picture")]
    return Shown(
        spans(block.text), [each.label for each in block.choices.values()], pictures, block.verdict
    )
