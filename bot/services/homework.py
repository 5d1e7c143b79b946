"""A member's side of their assignments: what their answers count for, and where they stand."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import datetime

from bot.chat.text import clip
from bot.course.model import Course
from bot.learner import seen_keys
from bot.learner.class_records import (
    Assignment,
    ClassAnswer,
    Classroom,
    Enrolment,
    Result,
    Status,
    is_late,
    status_of,
)
from bot.learner.evidence import Answer
from bot.services.unit_of_work import UnitOfWork
from bot.store.corrections import Recheck
from bot.teaching import assignments as rules
from bot.teaching.assignments import Score, Target

MAX_SAID = 300


@dataclass(frozen=True)
class Standing:
    """Where the learner stands on one assignment."""

    classroom: Classroom
    assignment: Assignment
    due: datetime | None
    result: Result | None
    score: Score
    late: bool
    to_ask: Sequence[str]
    """The questions that could raise the score now."""
    rests_until: datetime | None
    """If there are none because their keys were just shown, when the first can count again."""
    agreed: bool

    @property
    def status(self) -> Status:
        return status_of(self.result)

    @property
    def is_passed(self) -> bool:
        return self.status is Status.PASSED


def note_key_shown(work: UnitOfWork, course: str, item: str, drawn: str | None = None) -> None:
    """Note that the learner has been shown a question's answer, or helped towards it."""
    name = seen_keys.key_name(course, item, drawn)
    seen = seen_keys.after_showing(work.learner.seen_keys, name, work.now)
    work.learner = replace(work.learner, seen_keys=seen)


def key_fades_at(
    work: UnitOfWork, course: str, item: str, drawn: str | None = None
) -> datetime | None:
    name = seen_keys.key_name(course, item, drawn)
    return seen_keys.fades_at(work.learner.seen_keys, name, work.now)


async def standings(work: UnitOfWork, course: str | None = None) -> list[Standing]:
    """List the learner's assignments, on one course or on all, the soonest due first."""
    found: list[Standing] = []
    if not (enrolments := [each for each in await work.enrolments() if each.assignments]):
        return found
    courses, results = await work.courses(), await _results(work)
    for enrolment in enrolments:
        answers: dict[str, list[ClassAnswer]] = {}
        for each in enrolment.assignments:
            if each.course in courses and course in (None, each.course):
                if each.course not in answers:
                    answers[each.course] = await _answers(work, enrolment, each.course)
                given, result = answers[each.course], results.get(each.id)
                found.append(_standing(work, enrolment, each, courses[each.course], given, result))
    return sorted(found, key=lambda each: (each.due is None, each.due, each.assignment.set_at))


async def standing_on(work: UnitOfWork, assignment: str) -> Standing | None:
    for each in (each for enrolment in await work.enrolments() for each in enrolment.assignments):
        if each.id == assignment:
            same_course = await standings(work, each.course)
            return next((s for s in same_course if s.assignment.id == assignment), None)
    return None


async def most_pressing(work: UnitOfWork, course: str | None = None) -> Standing | None:
    """Return the first assignment to fall due that is not passed, and can be worked on now."""
    return next((s for s in await standings(work, course) if s.to_ask and not s.is_passed), None)


async def covering(work: UnitOfWork, course: str, item: str) -> list[Standing]:
    """List the learner's assignments that have a question."""
    return [s for s in await standings(work, course) if await _has(work, s.assignment, item)]


async def is_assigned(work: UnitOfWork, course: str, item: str) -> bool:
    assigned = (each for enrolment in await work.enrolments() for each in enrolment.assignments)
    return any([await _has(work, each, item) for each in assigned if each.course == course])


async def record(work: UnitOfWork, answer: Answer, *, in_quiz: bool) -> None:
    """Count a new answer in each class that may see it."""
    enrolments = [each for each in await work.enrolments() if _may_see(each, answer, in_quiz)]
    if not enrolments or not (course := (await work.courses()).get(answer.course)):
        return
    quizzes = await work.store.class_results.quiz_answers(work.learner.id) if in_quiz else {}
    for enrolment in enrolments:
        earlier = await _answers(work, enrolment, answer.course)
        if new := _as_class_sees(enrolment, course, [answer], earlier, quizzes):
            work.changes.results.answers += new
            await _score(work, enrolment, answer.course, course, [*earlier, *new])
    # It was asked from an edition whose key may since have been corrected.
    if (found := course.items.get(answer.item)) and found[1].version != answer.version:
        work.changes.corrections.queued.append(Recheck(work.learner.id, answer.course, answer.item))


async def rescore(
    work: UnitOfWork, course_id: str, answers: Sequence[Answer], voided: Set[str]
) -> None:
    """Work out the learner's results on a course again, from all their answers as marked.

    The ids in `voided` are out of the learner's record, but one class's void binds no other.
    """
    if not (course := (await work.courses()).get(course_id)):
        return
    quizzes = await work.store.class_results.quiz_answers(work.learner.id)
    for enrolment in (each for each in await work.enrolments() if not each.member.role.is_staff):
        own = (
            each
            for each in answers
            if each.course == course_id
            and (each.id not in voided or _is_still_asked(enrolment, course, each))
        )
        seen = _as_class_sees(enrolment, course, own, [], quizzes)
        work.changes.results.cleared.add((enrolment.classroom.id, course_id))
        work.changes.results.answers += seen
        await _score(work, enrolment, course_id, course, seen)


