"""For the routes of add-ons: reading and writing as whoever is signed in, and field types."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated, TypeVar

from fastapi import Depends, Path, Response
from pydantic import AfterValidator, Field, StringConstraints
from pydantic_core import to_json

from adapters.web.context import SignedIn, Site, ThisSite
from bot.chat.events import Address
from bot.learner.class_records import Classroom
from bot.services.unit_of_work import (
    BusyLearnerError,
    Session,
    UnitOfWork,
    begin_reading,
    open_session,
)

TRIES = 4

T = TypeVar("T")
_ID = r"^[a-z0-9][a-z0-9_~-]{0,80}$"
Id = Annotated[str, Field(pattern=_ID)]
PathId = Annotated[str, Path(pattern=_ID)]
Text = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^[^\x00]*$")
]
Title = Annotated[Text, StringConstraints(min_length=1)]


def _plausible(moment: datetime) -> datetime:
    if not 2000 <= moment.year < 2200:
        raise ValueError("the year must be from 2000 to 2199")
    return moment


Moment = Annotated[datetime, AfterValidator(_plausible)]
"""With no offset, it is in the class's time zone."""


def in_utc(moment: datetime | None, classroom: Classroom) -> datetime | None:
    return moment and moment.replace(tzinfo=moment.tzinfo or classroom.tzinfo).astimezone(UTC)


async def as_json(build: Callable[[], object]) -> Response:
    """Build and encode a large reply off the event loop, so that no turn waits for it."""
    return Response(
        await asyncio.to_thread(lambda: to_json(build())), media_type="application/json"
    )


@dataclass(frozen=True)
class Visitor:
    """Whoever is signed in. The services decide what they may do."""

    site: Site
    address: Address

    async def reading(self) -> UnitOfWork:
        return await begin_reading(self.site.deps, self.address, self.site.relay.clock())

    async def does(self, change: Callable[[UnitOfWork], Awaitable[T]]) -> T:
        """Commit a change, working it out again if another write came first."""
        for _ in range(TRIES - 1):
            try:
                async with self.writing() as session:
                    return await change(session.work)
            except BusyLearnerError:
                await asyncio.sleep(0.05)
        async with self.writing() as session:
            return await change(session.work)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Session]:
        relay = self.site.relay
        async with open_session(self.site.deps, self.address, relay.clock()) as session:
            work = session.work
            work.learner = replace(work.learner, seen=work.now)  # Or they would seem idle.
            yield session
            changes = work.changes
        await relay.tutor.follow_up(changes)


async def _visitor(site: ThisSite, session: SignedIn) -> Visitor:
    return Visitor(site, session.address)


ThisVisitor = Annotated[Visitor, Depends(_visitor)]


async def _reading(visitor: ThisVisitor) -> UnitOfWork:
    return await visitor.reading()


Reading = Annotated[UnitOfWork, Depends(_reading)]


async def count_request(site: ThisSite, session: SignedIn) -> None:
    site.page_requests.count(session.learner)
