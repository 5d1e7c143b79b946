"""The background work of a process that keeps running."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from itertools import count

from adapters.relay.relay import Relay, wall_clock
from adapters.relay.retention import apply_retention_if_due
from adapters.relay.shutdown import finish_or_cancel
from bot.chat.events import Address
from bot.services import indexing
from bot.store.database import Database, StoreError
from bot.tutor import Clock, Tutor

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]

STOP_SECONDS = 5
PRUNE_SECONDS = 300
INDEX_SECONDS = 30
SWEEP_SECONDS = 1
SHARED_SWEEP_SECONDS = 0.25
"""A sweep is also how an idle worker finds what a busy one has stored."""


@asynccontextmanager
async def run_scheduler(
    tutor: Tutor, relays: Collection[Relay], clock: Clock = wall_clock, only: Address | None = None
) -> AsyncIterator[None]:
    """Run the tick and the other periodic jobs inside the block. `relays` may change meanwhile.

    What is due lives in the database, so these jobs hold nothing that a restart could lose.
    """
    from apscheduler.schedulers.asyncio import AsyncIOScheduler  # Not before the first prompt.

    deps, jobs, ticks = tutor.deps, _Jobs(), count()
    start, database = jobs.start, deps.store.database

    async def tick() -> None:
        start(f"Tick {next(ticks)}", partial(tutor.tick, clock, list(relays), jobs.stopping))

    async def sweep() -> None:
        for relay in relays:
            start(f"Sweeping {relay.name}", partial(relay.sweep, only))

    async def every_second() -> None:
        for relay in relays:
            start(f"Measuring {relay.name}", relay.refresh_queue_lengths)
        start("Running timers", partial(tutor.tick, clock, list(relays), timers_only=True))
        extract = deps.fact_extractor.process_queue
        start("Extracting facts", partial(_by_one_worker, database, "judging", extract))
        start("Syncing Mem0", partial(_by_one_worker, database, "mirroring", deps.memory.sync))

    async def prune() -> None:
        start("Pruning", partial(apply_retention_if_due, deps.store, deps.settings, wall_clock()))

    async def index() -> None:
        catch_up = partial(indexing.catch_up, deps)
        start("Indexing courses", partial(_by_one_worker, database, "indexing", catch_up))

    scheduler = AsyncIOScheduler(timezone="UTC", job_defaults={"misfire_grace_time": None})
    for job, seconds in (
        (tick, deps.settings.reminders.tick_seconds),
        (sweep, SHARED_SWEEP_SECONDS if database.shared else SWEEP_SECONDS),
        (every_second, SWEEP_SECONDS),
    ):
        scheduler.add_job(job, "interval", seconds=seconds, next_run_time=wall_clock())
    scheduler.add_job(prune, "interval", seconds=PRUNE_SECONDS)
    scheduler.add_job(index, "interval", seconds=INDEX_SECONDS)
    start("Loading the model", deps.model.warm_up)
    start("Loading the intents", deps.intents.warm_up)
    scheduler.start()
    try:
        yield
    finally:
        # Shutting down cancels any job that has yet to start, and logs that as an error.
        scheduler.pause()
        await jobs.stop()
        scheduler.shutdown(wait=False)


class _Jobs:
    """The tasks are ours rather than APScheduler's, so that shutting down can wait for them."""

    def __init__(self) -> None:
        self.stopping = asyncio.Event()
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, job: Job) -> None:
        """Start a job, unless its last run is still going."""
        if name not in self._running and not self.stopping.is_set():
            self._running[name] = task = asyncio.create_task(_log_errors(name, job))
            task.add_done_callback(lambda _: self._running.pop(name))

    async def stop(self) -> None:
        self.stopping.set()
        await asyncio.sleep(0)
        await finish_or_cancel(self._running.values(), STOP_SECONDS)


async def _by_one_worker(database: Database, name: str, job: Job) -> None:
    async with database.lock(name) as acquired:
        if acquired:
            await job()


async def _log_errors(name: str, job: Job) -> None:
    try:
        await job()
    except Exception as error:
        log.error("%s failed: %s", name, error, exc_info=not isinstance(error, StoreError))