def _is_still_asked(enrolment: Enrolment, course: Course, answer: Answer) -> bool:
    found, is_void = course.items.get(answer.item), (answer.course, answer.item) in enrolment.voided
    return bool(found and found[1].version == answer.version and not is_void)


def _may_see(enrolment: Enrolment, answer: Answer, in_quiz: bool) -> bool:
    is_assigned = any(each.course == answer.course for each in enrolment.assignments)
    return not enrolment.member.role.is_staff and (is_assigned or in_quiz)


async def _has(work: UnitOfWork, assignment: Assignment, item: str) -> bool:
    if assignment.questions:
        return item in assignment.questions
    found = (await work.courses())[assignment.course].items.get(item)
    return bool(found and found[0].id in assignment.topics)


def _as_class_sees(
    enrolment: Enrolment,
    course: Course,
    answers: Iterable[Answer],
    earlier: Sequence[ClassAnswer],
    quizzes: Mapping[str, str],
) -> list[ClassAnswer]:
    """Keep the answers given since joining: to assigned questions, or in the class's quizzes."""
    member, found, answered = enrolment.member, list[ClassAnswer](), {each.item for each in earlier}
    assigned_since: dict[str, datetime] | None = None
    for answer in (each for each in answers if each.at >= member.joined):
        if assigned_since is None:
            assigned_since = _assigned_since(enrolment, answer.course, course)
        in_quiz = quizzes.get(answer.run) == member.class_id
        since = assigned_since.get(answer.item)
        if not in_quiz and (since is None or answer.at < since):
            continue
        seen = ClassAnswer(
            id=answer.id,
            class_id=member.class_id,
            learner=member.learner,
            course=answer.course,
            concept=answer.concept,
            item=answer.item,
            at=answer.at,
            said=clip(answer.said, MAX_SAID),
            is_right=answer.right,
            counts=rules.counts(answer),
            is_first=answer.item not in answered,
            in_quiz=in_quiz,
            misconception=answer.misconception,
            tested=answer.tested_misconception,
            place=len(earlier) + len(found),
        )
        found.append(seen)
        answered.add(answer.item)
    return found


def _assigned_since(enrolment: Enrolment, course_id: str, course: Course) -> dict[str, datetime]:
    return {
        item: assignment.set_at
        for assignment in reversed(enrolment.assignments)
        if assignment.course == course_id
        for target in rules.targets(assignment, course, enrolment.voided)
        for item in target.items
    }


async def _score(
    work: UnitOfWork,
    enrolment: Enrolment,
    course_id: str,
    course: Course,
    answers: list[ClassAnswer],
) -> None:
    stored = await _results(work)
    for assignment in (each for each in enrolment.assignments if each.course == course_id):
        old, wanted = stored.get(assignment.id), rules.targets(assignment, course, enrolment.voided)
        given = rules.answers_to(assignment, wanted, answers)
        score = rules.score(wanted, given, assignment.pass_mark)
        new = (
            Result(assignment.id, work.learner.id, score.percent, score.passed_at)
            if given
            else None
        )
        if new != old and not (old and old.carried_over):
            work.changes.results.results[assignment.id] = new


async def _results(work: UnitOfWork) -> dict[str, Result | None]:
    stored = await work.store.class_results.results_of(work.learner.id)
    return {**stored, **work.changes.results.results}


async def _answers(work: UnitOfWork, enrolment: Enrolment, course: str) -> list[ClassAnswer]:
    """Return a class's view of the learner's answers, with those not yet committed."""
    class_id, pending = enrolment.classroom.id, work.changes.results.answers
    stored = await work.store.class_results.answers_of(class_id, work.learner.id, course)
    return stored + [each for each in pending if (each.class_id, each.course) == (class_id, course)]


def _standing(
    work: UnitOfWork,
    enrolment: Enrolment,
    assignment: Assignment,
    course: Course,
    answers: Sequence[ClassAnswer],
    result: Result | None,
) -> Standing:
    wanted = rules.targets(assignment, course, enrolment.voided)
    given = rules.answers_to(assignment, wanted, answers)
    score, due = rules.score(wanted, given, assignment.pass_mark), enrolment.due(assignment)
    resting = _resting(work, assignment.course, wanted)
    to_ask = rules.still_to_ask(wanted, given, score, resting)
    waiting = [] if to_ask else rules.still_to_ask(wanted, given, score, ())
    rests_until = min((resting[item] for item in waiting if item in resting), default=None)
    late, agreed = is_late(result, due, work.now), enrolment.member.agreed
    return Standing(
        enrolment.classroom, assignment, due, result, score, late, to_ask, rests_until, agreed
    )


def _resting(work: UnitOfWork, course: str, wanted: Sequence[Target]) -> dict[str, datetime]:
    items = (item for target in wanted for item in target.items) if work.learner.seen_keys else ()
    return {item: at for item in items if (at := key_fades_at(work, course, item))}
