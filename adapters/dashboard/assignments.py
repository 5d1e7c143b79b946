"""Setting and changing assignments, and the courses that they can be on."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from adapters.web.visitor import Id, Moment, PathId, Reading, Text, ThisVisitor, Title, in_utc
from bot.learner.class_records import PASS_MARK, Status
from bot.services import assignments, class_reports
from bot.services.assignments import CourseChoice
from bot.services.class_access import as_staff, as_teacher
from bot.services.unit_of_work import UnitOfWork

router = APIRouter(prefix="/{class_id}")
Number = Annotated[int, Field(ge=-(10**6), le=10**6)]


class TermsIn(BaseModel):
    """When an assignment is due, what passes it, and what it is worth."""

    due: Moment | None = None
    within_days: Number | None = None
    pass_mark: Number = PASS_MARK
    points: float = Field(100, allow_inf_nan=False)


class NewAssignment(TermsIn):
    """An assignment to set. With no `people`, it is for everyone."""

    course: Id
    topics: list[Id] = []
    title: Text = ""
    people: list[Id] = []


class AssignmentChange(TermsIn):
    """What to change. A field that is not sent stays as it is."""

    title: Title = "-"
    withdrawn: bool = False


class Extension(BaseModel):
    """One member's own date, or none."""

    until: Moment | None


@dataclass(frozen=True)
class AssignmentOut:
    """An assignment, and how its members are doing."""

    id: str
    title: str
    course: str | None
    due: datetime | None
    within_days: int | None
    pass_mark: int
    points: float
    questions: int
    for_everyone: bool
    withdrawn: bool
    counts: dict[Status, int]


@dataclass(frozen=True)
class Assigned:
    """A new assignment, and how many questions it leaves out because they cannot be graded."""

    id: str
    unmarkable: int


@router.get("/assignments")
async def list_assignments(work: Reading, class_id: PathId) -> list[AssignmentOut]:
    classroom = await as_staff(work, class_id)
    book, courses = (
        await class_reports.gradebook(work, classroom),
        await class_reports.courses_of(work, classroom),
    )
    listed = []
    for each in await assignments.list_all(work, classroom):
        statuses = [cell.status for _, cell in book.column(each.id)]
        shown = AssignmentOut(
            id=each.id,
            title=each.title,
            course=courses[each.course].title if each.course in courses else None,
            due=each.due,
            within_days=each.within_days,
            pass_mark=each.pass_mark,
            points=each.points,
            questions=(await assignments.outline(work, classroom, each)).needed,
            for_everyone=each.for_everyone,
            withdrawn=each.withdrawn,
            counts={status: statuses.count(status) for status in Status},
        )
        listed.append(shown)
    return listed


@router.get("/assignable")
async def list_assignable(work: Reading, class_id: PathId) -> list[CourseChoice]:
    return await assignments.choices(work, await as_teacher(work, class_id))


@router.post("/assignments")
async def assign(visitor: ThisVisitor, class_id: PathId, new: NewAssignment) -> Assigned:
    async def set_it(work: UnitOfWork) -> Assigned:
        classroom = await as_teacher(work, class_id)
        plan = assignments.Plan(
            course=new.course,
            topics=tuple(new.topics),
            title=new.title,
            due=in_utc(new.due, classroom),
            within_days=new.within_days,
            pass_mark=new.pass_mark,
            points=new.points,
            people=set(new.people),
        )
        outline = await assignments.assign(work, classroom, plan)
        return Assigned(outline.assignment.id, outline.unmarkable)

    return await visitor.does(set_it)


@router.patch("/assignments/{assignment}", status_code=204)
async def change_assignment(
    visitor: ThisVisitor, class_id: PathId, assignment: PathId, change: AssignmentChange
) -> None:
    async def apply(work: UnitOfWork) -> None:
        classroom = await as_teacher(work, class_id)
        given = change.model_dump(exclude_unset=True)
        given |= {"due": in_utc(change.due, classroom)} if "due" in given else {}
        old = await assignments.get(work, classroom, assignment)
        await assignments.change(work, classroom, replace(old, **given))

    await visitor.does(apply)


@router.put("/assignments/{assignment}/extensions/{learner}", status_code=204)
async def extend(
    visitor: ThisVisitor, class_id: PathId, assignment: PathId, learner: PathId, longer: Extension
) -> None:
    async def apply(work: UnitOfWork) -> None:
        classroom = await as_staff(work, class_id)
        found = await assignments.get(work, classroom, assignment)
        await assignments.extend(work, classroom, found, learner, in_utc(longer.until, classroom))

    await visitor.does(apply)
