"""Carrying one platform's events to the tutor, and the tutor's messages back."""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, datetime

from adapters.relay.lanes import Lanes
from bot.chat.events import Address, Event, Signal
from bot.chat.platform import BusyError, Platform, UnreachableError
from bot.store.outbox import Parcel
from bot.store.steps import Changes
from bot.tutor import Tutor

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]

SEND_SECONDS = 45
MAX_ATTEMPTS = 8
AT_ONCE = 20
EDIT_SECONDS = 2.0
"""The least gap after an edit in a channel. Edits that pile up meanwhile are merged."""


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
        claim_seconds: float = SEND_SECONDS + 5,
        paced: bool = True,
    ) -> None:
        self.tutor, self.platform, self.clock = tutor, platform, clock
        self._store, self._claim_seconds = tutor.parts.store, claim_seconds
        self._paced = paced
        self._incoming, self._outgoing = Lanes(self._handle), Lanes(self._deliver)
        self._sending = asyncio.Semaphore(AT_ONCE)
        tutor.listeners.append(self._committed)

    async def submit(self, event: Event, upload: bytes | None = None) -> bool:
        """Store an event and its file, and tell whether it is new. It may then be acknowledged."""
        if upload is not None:
            await self._store.inbox.attach(event, upload)
        new = await self._store.inbox.accept(event)
        self._incoming.wake(event.origin.conversation)
        return new

    async def sweep(self, only: Address | None = None) -> None:
        """Take up what a crash, a failed send or another process has left waiting."""
        for box, lanes in (
            (self._store.inbox, self._incoming),
            (self._store.outbox, self._outgoing),
        ):
            for conversation in await box.conversations_waiting(self.platform.name):
                if only is None or conversation in (only.conversation, only.audience):
                    lanes.wake(conversation)

    async def settled(self, at: Address | None = None) -> None:
        """Wait until nothing is being handled or sent, for one audience or for any."""
        coming, going = (at.conversation, at.audience) if at else (None, None)
        while busy := self._incoming.busy(coming) + self._outgoing.busy(going):
            await asyncio.wait(busy)

    def take_fault(self) -> Exception | None:
        """Return the last error that put work off, if there has been one since the last call."""
        fault = self._incoming.fault or self._outgoing.fault
        self._incoming.fault = self._outgoing.fault = None
        return fault

    async def close(self, patience: float = 10) -> None:
        """Finish the work in hand. Whatever takes too long stays stored for the next start."""
        try:
            await asyncio.wait_for(self.settled(), patience)
        except TimeoutError:
            log.warning("Some work on %s is left for the next start", self.platform.name)
        finally:
            self.tutor.listeners.remove(self._committed)
            unfinished = self._incoming.busy() + self._outgoing.busy()
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    def _committed(self, changes: Changes) -> None:
        for message in changes.messages:
            if message.to.platform == self.platform.name:
                self._outgoing.wake(message.to.audience)
        for event in changes.events:
            if event.origin.platform == self.platform.name:
                self._incoming.wake(event.origin.conversation)

    async def _handle(self, conversation: str) -> None:
        for event in await self._store.inbox.waiting(conversation):
            await self.tutor.handle(event)

    async def _deliver(self, conversation: str) -> None:
        while True:
            async with self._sending:
                parcel = await self._store.outbox.claim(conversation, self._claim_seconds)
                if not parcel or not await self._send(parcel):
                    return
            if self._paced and parcel.message.replaces and not parcel.message.to.user:
                await asyncio.sleep(EDIT_SECONDS)

    async def _send(self, parcel: Parcel) -> bool:
        """Try one message, and tell whether the way is clear for the next."""
        outbox, message = self._store.outbox, parcel.message
        try:
            async with asyncio.timeout(SEND_SECONDS):
                reference = await self.platform.send(message, parcel.earlier)
        except UnreachableError as error:
            log.info("An audience on %s cannot be reached: %s", self.platform.name, error)
            await outbox.give_up_on(parcel)
            if not (message.to.channel and message.to.user) and not parcel.parting:
                signal = Event(message.key, self.clock(), message.to, signal=Signal.UNREACHABLE)
                await self.submit(signal)
        except BusyError as busy:
            await outbox.postpone(parcel, busy.seconds, counts=False)
            return False
        except Exception as error:
            log.warning("Sending on %s failed: %r", self.platform.name, error)
            if parcel.attempts < MAX_ATTEMPTS:
                await outbox.postpone(parcel, 2.0**parcel.attempts, counts=True)
                return False
            await outbox.settle(parcel, "failed")
        else:
            await outbox.settle(parcel, "sent", reference)
        return True
