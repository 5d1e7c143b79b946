"""Keeping a platform's sending within its limit, with live conversations ahead of reminders."""

import asyncio
import time
from collections import defaultdict

from bot.chat.events import Address
from bot.store.budgets import Budgets

BURST = 4
"""How many slots early a live message may go. A second can hold this many more than the rate."""


class Pacer:
    """Every message takes a slot from its token's budget, which all the workers share."""

    def __init__(self, budgets: Budgets, per_second: float, *, firm: bool) -> None:
        """Pace nothing if the rate is 0. Unless the limit is `firm`, only reminders wait."""
        self._budgets, self._firm = budgets, firm
        self._gap = per_second and 1 / per_second
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def live(self, to: Address) -> None:
        # A private reply goes by its interaction's own address, which has no share in the limit.
        if self._gap and not (to.channel and to.user):
            slot = await self._reserve(to)
            if self._firm:
                await asyncio.sleep(slot - BURST * self._gap - time.time())

    async def reminder(self, to: Address) -> None:
        if self._gap:
            # One slot at a time, so that a live message never has a queue of reminders before it.
            async with self._queues[_token(to)]:
                slot = await self._reserve(to)
                await asyncio.sleep(slot - time.time())

    async def _reserve(self, to: Address) -> float:
        # The way to a DM that has no route must be asked for first, and that counts too.
        requests = 2 if self._firm and not (to.channel or to.route) else 1
        return await self._budgets.reserve(_token(to), requests * self._gap)


def _token(to: Address) -> str:
    return f"{to.platform}:{to.workspace}"
