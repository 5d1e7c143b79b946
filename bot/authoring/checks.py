"""Checks that every course must pass."""

from collections.abc import Iterator
from random import Random

from bot.authoring.source import Where
from bot.course.figure import plot
from bot.course.formulas import FormulaError
from bot.course.model import Concept, Course, Item
from bot.course.question import pose

Finding = tuple[Where, str]


def located_items(course: Course) -> Iterator[tuple[Where, Concept, Item]]:
    """Yield each question with its field path and its concept."""
    for c, concept in enumerate(course.concepts):
        for q, item in enumerate(concept.questions):
            yield ("concepts", c, "questions", q), concept, item


def broken_references(course: Course) -> Iterator[Finding]:
    """Find duplicate ids, and references to unknown concepts or misconceptions."""
    yield from _repeated_ids(course)
    earlier: set[str] = set()
    for c, concept in enumerate(course.concepts):
        for needed in concept.requires:
            # Prerequisites that come first can form no cycle.
            if needed not in earlier:
                cause = f"`{concept.id}` requires `{needed}`, which is not a concept before it"
                yield ("concepts", c, "requires"), cause
        earlier.add(concept.id)
    for where, _, item in located_items(course):
        tags = [(where, item.misconception)]
        tags += [((*where, "wrong", w), wrong.misconception) for w, wrong in enumerate(item.wrong)]
        for place, tag in tags:
            if tag and tag not in course.misconceptions:
                yield (*place, "misconception"), f"no misconception has the id `{tag}`"


def _repeated_ids(course: Course) -> Iterator[Finding]:
    named: list[tuple[Where, str]] = []
    for c, concept in enumerate(course.concepts):
        named.append((("concepts", c), f"concept `{concept.id}`"))
        named += [
            (("concepts", c, "misconceptions", m), f"misconception `{trap.id}`")
            for m, trap in enumerate(concept.misconceptions)
        ]
        named += [
            (("concepts", c, "explanations", e), f"{explanation.style} style in `{concept.id}`")
            for e, explanation in enumerate(concept.explanations)
        ]
    named += [(where, f"question `{item.id}`") for where, _, item in located_items(course)]
    seen: set[str] = set()
    for where, name in named:
        if name in seen:
            yield where, f"the {name} appears twice"
        seen.add(name)


def failing_formulas(course: Course, draws: int) -> Iterator[Finding]:
    """Pose every question and plot every chart, to find those that fail."""
    for where, concept, item in located_items(course):
        try:
            for seed in range(draws if item.draw else 1):
                pose(concept, item, Random(seed))
        except FormulaError as error:
            yield where, f"question `{item.id}`: {error}"
    for c, concept in enumerate(course.concepts):
        if chart := concept.chart:
            try:
                for position in range(len(chart.control.values))[:draws]:
                    plot(chart, position)
            except FormulaError as error:
                yield ("concepts", c, "chart"), f"chart: {error}"
