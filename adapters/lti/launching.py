"""The way in: `/lti/login` sends the browser to the platform, and `/lti/launch` takes it back."""

import secrets
from datetime import timedelta
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.background import BackgroundTask

from adapters.lti import class_routes, deep_linking
from adapters.lti.errors import LtiError
from adapters.lti.logins import LOGIN_SECONDS, SPENT, Login, verify
from adapters.lti.pages import PageRoute, page
from adapters.lti.registrations import Registration
from adapters.lti.tool import ThisTool, Tool
from adapters.lti.urls import checked_url, with_query
from adapters.web.context import LAUNCH_COOKIE, Site, ThisSite, client_address
from adapters.web.visitor import Visitor
from bot.chat.events import Address
from bot.chat.text import clip
from bot.services import launches, sign_in
from bot.services.unit_of_work import UnitOfWork, derived_id
from bot.store.resource_links import PLATFORM

router = APIRouter(route_class=PageRoute)

SESSION_LIFETIME = timedelta(hours=12)
"""Signing out of the platform cannot end it, and a lab's computer has many users."""
OPENING = "Opening the tutor…"
_NO_COOKIE = (
    "The launch's state cookie did not come back, so it may have begun in another browser. "
    "If this one blocks cookies in frames, open the tutor in a new tab."
)


@router.api_route("/login", methods=["GET", "POST"])
async def login(site: ThisSite, tool: ThisTool, request: Request) -> Response:
    tool.requests.count(client_address(request))
    given = await _parameters(request)
    platform = await _platform_named(tool, given)
    if not given.get("login_hint"):
        raise LtiError("The login has no login_hint.")
    begun = await tool.logins.begin(platform, given.get("lti_storage_target", "")[:200])
    hints = {name: given[name] for name in ("login_hint", "lti_message_hint") if name in given}
    authorize = with_query(
        checked_url(platform.auth_url),
        scope="openid",
        response_type="id_token",
        response_mode="form_post",
        prompt="none",
        client_id=platform.client_id,
        redirect_uri=f"{site.url_for(request)}/lti/launch",
        state=begun.state,
        nonce=begun.nonce,
        **hints,
    )
    response: Response = RedirectResponse(str(authorize), 302)
    if (
        request.headers.get("sec-fetch-dest") == "iframe"
    ):  # It must first see what a frame may keep.
        response = page(
            OPENING,
            script="login",
            authorize=str(authorize),
            login=given,
            proof=begun.proof,
            **_storage(begun, platform),
        )
    site.set_frame_cookie(response, begun.cookie, begun.proof, LOGIN_SECONDS)
    return response


@router.post("/launch")
async def launch(site: ThisSite, tool: ThisTool, request: Request) -> Response:
    tool.requests.count(client_address(request))
    given = await _parameters(request)
    if error := given.get("error"):
        raise LtiError(
            f"The platform refused the login: {clip(given.get('error_description', error), 200)}",
            401,
        )
    if not (given.get("id_token") and given.get("state")):
        raise LtiError(
            "The launch needs an id_token and a state. The tutor takes LTI 1.3, and not 1.1."
        )
    begun = await tool.logins.find(given["state"])
    platform = await tool.registered(begun.registration)
    cookie = site.frame_cookie(request, begun.cookie)
    # Another site could post a proof of its own login, to sign the browser in as someone else.
    posted = given.get("proof") if request.headers.get("origin") == site.url_for(request) else None
    if not cookie and posted is None and begun.storage:
        fields = {name: given[name] for name in ("id_token", "state")}
        return page(OPENING, script="prove", fields=fields, **_storage(begun, platform))
    if not secrets.compare_digest((cookie or posted or "").encode(), begun.proof.encode()):
        raise LtiError(_NO_COOKIE, 401)
    await tool.logins.spend(begun)
    token = await verify(given["id_token"], begun, platform, tool.platforms)

    arrival = token.as_launch(platform.id)
    if picking := token.deep_linking if token.is_picking else None:
        deep_linking.check(picking, arrival)
    signed_in = await _sign_in(site, Address(PLATFORM, platform.id, token.sub))
    visitor = Visitor(site, signed_in.session.address)
    seen = await site.deps.store.transcripts.end(visitor.address.conversation)
    taught = await visitor.does(lambda work: launches.arrive(work, arrival, visitor.address))
    await site.relay.wait_handled(visitor.address)
    landing = f"/lti/teach#{taught.id}" if taught else f"/lti/?seen={seen}"
    if taught and picking:
        response = await deep_linking.picker(
            tool, picking, token.deployment_id, taught, signed_in.token
        )
    elif cookie:
        response = _enter(site, signed_in.token, landing)
    else:
        fields = {"token": signed_in.token, "landing": landing}
        response = page("Open the tutor", script="new_tab", fields=fields)
    if taught:
        response.background = BackgroundTask(class_routes.refresh_quietly, tool, visitor, taught)
    site.set_frame_cookie(response, begun.cookie, "", 0)
    return response


@router.get("/launch")
async def launch_by_link() -> None:
    raise LtiError(SPENT)


@router.get("/cookie")
async def has_cookie(site: ThisSite, request: Request, key: str) -> bool:
    """Tell the login's page whether its frame has kept the cookie."""
    return key.startswith("lti-") and bool(site.frame_cookie(request, key))


@router.post("/tab")
async def open_in_tab(site: ThisSite, request: Request) -> Response:
    """Carry a session out of a frame that takes no cookies. Only our own page can post here."""
    given = await _parameters(request)
    token, landing = given.get("token", ""), given.get("landing", "")
    found = await sign_in.find_session(site.deps, token, site.relay.clock())
    if not (found and found.expires and landing.startswith("/lti/")):
        raise LtiError(SPENT, 401)
    return _enter(site, token, landing)


def _enter(site: Site, token: str, landing: str) -> Response:
    response = RedirectResponse(landing, 303)
    site.set_frame_cookie(response, LAUNCH_COOKIE, token, int(SESSION_LIFETIME.total_seconds()))
    return response


async def _sign_in(site: Site, identity: Address) -> sign_in.SignedIn:
    async def learner(work: UnitOfWork) -> str:
        return work.learner.id

    known, now = await Visitor(site, identity).does(learner), site.relay.clock()
    return await sign_in.start_session(
        site.deps, known, derived_id(known), now, now + SESSION_LIFETIME
    )


async def _parameters(request: Request) -> dict[str, str]:
    form = parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True)
    given = {**request.query_params, **dict(form)}
    return {name: value.replace("\0", "") for name, value in given.items()}


async def _platform_named(tool: Tool, given: dict[str, str]) -> Registration:
    issuer, client = given.get("iss", ""), given.get("client_id")
    if client:
        found = [each] if (each := await tool.registrations.get(derived_id(issuer, client))) else []
    else:
        found = [each for each in await tool.registrations.all() if each.issuer == issuer]
    if len(found) > 1:
        raise LtiError("This issuer has several registrations, and the login gave no client_id.")
    if not found:
        named = f"issuer “{clip(issuer, 120)}”" + (
            f" and client id “{clip(client, 80)}”" if client else ""
        )
        raise LtiError(
            f"No platform is registered with the {named}. The tutor's operator can add it.", 403
        )
    return found[0]


def _storage(login: Login, platform: Registration) -> dict[str, Any]:
    origin = str(checked_url(platform.auth_url).origin())
    return {"key": login.cookie, "frame": login.storage, "origin": origin}
