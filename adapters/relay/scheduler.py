"""The background work of a process that keeps running."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from adapters.relay.relay import Clock, Relay, wall_clock
from adapters.relay.upkeep import tidy_if_due
from bot.chat.events import Address
from bot.store.database import Database, StoreError
from bot.tutor import Tutor

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]

STOP_SECONDS = 5
TIDY_SECONDS = 300
SWEEP_SECONDS = 1
SHARED_SWEEP_SECONDS = 0.25
"""A sweep is also how an idle worker finds what a busy one has stored."""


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
    parts, jobs = tutor.parts, _Jobs()
    start, database = jobs.start, parts.store.database

    async def tick() -> None:
        for relay in relays:
            start(
                f"Reminding on {relay.platform.name}", partial(relay.remind, clock, jobs.stopping)
            )
        start("Fitting", partial(_by_one_worker, database, "fitting", tutor.refit))

    async def sweep() -> None:
        for relay in relays:
            start(f"Sweeping {relay.platform.name}", partial(relay.sweep, only))

    async def chores() -> None:
        for relay in relays:
            start(f"Measuring {relay.platform.name}", relay.measure)
        start("Ringing", partial(tutor.ring, clock(), [relay.platform.name for relay in relays]))
        start("Judging", partial(_by_one_worker, database, "judging", parts.judge.catch_up))
        start("Mirroring", partial(_by_one_worker, database, "mirroring", parts.memory.catch_up))

    async def tidy() -> None:
        start("Pruning", partial(tidy_if_due, parts.store, parts.settings, wall_clock()))

    scheduler = AsyncIOScheduler(timezone="UTC", job_defaults={"misfire_grace_time": None})
    for job, seconds in (
        (tick, parts.settings.reminders.tick_seconds),
        (sweep, SHARED_SWEEP_SECONDS if database.shared else SWEEP_SECONDS),
        (chores, SWEEP_SECONDS),
    ):
        scheduler.add_job(job, "interval", seconds=seconds, next_run_time=wall_clock())
    scheduler.add_job(tidy, "interval", seconds=TIDY_SECONDS)
    start("Warming up", parts.model.warm_up)
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown(wait=False)
        await jobs.stop()


class _Jobs:
    """The tasks are ours rather than APScheduler's, so that shutting down can wait for them."""

    def __init__(self) -> None:
        self.stopping = asyncio.Event()
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, job: Job) -> None:
        """Start a job, unless its last run is still going."""
        idle = name not in self._running or self._running[name].done()
        if idle and not self.stopping.is_set():
            self._running[name] = asyncio.create_task(_guarded(name, job))

    async def stop(self) -> None:
        self.stopping.set()
        await asyncio.sleep(0)
        _, slow = await asyncio.wait(self._running.values(), timeout=STOP_SECONDS)
        for task in slow:
            task.cancel()
        await asyncio.gather(*slow, return_exceptions=True)


async def _by_one_worker(database: Database, name: str, job: Job) -> None:
    async with database.lock(name) as mine:
        if mine:
            await job()


async def _guarded(name: str, job: Job) -> None:
    try:
        await job()
    except Exception as error:
        log.error("%s failed: %s", name, error, exc_info=not isinstance(error, StoreError))
