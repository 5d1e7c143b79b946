"""What every route is given: the running site, and the session that is asking."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_network
from typing import Annotated

from cachetools import TTLCache
from fastapi import Depends, HTTPException, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from adapters.relay.relay import Relay
from adapters.web.hub import Hub
from adapters.web.push import Pusher
from bot.config import WebSettings
from bot.services import sign_in
from bot.services.unit_of_work import Dependencies
from bot.store.web_tokens import WebSession

COOKIE_SECONDS = 400 * 86_400
"""The longest that browsers allow. Each visit starts it again."""
LAUNCH_COOKIE = "tutorbot-launch"
"""Holds the session of someone who came from a course's page. It goes before any other."""
MAX_TRACKED = 50_000
MAX_UPLOADS = 8


class Error(BaseModel):
    """Why a request was refused."""

    error: str


class RateLimit:
    """Allows each key so many uses in a window that starts at its first. It is one worker's."""

    def __init__(self, most: int, seconds: int, what: str) -> None:
        self._most, self._seconds, self._what = most, seconds, what
        self._used = TTLCache[str, list[int]](MAX_TRACKED, seconds)

    def count(self, key: str = "") -> None:
        used = self._used.setdefault(key, [0])
        if used[0] >= self._most:
            wait = {"Retry-After": str(self._seconds)}
            raise HTTPException(429, f"too many {self._what}; try again later", wait)
        used[0] += 1


@dataclass
class Site:
    """The parts that one server's requests share."""

    relay: Relay
    hub: Hub
    pusher: Pusher
    streams: Counter[str] = field(default_factory=Counter)
    """How many are open, by learner."""
    uploads: set[str] = field(default_factory=set)
    """The learners who are sending a file."""
    upload_slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MAX_UPLOADS))

    def __post_init__(self) -> None:
        web = self.settings
        self.guests = RateLimit(web.new_guests_an_hour, 3600, "new guests")
        self.guests_by_address = RateLimit(
            web.new_guests_an_hour_each_address, 3600, "new guests from this address"
        )
        self.sign_ins = RateLimit(60, 60, "attempts to sign in")
        self.page_requests = RateLimit(300, 60, "requests")
        self.exports = RateLimit(10, 3600, "exports")

    @property
    def deps(self) -> Dependencies:
        return self.relay.tutor.deps

    @property
    def settings(self) -> WebSettings:
        return self.deps.settings.web

    @property
    def is_secure(self) -> bool:
        return (self.settings.public_url or "").startswith("https")

    @property
    def cookie(self) -> str:
        """The cookie's name. The prefix stops another subdomain from setting it."""
        return "__Host-tutorbot" if self.is_secure else "tutorbot"

    def max_file_bytes(self, *, guest: bool) -> int:
        most = self.deps.settings.limits.file_megabytes
        is_stranger = guest and self.settings.public_url
        return 10**6 * (min(most, self.settings.guest_file_megabytes) if is_stranger else most)

    def set_cookie(self, response: Response, token: str) -> None:
        """Keep a token in the browser, or with an empty one take it away."""
        seconds = COOKIE_SECONDS if token else 0
        response.set_cookie(
            self.cookie, token, seconds, secure=self.is_secure, httponly=True, samesite="lax"
        )

    def set_frame_cookie(self, response: Response, name: str, value: str, seconds: int) -> None:
        """Set a cookie that comes back inside another site's frame, and under that site alone."""
        # Starlette writes `Partitioned` only from Python 3.14.
        attributes = f"{value}; Max-Age={seconds}; Path=/; HttpOnly"
        framed = f"__Host-{name}={attributes}; Secure; SameSite=None; Partitioned"
        response.headers.append("Set-Cookie", framed)
        if not self.is_secure:  # Browsers send a secure cookie to loopback, but programs do not.
            response.headers.append("Set-Cookie", f"{name}={attributes}; SameSite=Lax")

    def frame_cookie(self, request: Request, name: str) -> str:
        plain = "" if self.is_secure else request.cookies.get(name, "")
        return request.cookies.get(f"__Host-{name}", plain)

    def end_launch(self, request: Request, response: Response) -> None:
        """Take away a launch's session, which would otherwise hide the browser's own."""
        if self.frame_cookie(request, LAUNCH_COOKIE):
            self.set_frame_cookie(response, LAUNCH_COOKIE, "", 0)

    def forget_session(self, request: Request, response: Response) -> None:
        """Take away the cookie that a request was signed in by, and no other."""
        if not self.frame_cookie(request, LAUNCH_COOKIE):
            self.set_cookie(response, "")
        self.end_launch(request, response)

    def url_for(self, request: Request) -> str:
        """Return the site's address, as the public or else this request knows it."""
        return self.settings.public_url or str(request.base_url).rstrip("/")


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_site)]
_bearer = HTTPBearer(auto_error=False, description="The `token` from `POST /api/session`.")


async def _token(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str:
    if bearer:
        return bearer.credentials
    site = await _site(request)
    return site.frame_cookie(request, LAUNCH_COOKIE) or request.cookies.get(site.cookie, "")


Token = Annotated[str, Depends(_token)]


async def _signed_in(site: ThisSite, token: Token) -> WebSession:
    if token and (session := await sign_in.find_session(site.deps, token, site.relay.clock())):
        return session
    cause = "that token is not signed in" if token else "send `Authorization: Bearer TOKEN`"
    raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


SignedIn = Annotated[WebSession, Depends(_signed_in)]


async def _named_session(session: SignedIn, session_id: Annotated[str, Path()]) -> WebSession:
    if session.id != session_id:
        raise HTTPException(403, "that token is for another session")
    return session


Session = Annotated[WebSession, Depends(_named_session)]
"""The session in the path, once the request has shown its token."""


async def count_page_request(site: ThisSite, session: Session) -> None:
    site.page_requests.count(session.learner)


def client_address(request: Request) -> str:
    """Return the client's address. One IPv6 customer has a whole /64."""
    host = request.client.host if request.client else ""
    with suppress(ValueError):
        if not (address := IPv6Address(host)).ipv4_mapped:
            return str(ip_network(f"{address}/64", strict=False))
    return host
