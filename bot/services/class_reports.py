"""What a class's staff may see: its gradebook, one member's work, its mistakes and questions."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.course.model import Course
from bot.learner.class_records import Assignment, ClassAnswer, ClassMember, ClassRole, Classroom
from bot.reports import class_insights
from bot.reports.class_insights import CommonMistake, QuestionResult
from bot.reports.gradebook import Cell, ClassData, Gradebook, cell_of, gradebook_for
from bot.services import classes
from bot.services.class_access import ClassError, as_staff
from bot.services.unit_of_work import UnitOfWork
from bot.teaching import assignments as rules
from bot.teaching.assignments import Score, Target


@dataclass(frozen=True)
class AssignmentWork:
    """One member's answers on one assignment."""

    assignment: Assignment
    course: Course
    targets: Sequence[Target]
    score: Score
    cell: Cell
    answers: Sequence[ClassAnswer]


async def gradebook(work: UnitOfWork, classroom: Classroom) -> Gradebook:
    """Return as much of a class's results as the learner may see, which may be none."""
    store, key = work.store.classes, classroom.id
    data = ClassData(
        classroom,
        await store.members(key),
        await store.roster(key),
        await store.assignments(key),
        await store.terms(key),
        await work.store.class_results.results_in(key),
    )
    return await asyncio.to_thread(gradebook_for, data, work.learner.id, work.now)


async def work_of(
    work: UnitOfWork, class_id: str, learner: str
) -> tuple[ClassMember, list[AssignmentWork]]:
    """Return a member's answers to their assignments, and nothing else of their study."""
    classroom = await as_staff(work, class_id)
    member = await classes.present_member(work, class_id, learner)
    if member.role is not ClassRole.MEMBER or not member.agreed:
        raise ClassError(f"{member.name} has not agreed to share their results.")
    enrolment, found = await work.store.classes.enrolment(classroom, member), []
    results = await work.store.class_results.results_of(learner)
    answers: dict[str, list[ClassAnswer]] = {}
    for each in enrolment.assignments:
        if edition := await work.store.library.current(each.course):
            if each.course not in answers:
                read = work.store.class_results.answers_of
                answers[each.course] = await read(class_id, learner, each.course)
            wanted = rules.targets(each, edition.course, enrolment.voided)
            given = rules.answers_to(each, wanted, answers[each.course])
            score = rules.score(wanted, given, each.pass_mark)
            terms, now = enrolment.terms.get(each.id), min(work.now, classroom.archived or work.now)
            cell = cell_of(results.get(each.id), enrolment.due(each), terms, now)
            found.append(AssignmentWork(each, edition.course, wanted, score, cell, given))
    return member, found


async def common_mistakes(work: UnitOfWork, class_id: str) -> list[CommonMistake]:
    classroom, store = await as_staff(work, class_id), work.store.class_results
    answers = await store.telling_answers(class_id)
    mixed_up = {item for _, item, _ in await asyncio.to_thread(class_insights.mix_ups, answers)}
    answers += [each for each in await store.right_answers(class_id, mixed_up) if not each.tested]
    courses = await courses_of(work, classroom)
    return await asyncio.to_thread(
        class_insights.common_mistakes, answers, courses, classroom.tzinfo
    )


async def common_mistake(work: UnitOfWork, class_id: str, course: str, key: str) -> CommonMistake:
    for each in await common_mistakes(work, class_id):
        if (each.course, each.key) == (course, key):
            return each
    raise ClassError("Nobody in this class shows that mistake now.")


async def question_results(work: UnitOfWork, class_id: str) -> list[QuestionResult]:
    classroom, store = await as_staff(work, class_id), work.store
    assigned = {
        (a.course, item) for a in await store.classes.assignments(class_id) for item in a.questions
    }
    # A member's flag on any other question is part of their other study.
    flags = [each for each in await store.class_results.flags(class_id) if each[:2] in assigned]
    if classroom.room:
        flags += [(*each, "") for each in await store.channels.flagged_questions(classroom.room)]
    return await asyncio.to_thread(
        class_insights.question_results,
        await store.class_results.first_answers(class_id),
        flags,
        await store.classes.voided(classroom.scopes),
        await courses_of(work, classroom),
    )


async def courses_of(work: UnitOfWork, classroom: Classroom) -> Mapping[str, Course]:
    return {key: each.course for key, each in (await classes.editions(work, classroom)).items()}
