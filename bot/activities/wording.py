"""Explanations in a model's words. The rules chose the move; the course supplies the facts."""

from contextlib import aclosing, suppress

from bot.activities import materials
from bot.activities.state import LessonRun, Reading
from bot.activities.turn import Handlers, StaleError, Turn
from bot.chat.messages import Block, Kind, StoredAction
from bot.chat.text import clip
from bot.course.question import Question
from bot.grading.secrecy import gives_away, without_keys
from bot.learner.evidence import Answer
from bot.learner.facts import FactKind
from bot.learner.knowledge import standing_answers
from bot.llm.guards import fit_to_send, unmarked
from bot.llm.model import ModelError
from bot.teaching.lesson import Show
from bot.teaching.preferences import STYLES, Material

MAX_BLOCKS = 3
MAX_SOURCE = 1200
RECENT = 40
WORDS = {"short": 45, "usual": 90, "long": 120}
_PERSONAL = (FactKind.NOTE, FactKind.PREFERENCE, FactKind.MISCONCEPTION, FactKind.EPISODE)


async def is_worth_wording(turn: Turn, current: LessonRun, show: Show) -> bool:
    """Tell whether a model has anything to add: a mistake, a doubt, or something of theirs."""
    if show.material not in (*STYLES, Material.TRAP) or not await turn.model.is_open():
        return False
    if show.rate or current.lesson.last_miss:
        return True
    return bool(await turn.store.facts.held(turn.learner.id, [FactKind.GOAL, FactKind.NOTE], 1))


def secrets(turn: Turn, concept: str | None = None) -> list[Question]:
    """List the open questions whose keys must be kept: the one in focus, and any on a concept."""
    return [
        asked.question
        for asked in turn.state.questions
        if asked.id == turn.state.focus or asked.question.concept == concept
    ]


async def memories(turn: Turn, about: str, kept: list[Question]) -> list[str]:
    """Return a few short memories that bear on some text, however long the record has grown."""
    learner = turn.learner.id
    stated = await turn.store.facts.held(learner, [FactKind.GOAL, FactKind.PASSING], 2)
    found = await turn.parts.memory.search(learner, about, _PERSONAL, 3, turn.now)
    # An interest is seldom near a topic in meaning, yet it is what makes an example their own.
    latest = await turn.store.facts.held(learner, [FactKind.NOTE], 1)
    texts = (clip(fact.text, 140) for fact in dict.fromkeys([*stated, *found, *latest]))
    return [safe for text in texts if (safe := without_keys(text, kept))]


async def _word_reading(turn: Turn, action: StoredAction) -> None:
    current = turn.state.lesson
    if current is None or (reading := current.reading) is None or reading.id != action.ref:
        return
    edition = await turn.store.library.edition(current.course, current.edition)
    if not reading.worded:  # After a crash, what was already sent is not written again.
        miss = current.lesson.last_miss
        await _explain(
            turn,
            materials.finished(edition, reading),
            reading.show.concept,
            await _recent_answer(turn, miss.evidence) if miss else None,
            reading,
            strong=current.lesson.is_struggling,
        )
    reading.message = turn.say(materials.waiting(edition, reading))


async def _ask(turn: Turn, action: StoredAction) -> None:
    turn.changes.then = StoredAction("wording.answer", action.ref)


async def _explain_answer(turn: Turn, action: StoredAction) -> None:
    answer = await turn.answer(action.ref)
    edition = (await turn.shelf()).get(answer.course) if answer else None
    if not answer or not edition or not (concept := edition.course.by_id.get(answer.concept)):
        raise StaleError("That question is no longer in the course.")
    trap = edition.course.misconceptions.get(answer.misconception or "")
    texts = [trap.explanation] if trap else [each.text for each in concept.explanations]
    text = next(iter(texts), "This course has no more to say about that one.")
    source = Block(Kind.EXPLANATION, text, title=f"📖 {trap.name if trap else concept.title}")
    if not await _explain(turn, source, concept.id, answer, None, strong=answer.confident_error):
        turn.say(source)


async def _explain(
    turn: Turn,
    source: Block,
    concept: str,
    mistake: Answer | None,
    reading: Reading | None,
    *,
    strong: bool,
) -> bool:
    """Send each block as it comes, and tell whether a whole explanation went."""
    kept = secrets(turn, concept)
    given = {
        "source": without_keys(f"{source.title[2:]}. {source.text[:MAX_SOURCE]}", kept),
        "mistake": mistake and _mistake(mistake, kept),
        "memories": await memories(turn, f"{source.title} {source.text[:200]}", kept),
        "words": WORDS[reading.show.length if reading else "usual"],
    }
    ground, sent, whole = f"{source.text} {mistake.shown if mistake else ''}", 0, False
    with suppress(ModelError):
        async with aclosing(await turn.model.explain(given, strong=strong)) as passages:
            async for passage in passages:
                text = unmarked(passage.text)
                fit = fit_to_send(text, ground, shared=1 if sent else 3)
                if sent == MAX_BLOCKS or not fit or any(gives_away(each, text) for each in kept):
                    break
                heading = ("", "") if sent else (source.title, source.why)
                turn.say(Block(Kind(passage.kind), text, *heading))
                sent += 1
                if reading:
                    reading.worded = True
                await turn.flush()
            else:
                whole = sent > 0
    if reading:
        reading.worded = whole
    return whole


def _mistake(answer: Answer, kept: list[Question]) -> dict[str, str]:
    parts = {"question": answer.shown, "answered": answer.said or "I don't know", "key": answer.key}
    return {name: without_keys(clip(text, 400), kept) for name, text in parts.items()}


async def _recent_answer(turn: Turn, named: str) -> Answer | None:
    log = await turn.store.records.log(turn.learner.id, last=RECENT)
    return next((answer for answer in standing_answers(log) if answer.id == named), None)


async def _course_wording(turn: Turn, action: StoredAction) -> None:
    current = turn.state.lesson
    if current is None or (reading := current.reading) is None or reading.id != action.ref:
        raise StaleError("We've already moved on from there.")
    edition = await turn.store.library.edition(current.course, current.edition)
    reading.worded = False
    turn.say(materials.waiting(edition, reading), replacing=reading.message)


ACTIONS: Handlers = {
    "wording.reading": _word_reading,
    "wording.ask": _ask,
    "wording.answer": _explain_answer,
    "wording.course": _course_wording,
}
