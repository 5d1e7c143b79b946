"""The web's sessions, and the links that start them. Only hashes of their tokens are stored."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from bot.chat.events import Address
from bot.store.database import Database
from bot.store.resource_links import PLATFORM as LTI
from bot.store.schema import identities, web_tokens

PLATFORM = "web"
MAX_SESSIONS = 50
"""For one learner. The oldest is signed out to make room."""


class TokenKind(StrEnum):
    """What a token is for. A learner has at most one of each kind of link."""

    SESSION = "session"
    ONCE = "once"
    """A link from `/web`, which signing in spends."""
    LOCAL = "local"
    """The link that `tutorbot web` prints."""
    RECOVERY = "recovery"


@dataclass(frozen=True)
class SignInLink:
    """A link to be stored."""

    hash: str
    kind: TokenKind
    created: datetime
    expires: datetime | None


@dataclass(frozen=True)
class WebSession:
    """One signed-in browser or program."""

    id: str
    learner: str
    person: str
    hash: str
    expires: datetime | None = None

    @property
    def address(self) -> Address:
        return web_address(self.person)


_SESSION = select(*web_tokens.c["session", "learner", "person", "hash", "expires"]).where(
    web_tokens.c.hash == bindparam("key"), web_tokens.c.kind == TokenKind.SESSION
)


def web_address(person: str) -> Address:
    return Address(PLATFORM, "", person)


def save_link(connection: Connection, learner: str, link: SignInLink) -> None:
    """Store a link in place of the learner's last one of its kind."""
    connection.execute(delete(web_tokens).filter_by(learner=learner, kind=link.kind))
    connection.execute(insert(web_tokens), {"learner": learner, **asdict(link)})


class WebTokens:
    """Starts, finds and ends sessions."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find_session(self, token_hash: str) -> WebSession | None:
        found = await self._database.rows(_SESSION, {"key": token_hash})
        return WebSession(*found[0]) if found else None

    async def find_link(self, token_hash: str, now: datetime) -> tuple[TokenKind, str] | None:
        """Return the kind and the learner of a link that still works."""
        query = select(web_tokens.c.kind, web_tokens.c.learner).where(
            web_tokens.c.hash == token_hash,
            web_tokens.c.kind != TokenKind.SESSION,
            or_(web_tokens.c.expires.is_(None), web_tokens.c.expires > now),
        )
        found = await self._database.rows(query)
        return (TokenKind(found[0].kind), found[0].learner) if found else None

    async def spend(self, token_hash: str) -> bool:
        """Delete a link or a session. Of several callers, only one is told that it was there."""
        deletion = delete(web_tokens).filter_by(hash=token_hash).returning(web_tokens.c.hash)
        return bool(await self._database.write(deletion, {}))

    async def add_session(self, session: WebSession, now: datetime) -> WebSession:
        """Store a session. If its learner already has a web identity, it takes that one."""

        def add(connection: Connection) -> WebSession:
            theirs = {"learner": session.learner, "platform": PLATFORM, "workspace": ""}
            known = connection.scalars(select(identities.c.person).filter_by(**theirs)).all()
            if not known:
                connection.execute(insert(identities), theirs | {"person": session.person})
            person = session.person if session.person in known or not known else min(known)
            owner = {"learner": session.learner, "kind": TokenKind.SESSION}
            connection.execute(
                delete(web_tokens).filter_by(**owner).where(web_tokens.c.expires <= now)
            )
            newest = (
                select(web_tokens.c.hash).filter_by(**owner).order_by(web_tokens.c.created.desc())
            )
            surplus = connection.scalars(newest.offset(MAX_SESSIONS - 1)).all()
            connection.execute(delete(web_tokens).where(web_tokens.c.hash.in_(surplus)))
            row = {"hash": session.hash, "session": session.id, "person": person, "created": now}
            connection.execute(insert(web_tokens), owner | row | {"expires": session.expires})
            return replace(session, person=person)

        return await self._database.run(add)

    async def end_all(self, learner: str) -> None:
        """Delete a learner's sessions and links."""
        await self._database.write(delete(web_tokens).filter_by(learner=learner), {})

    async def end_launches(self, registration: str) -> None:
        """End the sessions that a learning platform's people were launched into."""
        people = select(identities.c.learner).filter_by(platform=LTI, workspace=registration)
        launched = delete(web_tokens).filter_by(kind=TokenKind.SESSION)
        theirs = (web_tokens.c.learner.in_(people), web_tokens.c.expires.is_not(None))
        await self._database.write(launched.where(*theirs), {})

    async def set_push(self, token_hash: str, subscription: str | None) -> None:
        session = update(web_tokens).filter_by(hash=token_hash)
        await self._database.write(session, {"push": subscription})

    async def push_subscriptions(self, person: str) -> dict[str, str]:
        """Return a web identity's push subscriptions, by their sessions' hashes."""
        owner = select(identities.c.learner).filter_by(
            platform=PLATFORM, workspace="", person=person
        )
        query = select(web_tokens.c.hash, web_tokens.c.push).where(
            web_tokens.c.learner == owner.scalar_subquery(),
            web_tokens.c.person == person,
            web_tokens.c.push.is_not(None),
        )
        return {row.hash: row.push for row in await self._database.rows(query)}
