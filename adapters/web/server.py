"""Runs uvicorn in the tutor's own loop."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress

import uvicorn

from adapters.relay.relay import Relay
from adapters.web.app import AddOn, create_app
from adapters.web.context import Site
from adapters.web.hub import Hub
from adapters.web.push import Pusher
from bot.chat.events import Address
from bot.config import SetupError, WebSettings
from bot.services import sign_in
from bot.services.unit_of_work import open_session
from bot.store.database import StoreError
from bot.store.web_tokens import TokenKind
from bot.tutor import Clock, Tutor

BACKLOG = 1024
DRAIN_SECONDS = 4


class WebServer:
    """The web as a `Connection`."""

    def __init__(
        self, tutor: Tutor, clock: Clock, listener: socket.socket, add_ons: Sequence[AddOn]
    ) -> None:
        store, settings = tutor.deps.store, tutor.deps.settings.web
        pusher = Pusher(store, settings)
        hub = Hub(store.database, pusher)
        self.relay = Relay(tutor, hub, clock, throttle_edits=False)
        self.site, self._listener = Site(self.relay, hub, pusher), listener
        self._add_ons = add_ons
        host, self.port = listener.getsockname()[:2]
        self.url = (
            settings.public_url or f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
        )
        self.welcome = f"Web: listening on {host}, port {self.port}. Open {self.url}"

    async def link_for(self, person: Address) -> str:
        """Return a link that signs in as one of this machine's users."""
        async with open_session(self.site.deps, person, self.relay.clock()) as session:
            return sign_in.new_link(session.work, TokenKind.LOCAL, self.url)

    async def listen(self) -> None:
        config = uvicorn.Config(
            create_app(self.site, self._add_ons),
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=self.site.settings.proxies,
            backlog=BACKLOG,
            timeout_graceful_shutdown=DRAIN_SECONDS,
        )
        server, hub = _Uvicorn(config), self.site.hub
        running = asyncio.create_task(server.serve([self._listener]))
        beside = [asyncio.create_task(each.run(self.site)) for each in self._add_ons if each.run]
        beside.append(asyncio.create_task(self.site.deps.store.database.listen(hub.wake)))
        try:
            await asyncio.shield(running)
        finally:
            hub.close()
            for task in beside:
                task.cancel()
            server.should_exit = True
            await asyncio.wait([running, *beside])


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to `serve`, which stops every platform."""
        yield


@asynccontextmanager
async def serving(tutor: Tutor, add_ons: Sequence[AddOn], clock: Clock) -> AsyncIterator[WebServer]:
    """Take the port, or raise `SetupError`."""
    store = tutor.deps.store
    with _bind(tutor.deps.settings.web, shared=store.database.shared) as listener:
        server = WebServer(tutor, clock, listener, add_ons)
        tutor.listeners.append(server.site.hub.on_commit)
        try:
            await store.adapter_records.put(*sign_in.SITE_RECORD, server.url)
            yield server
        finally:
            await server.relay.close(DRAIN_SECONDS)
            tutor.listeners.remove(server.site.hub.on_commit)
            if not store.database.shared:
                with suppress(StoreError):
                    await store.adapter_records.take(*sign_in.SITE_RECORD)


def _bind(settings: WebSettings, *, shared: bool) -> socket.socket:
    host = "127.0.0.1" if settings.host == "localhost" else settings.host
    if not settings.public_url and host not in ("127.0.0.1", "::1"):
        raise SetupError(f"to listen on {host}, set `web.public_url`; see docs/web.md")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:  # Several workers on one machine can share the port.
        reuse = shared and hasattr(socket, "SO_REUSEPORT")
        listener = socket.create_server(
            (host, settings.port), family=family, backlog=BACKLOG, reuse_port=reuse
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        where = f"{host}, port {settings.port}"
        raise SetupError(f"cannot listen on {where}: {cause}; set --port or `web.port`") from None
    # asyncio sets this only on sockets of its own making. Without it a reply's body waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
