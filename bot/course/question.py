"""Builds a question from an item: draws numbers, computes answers and shuffles options."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Annotated

from pydantic import Field

from bot.course.formulas import FormulaError, UndefinedError, Value, evaluate, number
from bot.course.model import Concept, Difficulty, Format, Item, Span, Wrong
from bot.course.option_order import arrange_options
from bot.course.placeholders import evaluate_let, fill, format_value
from bot.course.tables import preview_tables

MAX_DRAWS = 1000
STEP_DECIMALS = 4
OPTION_SEPARATOR = " · "


@dataclass(frozen=True)
class Question:
    """A question ready to ask and grade. Self-contained, so it survives edits to the course."""

    item: str
    version: str
    concept: str
    kind: Format
    difficulty: Difficulty
    prompt: str
    answer: str
    tested_misconception: Annotated[str | None, Field(alias="trap")] = None
    also: tuple[str, ...] = ()
    wrong: tuple[Wrong, ...] = ()
    options: tuple[str, ...] = ()
    tolerance: float = 0
    rubric: tuple[str, ...] = ()
    hint: str = ""
    solution: str = ""
    authored: bool = True
    pictures: tuple[str, ...] = ()
    answer_pictures: tuple[str, ...] = ()
    exact: tuple[str, ...] = ()
    tables: str = ""
    data: tuple[str, ...] = ()
    ordered: bool = False
    calls: tuple[str, ...] = ()
    passage: str = ""
    """The quoted notes that a card was drafted from, to show after a miss."""
    audio: tuple[str, ...] = ()
    answer_audio: tuple[str, ...] = ()
    steps: tuple[tuple[str, str], ...] = ()
    """The name and value of each step on the way to the answer."""
    strict: bool = False
    """Whether it is a language card, on which an accent, ending or auxiliary is the answer."""
    any_accents: bool = False
    """Whether a strict card still takes an answer that is typed with no accents."""
    drawn: str | None = None
    """The values that were drawn for a template, as JSON."""

    @property
    def key(self) -> str:
        """The answer as it is shown and logged. A multi's has each right option."""
        if self.kind is not Format.MULTI:
            return self.answer
        return OPTION_SEPARATOR.join(o for o in self.options if o in (self.answer, *self.also))


def quote_passage(item: Item) -> str:
    """Quote the passage that an item came from, if any, with its place."""
    return item.passage and f"📄 “{item.passage}”" + (item.place and f" ({item.place})")


def build_question(concept: Concept, item: Item, rng: Random) -> Question:
    """Build a question from an item, redrawing until its answers are distinct."""
    reason = "its `require` conditions are never met"
    for _ in range(MAX_DRAWS if item.draw else 1):
        try:
            names = evaluate_let(item.let, {name: _draw(of, rng) for name, of in item.draw.items()})
            if not all(evaluate(condition, names) for condition in item.require):
                continue
            if answers := _distinct_answers(item, names):
                return _build(concept, item, names, answers, rng)
            reason = "two of its answers are the same"
        except UndefinedError as error:
            reason = str(error)
    raise FormulaError(reason)


def rebuild_question(concept: Concept, item: Item, drawn: str | None) -> Question | None:
    """Build a question with the values of an earlier draw, or return None if they do not fit."""
    values = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in json.loads(drawn or "{}").items()
    }
    if values.keys() != item.draw.keys():
        return None
    try:
        names = evaluate_let(item.let, values)
        answers = _distinct_answers(item, names)
        return _build(concept, item, names, answers, Random(0)) if answers else None
    except FormulaError:
        return None


def _draw(source: Span | tuple[str, ...], rng: Random) -> Value:
    if isinstance(source, Span):
        steps = rng.sample(range(source.size), source.count or 1)
        drawn = tuple(round(source.low + step * source.step, 10) for step in steps)
        return drawn if source.count else drawn[0]
    picked = rng.choice(source)
    try:
        return number(picked, {})
    except FormulaError:
        return picked


def _tolerance(item: Item) -> float:
    if item.tolerance is not None:
        return item.tolerance
    # One unit in the last place forgives rounding along the way; a whole number must be exact.
    return 10.0**-item.decimals if item.decimals else 0


def _distinct_answers(item: Item, names: Mapping[str, Value]) -> list[str] | None:
    """Return the key followed by the wrong answers, or None if any two could be confused."""
    written = [item.answer, *(wrong.answer for wrong in item.wrong)]
    if item.kind is Format.NUMBER:
        values = [number(formula, names) for formula in written]
        if any(abs(a - b) <= 3 * _tolerance(item) for a, b in combinations(values, 2)):
            return None
        answers = [format_value(value, item.decimals) for value in values]
    else:
        answers = [fill(text, names) for text in written]
    return answers if len(set(answers)) == len(answers) else None


def _build(
    concept: Concept, item: Item, names: Mapping[str, Value], answers: list[str], rng: Random
) -> Question:
    numeric = item.kind in (Format.NUMBER, Format.INTERVAL)
    prompt, data = fill(item.prompt, names), tuple(fill(script, names) for script in item.data)
    if item.kind is Format.SQL:
        prompt += f"\n{preview_tables(item.tables, data[0])}"
    solution, quoted = fill(item.solution, names), quote_passage(item)
    if quoted and item.kind is Format.CHOICE:  # A model wrote it, so every answer cites it.
        solution, quoted = f"{solution}\n\n{quoted}", ""
    options = tuple(fill(text, names) for text in arrange_options(item, rng))
    return Question(
        item=item.id,
        version=item.version,
        concept=concept.id,
        kind=item.kind,
        difficulty=item.difficulty,
        prompt=prompt,
        answer=answers[0],
        tested_misconception=item.misconception,
        also=tuple(fill(text, names) for text in item.also),
        wrong=tuple(
            wrong.model_copy(update={"answer": answer, "feedback": fill(wrong.feedback, names)})
            for wrong, answer in zip(item.wrong, answers[1:], strict=True)
        ),
        options=options,
        tolerance=_tolerance(item) if numeric else item.tolerance or 0,
        rubric=tuple(fill(text, names) for text in item.rubric),
        hint=fill(item.hint, names),
        solution=solution,
        pictures=item.pictures,
        answer_pictures=item.answer_pictures,
        exact=item.exact,
        tables=item.tables,
        data=data,
        ordered=item.ordered,
        calls=tuple(fill(call, names) for call in item.calls),
        passage=quoted,
        steps=tuple(
            (fill(step.name, names), format_value(number(step.value, names), STEP_DECIMALS))
            for step in item.steps
        ),
        audio=item.audio,
        answer_audio=item.answer_audio,
        drawn=json.dumps({name: names[name] for name in item.draw}) if item.draw else None,
    )
