"""Setting and changing a class's assignments. Callers have checked who is asking."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count

from bot.chat.events import Address, Signal
from bot.chat.text import clip, display_name, plain_words
from bot.course.model import Concept, Course
from bot.learner.class_records import PASS_MARK, Assignment, ClassRole, Classroom, Terms
from bot.services import classes, groups
from bot.services.class_access import still_open
from bot.services.class_errors import Cause, ClassError
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.store.classes import Wake
from bot.store.library import EVERYONE, Edition
from bot.teaching.assignments import left_out, markable_questions, targets

MAX_ASSIGNMENTS = 500
MAX_QUESTIONS = 5000
MAX_DAYS = 1095
MAX_TITLE = 100
MAX_POINTS = 10_000
TOLD_AT_ONCE = 50
"""A larger class hears of a change at the pace of reminders, so that no reply waits behind it."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """An assignment as a teacher asks for it. With no `people`, it is for everyone."""

    course: str
    topics: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    """If any are named, only these."""
    title: str = ""
    due: datetime | None = None
    within_days: int | None = None
    pass_mark: int = PASS_MARK
    points: float = 100
    people: Collection[str] = ()


@dataclass(frozen=True)
class Outline:
    """An assignment, how many right answers make full marks, and how many cannot be marked."""

    assignment: Assignment
    needed: int
    unmarkable: int = 0


@dataclass(frozen=True)
class TopicChoice:
    """A topic, and how many of its questions an assignment would leave out."""

    id: str
    title: str
    questions: int
    unmarkable: int


@dataclass(frozen=True)
class CourseChoice:
    """A course that can be assigned."""

    id: str
    title: str
    topics: list[TopicChoice]


async def choices(work: UnitOfWork, classroom: Classroom) -> list[CourseChoice]:
    """List the courses that can be assigned, the public ones last."""
    has_model, public = bool(work.settings.llm.model), await work.store.library.available_courses()

    def topic(course: Course, concept: Concept) -> TopicChoice:
        unmarkable = left_out(course, concept, has_model=has_model)
        return TopicChoice(concept.id, concept.title, len(concept.questions), unmarkable)

    editions = sorted((await assignable(work, classroom)).values(), key=lambda e: e.id in public)
    return [
        CourseChoice(
            each.id, each.course.title, [topic(each.course, c) for c in each.course.concepts]
        )
        for each in editions
        if each.course.concepts
    ]


async def assignable(work: UnitOfWork, classroom: Classroom) -> Mapping[str, Edition]:
    """Return the public courses, the class's and its channel's, and the learner's own."""
    own = await work.store.library.owned(work.learner.id)
    return {**await classes.editions(work, classroom), **own}


async def list_all(work: UnitOfWork, classroom: Classroom) -> list[Assignment]:
    """List a class's assignments, withdrawn ones too."""
    return await work.store.classes.assignments(classroom.id)


async def current(work: UnitOfWork, classroom: Classroom) -> list[Assignment]:
    return [each for each in await list_all(work, classroom) if not each.withdrawn]


async def get(work: UnitOfWork, classroom: Classroom, assignment_id: str) -> Assignment:
    found = await work.store.classes.assignment(assignment_id)
    if found is None or found.class_id != classroom.id:
        raise ClassError(Cause.UNKNOWN_ASSIGNMENT)
    return found


async def assign(work: UnitOfWork, classroom: Classroom, plan: Plan) -> Outline:
    """Set an assignment, giving the class its course."""
    still_open(classroom)
    if not (edition := (await assignable(work, classroom)).get(plan.course)):
        raise ClassError(Cause.UNKNOWN_COURSE)
    course, earlier = edition.course, await work.store.classes.assignments(classroom.id)
    if len(earlier) >= MAX_ASSIGNMENTS:
        raise ClassError(Cause.TOO_MANY_ASSIGNMENTS, MAX_ASSIGNMENTS)
    if not course.by_id.keys() >= {*plan.topics}:
        raise ClassError(Cause.UNKNOWN_TOPIC, course.title)
    covered = [c for c in course.concepts if c.id in plan.topics]
    topics = tuple(c.id for c in covered) if len(covered) < len(course.concepts) else ()
    has_model = bool(work.settings.llm.model)
    markable = markable_questions(course, topics, has_model=has_model)
    questions = tuple(each for each in markable if not plan.questions or each in plan.questions)
    title = plan.title or ", ".join(c.title for c in covered if topics) or course.title
    _check_size(title, len(questions))
    assignment = Assignment(
        id=new_id(),
        class_id=classroom.id,
        title=_unique(title, earlier),
        course=edition.id,
        set_at=work.now,
        topics=topics,
        questions=questions,
        narrowed=bool(plan.questions),
        due=plan.due,
        within_days=plan.within_days,
        pass_mark=plan.pass_mark,
        points=plan.points,
        for_everyone=not plan.people,
        set_by=work.learner.id,
    )
    _check_terms(assignment, None, work.now)
    for learner in plan.people:
        member = await classes.present_member(work, classroom.id, learner)
        if member.role.is_staff or not member.agreed:
            raise ClassError(Cause.CANNOT_BE_NAMED, member.name)
        work.changes.classes.terms.append(Terms(assignment.id, learner, named=True))
    if await work.store.library.owner_of(edition.id) != EVERYONE:
        work.changes.courses.shared.append((edition.id, classroom.id))
    await _save(work, classroom, assignment)
    concepts = () if plan.questions else covered or course.concepts
    unmarkable = sum(left_out(course, each, has_model=has_model) for each in concepts)
    return replace(await outline(work, classroom, assignment), unmarkable=unmarkable)


