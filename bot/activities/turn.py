"""One step of one learner's turn: what an activity may look at, and what it wants done."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from random import Random
from uuid import uuid4

from bot.activities.state import State
from bot.authoring.apart import Reader
from bot.chat.events import Address, Event
from bot.chat.messages import Block, Button, Kind, Message, Role, StoredAction
from bot.chat.text import label_key
from bot.config import Settings
from bot.course.model import Course
from bot.course.question import Question
from bot.grading.sandbox import Sandbox
from bot.grading.verdict import Grade
from bot.learner.cards import review
from bot.learner.evidence import Answer, Entry
from bot.learner.facts import Fact, FactKind
from bot.learner.knowledge import Grasp, learn, replay, standing_answers
from bot.learner.profile import Learner
from bot.llm.model import Model
from bot.memory.allowance import Allowance
from bot.memory.judge import Judge
from bot.memory.memory import Memory
from bot.store.library import Edition
from bot.store.steps import Changes
from bot.store.store import Store

OFFERED = 14


class StaleError(Exception):
    """A button whose moment has passed. It must be raised before anything is changed."""


def new_id() -> str:
    """Return an id that is unique everywhere, and short enough for any platform's nonce."""
    return uuid4().hex[-20:]


def newcomer(now: datetime) -> Learner:
    return Learner(new_id(), seen=now, latest=now)


@dataclass(frozen=True)
class Parts:
    """The parts of the tutor that activities use."""

    store: Store
    memory: Memory
    settings: Settings
    model: Model
    judge: Judge
    sandbox: Sandbox
    reader: Reader = field(default_factory=Reader)


