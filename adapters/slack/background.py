"""Work that continues after a request from Slack has been acknowledged."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from adapters.slack.web import API_ERRORS, error_code
from bot.store.database import StoreError

log = logging.getLogger(__name__)

T = TypeVar("T")


class BackgroundTasks:
    """Fire-and-forget tasks. Failures are logged, and shutdown waits for them."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    async def wait_idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self, grace_seconds: float) -> None:
        try:
            await asyncio.wait_for(self.wait_idle(), grace_seconds)
        except TimeoutError:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _on_done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, API_ERRORS):
            log.warning("A request to Slack failed: %s", error_code(error))
        elif error:
            unexpected = None if isinstance(error, StoreError) else error
            log.error("Work for Slack failed: %s", error, exc_info=unexpected)
