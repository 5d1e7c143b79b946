"""What the teacher's pages ask about a class's course: its roster, its links and their grades."""

import logging

from fastapi import APIRouter, Response
from pydantic import BaseModel

from adapters.lti.errors import LtiError
from adapters.lti.tool import ThisTool, Tool
from adapters.web.context import SignedIn
from adapters.web.visitor import Id, PathId, Reading, ThisVisitor, Visitor, as_json
from bot.learner.class_records import Classroom
from bot.services import launches, passback, platform_rosters
from bot.services.class_access import as_staff, still_open
from bot.services.class_errors import ClassError
from bot.store.database import StoreError

log = logging.getLogger(__name__)
router = APIRouter()


class Resend(BaseModel):
    """Whether to send the scores that have arrived as well."""

    arrived_too: bool = False


class Choice(BaseModel):
    """What a link is to open."""

    assignment: Id


@router.get("/links")
async def list_links(work: Reading, class_id: PathId) -> Response:
    links = await passback.status(work, class_id)
    return await as_json(lambda: links)


@router.put("/links/{link}", status_code=204)
async def choose(visitor: ThisVisitor, class_id: PathId, link: PathId, choice: Choice) -> None:
    await visitor.does(lambda w: passback.choose_assignment(w, class_id, link, choice.assignment))


@router.post("/resend", status_code=204)
async def resend(work: Reading, class_id: PathId, resend: Resend) -> None:
    await passback.send_again(work, class_id, arrived_too=resend.arrived_too)


@router.post("/roster", status_code=204)
async def refresh_roster(
    tool: ThisTool, visitor: ThisVisitor, session: SignedIn, class_id: PathId
) -> None:
    classroom = still_open(await as_staff(await visitor.reading(), class_id))
    tool.roster_requests.count(class_id)
    await _refresh(tool, visitor, classroom, has_launched=bool(session.expires))


async def refresh_quietly(tool: Tool, visitor: Visitor, classroom: Classroom) -> None:
    """Read the roster after a teacher's launch, unless that was done a moment ago."""
    if classroom.roster_url and not classroom.archived and classroom.id not in tool.fresh_rosters:
        try:
            await _refresh(tool, visitor, classroom, has_launched=True)
        except (LtiError, ClassError, StoreError) as error:
            log.warning("A course's roster could not be read: %s", error)


async def _refresh(
    tool: Tool, visitor: Visitor, classroom: Classroom, *, has_launched: bool
) -> None:
    if not classroom.roster_url:
        raise LtiError(
            "The course does not share its roster. Its administrator can turn that on.", 422
        )
    tool.fresh_rosters[classroom.id] = True
    platform = await tool.registered(launches.registration_of(classroom))
    asked_at = visitor.site.relay.clock()
    listed = [
        each.as_enrolled() for each in await tool.platforms.roster(platform, classroom.roster_url)
    ]
    await visitor.does(
        lambda work: platform_rosters.synchronise(
            work, classroom.id, platform.id, listed, asked_at, has_launched=has_launched
        )
    )
