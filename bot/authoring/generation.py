"""Generates a course with a language model. Invalid parts are listed as skipped."""

from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from pydantic import ValidationError

from bot.authoring.importers.deck import CardError, Deck, Skipped, UnreadableError
from bot.authoring.importers.names import clean_title, fingerprint, slug
from bot.chat.text import plain_words, split
from bot.course.base import validated_copy
from bot.course.model import (
    Concept,
    Course,
    Difficulty,
    Example,
    Explanation,
    Item,
    Misconception,
    Style,
    Wrong,
)
from bot.course.question import build_question
from bot.llm.errors import ModelError
from bot.llm.guards import find_fault, repair
from bot.llm.tasks import OUTLINE, SOLVE_ALL, WRITE_CONCEPT, ConceptContent, Drafted, Planned
from bot.memory.budgeted_model import BudgetedModel

MAX_CONCEPTS = 8
SECTION = 5000  # Characters.
MAX_SECTIONS = 8
MAX_QUESTIONS = 12
SHORTEST_PASSAGE = 15
OUTLINE_TOKENS, CONCEPT_TOKENS = 700, 3500
"""About what each takes, in and out, apart from the document."""
MAX_TEXT = 6000
"""What a course file allows."""


class Writing(NamedTuple):
    """The concept that is being written."""

    number: int
    total: int
    title: str


def estimate_tokens(document: str) -> int:
    """Estimate what `write_course` will spend, at four characters a token."""
    sections = split(document[: 2 * SECTION * MAX_SECTIONS], SECTION)[:MAX_SECTIONS]
    concepts = min(MAX_CONCEPTS, max(3, 2 * len(sections)))
    source = max(map(len, sections), default=0) // 4  # Read to write a concept, and to solve it.
    return sum(map(len, sections)) // 4 + OUTLINE_TOKENS + concepts * (CONCEPT_TOKENS + 2 * source)


async def write_course(
    model: BudgetedModel, name: str, document: str
) -> AsyncIterator[Writing | Deck]:
    """Generate a course from `document`, or on the topic `name` if `document` is empty.

    It yields its progress, and last the finished deck.
    """
    sections, skipped = split(document, SECTION), []
    if len(sections) > MAX_SECTIONS:
        rest = f"from “{clean_title(sections[MAX_SECTIONS])[:50]}…” on"
        limit = f"one course reads about {SECTION * MAX_SECTIONS:,} characters; send the rest apart"
        skipped.append(Skipped(rest, limit))
        sections = sections[:MAX_SECTIONS]
    numbered = dict(enumerate(sections, 1))
    try:
        outline = await model.ask(OUTLINE, {"topic": name, "sections": numbered})
    except ModelError as error:
        raise UnreadableError(f"The language model could not plan a course: {error}.") from None

    plans = [plan for plan in outline.concepts if clean_title(plan.title)][:MAX_CONCEPTS]
    written: dict[int, Concept] = {}
    for place, plan in enumerate(plans, 1):
        yield Writing(place, len(plans), heading := clean_title(plan.title))
        source = numbered.get(plan.section) or "".join(sections[:1])
        requires = tuple(dict.fromkeys(written[n].id for n in plan.requires if n in written))
        given = {"course": name, "concept": heading, "goal": plan.goal, "source": source}
        try:
            content = await model.ask(WRITE_CONCEPT, given)
            draft = _build_concept(place, plan, requires, content, document, skipped)
            if draft and (checked := await _verify_answers(model, draft, source, skipped)):
                written[place] = checked
        except ModelError as error:
            skipped.append(Skipped(heading, f"the model failed: {error}"))
    if not written:
        why = "".join(f" ({each.where}: {each.reason})" for each in skipped[-1:])
        raise UnreadableError(f"The language model wrote nothing that passed my checks{why}.")
    used = {plans[place - 1].section for place in written}
    skipped += [
        Skipped(f"the part from “{clean_title(text)[:50]}…”", "no concept was made from it")
        for number, text in numbered.items()
        if number not in used and len(numbered) > 1
    ]
    course = Course(name=slug(name), title=clean_title(name), concepts=tuple(written.values()))
    yield Deck(course, "a language model", {}, {}, frozenset(), tuple(skipped))


