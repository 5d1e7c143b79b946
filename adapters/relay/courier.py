"""The way out: claiming each stored message, sending it, and recording how that went."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from adapters.relay.pacing import Pacer
from bot.chat.events import Signal
from bot.chat.messages import Message
from bot.chat.platform import BusyError, Platform, UnreachableError
from bot.store.database import StoreError
from bot.store.outbox import Outbox, Parcel

log = logging.getLogger(__name__)

SEND_SECONDS = 45
MAX_ATTEMPTS = 8
FIRST_RETRY_SECONDS = 2.0
AT_ONCE = 100
REMINDERS_AT_ONCE = 200
REMINDERS_AHEAD = 3
"""How many reminders are written before there is a slot to send them in."""
CROWDED_SECONDS = 10
EDIT_SECONDS = 2.0
"""The least gap after an edit in a channel. Edits that pile up meanwhile are merged."""


class Courier:
    """Delivers one platform's messages. Reminders have their own places, and go second."""

    def __init__(
        self,
        outbox: Outbox,
        platform: Platform,
        pacer: Pacer,
        signal: Callable[[Message, Signal], Awaitable[None]],
        overdue: Callable[[Parcel], bool],
        *,
        claim_seconds: float | None,
        spaces_edits: bool,
    ) -> None:
        self._outbox, self._platform, self._pacer = outbox, platform, pacer
        self._signal, self._overdue, self._spaces_edits = signal, overdue, spaces_edits
        self._claim_seconds = SEND_SECONDS * 1.1 if claim_seconds is None else claim_seconds
        self._places = asyncio.Semaphore(AT_ONCE)
        self._reminders = self._unpaced = 0
        self._moved = asyncio.Event()

    async def room(self) -> None:
        """Wait until one more reminder could be sent at once, or very nearly."""
        while self._unpaced >= REMINDERS_AHEAD or self._reminders >= REMINDERS_AT_ONCE // 2:
            self._moved.clear()
            await self._moved.wait()

    async def deliver(self, audience: str) -> None:
        """Send an audience's messages in order, until none is left or one has to wait."""
        while True:
            async with self._places:
                parcel = await self._outbox.claim(audience, self._claim_seconds)
                if not parcel or not (parcel.expires or await self._send(parcel)):
                    return
            if parcel.expires and not await self._remind(parcel):
                return
            if self._spaces_edits and parcel.message.replaces and not parcel.message.to.user:
                await asyncio.sleep(EDIT_SECONDS)
            if parcel.last:  # Whoever has queued another since will see to it, or a sweep will.
                return

    async def _remind(self, parcel: Parcel) -> bool:
        if self._overdue(parcel):
            await self._signal(parcel.message, Signal.UNSENT)
            await self._outbox.settle(parcel, "expired")
            return True
        if self._reminders >= REMINDERS_AT_ONCE:
            await self._outbox.postpone(parcel, CROWDED_SECONDS, counts=False)
            return False
        self._reminders += 1
        try:
            return await self._send(parcel)
        finally:
            self._reminders -= 1
            self._moved.set()

    async def _send(self, parcel: Parcel) -> bool:
        """Try one message, and tell whether the way is clear for the next."""
        outbox, message, name = self._outbox, parcel.message, self._platform.name
        try:
            # All within the claim, or another worker would send it too.
            async with asyncio.timeout(SEND_SECONDS):
                await self._slot(parcel)
                reference = await self._platform.send(message, parcel.earlier)
        except UnreachableError as error:
            log.info("An audience on %s cannot be reached: %s", name, error)
            await outbox.give_up_on(parcel)
            if not (message.to.channel and message.to.user) and not parcel.parting:
                await self._signal(message, Signal.UNREACHABLE)
        except BusyError as busy:
            await outbox.postpone(parcel, busy.seconds, counts=False)
            return False
        except StoreError:
            await outbox.postpone(parcel, FIRST_RETRY_SECONDS, counts=False)
            raise
        except Exception as error:
            return await self._failed(parcel, error)
        else:
            await self._record(parcel, reference)
        return True

    async def _slot(self, parcel: Parcel) -> None:
        if not parcel.expires:
            await self._pacer.live(parcel.message.to)
            return
        self._unpaced += 1
        try:
            await self._pacer.reminder(parcel.message.to)
        finally:
            self._unpaced -= 1
            self._moved.set()

    async def _failed(self, parcel: Parcel, error: Exception) -> bool:
        name = self._platform.name
        if parcel.attempts < MAX_ATTEMPTS:
            log.warning("Sending on %s failed: %r", name, error)
            wait = FIRST_RETRY_SECONDS * 2 ** (parcel.attempts - 1)
            await self._outbox.postpone(parcel, wait, counts=True)
            return False
        log.error("A message on %s always fails, and is set aside: %r", name, error)
        if parcel.expires:
            await self._signal(parcel.message, Signal.UNSENT)
        await self._outbox.settle(parcel, "failed")
        return True

    async def _record(self, parcel: Parcel, reference: str) -> None:
        """Outlast a short outage: a delivery that is not recorded is made again."""
        for _ in range(int(self._claim_seconds)):
            try:
                await self._outbox.settle(parcel, "sent", reference)
                return
            except StoreError:
                await asyncio.sleep(1)
        await self._outbox.settle(parcel, "sent", reference)