@dataclass
class Turn:
    """Activities read through `parts`, and write nothing: the tutor commits `changes` for them."""

    parts: Parts
    event: Event
    where: Address
    now: datetime
    chance: Random
    learner: Learner
    state: State
    flush: Callable[[], Awaitable[None]]
    """Commit what there is so far, so that it is sent while the step goes on."""
    changes: Changes = field(default_factory=Changes)
    pressed: Message | None = None
    """The message whose button was pressed."""
    audience: Address | None = None
    """Where replies go, if not to the DM: privately, to the channel that asked."""
    resumed: bool = False
    """Whether this is a later step of its turn."""
    replying: bool = False
    """Whether the event's text is the reply to something that the tutor asked for."""
    _shelf: Mapping[str, Edition] | None = None

    @classmethod
    def begin(
        cls,
        parts: Parts,
        event: Event,
        known: Learner | None,
        chance: Random,
        flush: Callable[[], Awaitable[None]],
    ) -> "Turn":
        """Start a turn with an empty state, for a known learner or else for a new one."""
        learner = known or newcomer(event.at)
        now = max(event.at, learner.latest)
        where, audience = (
            (event.origin.dm, event.origin) if event.origin.channel else (event.origin, None)
        )
        learner = replace(learner, latest=now)
        return cls(parts, event, where, now, chance, learner, State(), flush, audience=audience)

    @property
    def store(self) -> Store:
        return self.parts.store

    @property
    def model(self) -> Allowance:
        """The language model. Call it in a step of its own, so that no message waits for it."""
        return Allowance(self.parts.model, self.store.usage, self.learner.id, self.now.date())

    @property
    def today(self) -> date:
        return self.learner.day(self.now)

    def grasp(self, course: str) -> Grasp:
        return self.learner.knowledge.get(course) or Grasp()

    async def shelf(self) -> Mapping[str, Edition]:
        """Return the courses that this learner may study, by id."""
        if self._shelf is None:
            self._shelf = await self.store.library.shelf(self.learner.id)
        return self._shelf

    async def publish(self, course_id: str, course: Course) -> Edition:
        """Make this the next version of one of the learner's own courses."""
        publication = await self.store.library.prepare(course_id, course)
        self.changes.courses.published.append(publication)
        self._shelf = {**await self.shelf(), course_id: publication.edition}
        return publication.edition

    async def grade(self, question: Question, text: str) -> Grade | None:
        return await self.parts.sandbox.grade(question, text)

    def spell(self, command: str) -> str:
        """Write a command as it is typed on this platform."""
        return self.where.slash + command

    def say(self, *blocks: Block, replacing: str | None = None, to: Address | None = None) -> str:
        """Queue a message, or an edit, and return the key by which it can be edited."""
        message = Message.of(new_id(), to or self.audience or self.where, blocks, replacing)
        self.changes.messages.append(message)
        self._offer([button for button in message.buttons if button.role is not Role.CHOICE])
        return replacing or message.key

    def tell(self, text: str, *buttons: Button) -> str:
        """Queue a plain notice."""
        return self.say(Block(Kind.NOTICE, text, buttons=buttons))

    def typed(self, action: StoredAction, question: str) -> str | None:
        """Return the text sent for an action, by form or as a reply. With none, ask for it."""
        if (self.event.press or self.replying) and (text := self.event.text.strip()):
            return text
        self.state.awaiting = action
        self.tell(question)
        return None

    def redraw(self, *blocks: Block) -> None:
        """Edit the message whose button was pressed. With no blocks, just take its buttons away."""
        if pressed := self.pressed:
            blocks = blocks or tuple(replace(block, buttons=()) for block in pressed.blocks)
            self.say(*blocks, replacing=pressed.replaces or pressed.key)

    async def record(self, answer: Answer) -> None:
        """Add an answer to the log, and to everything that is kept from the log."""
        key, grasp = (answer.course, answer.item), self.grasp(answer.course)
        stored, estimates = await self.store.estimates.around(self.learner.id, answer)
        card = self.changes.cards.get(key) or stored
        answer, found = grasp.weigh(answer, card is not None and not card.unseen, estimates)
        self.changes.findings += [(answer.course, *each) for each in found.items()]
        self.changes.evidence.append(answer)
        if answer.authored:
            self.changes.cards[key] = review(card, answer, grasp.forgetting(answer.concept))
        self.learner = replace(self.learner, knowledge=learn(self.learner.knowledge, answer))

    async def answer(self, named: str) -> Answer | None:
        """Find one of the learner's stored answers, as it stands after any regrade or void."""
        log = await self.store.records.brief_log(self.learner.id)
        return next((each for each in standing_answers(log) if each.id == named), None)

    async def amend(self, entry: Entry, course: str, item: str) -> None:
        """Add an entry that changes how an earlier answer to an item counts."""
        log = await self.store.records.brief_log(self.learner.id, item)
        self.changes.evidence.append(entry)
        knowledge, cards = await asyncio.to_thread(replay, [*log, *self.changes.evidence])
        self.learner = replace(self.learner, knowledge=knowledge)
        if card := cards.get((course, item)):
            self.changes.cards[course, item] = card
        else:
            self.changes.dropped_cards.append((course, item))

    def remember(
        self,
        kind: FactKind,
        text: str,
        why: str,
        *,
        slot: str | None = None,
        value: str = "",
        course: str | None = None,
        run: str | None = None,
        evidence: Sequence[str] = (),
    ) -> None:
        """Keep a fact, superseding whatever is in its slot."""
        fact = Fact(
            id=new_id(),
            kind=kind,
            text=text,
            why=why,
            at=self.now,
            platform=self.where.platform,
            slot=slot,
            value=value,
            course=course,
            run=run,
            evidence=tuple(evidence),
        )
        self.changes.facts.append(fact)

    async def next_review(self) -> date | None:
        """Return the first day on which a card is due, counting this step's answers."""
        changed = self.changes.cards
        stored = await self.store.records.first_due(self.learner.id, besides=changed)
        return min(
            filter(None, [stored, *(card.scheduled for card in changed.values())]), default=None
        )

    def _offer(self, buttons: list[Button]) -> None:
        offered = self.state.offered
        for button in buttons:
            offered.pop(label_key(button.label), None)
            offered[label_key(button.label)] = button.id
        self.state.offered = dict(list(offered.items())[-OFFERED:])


Handlers = Mapping[str, Callable[[Turn, StoredAction], Awaitable[None]]]
"""What an activity can do, by the name of the command or action."""
