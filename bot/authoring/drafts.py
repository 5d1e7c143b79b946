"""From what a model wrote about one concept to a concept that can be taught."""

from collections.abc import Mapping

from pydantic import ValidationError

from bot.authoring.importers.deck import CardError, Skipped
from bot.authoring.importers.names import fingerprint, slug, title
from bot.chat.text import plain_words
from bot.course.model import (
    Concept,
    Difficulty,
    Example,
    Explanation,
    Item,
    Misconception,
    Style,
    Wrong,
)
from bot.llm.guards import fit_to_send, unmarked
from bot.llm.tasks import Drafted, Planned, Taught

MAX_QUESTIONS = 12
SHORTEST_PASSAGE = 15


def _concept_from_draft(
    place: int,
    plan: Planned,
    requires: tuple[str, ...],
    taught: Taught,
    document: str,
    skipped: list[Skipped],
) -> Concept | None:
    """Build a concept from the valid parts of a model's draft. Add the rest to `skipped`."""
    heading, name = title(plan.title), f"{slug(plan.title)}-{place}"
    styles = {
        Style.STANDARD: _guarded(taught.explanation),
        Style.EVERYDAY: _guarded(taught.analogy),
    }
    if not any(styles.values()):
        skipped.append(Skipped(heading, "its explanations made no sense"))
        return None
    traps = {
        n: Misconception(id=f"{name}-{n}", name=title(trap.name), explanation=text)
        for n, trap in enumerate(taught.traps[:4], 1)
        if _guarded(title(trap.name)) and (text := _guarded(trap.explanation))
    }
    items: dict[str, Item] = {}
    letters = _alphanumerics(document)
    for drafted in taught.questions[:MAX_QUESTIONS]:
        try:
            item = _item(f"{place}-{fingerprint(drafted.question)}", drafted, traps, letters)
            items[item.id] = item
        except CardError as error:
            skipped.append(Skipped(title(drafted.question) or heading, str(error)))
    if not items:
        skipped.append(Skipped(heading, "none of its questions could be used"))
        return None
    problem, steps = _guarded(taught.problem), tuple(map(_guarded, taught.steps[:12]))
    return Concept(
        id=name,
        title=heading,
        goal=_guarded(plan.goal).rstrip("."),
        requires=requires,
        explanations=tuple(Explanation(style=s, text=text) for s, text in styles.items() if text),
        example=Example(problem=problem, steps=steps) if problem and steps and all(steps) else None,
        misconceptions=tuple(traps.values()),
        questions=tuple(items.values()),
    )


def _item(name: str, drafted: Drafted, traps: Mapping[int, Misconception], document: str) -> Item:
    cited = _alphanumerics(drafted.passage)
    if document and (len(cited) < SHORTEST_PASSAGE or cited not in document):
        raise CardError("the passage that it cites is not in the document")
    answer = _guarded(drafted.answer)
    options = {_guarded(each.answer): each for each in drafted.wrong[:5]}
    if answer.casefold() in map(str.casefold, options):
        raise CardError("its answer is also one of its wrong options")
    tags = {n: trap.id for n, trap in traps.items()}
    wrong = tuple(
        Wrong(answer=text, misconception=tags.get(each.trap), feedback=_guarded(each.feedback))
        for text, each in options.items()
        if text
    )
    hint = _guarded(drafted.hint)
    try:
        return Item(
            id=name,
            difficulty=Difficulty(drafted.difficulty),
            misconception=next(filter(None, (each.misconception for each in wrong)), None),
            prompt=_guarded(drafted.question),
            answer=answer,
            wrong=wrong,
            hint="" if f" {plain_words(answer)} " in f" {plain_words(hint)} " else hint,
            solution=_guarded(drafted.solution),
            passage=" ".join(drafted.passage.split()) if document else "",
        )
    except ValidationError:
        raise CardError("it lacks a sound question, answer or wrong option") from None


def _guarded(text: str) -> str:
    """Strip Markdown from model text. Return "" if the text fails the output guards."""
    return plain if fit_to_send(plain := unmarked(text), "", shared=0) else ""


def _alphanumerics(text: str) -> str:
    """Keep only letters and digits, because PDFs break lines and words unpredictably."""
    return plain_words(text).replace(" ", "")
