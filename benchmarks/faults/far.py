"""What the fault run needs of a platform's far end, and of one that misbehaves on request."""

from collections import Counter
from collections.abc import Awaitable, Callable
from random import Random

from aiohttp import web

from bot.chat.events import Address
from tests.rig.stage import SeenButton


class FarEnd:
    """Where people type, press and read. Each kind also has a `screen`, as a `Stage` does."""

    def __init__(self) -> None:
        super().__init__()
        self.trouble: str | None = None
        self.met: Counter[str] = Counter()
        self.cursed: set[str] = set()
        """The people to whom every message is refused."""
        self.vouched_for: set[str] = set()
        """The presses whose acknowledgement said that they were stored."""

    @property
    def environment(self) -> dict[str, str]:
        """What a worker needs in order to connect."""
        raise NotImplementedError

    def address(self, name: str) -> Address:
        raise NotImplementedError

    def button_id(self, button: SeenButton) -> str:
        raise NotImplementedError

    def may_be_doubled(self, button: SeenButton) -> bool:
        """Tell whether a button came by a kind of request that the platform cannot deduplicate."""
        raise NotImplementedError

    async def type_text(self, name: str, text: str) -> None:
        """Write in the DM. Text that starts with a slash is sent as a command."""
        raise NotImplementedError

    async def tap(self, name: str, button: SeenButton) -> str:
        """Press a button, and return an id for the press."""
        raise NotImplementedError

    def drop_sockets(self) -> None:
        raise NotImplementedError


class Unreliable(FarEnd):
    """While `trouble` is set, half of the requests meet it. A loopback server mixes this in."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    async def _with_trouble(
        self,
        request: web.Request,
        serve: Callable[[web.Request], Awaitable[web.StreamResponse]],
        slow_down: web.Response,
    ) -> web.StreamResponse:
        trouble = self.trouble if self._rng.random() < 0.5 else None
        self.met.update([trouble] if trouble else [])
        if trouble == "429":
            return slow_down
        # Half of the other failures come after the request has taken effect.
        if not trouble or self._rng.random() < 0.5:
            try:
                response = await serve(request)
            except ConnectionError:
                return web.Response(status=400)  # Its worker was killed as it wrote.
        if trouble == "drop" and request.transport:
            request.transport.abort()
        return web.json_response({"message": "Oops"}, status=500) if trouble else response
