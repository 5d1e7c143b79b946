"""Signing in and out."""

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, Field

from adapters.web import turns
from adapters.web.blocks import BlockOut
from adapters.web.context import (
    Session,
    SignedIn,
    Site,
    ThisSite,
    Token,
    client_address,
    count_page_request,
)
from bot.chat.commands import COMMANDS
from bot.services import catalog, sign_in
from bot.services.unit_of_work import begin_reading, open_session
from bot.store.web_tokens import TokenKind, WebSession, web_address

router = APIRouter(tags=["Sessions"])
limited = [Depends(count_page_request)]


class Start(BaseModel):
    """What to begin with."""

    course: str | None = Field(None, max_length=200, description="A course or topic to learn.")
    greet: bool = Field(True, description="Whether to greet an empty chat, if there is no course.")


class Started(BaseModel):
    """A new session. Its token is not shown again."""

    session_id: str
    token: str
    blocks: list[BlockOut]


class LinkIn(BaseModel):
    """A sign-in link's token, which is what follows `#sign-in=`."""

    token: str = Field(max_length=200)
    confirmed: bool = Field(False, description="Whether a person has asked to use the link.")


class CommandOut(BaseModel):
    """A command that can be typed after a slash."""

    name: str
    summary: str


class Me(BaseModel):
    """Who is signed in, and what the page needs to know."""

    session_id: str
    guest: bool
    max_file_bytes: int
    max_characters: int
    commands: list[CommandOut]


class LinkOut(BaseModel):
    """A link that signs in whoever opens it."""

    url: str


class PushKey(BaseModel):
    """The key with which a browser subscribes."""

    key: str


class Keys(BaseModel):
    """A subscription's keys, in base64url."""

    p256dh: str = Field(pattern=r"^[\w=-]{80,100}$")
    auth: str = Field(pattern=r"^[\w=-]{16,40}$")


class Subscription(BaseModel):
    """A browser's `PushSubscription`."""

    endpoint: str = Field(max_length=2000, pattern=r"^[!-~]+$")
    keys: Keys


@router.post("/api/session")
async def start_session(
    site: ThisSite, token: Token, request: Request, response: Response, start: Start | None = None
) -> Started:
    """Start a session for a new guest, or another one for whoever is signed in."""
    deps, now, course = site.deps, site.relay.clock(), start.course if start else None
    known = await sign_in.find_session(deps, token, now) if token else None
    if "authorization" in request.headers and not known:
        raise HTTPException(401, "that token is not signed in", {"WWW-Authenticate": "Bearer"})
    if not known:  # A launch that has ended must not cost the browser its own record.
        site.end_launch(request, response)
        known = await sign_in.find_session(deps, request.cookies.get(site.cookie, ""), now)
    if not (known or site.settings.admits_guests):
        raise HTTPException(403, "this tutor takes no guests; type /web in your chat with it")
    work = await begin_reading(deps, known.address if known else web_address(""), now)
    if course and not await catalog.find(work, course):
        raise HTTPException(404, "there is no such course or topic")
    if known:
        site.sign_ins.count(known.learner)
        new = await sign_in.start_session(deps, known.learner, known.person, now, known.expires)
    else:
        site.guests_by_address.count(client_address(request))
        site.guests.count()
        new = await sign_in.admit_guest(deps, now)
        site.set_cookie(response, new.token)
    is_silent = start and not (course or start.greet)
    blocks = [] if is_silent else await _open(site, new.session, course)
    return Started(session_id=new.session.id, token=new.token, blocks=blocks)


@router.post("/api/sign-in")
async def use_link(site: ThisSite, link: LinkIn, request: Request, response: Response) -> Started:
    """Start a session from a link. Status 409 means that it works, but must be `confirmed`."""
    site.sign_ins.count(client_address(request))
    try:
        new = await sign_in.use_link(
            site.deps, link.token, site.relay.clock(), confirmed=link.confirmed
        )
    except sign_in.DeadLinkError:
        raise HTTPException(403, "that link has been used or has expired") from None
    except sign_in.UnconfirmedError:
        raise HTTPException(409, "that link must be confirmed") from None
    site.set_cookie(response, new.token)
    site.end_launch(request, response)
    blocks = await _open(site, new.session, None)
    return Started(session_id=new.session.id, token=new.token, blocks=blocks)


@router.get("/api/me")
async def me(
    site: ThisSite, session: SignedIn, token: Token, request: Request, response: Response
) -> Me:
    """Name the session that a token or cookie belongs to."""
    if "authorization" not in request.headers and token == request.cookies.get(site.cookie):
        site.set_cookie(response, token)
    work = await begin_reading(site.deps, session.address, site.relay.clock())
    return Me(
        session_id=session.id,
        guest=work.learner.guest,
        max_file_bytes=site.max_file_bytes(guest=work.learner.guest),
        max_characters=work.settings.limits.message_characters,
        commands=[
            CommandOut(name=each.name, summary=each.summary)
            for each in COMMANDS.values()
            if not each.for_channels
        ],
    )


@router.delete("/api/session/{session_id}", status_code=204)
async def sign_out(
    site: ThisSite, session: Session, request: Request, response: Response, everywhere: bool = False
) -> None:
    """End this session, or with `everywhere` all of this learner's sessions and links."""
    tokens = site.deps.store.web_tokens
    await (tokens.end_all(session.learner) if everywhere else tokens.spend(session.hash))
    site.forget_session(request, response)
    await site.hub.announce(session.person)


@router.post("/api/session/{session_id}/recovery-link", dependencies=limited)
async def make_recovery_link(site: ThisSite, session: Session, request: Request) -> LinkOut:
    """Make a lasting link back to this record, in place of any earlier one."""
    async with open_session(site.deps, session.address, site.relay.clock()) as opened:
        return_to = sign_in.new_link(opened.work, TokenKind.RECOVERY, site.url_for(request))
    return LinkOut(url=return_to)


@router.get("/api/session/{session_id}/push", dependencies=limited)
async def push_key(site: ThisSite) -> PushKey:
    """Give the key for subscribing to reminders by Web Push."""
    return PushKey(key=await site.pusher.public_key())


@router.put("/api/session/{session_id}/push", status_code=204, dependencies=limited)
async def subscribe(site: ThisSite, session: Session, subscription: Subscription) -> None:
    """Send this session's reminders to a browser too."""
    if not site.pusher.allows(subscription.endpoint):
        raise HTTPException(400, "that is not a known push service; see `web.push_hosts`")
    await site.deps.store.web_tokens.set_push(session.hash, subscription.model_dump_json())


@router.delete("/api/session/{session_id}/push", status_code=204, dependencies=limited)
async def unsubscribe(site: ThisSite, session: Session) -> None:
    """Stop this session's notifications."""
    await site.deps.store.web_tokens.set_push(session.hash, None)


async def _open(site: Site, session: WebSession, course: str | None) -> list[BlockOut]:
    """Begin the lesson that was asked for, or else greet a conversation that is still empty."""
    if not course and await site.deps.store.transcripts.end(session.address.conversation):
        return []
    event = turns.new_event(site, session, None, f"/learn {course}" if course else "hi")
    return (await turns.take_turn(site, session, event)).blocks
