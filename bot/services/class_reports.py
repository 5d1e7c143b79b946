"""What a class's staff may see: its gradebook, one member's work, its mistakes and questions."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.course.model import Course
from bot.course.question import rebuild_question
from bot.learner.class_records import Assignment, ClassAnswer, ClassMember, ClassRole, Classroom
from bot.learner.evidence import Answer
from bot.reports import class_insights
from bot.reports.class_insights import CommonMistake, QuestionResult
from bot.reports.gradebook import Cell, ClassData, Gradebook, cell_of, gradebook_for
from bot.reports.group import GroupReport, report_on
from bot.services import assignments, classes
from bot.services.class_access import as_staff
from bot.services.class_errors import Cause, ClassError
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
    prompts: Mapping[str, str]
    """Template questions with the numbers that this member got, by answer."""


@dataclass(frozen=True)
class Overview:
    """A class, the learner's role in it, and the counts that head its pages."""

    classroom: Classroom
    role: ClassRole
    members: int
    assignments: int
    regrading: int
    grades_held_up: int


async def overview(work: UnitOfWork, class_id: str) -> Overview:
    classroom = await as_staff(work, class_id)
    people = await classes.people(work, classroom)
    return Overview(
        classroom,
        role=next(each.role for each in people if each.learner == work.learner.id),
        members=sum(each.role is ClassRole.MEMBER for each in people),
        assignments=len(await assignments.current(work, classroom)),
        regrading=await work.store.corrections.count_waiting(class_id),
        grades_held_up=await work.store.grade_queue.count_held_up(class_id),
    )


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
        raise ClassError(Cause.RESULTS_NOT_SHARED, member.name)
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
            prompts = await _drawn_prompts(work, learner, edition.course, given)
            found.append(AssignmentWork(each, edition.course, wanted, score, cell, given, prompts))
    return member, found


async def _drawn_prompts(
    work: UnitOfWork, learner: str, course: Course, given: Sequence[ClassAnswer]
) -> dict[str, str]:
    """Return the template questions with the numbers that a member got, by answer id.

    They are rebuilt, since a model's wording of one may draw on the member's memories.
    """
    templates = {a.id: course.items[a.item] for a in given if course.items[a.item][1].draw}
    return {
        each.id: question.prompt
        for each in await work.store.records.entries(learner, templates)
        if isinstance(each, Answer)
        and (question := rebuild_question(*templates[each.id], each.drawn))
    }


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
    raise ClassError(Cause.MISTAKE_GONE)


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


async def channel_report(work: UnitOfWork, channel: str) -> GroupReport:
    """Report on a channel's quizzes, and on the courses that its class is assigned."""
    classroom = await classes.of_channel(work, channel)
    assigned = await assignments.current(work, classroom) if classroom else []
    return await report_on(work.store, channel, [each.course for each in assigned], work.now)


async def courses_of(work: UnitOfWork, classroom: Classroom) -> Mapping[str, Course]:
    return {key: each.course for key, each in (await classes.editions(work, classroom)).items()}
