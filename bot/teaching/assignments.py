"""What an assignment asks, how a member's answers score on it, and what to ask them next."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.course.model import Concept, Course, Format, Item
from bot.learner.class_records import Assignment, ClassAnswer, ItemKey
from bot.learner.evidence import Answer, Grader

ASK_ALL_UP_TO = 10
SAMPLE = 5
"""How many questions count in a lesson's topic that has more than `ASK_ALL_UP_TO`."""


@dataclass(frozen=True)
class Target:
    """One topic's questions in an assignment, and how many of them are worth a point."""

    concept: str
    items: tuple[str, ...]
    needed: int


@dataclass(frozen=True)
class Score:
    """A member's points on an assignment."""

    by_topic: Mapping[str, int]
    needed: int
    percent: int
    passed_at: datetime | None

    @property
    def earned(self) -> int:
        return sum(self.by_topic.values())


def can_be_marked(item: Item, *, has_model: bool) -> bool:
    """Tell whether anyone but the learner can mark an answer to a question."""
    return item.kind is not Format.RECALL and (has_model or item.kind is not Format.FREE)


def markable_questions(
    course: Course, topics: Collection[str], *, has_model: bool
) -> tuple[str, ...]:
    """List the questions that can be marked, in some topics or with none named in all."""
    items = (i for c in course.concepts if not topics or c.id in topics for i in c.questions)
    return tuple(item.id for item in items if can_be_marked(item, has_model=has_model))


def left_out(course: Course, concept: Concept, *, has_model: bool) -> int:
    """Count a topic's questions that cannot be marked, where they would all have been asked."""
    markable = [each.id for each in concept.questions if can_be_marked(each, has_model=has_model)]
    return len(concept.questions) - len(markable) if _asks_all(course, markable) else 0


def counts(answer: Answer) -> bool:
    """Tell whether an answer, if right, is evidence for passing."""
    is_aided = answer.help or answer.previewed or answer.key_seen
    return not is_aided and answer.grader is not Grader.SELF


def targets(assignment: Assignment, course: Course, voided: Collection[ItemKey]) -> list[Target]:
    """List the questions that it was set with, less those since deleted or voided, by topic."""
    chosen = assignment.questions or markable_questions(course, assignment.topics, has_model=False)
    by_topic = dict[str, list[str]]()
    for name in chosen:
        found = course.items.get(name)
        is_live = (assignment.course, name) not in voided
        if found and is_live and can_be_marked(found[1], has_model=True):
            by_topic.setdefault(found[0].id, []).append(name)
    return [
        Target(concept, tuple(names), len(names) if _asks_all(course, names) else SAMPLE)
        for concept, names in by_topic.items()
    ]


def answers_to(
    assignment: Assignment, wanted: Sequence[Target], answers: Iterable[ClassAnswer]
) -> list[ClassAnswer]:
    """Keep the answers that were given to an assignment's questions after it was set."""
    items = {item for target in wanted for item in target.items}
    return [
        each
        for each in answers
        if each.course == assignment.course and each.item in items and each.at >= assignment.set_at
    ]


def score(wanted: Sequence[Target], answers: Iterable[ClassAnswer], pass_mark: int) -> Score:
    """Score answers, oldest first. A later miss never takes a point away.

    A topic whose questions all count has a point for each that was ever right. Any other has its
    best number right among `SAMPLE` different questions in a row.
    """
    target_of = {item: target for target in wanted for item in target.items}
    latest = {target.concept: dict[str, bool]() for target in wanted}
    best, needed = dict.fromkeys(latest, 0), sum(target.needed for target in wanted)
    earned, passed_at = 0, None
    for answer in _telling(answers):
        target = target_of[answer.item]
        marks, before = latest[target.concept], best[target.concept]
        if target.needed == len(target.items):
            best[target.concept] += answer.is_right and not marks.get(answer.item)
            marks[answer.item] = marks.get(answer.item) or answer.is_right
        else:
            marks.pop(answer.item, None)
            marks[answer.item] = answer.is_right
            best[target.concept] = max(before, sum(list(marks.values())[-target.needed :]))
        earned += best[target.concept] - before
        if passed_at is None and 100 * earned >= pass_mark * needed:
            passed_at = answer.at
    percent = round(100 * earned / needed) if needed else 0
    # Rounding must not show the pass mark to someone who has not reached it.
    return Score(best, needed, percent if passed_at else min(percent, pass_mark - 1), passed_at)


def still_to_ask(
    wanted: Sequence[Target], answers: Sequence[ClassAnswer], now: Score, resting: Collection[str]
) -> list[str]:
    """List the questions that could raise a score, the unasked first. `resting` ones cannot yet."""
    last = {answer.item: place for place, answer in enumerate(answers, 1)}
    won = {answer.item for answer in _telling(answers) if answer.is_right}
    found: list[str] = []
    for target in (each for each in wanted if now.by_topic[each.concept] < each.needed):
        ready = sorted((i for i in target.items if i not in resting), key=lambda i: last.get(i, 0))
        if target.needed == len(target.items):
            found += [item for item in ready if item not in won]
        else:
            streak = _streak([each for each in answers if each.item in target.items])
            found += [item for item in ready if item not in streak][: target.needed - len(streak)]
    return found


def _asks_all(course: Course, items: Sequence[str]) -> bool:
    return course.deck or len(items) <= ASK_ALL_UP_TO


def _telling(answers: Iterable[ClassAnswer]) -> Iterator[ClassAnswer]:
    """Leave out the right answers that do not count. They are neither a point nor a miss."""
    return (each for each in answers if each.counts or not each.is_right)


def _streak(answers: Sequence[ClassAnswer]) -> set[str]:
    """Return the questions answered rightly since the last miss."""
    items: set[str] = set()
    for answer in _telling(answers):
        items = items | {answer.item} if answer.is_right else set()
    return items
