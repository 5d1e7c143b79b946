"""Outbox delivery: claim each stored message, send it, and record the result."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from adapters.relay.throttle import SendThrottle
from bot.chat.events import Signal
from bot.chat.messages import Message
from bot.chat.platform import BusyError, Platform, UnreachableError, UnsendableError
from bot.store.database import StoreError
from bot.store.outbox import ClaimedMessage, Outbox

log = logging.getLogger(__name__)

SEND_SECONDS = 45
MAX_ATTEMPTS = 8
FIRST_RETRY_SECONDS = 2.0
MAX_SENDS = 100
MAX_REMINDER_SENDS = 200
REMINDERS_AHEAD = 3
"""How many reminders may be written while they wait for a send slot."""
POSTPONE_SECONDS = 10
EDIT_SECONDS = 2.0
"""The minimum gap after an edit in a channel. Edits queued meanwhile are merged."""


class OutboxDispatcher:
    """Sends one platform's messages. Reminders have their own concurrency limit and go last."""

    def __init__(
        self,
        outbox: Outbox,
        platform: Platform,
        throttle: SendThrottle,
        signal: Callable[[Message, Signal], Awaitable[None]],
        overdue: Callable[[ClaimedMessage], bool],
        *,
        claim_seconds: float | None,
        throttle_edits: bool,
        merge: bool,
    ) -> None:
        self._merge = merge
        self._outbox, self._platform, self._throttle = outbox, platform, throttle
        self._signal, self._overdue, self._throttle_edits = signal, overdue, throttle_edits
        self._claim_seconds = SEND_SECONDS * 1.1 if claim_seconds is None else claim_seconds
        self._send_limit = asyncio.Semaphore(MAX_SENDS)
        self._reminders = self._awaiting_slot = 0
        self._capacity_freed = asyncio.Event()

    async def wait_for_capacity(self) -> None:
        """Wait until there is capacity to send another reminder."""
        while self._awaiting_slot >= REMINDERS_AHEAD or self._reminders >= MAX_REMINDER_SENDS // 2:
            self._capacity_freed.clear()
            await self._capacity_freed.wait()

    async def deliver(self, audience: str) -> None:
        """Send an audience's messages in order, until none is left or one has to wait."""
        while True:
            async with self._send_limit:
                claimed = await self._outbox.claim(audience, self._claim_seconds, merge=self._merge)
                if not claimed or not (claimed.expires or await self._send(claimed)):
                    return
            if claimed.expires and not await self._send_reminder(claimed):
                return
            if self._throttle_edits and claimed.message.replaces and not claimed.message.to.user:
                await asyncio.sleep(EDIT_SECONDS)
            if claimed.last_in_queue:  # A later message wakes this task again, or a sweep finds it.
                return

    async def _send_reminder(self, claimed: ClaimedMessage) -> bool:
        if self._overdue(claimed):
            await self._signal(claimed.message, Signal.UNSENT)
            await self._outbox.record_result(claimed, "expired")
            return True
        if self._reminders >= MAX_REMINDER_SENDS:
            await self._outbox.postpone(claimed, POSTPONE_SECONDS, counts=False)
            return False
        self._reminders += 1
        try:
            return await self._send(claimed)
        finally:
            self._reminders -= 1
            self._capacity_freed.set()

    async def _send(self, claimed: ClaimedMessage) -> bool:
        """Try to send one message. Return whether the next one may be sent."""
        outbox, message, name = self._outbox, claimed.message, self._platform.name
        try:
            # Finish before the claim expires, or another worker would send it too.
            async with asyncio.timeout(SEND_SECONDS):
                await self._wait_for_slot(claimed)
                reference = await self._platform.send(message, claimed.original_reference)
        except UnreachableError as error:
            log.info("An audience on %s cannot be reached: %s", name, error)
            await outbox.fail_conversation(claimed)
            if not (message.to.channel and message.to.user) and not claimed.delete_after_sending:
                await self._signal(message, Signal.UNREACHABLE)
        except BusyError as busy:
            await outbox.postpone(claimed, busy.seconds, counts=False)
            return False
        except StoreError:
            await outbox.postpone(claimed, FIRST_RETRY_SECONDS, counts=False)
            raise
        except Exception as error:
            return await self._retry_or_fail(claimed, error)
        else:
            await self._mark_sent(claimed, reference)
        return True

    async def _wait_for_slot(self, claimed: ClaimedMessage) -> None:
        if not claimed.expires:
            await self._throttle.wait_for_live_slot(claimed.message, claimed.original_reference)
            return
        self._awaiting_slot += 1
        try:
            await self._throttle.wait_for_reminder_slot(claimed.message.to)
        finally:
            self._awaiting_slot -= 1
            self._capacity_freed.set()

    async def _retry_or_fail(self, claimed: ClaimedMessage, error: Exception) -> bool:
        name = self._platform.name
        if claimed.attempts < MAX_ATTEMPTS and not isinstance(error, UnsendableError):
            log.warning("Sending on %s failed: %r", name, error)
            wait = FIRST_RETRY_SECONDS * 2 ** (claimed.attempts - 1)
            await self._outbox.postpone(claimed, wait, counts=True)
            return False
        log.error("A message on %s always fails, and is set aside: %r", name, error)
        if claimed.expires:
            await self._signal(claimed.message, Signal.UNSENT)
        await self._outbox.record_result(claimed, "failed")
        return True

    async def _mark_sent(self, claimed: ClaimedMessage, reference: str) -> None:
        """Mark a message as sent, retrying through a short outage so it is not sent twice."""
        for _ in range(int(self._claim_seconds)):
            try:
                await self._outbox.record_result(claimed, "sent", reference)
                return
            except StoreError:
                await asyncio.sleep(1)
        await self._outbox.record_result(claimed, "sent", reference)
