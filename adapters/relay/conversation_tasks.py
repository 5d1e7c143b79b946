"""Runs work concurrently across conversations, and serially within each."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.store.database import StoreError

log = logging.getLogger(__name__)


class ConversationTasks:
    """At most one task per conversation. Waking a running task makes it run once more."""

    def __init__(self, work: Callable[[str], Awaitable[None]]) -> None:
        self._work = work
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self.last_error: Exception | None = None
        """The last error that ended a task. Its work stays stored for the next sweep."""

    def wake(self, conversation: str) -> None:
        self._woken.add(conversation)
        if conversation not in self._tasks:
            self._tasks[conversation] = asyncio.create_task(self._run(conversation))

    def running(self, conversation: str | None = None) -> list[asyncio.Task[None]]:
        """Return the running task of one conversation, or of all."""
        if conversation is None:
            return list(self._tasks.values())
        return [self._tasks[conversation]] if conversation in self._tasks else []

    async def _run(self, conversation: str) -> None:
        try:
            while conversation in self._woken:
                self._woken.remove(conversation)
                await self._work(conversation)
        except Exception as error:
            self.last_error = error
            log.error("Work is put off: %s", error, exc_info=not isinstance(error, StoreError))
        finally:
            del self._tasks[conversation]
