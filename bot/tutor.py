"""The tutor's two doors: `handle` for what people do, and `tick` for the passing of time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from datetime import datetime
from functools import partial
from random import Random
from typing import Protocol

from bot.actions.codec import decode
from bot.chat.events import Address, Event, Signal
from bot.chat.messages import Block, Kind, Message
from bot.conversation.turn import ChannelTurn, Turn
from bot.dispatch.channel import channel_action
from bot.dispatch.dispatcher import dispatch
from bot.dispatch.screens import APOLOGY
from bot.reminders.outcomes import outcome_of
from bot.services import corrections, refitting, rewinding
from bot.services.unit_of_work import Dependencies, UnitOfWork, new_id
from bot.store.database import LOW_PRIORITY, ConflictError, RejectedError, StoreError
from bot.store.inbox import EventProgress
from bot.store.records import ConversationSnapshot
from bot.store.steps import Changes, Step

log = logging.getLogger(__name__)

MAX_CONFLICTS = 50
RECHECKS_AT_ONCE = 60

Clock = Callable[[], datetime]


class Outlet(Protocol):
    """A platform that a tick writes to."""

    @property
    def name(self) -> str: ...

    async def ready_for_reminder(self) -> None:
        """Wait until one more reminder could be sent without holding up replies."""


class Tutor:
    """Loads a conversation, has a step worked out, commits it, and retries after a conflict."""

    def __init__(self, deps: Dependencies, rng: Random) -> None:
        self.deps = deps
        self.listeners: list[Callable[[Changes], None]] = []
        """Each is told of every step that has been committed."""
        self._store, self._rng = deps.store, rng
        self._running: set[str] = set()
        self._has_rechecks = False

    async def handle(self, event: Event) -> None:
        """Take an event through all of its steps. Handling it again finishes what was left."""
        if (progress := await self._store.inbox.progress(event)) is None:
            await self._store.inbox.accept(event)
            progress = await self._store.inbox.progress(event)
        try:
            await self._run_steps(event, progress)
        except Exception as error:
            if _is_outage(error):
                raise
            log.exception("An event cannot be committed, and is set aside")
            await self.fail_event(event)
        await self._recheck_some()

    async def follow_up(self, changes: Changes) -> None:
        """Send and handle what was committed outside any turn, as by a teacher's page."""
        self._announce(changes)
        await self._recheck_some()

    async def tick(
        self,
        clock: Clock,
        outlets: Collection[Outlet],
        stop: asyncio.Event | None = None,
        *,
        timers_only: bool = False,
    ) -> None:
        """Run timers, apply corrections, remind whoever is due, and refit forgetting.

        A peak of reminders can take many minutes, so ticks may overlap. Each skips the parts that
        an earlier one is still doing. Setting `stop` ends the reminders early.
        """
        await self._unless_running("timers", partial(self._run_timers, clock(), outlets))
        await self._unless_running("rechecks", self._recheck_all)
        if timers_only:
            return
        reminding = (
            self._unless_running(f"remind {each.name}", partial(self._remind, clock, each, stop))
            for each in outlets
        )
        for result in await asyncio.gather(*reminding, return_exceptions=True):
            if isinstance(result, BaseException):
                raise result
        await self._unless_running("refit", self._refit)

    async def fail_event(self, event: Event) -> None:
        """Give up on an event, so that those behind it can be handled."""
        sorry = Message(new_id(), event.origin, (Block(Kind.NOTICE, APOLOGY),))
        changes = Changes(messages=[] if event.signal else [sorry], failed=True)
        await self._store.fail_event(event, changes.messages)
        self._announce(changes)

    async def _run_steps(self, event: Event, progress: EventProgress | None) -> None:
        conflicts = 0
        while progress and not progress.handled:
            try:
                progress = await self._step(event, progress)
            except ConflictError:
                if (conflicts := conflicts + 1) > MAX_CONFLICTS:
                    raise
                progress = await self._store.inbox.progress(event)

    async def _step(self, event: Event, progress: EventProgress | None) -> EventProgress | None:
        """Work out and commit one step, and return the event's progress if another step follows."""
        resume = progress.next_action if progress else None
        for_channel = None if resume else await channel_action(self._store, event)
        address = event.origin.dm if event.origin.channel and not for_channel else event.origin
        snapshot = await self._store.records.load(address)
        rewinding.warn_if_ahead(snapshot.learner, event.at)

        def begin() -> Turn | ChannelTurn:
            work = UnitOfWork.begin(self.deps, snapshot.learner, event.at, address.platform)
            return (ChannelTurn if for_channel else Turn)(work, event, Random(self._rng.random()))

        async def commit(state: str | None, wake_at: datetime | None) -> None:
            nonlocal snapshot, progress
            changes, learner = turn.work.changes, turn.work.learner
            if not for_channel and not _account_for_reminder(turn.work, snapshot, event):
                return
            # A signal about someone who has been erased must not bring them back.
            exists = event.origin.user and (snapshot.learner or not event.signal)
            step = Step(
                address, snapshot, progress, learner if exists else None, state, changes, wake_at
            )
            await self._store.commit(step)
            self._announce(changes)
            snapshot, turn.work.changes, then = step.next_snapshot, Changes(), changes.next_action
            progress = (
                EventProgress(progress.key, progress.step + 1, then) if progress and then else None
            )

        async def checkpoint() -> None:
            # After a crash, the same action takes it up again.
            turn.work.changes.next_action = resume
            await commit(*turn.dump_state())

        turn = begin()
        try:
            if snapshot.state:
                turn.load_state(snapshot.state)
            await dispatch(turn, decode(resume) if resume else for_channel, checkpoint)
            state: tuple[str | None, datetime | None] = turn.dump_state()
        except (StoreError, ConflictError):
            raise
        except Exception:
            log.exception("A turn failed, and was set aside")
            turn = begin()
            turn.work.changes.failed = True
            state = turn.stop_timers(snapshot.state) if event.signal else (None, None)
            if not event.signal:
                turn.reply(APOLOGY)
        await commit(*state)
        return progress

    def _announce(self, changes: Changes) -> None:
        self._has_rechecks |= changes.queues_rechecks
        for listener in self.listeners:
            listener(changes)

    async def _unless_running(self, name: str, job: Callable[[], Awaitable[None]]) -> None:
        if name not in self._running:
            self._running.add(name)
            try:
                await job()
            finally:
                self._running.remove(name)

    async def _run_timers(self, now: datetime, outlets: Collection[Outlet]) -> None:
        for address in await self._store.records.due_timers([each.name for each in outlets], now):
            # An answer that came in time must be counted first, and its own turn minds the timer.
            if not await self._store.inbox.waiting(address.conversation):
                await self._run_signal(Event("", now, address, signal=Signal.TIMER))

    async def _remind(self, clock: Clock, outlet: Outlet, stop: asyncio.Event | None) -> None:
        """Remind everyone who is due, writing each reminder only when it can be sent."""
        async for address, signal in self._due(outlet.name, clock):
            await outlet.ready_for_reminder()
            if stop and stop.is_set():
                return
            token = LOW_PRIORITY.set(True)
            try:
                await self._run_signal(Event("", clock(), address, signal=signal))
            finally:
                LOW_PRIORITY.reset(token)

    async def _due(self, platform: str, clock: Clock) -> AsyncIterator[tuple[Address, Signal]]:
        # Classes go first, so that a due date takes the day's one reminder.
        for address in await self._store.classes.awake(platform, clock()):
            yield address, Signal.CLASS
        async for address in self._store.reminders.due(platform, clock()):
            yield address, Signal.REMINDER_DUE

    async def _recheck_some(self) -> None:
        """Start on records that have just been queued, so that a small class's are done at once."""
        if self._has_rechecks:
            self._has_rechecks = False
            await corrections.catch_up(self.deps, RECHECKS_AT_ONCE)

    async def _recheck_all(self) -> None:
        if await self._store.corrections.next_learner():
            async with self._store.database.lock("rechecks") as acquired:
                if acquired:
                    await corrections.catch_up(self.deps)

    async def _refit(self) -> None:
        async with self._store.database.lock("fitting") as acquired:
            if acquired:
                await refitting.refit(self._store.fit_queue)

    async def _run_signal(self, event: Event) -> None:
        """Run a timer or reminder. Skip it if the conversation is locked; the next tick retries."""
        try:
            async with self._store.database.lock(event.origin.conversation) as acquired:
                if acquired:
                    await self._step(event, None)
        except ConflictError:
            log.debug("A %s waits for the next tick: its conversation is mid-turn", event.signal)
        except Exception as error:
            if _is_outage(error):
                raise
            log.exception("A %s failed, and is passed over", event.signal)


def _account_for_reminder(work: UnitOfWork, before: ConversationSnapshot, event: Event) -> bool:
    """Note what a step did with a reminder that was due. Tell whether the step needs committing."""
    changes, is_reminder = work.changes, event.signal is Signal.REMINDER_DUE
    if before.learner:
        sent = changes.messages if is_reminder else []
        changes.reminder = outcome_of(before.learner, work.learner, work.now, sent)
    # With neither, another worker has seen to the reminder, or it must wait.
    return not is_reminder or bool(changes.reminder or changes.messages)


def _is_outage(error: Exception) -> bool:
    return isinstance(error, StoreError) and not isinstance(error, RejectedError)
