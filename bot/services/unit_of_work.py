"""One learner's record as a service sees it, and the changes that are waiting to be committed."""

import json
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from hashlib import sha256
from typing import Self
from uuid import uuid4

from bot.authoring.reader_process import DeckReader
from bot.chat.events import Address
from bot.config import ModelSettings, Settings
from bot.course.model import Course
from bot.embedding.embedder import Embedder
from bot.grading.sandboxed import Sandbox
from bot.learner.class_records import Enrolment
from bot.learner.facts import Fact
from bot.learner.knowledge import CourseKnowledge
from bot.learner.profile import Learner
from bot.llm.model import Model
from bot.memory.budgeted_model import BudgetedModel
from bot.memory.fact_extractor import FactExtractor
from bot.memory.memory import Memory
from bot.memory.statements import Statement
from bot.store.database import ConflictError, StoreError
from bot.store.library import Edition
from bot.store.records import ConversationSnapshot
from bot.store.steps import Changes, Step
from bot.store.store import Store
from bot.understanding.intents import IntentClassifier


class BusyLearnerError(StoreError):
    """A turn changed the learner while other work on them was under way."""


def new_id() -> str:
    """Return an id that is unique everywhere, and short enough for any platform's nonce."""
    return uuid4().hex[-20:]


def derived_id(*parts: str) -> str:
    """Return an id that two workers who make the same thing at once will agree on."""
    return sha256(json.dumps(parts).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Dependencies:
    """The long-lived parts of the tutor, which the command line wires together."""

    store: Store
    memory: Memory
    settings: Settings
    model: Model
    fact_extractor: FactExtractor
    sandbox: Sandbox
    embedder: Embedder
    intents: IntentClassifier
    reader: DeckReader = field(default_factory=DeckReader)


@dataclass
class UnitOfWork:
    """Services read from `store`, and write only to `learner` and `changes`."""

    deps: Dependencies
    learner: Learner
    now: datetime
    platform: str
    changes: Changes = field(default_factory=Changes)
    _editions: Mapping[str, Edition] | None = None
    _enrolments: Sequence[Enrolment] | None = None

    @classmethod
    def begin(cls, deps: Dependencies, known: Learner | None, at: datetime, platform: str) -> Self:
        """Start work on a known learner, or else on a new one. Their time never goes back."""
        learner = known or Learner(new_id(), seen=at, last_turn_at=at)
        if learner.guest and not deps.settings.web.guests_use_model:
            deps = replace(deps, model=Model(ModelSettings()))
        now = max(at, learner.last_turn_at)
        return cls(deps, replace(learner, last_turn_at=now), now, platform)

    @property
    def store(self) -> Store:
        return self.deps.store

    @property
    def settings(self) -> Settings:
        return self.deps.settings

    @property
    def model(self) -> BudgetedModel:
        """The language model. Call it in a step of its own, so that no message waits for it."""
        return BudgetedModel(self.deps.model, self.store.usage, self.learner.id, self.now.date())

    @property
    def today(self) -> date:
        return self.learner.day(self.now)

    def knowledge(self, course: str) -> CourseKnowledge:
        return self.learner.knowledge.get(course) or CourseKnowledge()

    async def editions(self) -> Mapping[str, Edition]:
        """Return the present edition of each course that the learner may study, by id."""
        if self._editions is None:
            self._editions = await self.store.library.available_courses(self.learner.id)
        return self._editions

    async def courses(self) -> Mapping[str, Course]:
        return {key: edition.course for key, edition in (await self.editions()).items()}

    async def enrolments(self) -> Sequence[Enrolment]:
        """Return the classes that the learner is in, apart from archived ones."""
        if self._enrolments is None:
            classes = self.store.classes
            memberships = await classes.memberships(self.learner.id)
            self._enrolments = [
                await classes.enrolment(*m) for m in memberships if not m[0].archived
            ]
        return self._enrolments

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
    _stored: ConversationSnapshot

    async def commit(self) -> None:
        step = Step(self._address, self._stored, None, self.work.learner, None, self.work.changes)
        try:
            await self.work.store.commit(step)
        except ConflictError:
            raise BusyLearnerError(
                "the learner was busy in a chat meanwhile; run this again"
            ) from None
        self._stored, self.work.changes = step.next_snapshot, Changes()


@asynccontextmanager
async def open_session(
    deps: Dependencies, address: Address, now: datetime
) -> AsyncIterator[Session]:
    """Load the learner at an address, and commit if the block ends without an error."""
    snapshot = await deps.store.records.load(address)
    work = UnitOfWork.begin(deps, snapshot.learner, now, address.platform)
    session = Session(work, address, snapshot)
    yield session
    await session.commit()


async def begin_reading(deps: Dependencies, address: Address, now: datetime) -> UnitOfWork:
    """Load the learner at an address, for work that is never committed."""
    snapshot = await deps.store.records.load(address)
    return UnitOfWork.begin(deps, snapshot.learner, now, address.platform)
