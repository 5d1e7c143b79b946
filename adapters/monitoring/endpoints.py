"""/healthz, /readyz and /metrics."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST

from adapters.monitoring.metrics import Metrics
from bot.store.database import StoreError
from bot.tutor import Tutor

log = logging.getLogger(__name__)

PORTS_TRIED = 16
READY_SECONDS = 3
LAST_PORT = 65535


@asynccontextmanager
async def serve_monitoring(
    tutor: Tutor, metrics: Metrics, serving: Callable[[], bool]
) -> AsyncIterator[int | None]:
    """Serve the endpoints while the block runs. Yield the port, or None if there is none."""

    async def health(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readiness(_: web.Request) -> web.Response:
        if not serving():
            raise web.HTTPServiceUnavailable(text="no platform is being served\n")
        try:
            await asyncio.wait_for(tutor.deps.store.queues.ping(), READY_SECONDS)
        except (StoreError, TimeoutError):
            raise web.HTTPServiceUnavailable(text="the database does not answer\n") from None
        return web.Response(text="ready\n")

    async def scrape(_: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=await metrics.exposition(), headers=headers)

    site, settings = web.Application(), tutor.deps.settings.monitoring
    site.add_routes(
        [web.get("/healthz", health), web.get("/readyz", readiness), web.get("/metrics", scrape)]
    )
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        yield await _listen(runner, settings.host, settings.port) if settings.enabled else None
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, first: int) -> int | None:
    """Bind the first free port, so that workers on one machine can share their settings."""
    for port in range(first, min(first + PORTS_TRIED, LAST_PORT + 1)):
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            cause = error
        else:
            bound: int = runner.addresses[0][1]
            log.info("Health and metrics are on %s, port %d", host, bound)
            return bound
    log.warning(
        "Going on without health and metrics: no port from %d on %s: %s", first, host, cause
    )
    return None
