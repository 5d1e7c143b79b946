"""Carrying one platform's events to the tutor, and the tutor's messages back."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from enum import IntEnum

from adapters.relay.conversation_tasks import ConversationTasks
from adapters.relay.dispatcher import OutboxDispatcher
from adapters.relay.event_limiter import EventLimiter
from adapters.relay.throttle import IsExempt, SendThrottle
from bot.chat.events import Address, Event, Signal
from bot.chat.messages import Message
from bot.chat.platform import Platform
from bot.store.outbox import ClaimedMessage
from bot.store.steps import Changes
from bot.tutor import Clock, Tutor

log = logging.getLogger(__name__)

LOCK_SECONDS = 0.05
LEFT_OVER = timedelta(seconds=5)
NOT_STORED = "I couldn't save that, so it didn't count. Please try again in a moment."
"""What to tell someone whose event `submit` could not store."""
MAX_STARTS = 5
"""An event that this many processes have begun, and none has finished, is what kills them."""


class SubmitResult(IntEnum):
    """What became of a submitted event. It is true if it is this worker's to acknowledge."""

    DUPLICATE = 0
    NEW = 1
    REFUSED = 2


def wall_clock() -> datetime:
    return datetime.now(UTC)


class Relay:
    """An adapter calls `submit`, and has its `send` called. The rest is done for it here."""

    def __init__(
        self,
        tutor: Tutor,
        platform: Platform,
        clock: Clock = wall_clock,
        *,
        claim_seconds: float | None = None,
        throttle_edits: bool = True,
        strict_limit: bool = False,
        is_exempt: IsExempt | None = None,
        merge: bool = False,
    ) -> None:
        self.tutor, self.platform, self.clock = tutor, platform, clock
        self._store = store = tutor.deps.store
        per_second = dict(tutor.deps.settings.pace).get(platform.name, 0)
        self._dispatcher = OutboxDispatcher(
            store.outbox,
            platform,
            SendThrottle(store.rate_limiter, per_second, strict=strict_limit, is_exempt=is_exempt),
            self._signal,
            self._overdue,
            claim_seconds=claim_seconds,
            throttle_edits=throttle_edits,
            merge=merge,
        )
        self._incoming = ConversationTasks(self._handle)
        self._outgoing = ConversationTasks(self._deliver)
        self._begun: set[str] = set()
        self.limiter = EventLimiter(tutor.deps.settings.limits, local=platform.name == "local")
        self.observe_turn_seconds: Callable[[float], None] = lambda seconds: None
        """Told how long each turn took."""
        tutor.listeners.append(self._committed)

    @property
    def name(self) -> str:
        return self.platform.name

    @property
    def shared(self) -> bool:
        """Whether other workers may handle what this one stores, and send the replies."""
        return self._store.database.shared

    async def submit(self, event: Event, upload: bytes | None = None) -> SubmitResult:
        """Store an event and its file, if it is within the limits. It may then be acknowledged."""
        if refusal := self.limiter.check(event):
            if reply := self.limiter.refuse(event, refusal):
                await self._store.queues.add_refusal(reply)
                self._outgoing.wake(reply.to.audience)
            return SubmitResult.REFUSED
        event, upload = self.limiter.truncate(event, upload)
        if upload is not None:
            await self._store.inbox.attach(event, upload)
            kept = self.tutor.deps.settings.limits.waiting_files
            await self._store.queues.trim_uploads(event.origin, kept)
        if (new := await self._store.inbox.accept(event)) or not self.shared:
            self._incoming.wake(event.origin.conversation)
        if not new:
            self.limiter.discount_duplicate(event)
        return SubmitResult(new)

    async def refresh_queue_lengths(self) -> None:
        """Tell the limiter how long the queues are, over all the workers."""
        self.limiter.set_queue_lengths(*await self._store.queues.waiting(self.name))

    async def sweep(self, only: Address | None = None) -> None:
        """Take up what a crash, a failed send or a busy worker has left waiting."""
        unhandled = await self._store.inbox.conversations_waiting(self.name)
        if only is None:
            unhandled = list(await self._store.database.unlocked(unhandled))
        unsent = await self._store.outbox.conversations_waiting(self.name)
        for conversations, tasks in ((unhandled, self._incoming), (unsent, self._outgoing)):
            for conversation in conversations:
                if only is None or conversation in (only.conversation, only.audience):
                    tasks.wake(conversation)

    async def ready_for_reminder(self) -> None:
        await self._dispatcher.wait_for_capacity()

    async def wait_idle(self, at: Address | None = None) -> None:
        """Wait until nothing is being handled or sent, for one audience or for any."""
        coming, going = (at.conversation, at.audience) if at else (None, None)
        while busy := self._incoming.running(coming) + self._outgoing.running(going):
            await asyncio.wait(busy)

    async def wait_handled(self, at: Address) -> None:
        """Wait until a conversation's events are committed. Their replies may not yet be sent."""
        while busy := self._incoming.running(at.conversation):
            await asyncio.wait(busy)

    def pop_error(self) -> Exception | None:
        """Return the last error that put work off, if there has been one since the last call."""
        fault = self._incoming.last_error or self._outgoing.last_error
        self._incoming.last_error = self._outgoing.last_error = None
        return fault

    async def close(self, grace_seconds: float = 10) -> None:
        """Finish the work in hand. Whatever takes too long stays stored for the next start."""
        try:
            await asyncio.wait_for(self.wait_idle(), grace_seconds)
        except TimeoutError:
            log.warning("Some work on %s is left for the next start", self.name)
        finally:
            self.tutor.listeners.remove(self._committed)
            unfinished = self._incoming.running() + self._outgoing.running()
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    def _committed(self, changes: Changes) -> None:
        self.limiter.on_commit(changes)
        for message in changes.messages:
            if message.to.platform == self.name:
                self._outgoing.wake(message.to.audience)
        for event in changes.events:
            if event.origin.platform == self.name:
                self._incoming.wake(event.origin.conversation)

    async def _deliver(self, audience: str) -> None:
        await self._dispatcher.deliver(audience)

    async def _handle(self, conversation: str) -> None:
        while True:
            async with self._store.database.lock(conversation) as mine:
                waiting = await self._store.inbox.waiting(conversation)
                if mine or not waiting:
                    for event in waiting:
                        await self._take(event)
                    return
            # The worker that has it may have read the inbox before our event came.
            await asyncio.sleep(LOCK_SECONDS)

    async def _take(self, event: Event) -> None:
        # Once a process, so that an outage, however long, sets nothing aside.
        if self.clock() - event.at > LEFT_OVER and event.id not in self._begun:
            starts = await self._store.inbox.count_attempt(event)
            self._begun.add(event.id)
            if starts > MAX_STARTS:
                log.error("An event outlived %d processes, and is set aside", MAX_STARTS)
                await self.tutor.fail_event(event)
        began = time.perf_counter()
        await self.tutor.handle(event)
        self.observe_turn_seconds(time.perf_counter() - began)
        self._begun.discard(event.id)

    async def _signal(self, about: Message, signal: Signal) -> None:
        name = f"{signal}:{about.key}"
        await self.submit(Event(name, self.clock(), about.to, about.key, signal=signal))

    def _overdue(self, claimed: ClaimedMessage) -> bool:
        return claimed.expires is not None and claimed.expires < self.clock()
