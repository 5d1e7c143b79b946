"""Explanations in a model's words. The rules chose the move; the course supplies the facts."""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import dataclass

from bot.actions import lesson as actions
from bot.activities.lesson import screens
from bot.chat.messages import Block, Kind
from bot.conversation.router import Checkpoint, Checkpoints, NextStep, RefusedError, Router
from bot.conversation.turn import Turn
from bot.course.question import Question
from bot.grading.answer_leaks import remove_leaks
from bot.learner.evidence import Answer
from bot.llm.errors import Fault, ModelError
from bot.llm.guards import repair
from bot.llm.tasks import Passage
from bot.services import catalog, checking, memories, study
from bot.services.unit_of_work import UnitOfWork
from bot.teaching.lesson import Lesson, Show
from bot.teaching.preferences import STYLES, Material

MAX_BLOCKS = 4
RECENT_ENTRIES = 40
WORDS = {"short": 45, "usual": 90, "long": 120}

router = Router()


@dataclass
class _Rewording:
    """A model's version of one block, as it streams."""

    source: Block
    mistake: Answer | None
    guarded: list[Question]
    words: int
    strong: bool
    complete: bool = False
    """Whether all of it came, and passed the checks."""

    async def blocks(self, work: UnitOfWork) -> AsyncGenerator[Block, None]:
        """Yield each block as it comes, stopping at the first that fails a check."""
        source, guarded, sent = self.source, self.guarded, 0
        topic = source.title.partition(" ")[2]  # Without its icon.
        about = f"{source.title} {source.text[:200]}"
        inputs = {
            "source": remove_leaks(f"{topic}. {source.text}", guarded),
            "words": self.words,
            "memories": await memories.for_prompt(work, about, guarded),
            "mistake": self.mistake and _describe(self.mistake, guarded),
        }

        async def check(passage: Passage) -> Fault | None:
            if sent == MAX_BLOCKS:
                return Fault.TOO_LONG
            return await checking.find_fault(work, repair(passage.text), inputs, guarded)

        with suppress(ModelError):
            async with aclosing(work.model.explain(inputs, check, strong=self.strong)) as passages:
                async for passage in passages:
                    heading = ("", "") if sent else (source.title, source.why)
                    sent += 1
                    yield Block(Kind(passage.kind), repair(passage.text), *heading)
            self.complete = True


async def is_worth_rewording(work: UnitOfWork, lesson: Lesson, show: Show) -> bool:
    """Tell whether a model has anything to add: a mistake, a doubt, or something of theirs."""
    can_reword = show.material in (*STYLES, Material.MISCONCEPTION)
    if not can_reword or not await work.model.is_available():
        return False
    return bool(show.rate or lesson.last_miss) or await memories.has_goal_or_notes(work)


@router.on(actions.RewordReading)
async def reword_reading(action: actions.RewordReading, turn: Turn) -> Checkpoints:
    work, current, reading = turn.work, turn.state.lesson, turn.state.reading
    if current is None or reading is None or reading.id != action.reading:
        return
    edition = await catalog.get_version(work, current.course, current.edition)
    if not reading.reworded:  # After a crash, what was already sent is not written again.
        miss = current.lesson.last_miss
        rewording = _Rewording(
            screens.closed_reading(edition, reading),
            await study.find_answer(work, miss.evidence, RECENT_ENTRIES) if miss else None,
            turn.state.guarded_questions(reading.show.concept),
            WORDS[reading.show.length],
            current.lesson.is_struggling,
        )
        async with aclosing(rewording.blocks(work)) as blocks:
            async for block in blocks:
                turn.reply(block)
                reading.reworded = True
                yield Checkpoint()
        reading.reworded = rewording.complete
    reading.message = turn.reply(screens.open_reading(edition, reading))


@router.on(actions.AskForExplanation)
async def ask_for_explanation(action: actions.AskForExplanation, _: Turn) -> NextStep:
    return NextStep(actions.ExplainAnswer(action.answer))


@router.on(actions.ExplainAnswer)
async def explain_answer(action: actions.ExplainAnswer, turn: Turn) -> Checkpoints:
    answer = await study.find_answer(turn.work, action.answer)
    course = (await turn.work.courses()).get(answer.course) if answer else None
    if not answer or not course or not (concept := course.by_id.get(answer.concept)):
        raise RefusedError(screens.QUESTION_GONE)
    shown = course.misconceptions.get(answer.misconception or "")
    source = screens.explanation_of_miss(concept, shown)
    guarded = turn.state.guarded_questions(concept.id)
    rewording = _Rewording(source, answer, guarded, WORDS["usual"], answer.confident_error)
    async with aclosing(rewording.blocks(turn.work)) as blocks:
        async for block in blocks:
            turn.reply(block)
            yield Checkpoint()
    if not rewording.complete:
        turn.reply(source)


def _describe(answer: Answer, guarded: list[Question]) -> dict[str, str]:
    parts = {"question": answer.shown, "answered": answer.said or "I don't know", "key": answer.key}
    return {name: remove_leaks(text, guarded) for name, text in parts.items()}
