"""The background work of a process that keeps running."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from adapters.relay.relay import Clock, Relay, wall_clock
from bot.chat.events import Address
from bot.store.database import StoreError
from bot.tutor import Tutor

log = logging.getLogger(__name__)

SWEEP_SECONDS = 1


@asynccontextmanager
async def scheduled(
    tutor: Tutor,
    relays: Collection[Relay],
    clock: Clock = wall_clock,
    only: Address | None = None,
) -> AsyncIterator[None]:
    """Tick, sweep, judge and mirror to Mem0 while the block runs. `relays` may change meanwhile.

    What is due lives in the database, so these jobs hold nothing that a restart could lose.
    """
    running: dict[str, asyncio.Task[None]] = {}

    async def tick() -> None:
        await tutor.tick(clock(), [relay.platform.name for relay in relays])

    async def ring() -> None:
        await tutor.ring(clock(), [relay.platform.name for relay in relays])

    async def sweep() -> None:
        for relay in list(relays):
            await relay.sweep(only)

    async def start(job: Callable[[], Awaitable[object]]) -> None:
        # The task is ours rather than APScheduler's, so that shutting down can wait for it.
        if job.__qualname__ not in running or running[job.__qualname__].done():
            running[job.__qualname__] = asyncio.create_task(_guarded(job))

    scheduler = AsyncIOScheduler(timezone="UTC", job_defaults={"misfire_grace_time": None})
    for job, seconds in (
        (tick, tutor.parts.settings.reminders.tick_seconds),
        (ring, SWEEP_SECONDS),
        (sweep, SWEEP_SECONDS),
        (tutor.parts.judge.catch_up, SWEEP_SECONDS),
        (tutor.parts.memory.catch_up, SWEEP_SECONDS),
    ):
        scheduler.add_job(start, "interval", [job], seconds=seconds, next_run_time=wall_clock())
    scheduler.add_job(start, args=[tutor.parts.model.warm_up])
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown(wait=False)
        await asyncio.sleep(0)
        if running:
            _, slow = await asyncio.wait(running.values(), timeout=5)
            for task in slow:
                task.cancel()
            await asyncio.gather(*slow, return_exceptions=True)


async def _guarded(job: Callable[[], Awaitable[object]]) -> None:
    try:
        await job()
    except Exception as error:
        log.error(
            "%s failed: %s", job.__qualname__, error, exc_info=not isinstance(error, StoreError)
        )
