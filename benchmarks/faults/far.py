"""A loopback Discord that misbehaves on request, and notes what it acknowledged."""

import time
from collections import Counter
from random import Random

from aiohttp import web

from adapters.discord.receiver import NOT_STORED, STORE_SECONDS
from tests.rig.discord_loopback import Loopback, json_response

NONCE_SECONDS = 120
"""Discord says only "a few minutes"."""


class Unreliable(Loopback):
    """While `trouble` is set, half of the requests meet it."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self.trouble: str | None = None
        self.met: Counter[str] = Counter()
        self.cursed: set[str] = set()
        """Channels for which every message is refused."""
        self.vouched_for: set[str] = set()
        """The interactions whose acknowledgement said that they were stored."""
        self._rng, self._first_used = rng, {}

    def drop_gateways(self) -> None:
        for transport in list(self.transports.values()):
            transport.abort()

    async def _rest(self, request: web.Request) -> web.StreamResponse:
        parts = request.match_info["path"].split("/")
        if parts[0] == "channels" and parts[1] in self.cursed:
            return json_response(400, {"code": 50035, "message": "Invalid Form Body"})
        trouble = self.trouble if self._rng.random() < 0.5 else None
        self.met.update([trouble] if trouble else [])
        if trouble == "429":
            return json_response(429, {"message": "Slow down", "retry_after": 0.5, "global": False})
        # Half of the other failures come after the request has taken effect.
        if not trouble or self._rng.random() < 0.5:
            try:
                response = await super()._rest(request)
            except ConnectionError:
                return web.Response(status=400)  # Its worker was killed as it wrote.
        if trouble == "drop" and request.transport:
            request.transport.abort()
        return json_response(500, {"message": "Oops"}) if trouble else response

    def _carry_out(self, method: str, path: str, body: dict | None, files: list) -> object:
        if nonce := isinstance(body, dict) and body.get("nonce"):
            now = time.monotonic()
            if now - self._first_used.setdefault(nonce, now) > NONCE_SECONDS:
                self._nonces.pop(nonce, None)
            self.met.update(["repeat dropped by its nonce"] if nonce in self._nonces else [])
        reply = super()._carry_out(method, path, body, files)
        if path.startswith("/interactions/"):
            named = path.split("/")[2]
            # A later one is made to meet Discord's deadline, while the write is still under way.
            prompt = self._interactions[named].acknowledged.result() < STORE_SECONDS
            if prompt and NOT_STORED not in str(body):
                self.vouched_for.add(named)
        return reply
