"""Who is who on the web: guests, sessions, and links that sign a browser in. No passwords."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from hashlib import sha256

from bot.config import Settings
from bot.services.unit_of_work import Dependencies, UnitOfWork, new_id, open_session
from bot.store.store import Store
from bot.store.web_tokens import PLATFORM, SignInLink, TokenKind, WebSession, web_address

LIFETIMES = {TokenKind.ONCE: timedelta(minutes=10), TokenKind.LOCAL: timedelta(days=1)}
"""A recovery link lasts until it is replaced."""
SITE_RECORD = (PLATFORM, "site", "url")
"""The adapter record in which a server with no public address says where it listens."""


class DeadLinkError(Exception):
    """The link has been used, has expired, or was never made."""


class UnconfirmedError(Exception):
    """The link works, but a person must first say that they want to use it."""


@dataclass(frozen=True)
class SignedIn:
    """A new session, with its token. This is the only time that the token is known."""

    session: WebSession
    token: str


async def running_site(store: Store, settings: Settings) -> str | None:
    """Return the public address, or else that of a server which is running now."""
    return settings.web.public_url or await store.adapter_records.get(*SITE_RECORD)


def local_site(settings: Settings) -> str:
    return f"http://127.0.0.1:{settings.web.port}"


async def site(work: UnitOfWork) -> str | None:
    """Return the web chat's address, if there is one. Someone at this machine can start it."""
    running = await running_site(work.store, work.settings)
    return running or (local_site(work.settings) if work.platform == "local" else None)


def new_link(work: UnitOfWork, kind: TokenKind, site: str) -> str:
    """Make a link. Its token is in the fragment, which no server, log or link preview is sent."""
    token, lifetime = secrets.token_hex(24), LIFETIMES.get(kind)
    expires = work.now + lifetime if lifetime else None
    work.changes.sign_in_link = SignInLink(_hashed(token), kind, work.now, expires)
    return f"{site}/#sign-in={token}"


async def use_link(deps: Dependencies, token: str, now: datetime, *, confirmed: bool) -> SignedIn:
    tokens = deps.store.web_tokens
    if not (link := await tokens.find_link(_hashed(token), now)):
        raise DeadLinkError
    kind, learner = link
    # Otherwise a scanner that runs the page could spend it, or a stranger's link sign one in.
    if not confirmed and kind is not TokenKind.LOCAL:
        raise UnconfirmedError
    if kind is TokenKind.ONCE and not await tokens.spend(_hashed(token)):
        raise DeadLinkError
    return await start_session(deps, learner, new_id(), now)


async def admit_guest(deps: Dependencies, now: datetime) -> SignedIn:
    person = new_id()
    async with open_session(deps, web_address(person), now) as session:
        session.work.learner = replace(session.work.learner, guest=True)
    return await start_session(deps, session.work.learner.id, person, now)


async def start_session(
    deps: Dependencies, learner: str, person: str, now: datetime, expires: datetime | None = None
) -> SignedIn:
    """Sign a learner in. `person` names their web identity, unless they have another."""
    token = secrets.token_urlsafe(32)
    session = WebSession(new_id(), learner, person, _hashed(token), expires)
    return SignedIn(await deps.store.web_tokens.add_session(session, now), token)


async def find_session(deps: Dependencies, token: str, now: datetime) -> WebSession | None:
    found = await deps.store.web_tokens.find_session(_hashed(token))
    return None if found and found.expires and found.expires <= now else found


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
