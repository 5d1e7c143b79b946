"""One learner's record as a service sees it, and the changes that are waiting to be committed."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Self
from uuid import uuid4

from bot.authoring.apart import Reader
from bot.chat.events import Address
from bot.config import Settings
from bot.course.model import Course
from bot.grading.sandbox import Sandbox
from bot.learner.facts import Fact
from bot.learner.knowledge import Grasp
from bot.learner.profile import Learner
from bot.llm.model import Model
from bot.memory.allowance import Allowance
from bot.memory.judge import Judge
from bot.memory.memory import Memory
from bot.memory.statements import Statement
from bot.store.database import ConflictError, StoreError
from bot.store.library import Edition
from bot.store.records import Stored
from bot.store.steps import Changes, Step
from bot.store.store import Store


def new_id() -> str:
    """Return an id that is unique everywhere, and short enough for any platform's nonce."""
    return uuid4().hex[-20:]


@dataclass(frozen=True)
class Dependencies:
    """The long-lived parts of the tutor, which the command line wires together."""

    store: Store
    memory: Memory
    settings: Settings
    model: Model
    judge: Judge
    sandbox: Sandbox
    reader: Reader = field(default_factory=Reader)


@dataclass
class UnitOfWork:
    """Services read from `store`, and write only to `learner` and `changes`."""

    deps: Dependencies
    learner: Learner
    now: datetime
    platform: str
    changes: Changes = field(default_factory=Changes)
    _editions: Mapping[str, Edition] | None = None

    @classmethod
    def begin(cls, deps: Dependencies, known: Learner | None, at: datetime, platform: str) -> Self:
        """Start work on a known learner, or else on a new one. Their time never goes back."""
        learner = known or Learner(new_id(), seen=at, latest=at)
        now = max(at, learner.latest)
        return cls(deps, replace(learner, latest=now), now, platform)

    @property
    def store(self) -> Store:
        return self.deps.store

    @property
    def settings(self) -> Settings:
        return self.deps.settings

    @property
    def model(self) -> Allowance:
        """The language model. Call it in a step of its own, so that no message waits for it."""
        return Allowance(self.deps.model, self.store.usage, self.learner.id, self.now.date())

    @property
    def today(self) -> date:
        return self.learner.day(self.now)

    def knowledge(self, course: str) -> Grasp:
        return self.learner.knowledge.get(course) or Grasp()

    async def editions(self) -> Mapping[str, Edition]:
        """Return the present edition of each course that the learner may study, by id."""
        if self._editions is None:
            self._editions = await self.store.library.shelf(self.learner.id)
        return self._editions

    async def courses(self) -> Mapping[str, Course]:
        return {key: edition.course for key, edition in (await self.editions()).items()}

    async def publish(self, course_id: str, course: Course) -> Edition:
        """Make this the next version of one of the learner's own courses."""
        publication = await self.store.library.prepare(course_id, course)
        self.changes.courses.published.append(publication)
        self._editions = {**await self.editions(), course_id: publication.edition}
        return publication.edition

    def remember(
        self,
        statement: Statement,
        course: str | None = None,
        run: str | None = None,
        evidence: Sequence[str] = (),
    ) -> None:
        """Keep a memory, superseding whatever is in its slot."""
        self.changes.facts.append(
            Fact(
                **vars(statement),
                id=new_id(),
                at=self.now,
                platform=self.platform,
                course=course,
                run=run,
                evidence=tuple(evidence),
            )
        )


@dataclass
class Session:
    """A unit of work outside any chat, such as a shell command's. It leaves conversations alone."""

    work: UnitOfWork
    _address: Address
    _stored: Stored

    async def commit(self) -> None:
        step = Step(self._address, self._stored, None, self.work.learner, None, self.work.changes)
        try:
            await self.work.store.commit(step)
        except ConflictError:
            raise StoreError("the learner was busy in a chat meanwhile; run this again") from None
        self._stored, self.work.changes = step.stored, Changes()


@asynccontextmanager
async def open_session(
    deps: Dependencies, address: Address, now: datetime
) -> AsyncIterator[Session]:
    """Load the learner at an address, and commit if the block ends without an error."""
    stored = await deps.store.records.load(address)
    work = UnitOfWork.begin(deps, stored.learner, now, address.platform)
    session = Session(work, address, stored)
    yield session
    await session.commit()
