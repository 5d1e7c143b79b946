"""Setting a platform up: the tool's keys, Canvas's JSON, and dynamic registration."""

from fastapi import APIRouter, Request, Response
from pydantic import Field
from yarl import URL

from adapters.lti import http
from adapters.lti.claims import CUSTOM_PARAMETERS, SCOPES, Id, Message, Text
from adapters.lti.errors import LtiError
from adapters.lti.pages import PageRoute, page
from adapters.lti.registrations import Registration
from adapters.lti.tool import ThisTool
from adapters.lti.urls import checked_url, is_loopback, same_origin
from adapters.web.context import ThisSite, client_address

router = APIRouter(route_class=PageRoute)

NAME = "Tutor"
DESCRIPTION = "Lessons and practice that adapt to each student, with marks in the gradebook."
TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
PLACEMENTS = {
    "LtiDeepLinkingRequest": ("assignment_selection", "link_selection"),
    "LtiResourceLinkRequest": ("course_navigation",),
}
HOSTED_CANVAS = {f"canvas.{each}instructure.com" for each in ("", "beta.", "test.")}
_NOT_INVITED = (
    "This address has no invitation, or it has been used or has expired. "
    "The tutor's operator can make one with tutorbot lti invite."
)


class OpenIdConfiguration(Message):
    """A platform's description of itself."""

    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    registration_endpoint: str
    scopes_supported: tuple[str, ...] = SCOPES


class Deployed(Message):
    """The deployment that a platform made with a registration, if it made one."""

    deployment_id: Text = ""


class Registered(Deployed):
    """A platform's reply to a registration."""

    client_id: Id
    tool: Deployed = Field(Deployed(), alias=TOOL_CONFIGURATION)


@router.get("/jwks")
async def public_keys(tool: ThisTool) -> dict[str, list[dict[str, str]]]:
    return {"keys": await tool.keys.public()}


@router.get("/config")
async def canvas_configuration(site: ThisSite, request: Request) -> dict[str, object]:
    url = site.url_for(request)
    target = {"target_link_uri": f"{url}/lti/launch"}
    placements = [
        {"placement": placement, "message_type": kind, **target}
        for kind, places in PLACEMENTS.items()
        for placement in places
    ]
    settings = {"text": NAME, "icon_url": f"{url}/static/icon-192.png", "placements": placements}
    canvas = {
        "platform": "canvas.instructure.com",
        "domain": URL(url).raw_authority,
        "privacy_level": "public",
    }
    return {
        "title": NAME,
        "description": DESCRIPTION,
        "oidc_initiation_url": f"{url}/lti/login",
        **target,
        "public_jwk_url": f"{url}/lti/jwks",
        "scopes": SCOPES,
        "custom_fields": CUSTOM_PARAMETERS,
        "extensions": [{**canvas, "settings": settings}],
    }


@router.get("/register")
async def register(
    site: ThisSite,
    tool: ThisTool,
    request: Request,
    invitation: str = "",
    openid_configuration: str = "",
    registration_token: str = "",
) -> Response:
    tool.requests.count(client_address(request))
    if not await tool.registrations.is_invited(invitation):
        raise LtiError(_NOT_INVITED, 403)
    if not openid_configuration:
        raise LtiError("Paste this address where your platform asks for a tool's registration URL.")
    tool.registering.count(invitation)
    url = site.url_for(request)
    is_local = is_loopback(URL(url))
    bearer = {"Authorization": f"Bearer {registration_token}"} if registration_token else {}
    described_at = checked_url(openid_configuration, loopback=is_local)
    platform = (await http.call("GET", described_at, bearer)).read(OpenIdConfiguration)
    endpoint = _checked_endpoint(platform, described_at, is_local=is_local)
    offered = [each for each in SCOPES if each in platform.scopes_supported]
    reply = await http.call("POST", endpoint, bearer, json=_client_metadata(url, offered))
    registered = reply.read(Registered)
    deployment = registered.tool.deployment_id or registered.deployment_id
    new = Registration(
        platform.issuer,
        registered.client_id,
        (deployment,) if deployment else (),
        platform.authorization_endpoint,
        platform.token_endpoint,
        platform.jwks_uri,
    )
    if await tool.registrations.get(new.id):
        raise LtiError("That issuer and client id are registered already.", 409)
    if not await tool.registrations.spend(invitation):
        raise LtiError(_NOT_INVITED, 403)
    await tool.registrations.add(new)
    if deployment:
        return page(
            "The tutor is registered",
            "Now turn it on in your platform.",
            script="registered",
            waits=False,
        )
    then = (
        "Now add it to a course or an account, and give the tutor's operator the deployment id "
        f"that you get, with the client id {new.client_id}."
    )
    return page("The tutor is registered", then, script="registered", waits=True)


def _checked_endpoint(platform: OpenIdConfiguration, described_at: URL, *, is_local: bool) -> URL:
    """Return where to register, once the platform has shown that its issuer is its own."""
    if not same_origin(checked_url(platform.issuer), described_at):
        raise LtiError(f"The platform's issuer is not on {described_at.host}, which describes it.")
    for each in (platform.authorization_endpoint, platform.token_endpoint, platform.jwks_uri):
        checked_url(each, loopback=is_local)
    endpoint = checked_url(platform.registration_endpoint, loopback=is_local)
    # Hosted Canvas describes every school from one host, and registers tools on the school's own.
    if not (same_origin(endpoint, described_at) or described_at.host in HOSTED_CANVAS):
        raise LtiError(f"The registration endpoint is on {endpoint.host}, where no token may go.")
    return endpoint


def _client_metadata(url: str, scopes: list[str]) -> dict[str, object]:
    target = {"target_link_uri": f"{url}/lti/launch"}
    messages = [
        {"type": kind, "label": NAME, "placements": places, **target}
        for kind, places in PLACEMENTS.items()
    ]
    return {
        "application_type": "web",
        "grant_types": ["implicit", "client_credentials"],
        "response_types": ["id_token"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": NAME,
        "logo_uri": f"{url}/static/icon-192.png",
        "initiate_login_uri": f"{url}/lti/login",
        "redirect_uris": [f"{url}/lti/launch"],
        "jwks_uri": f"{url}/lti/jwks",
        "scope": " ".join(scopes),
        TOOL_CONFIGURATION: {
            "domain": URL(url).raw_authority,
            "description": DESCRIPTION,
            **target,
            "custom_parameters": CUSTOM_PARAMETERS,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": messages,
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }
