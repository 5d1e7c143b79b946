"""The interactions being answered just now, so that the way in and the way out can keep in step.

Losing these in a restart loses no message: the token that a reply needs is stored with it.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field


@dataclass
class Exchange:
    """How the answering of one interaction is going."""

    user: str
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    replied: bool = False
    dm_closed: bool = False


class Exchanges:
    """The open exchanges, by their interaction's token."""

    def __init__(self, *, shared: bool = False) -> None:
        self._shared = shared
        self._open: dict[str, Exchange] = {}

    def __contains__(self, token: str) -> bool:
        return token in self._open

    def may_be_elsewhere(self, token: str | None) -> bool:
        """Tell whether another worker may be about to acknowledge an interaction."""
        return self._shared and token not in self._open

    @contextmanager
    def opened(self, token: str, user: str) -> Iterator[Exchange]:
        exchange = self._open[token] = Exchange(user)
        try:
            yield exchange
        finally:
            exchange.acknowledged.set()
            del self._open[token]

    async def acknowledged(self, token: str) -> None:
        """Wait until a reply may be sent: Discord refuses one that overtakes the first response."""
        if exchange := self._open.get(token):
            await exchange.acknowledged.wait()

    def note_reply(self, token: str) -> None:
        if exchange := self._open.get(token):
            exchange.replied = True

    def note_closed_dm(self, user: str) -> None:
        for exchange in self._open.values():
            exchange.dm_closed |= exchange.user == user
