"""A course that is being edited: changing its parts, and checking it. No I/O."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from pydantic import model_validator

from bot.authoring.checks import Finding, broken_references, failing_formulas
from bot.authoring.source import Where
from bot.course.base import validated_copy
from bot.course.model import Concept, Course, Item, same_question

DRAWS = 50
MAX_QUESTIONS = 10_000

Identified = TypeVar("Identified", "DraftTopic", Item)


class DraftTopic(Concept):
    """A topic that may have no questions yet."""

    questions: tuple[Item, ...] = ()

    @property
    def heading(self) -> "DraftTopic":
        """The topic without its questions, which are edited one at a time."""
        return validated_copy(self, questions=())


class Draft(Course):
    """A course that may have no topics yet."""

    concepts: tuple[DraftTopic, ...] = ()

    @model_validator(mode="after")
    def _check_not_empty(self) -> Self:
        return self

    @classmethod
    def of(cls, course: Course) -> "Draft":
        topics = tuple(DraftTopic(**_fields(each)) for each in course.concepts)
        return cls(**_fields(course) | {"concepts": topics})

    def finished(self) -> Course:
        """Return the course. It must have no `problems`."""
        concepts = tuple(Concept(**_fields(each)) for each in self.concepts)
        return Course(**_fields(self) | {"concepts": concepts})

    def topic(self, topic_id: str) -> DraftTopic | None:
        return next((each for each in self.concepts if each.id == topic_id), None)


@dataclass(frozen=True)
class Problem:
    """Something that stops a draft from being published, and the topic and question it is in."""

    cause: str
    topic: str = ""
    question: str = ""


@dataclass(frozen=True)
class Difference:
    """How many questions publishing would add, change and delete."""

    added: int
    changed: int
    deleted: int
    rekeyed: int
    """Of the changed ones: those that ask the same, so that earlier answers are regraded."""
    reworded: int
    """Of the changed ones: those with new words and a new key, whose earlier answers stand."""


def with_topic(draft: Draft, topic: DraftTopic) -> Draft:
    """Add a topic, or replace all but the questions of the one with its id."""
    old = draft.topic(topic.id)
    topic = validated_copy(topic, questions=old.questions if old else ())
    return validated_copy(draft, concepts=_put(draft.concepts, topic))


def without_topic(draft: Draft, topic_id: str) -> Draft:
    kept = (each for each in draft.concepts if each.id != topic_id)
    freed = (
        validated_copy(t, requires=tuple(r for r in t.requires if r != topic_id)) for t in kept
    )
    return validated_copy(draft, concepts=tuple(freed))


def with_topic_moved(draft: Draft, topic_id: str, by: int) -> Draft:
    topics = list(draft.concepts)
    place = [each.id for each in topics].index(topic_id)
    topics.insert(max(0, place + by), topics.pop(place))
    return validated_copy(draft, concepts=tuple(topics))


def with_question(draft: Draft, topic_id: str, item: Item) -> Draft:
    """Put a question in a topic, in place of any with its id there or in another topic."""

    def questions(topic: DraftTopic) -> tuple[Item, ...]:
        if topic.id == topic_id:
            return _put(topic.questions, item)
        return tuple(each for each in topic.questions if each.id != item.id)

    topics = tuple(validated_copy(each, questions=questions(each)) for each in draft.concepts)
    return validated_copy(draft, concepts=topics)


def without_question(draft: Draft, item: Item) -> Draft:
    return with_question(draft, "", item)


def with_import(draft: Draft, course: Course) -> Draft:
    """Add a file's topics, questions and notes. A question that is there already is replaced."""
    topics = list(Draft.of(course).concepts)
    if course.drafts:
        topics.append(DraftTopic(id=course.name, title=course.title, questions=course.drafts))
    new = {item.id: item for topic in topics for item in topic.questions}
    merged = {
        each.id: validated_copy(each, questions=tuple(new.pop(q.id, q) for q in each.questions))
        for each in draft.concepts
    }
    for topic in topics:
        if added := tuple(item for item in topic.questions if item.id in new):
            old = merged.get(topic.id)
            earlier = old.questions if old else ()
            merged[topic.id] = validated_copy(old or topic, questions=earlier + added)
    kind = {} if draft.concepts else {"deck": course.deck, "language": course.language}
    passages = tuple(dict.fromkeys((*draft.passages, *course.passages)))
    return validated_copy(draft, concepts=tuple(merged.values()), passages=passages, **kind)


def problems(draft: Draft) -> list[Problem]:
    """Run the checks of `tutorbot check` that need no sandbox."""
    found = list(_gaps(draft))
    return found + located(draft, [*broken_references(draft), *failing_formulas(draft, DRAWS)])


def located(draft: Draft, findings: Sequence[Finding]) -> list[Problem]:
    def problem(where: Where, cause: str) -> Problem:
        numbers = [each for each in where if isinstance(each, int)]
        topic = draft.concepts[numbers[0]] if numbers else None
        item = topic.questions[numbers[1]] if topic and "questions" in where else None
        cause = cause.removeprefix(f"question `{item.id}`: ") if item else cause
        return Problem(
            f"{cause[0].upper()}{cause[1:]}.", topic.id if topic else "", item.id if item else ""
        )

    return list(dict.fromkeys(problem(*each) for each in findings))


def difference(draft: Draft, published: Course | None) -> Difference:
    old = {item.id: item for _, item in published.items.values()} if published else {}
    new = {item.id: item for _, item in draft.items.values()}
    changed = [
        (old[k], new[k]) for k in new.keys() & old.keys() if old[k].version != new[k].version
    ]
    same_words = [same_question(a.prompt, b.prompt) for a, b in changed if a.marking != b.marking]
    added, deleted = len(new.keys() - old.keys()), len(old.keys() - new.keys())
    return Difference(added, len(changed), deleted, sum(same_words), same_words.count(False))


def _gaps(draft: Draft) -> Iterator[Problem]:
    if not draft.concepts and not (draft.deck and draft.passages):
        yield Problem("A course needs a topic.")
    for topic in (each for each in draft.concepts if not each.questions):
        yield Problem("A topic needs a question.", topic.id)


def _put(parts: tuple[Identified, ...], new: Identified) -> tuple[Identified, ...]:
    return tuple(({each.id: each for each in parts} | {new.id: new}).values())


def _fields(part: Course | Concept) -> dict[str, Any]:
    return {name: getattr(part, name) for name in part.model_fields_set}
