"""Generates a course with a language model. Invalid parts are listed as skipped."""

from collections.abc import Awaitable, Callable
from random import Random

from bot.authoring.drafts import _concept_from_draft
from bot.authoring.importers.deck import Deck, Skipped, UnreadableError
from bot.authoring.importers.names import slug, title
from bot.chat.text import split
from bot.course.model import Concept, Course
from bot.course.part import changed
from bot.course.question import pose
from bot.llm.model import ModelError
from bot.llm.tasks import OUTLINE, SOLVE_ALL, WRITE_CONCEPT
from bot.memory.allowance import Allowance

MAX_CONCEPTS = 8
SECTION_LENGTH = 5000
MAX_SECTIONS = 8

Progress = Callable[[int, int, str], Awaitable[None]]
"""Called with the current concept's number, the total, and the concept's title."""


async def write_course(model: Allowance, name: str, document: str, report: Progress) -> Deck:
    """Generate a course from `document`, or on the topic `name` if `document` is empty."""
    sections, skipped = split(document, SECTION_LENGTH), []
    if len(sections) > MAX_SECTIONS:
        rest = f"from “{title(sections[MAX_SECTIONS])[:50]}…” on"
        limit = f"one course reads about {SECTION_LENGTH * MAX_SECTIONS:,} characters; send the rest apart"
        skipped.append(Skipped(rest, limit))
        sections = sections[:MAX_SECTIONS]
    numbered = dict(enumerate(sections, 1))
    try:
        outline = await model.ask(OUTLINE, {"topic": name, "sections": numbered})
    except ModelError as error:
        raise UnreadableError(f"The language model could not plan a course: {error}.") from None

    plans = [plan for plan in outline.concepts if title(plan.title)][:MAX_CONCEPTS]
    written: dict[int, Concept] = {}
    for place, plan in enumerate(plans, 1):
        await report(place, len(plans), heading := title(plan.title))
        source = numbered.get(plan.section) or "".join(sections[:1])
        requires = tuple(dict.fromkeys(written[n].id for n in plan.requires if n in written))
        given = {"course": name, "concept": heading, "goal": plan.goal, "source": source}
        try:
            taught = await model.ask(WRITE_CONCEPT, given)
            draft = _concept_from_draft(place, plan, requires, taught, document, skipped)
            if draft and (checked := await _verify_answers(model, draft, source, skipped)):
                written[place] = checked
        except ModelError as error:
            skipped.append(Skipped(heading, f"the model failed: {error}"))
    if not written:
        why = "".join(f" ({each.where}: {each.reason})" for each in skipped[-1:])
        raise UnreadableError(f"The language model wrote nothing that passed my checks{why}.")
    used = {plans[place - 1].section for place in written}
    skipped += [
        Skipped(f"the part from “{title(text)[:50]}…”", "no concept was made from it")
        for number, text in numbered.items()
        if number not in used and len(numbered) > 1
    ]
    course = Course(name=slug(name), title=title(name), concepts=tuple(written.values()))
    return Deck(course, "a language model", {}, {}, frozenset(), tuple(skipped))


async def _verify_answers(
    model: Allowance, concept: Concept, source: str, skipped: list[Skipped]
) -> Concept | None:
    """Have the model answer each question without the key, and keep those where both agree."""
    posed = [pose(concept, item, Random(item.id)) for item in concept.questions]
    questions = [{"question": each.prompt, "options": each.options} for each in posed]
    solved = await model.ask(SOLVE_ALL, {"questions": questions, "source": source}, strong=True)
    answers = dict(enumerate(each.answer for each in solved.answers))
    kept = []
    for place, item in enumerate(concept.questions):
        if answers.get(place, "").casefold().rstrip(".") == item.answer.casefold().rstrip("."):
            kept.append(item)
        else:
            skipped.append(Skipped(title(item.prompt), "a second solve gave another answer"))
    return changed(concept, questions=tuple(kept)) if kept else None
