"""`tutorbot serve`: every platform whose token is set, with the scheduler."""

import asyncio
import logging
import os
import signal
from argparse import Namespace
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol

from adapters.cli.wiring import open_tutor
from adapters.monitoring.endpoints import serve_monitoring
from adapters.monitoring.logs import json_lines_only
from adapters.monitoring.metrics import Metrics
from adapters.relay.relay import Relay
from adapters.relay.scheduler import run_scheduler
from bot.config import Settings, SetupError
from bot.tutor import Tutor

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Connection(Protocol):
    """A logged-in platform. The context manager that yields it drains it on exit."""

    @property
    def relay(self) -> Relay: ...

    @property
    def welcome(self) -> str:
        """One line that tells the operator how people can reach the tutor."""

    async def listen(self) -> None:
        """Receive events until cancelled. Raise `SetupError` if the platform rejects us."""


@dataclass(frozen=True)
class Service:
    """A platform. Its module has `connected(tutor, *tokens)`, and is imported only if needed."""

    name: str
    variables: tuple[str, ...]
    module: str
    guide: str
    disabled_by: str = ""
    """If this variable is set, the service is off: two modes would share one outbox."""

    @property
    def platform(self) -> str:
        return "web" if self is WEB else self.module.split(".")[1]

    @property
    def tokens(self) -> list[str]:
        disabled = self.disabled_by and env_value(self.disabled_by)
        return ["" if disabled else env_value(name) for name in self.variables]

    @property
    def requirements(self) -> str:
        return f"{' and '.join(self.variables)} for {self.name} (see {self.guide})"

    def connected(self, tutor: Tutor) -> AbstractAsyncContextManager[Connection]:
        if not all(self.tokens):
            raise SetupError(f"set {self.requirements}")
        connect = import_module(self.module).connected
        connection: AbstractAsyncContextManager[Connection] = connect(tutor, *self.tokens)
        return connection


SERVICES = (
    Service("Discord", ("DISCORD_TOKEN",), "adapters.discord.client", "docs/discord.md"),
    Service(
        "Slack",
        ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"),
        "adapters.slack.socket_mode",
        "docs/slack.md",
    ),
    Service(
        "Slack over HTTP",
        ("SLACK_SIGNING_SECRET", "SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"),
        "adapters.slack.http_mode",
        "docs/slack.md",
        disabled_by="SLACK_APP_TOKEN",
    ),
)
WEB = Service("The web", (), "adapters.cli.site", "docs/web.md")

Greeter = Callable[[Connection], Awaitable[str]]


async def serve(settings: Settings, _: Namespace) -> None:
    """Run until a stop signal. If every platform fails, raise the last one's error."""
    enabled = [service for service in SERVICES if any(service.tokens)]
    enabled += [WEB] if settings.web.enabled else []
    if not enabled:
        requirements = ", or ".join(service.requirements for service in SERVICES)
        raise SetupError(f"no token is set; run `tutorbot setup`, or in .env set {requirements}")
    await run_services(settings, enabled)


async def run_services(
    settings: Settings, enabled: Sequence[Service], greet: Greeter | None = None
) -> None:
    """Run some platforms with the scheduler. `greet` takes the place of each one's welcome."""
    with json_lines_only(), _stop_signal() as stop:
        async with open_tutor(settings) as tutor:
            tutor.deps.sandbox.warm_up()
            relays: list[Relay] = []
            metrics = Metrics(tutor, {service.platform for service in enabled}, relays)
            async with serve_monitoring(tutor, metrics, lambda: bool(relays) and not stop.done()):
                running = [
                    asyncio.create_task(_run(s, tutor, relays, metrics, greet), name=s.name)
                    for s in enabled
                ]
                try:
                    async with run_scheduler(tutor, relays):
                        await _supervise(set(running), stop)
                finally:
                    for task in running:
                        task.cancel()
                    await asyncio.gather(*running, return_exceptions=True)


def env_value(name: str) -> str:
    """Return an environment variable without the spaces round it, or "" if it is not set."""
    return os.environ.get(name, "").strip()


async def _run(
    service: Service, tutor: Tutor, relays: list[Relay], metrics: Metrics, greet: Greeter | None
) -> None:
    async with service.connected(tutor) as connection:
        print(await greet(connection) if greet else connection.welcome, flush=True)
        await tutor.deps.memory.ready()
        metrics.time_turns(connection.relay)
        relays.append(connection.relay)
        try:
            await connection.listen()
        finally:
            relays.remove(connection.relay)
    raise SetupError(f"{service.name} ended the connection; start again")


async def _supervise(running: set[asyncio.Task[None]], stop: asyncio.Future[None]) -> None:
    while not stop.done():
        await asyncio.wait([stop, *running], return_when=asyncio.FIRST_COMPLETED)
        for task in [task for task in running if task.done()]:
            running.remove(task)
            if not running:
                task.result()
            error = task.exception()
            unexpected = None if isinstance(error, SetupError) else error
            log.error("%s has stopped: %s", task.get_name(), error, exc_info=unexpected)


@contextmanager
def _stop_signal() -> Iterator[asyncio.Future[None]]:
    """Yield a future that the first signal completes. A second gets the default handling."""
    loop = asyncio.get_running_loop()
    stop: asyncio.Future[None] = loop.create_future()

    def remove_handlers() -> None:
        with suppress(NotImplementedError):
            for number in STOP_SIGNALS:
                loop.remove_signal_handler(number)

    def on_signal() -> None:
        remove_handlers()
        if not stop.done():
            stop.set_result(None)

    # Windows has no such handlers. There Ctrl-C cancels the command, which also drains it.
    with suppress(NotImplementedError):
        for number in STOP_SIGNALS:
            loop.add_signal_handler(number, on_signal)
    try:
        yield stop
    finally:
        remove_handlers()
