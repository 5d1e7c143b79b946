"""What the model is told for one turn of a dialogue. No open question's key is in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from string import ascii_uppercase

from bot.conversation.state import OpenQuestion
from bot.conversation.turn import Turn
from bot.course.question import Question
from bot.grading.answer_leaks import remove_leaks
from bot.learner.evidence import Answer
from bot.llm.model import PromptInputs
from bot.llm.tasks import TutorReply
from bot.services import homework, memories, search, study
from bot.services.search import Quote
from bot.services.unit_of_work import UnitOfWork
from bot.teaching.syllabus import Topic
from bot.understanding.terms import parse_query

PASSAGES = 3
ATTEMPTS = 3
MAX_COURSES = 12
RECENT = timedelta(hours=12)


@dataclass(frozen=True)
class Context:
    """A prompt's inputs, with what is needed to check and cite the reply."""

    message: str
    inputs: PromptInputs
    passages: Sequence[Quote]
    guarded: Sequence[Question]
    has_matches: bool
    """Whether any passage was found for the message itself."""

    def cited(self, reply: TutorReply) -> list[Quote]:
        """Return the passages that a reply cites, ignoring any number that names none."""
        numbers = dict.fromkeys(n for n in reply.cites if 1 <= n <= len(self.passages))
        return [self.passages[number - 1] for number in numbers]


async def gather_context(turn: Turn, message: str) -> Context:
    work, state = turn.work, turn.state
    last = state.recently_asked(work.now)
    answers = [each for each in await study.recent_answers(work) if work.now - each.at < RECENT]
    topic = state.topic_of_talk(work.now)
    topic = topic or ((answers[-1].course, answers[-1].concept) if answers else None)
    withheld = state.withheld_questions()
    on_topic = state.guarded_questions(topic[1] if topic else None)
    guarded = [each for each in withheld if each in on_topic]
    about = last.question if last and not parse_query(message).required else message
    found = await search.find_passages(work, about, limit=PASSAGES, withhold=withheld, prefer=topic)
    for card in (each for each in found if each.item):
        homework.note_key_shown(work, card.course, card.item or "")
    passages = [*found, *await _lesson(work, topic, guarded)]
    open_items = {question.item for question in guarded}
    editions = sorted((await work.editions()).values(), key=lambda e: e.id != work.learner.course)
    inputs = {
        "today": f"{work.now.astimezone(work.learner.tzinfo):%A %Y-%m-%d}",
        "courses": [each.course.title for each in editions[:MAX_COURSES]],
        "earlier": [
            {"learner": each.learner, "tutor": each.tutor}
            for each in state.exchanges
            if work.now - each.at < RECENT
        ],
        "attempts": [_attempt(each, guarded, open_items) for each in answers[-ATTEMPTS:]],
        "open": state.focused and _open_question(state.focused),
        "memories": await memories.for_prompt(work, about, guarded),
        "passages": {str(n): each.text for n, each in enumerate(passages, 1)},
        "message": message,
    }
    return Context(message, inputs, passages, guarded, bool(found))


async def _lesson(work: UnitOfWork, topic: Topic | None, guarded: list[Question]) -> list[Quote]:
    """Return the main explanation of the concept at hand, as one more passage."""
    course = (await work.courses()).get(topic[0]) if topic else None
    concept = course.by_id.get(topic[1]) if course and topic else None
    if not (topic and course and concept and concept.explanations):
        return []
    text = remove_leaks(concept.explanations[0].text, guarded)
    return [Quote(topic[0], course.title, concept.id, concept.title, text, 0)]


def _open_question(asked: OpenQuestion) -> dict[str, object]:
    options = dict(zip(ascii_uppercase, asked.question.options, strict=False))
    parts = {"question": asked.question.prompt, "options": options, "answered": asked.said}
    return {name: part for name, part in parts.items() if part}


def _attempt(answer: Answer, guarded: list[Question], open_items: set[str]) -> dict[str, object]:
    attempt: dict[str, object] = {"question": answer.shown, "right": answer.right}
    if not answer.right:
        attempt["answered"] = answer.said or "I don't know"
    if answer.item not in open_items:
        attempt["key"] = remove_leaks(answer.key, guarded)
    return attempt
