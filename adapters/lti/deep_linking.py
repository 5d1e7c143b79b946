"""Deep linking: a teacher picks an assignment, and the platform is sent a signed link to it."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from adapters.lti.claims import ASSIGNMENT, DEEP_LINKING, LTI, DeepLinkingSettings
from adapters.lti.errors import LtiError
from adapters.lti.pages import page
from adapters.lti.platforms import new_line_item
from adapters.lti.tool import ThisTool, Tool
from adapters.lti.urls import checked_url
from adapters.web.context import ThisSite
from adapters.web.visitor import Id, PathId, Reading
from bot.learner.class_records import Assignment, Classroom
from bot.services import assignments, launches
from bot.services.class_access import as_staff
from bot.store.codec import Codec
from bot.store.resource_links import PLATFORM

router = APIRouter()

PICK_SECONDS = 7200
_KIND = "pick"


@dataclass(frozen=True)
class PickRequest:
    """A platform's request, kept while the teacher chooses."""

    class_id: str
    deployment: str
    return_url: str
    data: Any


class Pick(BaseModel):
    """The assignment chosen for a request. None means that the teacher has cancelled."""

    ticket: Annotated[str, Field(pattern="^[0-9a-f]{40}$")]
    assignment: Id | None


@dataclass(frozen=True)
class SignedPick:
    """What the page posts to the platform, and where."""

    url: str
    jwt: str


_CODEC = Codec[PickRequest](PickRequest)


def check(settings: DeepLinkingSettings, launch: launches.Launch) -> None:
    if not (launch.context and launch.person.role and launch.person.role.is_staff):
        raise LtiError("Only a course's teachers and assistants can pick what a link opens.", 403)
    checked_url(settings.deep_link_return_url)
    if "ltiResourceLink" not in settings.accept_types:
        raise LtiError("This place takes no links to a tool. Add the tutor as an assignment.")


async def picker(
    tool: Tool, settings: DeepLinkingSettings, deployment: str, classroom: Classroom, session: str
) -> Response:
    """Make the page for picking. It holds its own session, so it needs no cookie."""
    ticket = secrets.token_hex(20)
    request = PickRequest(classroom.id, deployment, settings.deep_link_return_url, settings.data)
    await tool.records.put(PLATFORM, _KIND, ticket, _CODEC.dump(request), PICK_SECONDS)
    given: dict[str, Any] = {"ticket": ticket, "classId": classroom.id, "token": session}
    return page("Choose an assignment", script="pick", **given)


@router.post("/picks")
async def sign_pick(
    site: ThisSite, tool: ThisTool, request: Request, work: Reading, class_id: PathId, pick: Pick
) -> SignedPick:
    classroom = await as_staff(work, class_id)
    stored = await tool.records.get(PLATFORM, _KIND, pick.ticket)
    if not stored or (asked := _CODEC.load(stored)).class_id != class_id:
        raise LtiError("This page is out of date. Close it, and choose the tutor again.")
    platform = await tool.registered(launches.registration_of(classroom))
    chosen = [await assignments.get(work, classroom, pick.assignment)] if pick.assignment else []
    claims = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        "nonce": secrets.token_hex(16),
        f"{LTI}version": "1.3.0",
        f"{LTI}message_type": "LtiDeepLinkingResponse",
        f"{LTI}deployment_id": asked.deployment,
        f"{DEEP_LINKING}content_items": [_link_to(each, site.url_for(request)) for each in chosen],
    } | ({} if asked.data is None else {f"{DEEP_LINKING}data": asked.data})
    return SignedPick(asked.return_url, await tool.keys.sign(claims))


def _link_to(assignment: Assignment, site: str) -> dict[str, object]:
    link: dict[str, object] = {
        "type": "ltiResourceLink",
        "title": assignment.title,
        "url": f"{site}/lti/launch",
        "custom": {ASSIGNMENT: assignment.id},
        "lineItem": new_line_item(assignment),
    }
    return link | (
        {"submission": {"endDateTime": assignment.due.isoformat()}} if assignment.due else {}
    )