async def _verify_answers(
    model: BudgetedModel, concept: Concept, source: str, skipped: list[Skipped]
) -> Concept | None:
    """Have the model answer each question without the key, and keep those where both agree."""
    posed = [build_question(concept, item, Random(item.id)) for item in concept.questions]
    questions = [{"question": each.prompt, "options": each.options} for each in posed]
    solved = await model.ask(SOLVE_ALL, {"questions": questions, "source": source}, strong=True)
    answers = dict(enumerate(each.answer for each in solved.answers))
    kept = []
    for place, item in enumerate(concept.questions):
        if answers.get(place, "").casefold().rstrip(".") == item.answer.casefold().rstrip("."):
            kept.append(item)
        else:
            skipped.append(Skipped(clean_title(item.prompt), "a second solve gave another answer"))
    return validated_copy(concept, questions=tuple(kept)) if kept else None


def _build_concept(
    place: int,
    plan: Planned,
    requires: tuple[str, ...],
    content: ConceptContent,
    document: str,
    skipped: list[Skipped],
) -> Concept | None:
    """Build a concept from the valid parts of a model's draft. Add the rest to `skipped`."""
    heading, name = clean_title(plan.title), f"{slug(plan.title)}-{place}"
    guarded = partial(_without_fault, document)
    styles = {
        Style.STANDARD: guarded(content.explanation),
        Style.EVERYDAY: guarded(content.analogy),
    }
    if not any(styles.values()):
        skipped.append(Skipped(heading, "its explanations made no sense"))
        return None
    traps = {
        n: Misconception(id=f"{name}-{n}", name=clean_title(trap.name), explanation=text)
        for n, trap in enumerate(content.traps[:4], 1)
        if guarded(clean_title(trap.name)) and (text := guarded(trap.explanation))
    }
    items: dict[str, Item] = {}
    letters = _alphanumerics(document)
    for drafted in content.questions[:MAX_QUESTIONS]:
        try:
            item = _item(
                f"{place}-{fingerprint(drafted.question)}", drafted, traps, letters, guarded
            )
            items[item.id] = item
        except CardError as error:
            skipped.append(Skipped(clean_title(drafted.question) or heading, str(error)))
    if not items:
        skipped.append(Skipped(heading, "none of its questions could be used"))
        return None
    problem, steps = guarded(content.problem), tuple(map(guarded, content.steps[:12]))
    return Concept(
        id=name,
        title=heading,
        goal=guarded(plan.goal).rstrip("."),
        requires=requires,
        explanations=tuple(Explanation(style=s, text=text) for s, text in styles.items() if text),
        example=Example(problem=problem, steps=steps) if problem and steps and all(steps) else None,
        misconceptions=tuple(traps.values()),
        questions=tuple(items.values()),
    )


def _item(
    name: str,
    drafted: Drafted,
    traps: Mapping[int, Misconception],
    document_letters: str,
    guarded: Callable[[str], str],
) -> Item:
    cited = _alphanumerics(drafted.passage)
    if document_letters and (len(cited) < SHORTEST_PASSAGE or cited not in document_letters):
        raise CardError("the passage that it cites is not in the document")
    answer = guarded(drafted.answer)
    options = {guarded(each.answer): each for each in drafted.wrong[:5]}
    if answer.casefold() in map(str.casefold, options):
        raise CardError("its answer is also one of its wrong options")
    tags = {n: trap.id for n, trap in traps.items()}
    wrong = tuple(
        Wrong(answer=text, misconception=tags.get(each.trap), feedback=guarded(each.feedback))
        for text, each in options.items()
        if text
    )
    hint = guarded(drafted.hint)
    try:
        return Item(
            id=name,
            difficulty=Difficulty(drafted.difficulty),
            misconception=next(filter(None, (each.misconception for each in wrong)), None),
            prompt=guarded(drafted.question),
            answer=answer,
            wrong=wrong,
            hint="" if f" {plain_words(answer)} " in f" {plain_words(hint)} " else hint,
            solution=guarded(drafted.solution),
            passage=" ".join(drafted.passage.split()) if document_letters else "",
        )
    except ValidationError:
        raise CardError("it lacks a sound question, answer or wrong option") from None


def _without_fault(document: str, text: str) -> str:
    """Return a model's text without Markdown, or "" if it has a fault."""
    plain = repair(text)
    return "" if len(plain) > MAX_TEXT or find_fault(plain, document) else plain


def _alphanumerics(text: str) -> str:
    """Keep only letters and digits, because PDFs break lines and words unpredictably."""
    return plain_words(text).replace(" ", "")