async def outline(work: UnitOfWork, classroom: Classroom, assignment: Assignment) -> Outline:
    edition = await work.store.library.current(assignment.course)
    voided = await work.store.classes.voided(classroom.scopes)
    wanted = targets(assignment, edition.course, voided) if edition else []
    return Outline(assignment, sum(each.needed for each in wanted))


async def change(work: UnitOfWork, classroom: Classroom, new: Assignment) -> Assignment:
    """Store an assignment whose title, date, pass mark or points differ, or that is withdrawn."""
    old = await get(work, still_open(classroom), new.id)
    _check_terms(new, old, work.now)
    others = [a for a in await work.store.classes.assignments(classroom.id) if a.id != new.id]
    new = replace(new, title=_unique(new.title, others))
    if (new.pass_mark, new.withdrawn) != (old.pass_mark, old.withdrawn):
        work.changes.corrections.rescored.append((classroom.id, new.course))
    await _save(work, classroom, new)
    return new


async def extend(
    work: UnitOfWork, classroom: Classroom, of: Assignment, learner: str, until: datetime | None
) -> None:
    """Give one member longer, or with no time take that back."""
    member = await classes.present_member(work, still_open(classroom).id, learner)
    terms = (await work.store.classes.terms(classroom.id)).get((of.id, learner))
    if not of.is_for(member, terms):
        raise ClassError(Cause.NOT_SET_FOR_MEMBER, of.title, member.name)
    usual = of.due_for(member, None)
    if until and (usual is None or until <= usual):
        raise ClassError(Cause.EXTENSION_TOO_EARLY, member.name)
    work.changes.classes.terms.append(Terms(of.id, learner, bool(terms and terms.named), until))
    work.changes.classes.wakes.append(Wake(classroom.id, work.now))
    groups.signal(work, member.address, Signal.CLASS, "")


async def accept(
    work: UnitOfWork, channel: str, assignment_id: str, person: Address, name: str
) -> None:
    """Take on an assignment from before classes. As was promised, its assigner sees only a tick."""
    store, classroom = work.store.classes, await classes.of_channel(work, channel)
    found = await store.assignment(assignment_id)
    if not found or not classroom or found.class_id != classroom.id or found.withdrawn:
        raise ClassError(Cause.ASSIGNMENT_WITHDRAWN)
    terms = (await store.terms(classroom.id)).get((found.id, work.learner.id))
    old = await store.member(classroom.id, work.learner.id)
    if terms and terms.named and old and not old.has_left:
        raise ClassError(Cause.ALREADY_ACCEPTED)
    member = await classes.join(work, classroom, person, name, agreed=False)
    work.changes.classes.terms.append(
        Terms(found.id, member.learner, True, terms.extended_to if terms else None)
    )
    if member.role.is_staff and found.due:  # They have no results, but may study it all the same.
        about = f"{found.course} {found.due.astimezone(classroom.tzinfo).date()}"
        groups.signal(work, member.address, Signal.ASSIGNED, about)
    classes.tell_now(work, member)


async def remove_course(work: UnitOfWork, classroom: Classroom, course: str) -> None:
    """Take a course away from a class and its channel."""
    if live := [each for each in await current(work, classroom) if each.course == course]:
        raise ClassError(Cause.COURSE_ASSIGNED, live[0].title)
    work.changes.courses.unshared += [(course, scope) for scope in classroom.scopes]


async def _save(work: UnitOfWork, classroom: Classroom, assignment: Assignment) -> None:
    work.changes.classes.assignments.append(assignment)
    work.changes.classes.wakes.append(Wake(classroom.id, work.now))
    members = [
        m for m in await work.store.classes.members(classroom.id) if m.role is ClassRole.MEMBER
    ]
    for member in members if len(members) <= TOLD_AT_ONCE and not assignment.withdrawn else ():
        groups.signal(work, member.address, Signal.CLASS, "")


def _check_size(title: str, questions: int) -> None:
    if not questions:
        raise ClassError(Cause.UNGRADABLE, clip(title, MAX_TITLE))
    if questions > MAX_QUESTIONS:
        raise ClassError(Cause.ASSIGNMENT_TOO_LARGE, MAX_QUESTIONS)


def _check_terms(new: Assignment, old: Assignment | None, now: datetime) -> None:
    if not 1 <= new.pass_mark <= 100:
        raise ClassError(Cause.BAD_PASS_MARK)
    if not 0 < new.points <= MAX_POINTS:
        raise ClassError(Cause.BAD_POINTS, MAX_POINTS)
    if new.due and new.within_days:
        raise ClassError(Cause.DATE_AND_SPAN)
    if new.within_days is not None and not 1 <= new.within_days <= MAX_DAYS:
        raise ClassError(Cause.BAD_SPAN, MAX_DAYS)
    if new.due and new.due <= now and not (old and old.due == new.due):
        raise ClassError(Cause.DUE_IN_PAST)


def _unique(title: str, others: Sequence[Assignment]) -> str:
    """Add a number to a title that is taken, since other gradebooks match columns by title."""
    if not plain_words(title):
        raise ClassError(Cause.BLANK_TITLE)
    title = display_name(title, MAX_TITLE)
    taken = {each.title.casefold() for each in others if not each.withdrawn}
    numbered = (f"{title} ({n})" if n > 1 else title for n in count(1))
    return next(each for each in numbered if each.casefold() not in taken)
