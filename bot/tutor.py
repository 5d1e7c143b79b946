"""The tutor's two doors: `handle` for what people do, and `tick` for the passing of time."""

import logging
from collections.abc import Callable, Collection
from datetime import datetime
from random import Random

from bot.activities import refitting, routing
from bot.activities.room import routing as room_routing
from bot.activities.room.state import ROOM, Room
from bot.activities.room.turn import RoomTurn
from bot.activities.state import STATE, State
from bot.activities.turn import Parts, Turn, new_id, newcomer
from bot.chat.events import Address, Event, Signal
from bot.chat.messages import Block, Kind, Message, StoredAction
from bot.reminders.outcomes import outcome_of
from bot.store.database import ConflictError, RejectedError, StoreError
from bot.store.inbox import Receipt
from bot.store.steps import Changes, Step

log = logging.getLogger(__name__)

MAX_CONFLICTS = 50
APOLOGY = "Something went wrong on my side, so that didn't count. Your progress is safe."


class Tutor:
    """Works out each step of a turn, and commits it."""

    def __init__(self, parts: Parts, chance: Random) -> None:
        self.parts = parts
        self.listeners: list[Callable[[Changes], None]] = []
        """Each is told of every step that has been committed."""
        self._store, self._chance = parts.store, chance

    async def handle(self, event: Event) -> None:
        """Take an event through all of its steps. Handling it again finishes what was left."""
        if (receipt := await self._store.inbox.receipt(event)) is None:
            await self._store.inbox.accept(event)
            receipt = await self._store.inbox.receipt(event)
        try:
            await self._steps(event, receipt)
        except Exception as error:
            if isinstance(error, StoreError) and not isinstance(error, RejectedError):
                raise
            log.exception("An event cannot be committed, and is set aside")
            await self.set_aside(event)

    async def set_aside(self, event: Event) -> None:
        """Give up on an event, so that those behind it can be handled."""
        sorry = Message(new_id(), event.origin, (Block(Kind.NOTICE, APOLOGY),))
        changes = Changes(messages=[] if event.signal else [sorry], failed=True)
        await self._store.set_aside(event, changes.messages)
        self._announce(changes)

    async def tick(self, now: datetime, platforms: Collection[str]) -> None:
        """Ring the timers on these platforms, remind whoever is due, and fit forgetting."""
        await self.ring(now, platforms)
        for platform in platforms:
            async for to in self._store.reminders.due(platform, now):
                await self.remind(to, now)
        await self.refit()

    async def refit(self) -> None:
        """Do the part of a tick that can take seconds: fitting learners' forgetting."""
        await refitting.refit(self._store.refits)

    async def ring(self, now: datetime, platforms: Collection[str]) -> None:
        """Do the part of a tick that cannot wait for the next: the timers of quizzes and exams."""
        for where in await self._store.records.to_wake(platforms, now):
            # An answer that came in time must be counted first, and its own turn minds the timer.
            if not await self._store.inbox.waiting(where.conversation):
                await self._unprompted(Event("", now, where, signal=Signal.TIMER))

    async def remind(self, to: Address, now: datetime) -> None:
        """Do the part of a tick that is for one learner, if their reminder is still due."""
        await self._unprompted(Event("", now, to, signal=Signal.REMINDER_DUE))

    async def _unprompted(self, event: Event) -> None:
        """Take a step that stays due if it is not taken, and so can be left for the next tick."""
        try:
            async with self._store.database.lock(event.origin.conversation) as mine:
                if mine:
                    await self._step(event, None)
        except ConflictError:
            log.debug("A %s waits for the next tick: its conversation is mid-turn", event.signal)
        except Exception as error:
            if isinstance(error, StoreError) and not isinstance(error, RejectedError):
                raise
            log.exception("A %s failed, and is passed over", event.signal)

    async def _steps(self, event: Event, receipt: Receipt | None) -> None:
        conflicts = 0
        while receipt and not receipt.handled:
            try:
                receipt = await self._step(event, receipt)
            except ConflictError:
                if (conflicts := conflicts + 1) > MAX_CONFLICTS:
                    raise
                receipt = await self._store.inbox.receipt(event)

    async def _step(self, event: Event, receipt: Receipt | None) -> Receipt | None:
        """Work out and commit one step, and return the receipt for the next if there is one."""
        if event.origin.channel and (action := await room_routing.action_of(self._store, event)):
            await self._room_step(event, receipt, action)
            return None
        return await self._own_step(event, receipt)

    async def _room_step(self, event: Event, receipt: Receipt | None, action: StoredAction) -> None:
        found = await self._store.records.load(event.origin)
        learner = found.learner or newcomer(event.at)

        def begin() -> RoomTurn:
            room = ROOM.load(found.state) if found.state else Room()
            return RoomTurn(self.parts, event, Random(self._chance.random()), learner, room)

        turn = begin()
        try:
            await room_routing.respond(turn, action)
        except (StoreError, ConflictError):
            raise
        except Exception:
            log.exception("A turn in a channel failed, and was set aside")
            turn = begin()
            turn.changes.failed = True
            turn.whisper(APOLOGY)
            if event.signal:  # Its timer would only ring and fail again.
                turn.room.quiz = turn.room.daily = None
                turn.room.schedules.clear()
        state, person = ROOM.dump(turn.room), learner if event.origin.user else None
        await self._commit(
            Step(event.origin, found, receipt, person, state, turn.changes, turn.room.wake_at)
        )

    async def _commit(self, step: Step) -> None:
        await self._store.commit(step)
        self._announce(step.changes)

    def _announce(self, changes: Changes) -> None:
        for listener in self.listeners:
            listener(changes)

    async def _own_step(self, event: Event, receipt: Receipt | None) -> Receipt | None:
        where = event.origin.dm if event.origin.channel else event.origin
        found = await self._store.records.load(where)
        resume = receipt.resume if receipt else None

        async def commit(state: str) -> None:
            nonlocal found, receipt
            changes = turn.changes
            # A signal about someone who has been erased must not bring them back.
            learner = None if event.signal and not found.learner else turn.learner
            if found.learner and learner:
                unprompted = changes.messages if event.signal is Signal.REMINDER_DUE else []
                changes.reminder = outcome_of(found.learner, learner, turn.now, unprompted)
            if event.signal is Signal.REMINDER_DUE and not (changes.reminder or changes.messages):
                return  # Another worker has seen to it, or it must wait.
            step = Step(where, found, receipt, learner, state, changes, turn.state.wake_at)
            await self._commit(step)
            found = step.stored
            then = changes.then
            receipt = Receipt(receipt.key, receipt.step + 1, then) if receipt and then else None
            turn.changes = Changes()

        async def flush() -> None:
            turn.changes.then = resume  # After a crash, the same action takes it up again.
            await commit(STATE.dump(turn.state))

        def begin() -> Turn:
            return Turn.begin(
                self.parts, event, found.learner, Random(self._chance.random()), flush
            )

        turn = begin()
        try:
            turn.resumed = resume is not None
            turn.state = STATE.load(found.state) if found.state else State()
            await (routing.perform(turn, resume) if resume else routing.respond(turn))
            state = STATE.dump(turn.state)
        except (StoreError, ConflictError):
            raise
        except Exception:
            log.exception("A turn failed, and was set aside")
            turn, state = begin(), found.state or STATE.dump(State())
            turn.changes.failed = True
            if not event.signal:
                turn.tell(APOLOGY)
        await commit(state)
        return receipt
