"""Listing, starting, changing and copying classes."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from adapters.web.visitor import PathId, Reading, Text, ThisVisitor, Title
from bot.learner.class_records import ClassRole
from bot.services import class_reports, classes
from bot.services.class_access import as_teacher
from bot.services.unit_of_work import UnitOfWork

router = APIRouter()
Day = Annotated[date, Field(ge=date(2000, 1, 1), lt=date(2200, 1, 1))]


class NewClass(BaseModel):
    """A class to start, and the name and time zone of its teacher."""

    name: Title
    teacher: Text = ""
    zone: Text = ""


class ClassChange(BaseModel):
    """What to change."""

    name: Title | None = None
    zone: Title | None = None
    archived: bool | None = None
    new_code: bool = False


class NewTerm(BaseModel):
    """A copy's name, and the first days of the old term and the new."""

    name: Title
    started: Day | None = None
    starts: Day


@dataclass(frozen=True)
class Listed:
    """One of the visitor's classes."""

    id: str
    name: str
    role: ClassRole
    archived: bool


@dataclass(frozen=True)
class ClassList:
    """The visitor's classes, and the name that they go by."""

    classes: list[Listed]
    name: str
    guest: bool


@dataclass(frozen=True)
class ClassOut(Listed):
    """A class, as its staff see it."""

    code: str | None
    zone: str
    started: date
    has_channel: bool
    on_platform: bool
    members: int
    assignments: int
    regrading: int
    grades_held_up: int


@dataclass(frozen=True)
class Created:
    """The id of what was made."""

    id: str


@router.get("")
async def list_classes(work: Reading) -> ClassList:
    memberships = await classes.memberships(work)
    listed = [Listed(c.id, c.name, m.role, bool(c.archived)) for c, m in reversed(memberships)]
    return ClassList(listed, await classes.known_name(work), work.learner.guest)


@router.post("")
async def start_class(visitor: ThisVisitor, new: NewClass) -> Created:
    zone = classes.real_zone(new.zone)
    made = await visitor.does(
        lambda w: classes.create(w, new.name, visitor.address, new.teacher, zone)
    )
    return Created(made.id)


@router.get("/{class_id}")
async def show_class(work: Reading, class_id: PathId) -> ClassOut:
    overview = await class_reports.overview(work, class_id)
    classroom = overview.classroom
    return ClassOut(
        id=class_id,
        name=classroom.name,
        role=overview.role,
        archived=bool(classroom.archived),
        code=classroom.code and classes.written_code(classroom.code),
        zone=classroom.zone or "UTC",
        started=classroom.created.astimezone(classroom.tzinfo).date(),
        has_channel=bool(classroom.channel),
        on_platform=bool(classroom.context),
        members=overview.members,
        assignments=overview.assignments,
        regrading=overview.regrading,
        grades_held_up=overview.grades_held_up,
    )


@router.patch("/{class_id}", status_code=204)
async def change_class(visitor: ThisVisitor, class_id: PathId, change: ClassChange) -> None:
    async def apply(work: UnitOfWork) -> None:
        classroom = await as_teacher(work, class_id, even_archived=change.archived is not None)
        if change.name:
            classroom = classes.rename(work, classroom, change.name)
        if change.zone:
            if not classes.real_zone(change.zone):
                raise HTTPException(422, "That is not a time zone, such as Europe/Berlin.")
            classroom = classes.save(work, replace(classroom, zone=change.zone))
        if change.new_code:
            classroom = classes.replace_code(work, classroom)
        if change.archived is not None:
            classes.set_archived(work, classroom, archived=change.archived)

    await visitor.does(apply)


@router.post("/{class_id}/copies")
async def copy_class(visitor: ThisVisitor, class_id: PathId, term: NewTerm) -> Created:
    async def copy(work: UnitOfWork) -> Created:
        old = await as_teacher(work, class_id, even_archived=True)
        new, _ = await classes.copy(work, old, term.name, term.starts, term.started)
        return Created(new.id)

    return await visitor.does(copy)
