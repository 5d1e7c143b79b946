"""One version of a course, and the form in which it is stored."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from bot.course.model import Concept, Course, Item


@dataclass(frozen=True)
class Edition:
    """One version of a course."""

    id: str
    version: str
    course: Course


def packed(course: Course) -> str:
    """Write a line for each part. One call for a whole deck would stall every other thread."""

    def lines() -> Iterator[str]:
        yield course.model_dump_json(exclude={"concepts"}, exclude_defaults=True)
        for concept in course.concepts:
            yield "\n" + concept.model_dump_json(exclude={"questions"}, exclude_defaults=True)
            yield from (item.model_dump_json(exclude_defaults=True) for item in concept.questions)

    return "\n".join(lines())


def unpacked(body: str) -> Course:
    head, *parts = body.split("\n\n")
    concepts = []
    for part in parts:
        first, *rest = part.split("\n")
        questions = [Item.model_validate_json(line) for line in rest]
        concepts.append(Concept(**json.loads(first), questions=tuple(questions)))
    return Course(**json.loads(head), concepts=tuple(concepts))
