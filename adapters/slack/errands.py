"""Work that goes on after Slack has had its acknowledgement."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from adapters.slack.web import FAILURES, cause
from bot.store.database import StoreError

log = logging.getLogger(__name__)

T = TypeVar("T")


class Errands:
    """Tasks that nobody need wait for, but that stopping does."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    async def settled(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self, patience: float) -> None:
        try:
            await asyncio.wait_for(self.settled(), patience)
        except TimeoutError:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, FAILURES):
            log.warning("A request to Slack failed: %s", cause(error))
        elif error:
            unforeseen = None if isinstance(error, StoreError) else error
            log.error("Work for Slack failed: %s", error, exc_info=unforeseen)
