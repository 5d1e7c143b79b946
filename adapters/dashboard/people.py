"""A class's people, and its list of expected names."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from adapters.web.context import SignedIn
from adapters.web.uploads import receiving
from adapters.web.visitor import Id, PathId, Reading, ThisVisitor, as_json
from bot.learner.class_records import ClassRole, RosterEntry
from bot.services import classes, rosters
from bot.services.class_access import as_staff, as_teacher
from bot.services.unit_of_work import UnitOfWork

router = APIRouter(prefix="/{class_id}")


class RoleChange(BaseModel):
    """Someone's new role."""

    role: Literal[ClassRole.TEACHER, ClassRole.ASSISTANT, ClassRole.MEMBER]


class Names(BaseModel):
    """A pasted list."""

    text: str = Field(pattern=r"^[^\x00]*$")


class Match(BaseModel):
    """The member whom an expected name stands for, if any."""

    learner: Id | None


@dataclass(frozen=True)
class Person:
    """Someone who has joined."""

    id: str
    name: str
    role: ClassRole
    joined: datetime
    agreed: bool
    is_me: bool


@dataclass(frozen=True)
class People:
    """Who has joined, and who is expected."""

    people: list[Person]
    roster: list[RosterEntry]


@router.get("/people")
async def list_people(work: Reading, class_id: PathId) -> Response:
    classroom = await as_staff(work, class_id)
    members, roster = (
        await classes.people(work, classroom),
        await rosters.list_entries(work, classroom),
    )
    people = [
        Person(m.learner, m.name, m.role, m.joined, m.agreed, m.learner == work.learner.id)
        for m in members
        if m.role is not ClassRole.PREVIEW
    ]
    return await as_json(lambda: People(people, roster))


@router.patch("/people/{learner}", status_code=204)
async def set_role(
    visitor: ThisVisitor, class_id: PathId, learner: PathId, change: RoleChange
) -> None:
    await visitor.does(lambda work: classes.set_role(work, class_id, learner, change.role))


@router.delete("/people/{learner}", status_code=204)
async def remove_person(visitor: ThisVisitor, class_id: PathId, learner: PathId) -> None:
    async def remove(work: UnitOfWork) -> None:
        await as_teacher(work, class_id)
        await classes.remove(work, await classes.present_member(work, class_id, learner))

    await visitor.does(remove)


@router.post("/roster", status_code=204)
async def add_names(visitor: ThisVisitor, class_id: PathId, names: Names) -> None:
    await visitor.does(lambda work: rosters.add_names(work, class_id, names.text))


@router.post("/roster/files", status_code=204)
async def add_names_from_file(
    visitor: ThisVisitor,
    session: SignedIn,
    request: Request,
    class_id: PathId,
    name: Annotated[str, Query(max_length=200)],
) -> None:
    await as_teacher(await visitor.reading(), class_id)
    async with receiving(visitor.site, session, request) as content:
        text = await asyncio.to_thread(rosters.text_of, name, content)
    await visitor.does(lambda work: rosters.add_names(work, class_id, text))


@router.patch("/roster/{entry}", status_code=204)
async def match_name(visitor: ThisVisitor, class_id: PathId, entry: PathId, match: Match) -> None:
    await visitor.does(lambda work: rosters.match(work, class_id, entry, match.learner))


@router.delete("/roster/{entry}", status_code=204)
async def drop_name(visitor: ThisVisitor, class_id: PathId, entry: PathId) -> None:
    await visitor.does(lambda work: rosters.drop(work, class_id, entry))
