"""Sends queued grades to their platforms, and decides when to try a failed one again."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus

from adapters.lti.errors import LtiError, PlatformError
from adapters.lti.tool import Tool
from bot.store.database import LOW_PRIORITY, StoreError
from bot.store.grade_queue import Grade
from bot.store.resource_links import PLATFORM
from bot.store.store import Store
from bot.tutor import Clock

log = logging.getLogger(__name__)

POLL_SECONDS = 1
AT_ONCE = 4
"""For each platform."""
CLAIM = timedelta(minutes=2)
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=2), timedelta(hours=1)
MAX_ATTEMPTS = 180
"""About a week."""


class GradeSender:
    """One worker's sender. Each platform has its own task, so a slow one delays no other."""

    def __init__(self, store: Store, tool: Tool, clock: Clock) -> None:
        self._store, self._queue, self._tool, self._clock = store, store.grade_queue, tool, clock
        self._finding_columns = defaultdict[str, asyncio.Lock](asyncio.Lock)

    async def run(self) -> None:
        LOW_PRIORITY.set(True)
        tasks: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                with suppress(StoreError):  # The scheduler reports an outage.
                    for each in await self._queue.registrations_owed(self._clock()):
                        if each not in tasks or tasks[each].done():
                            tasks[each] = group.create_task(self._send_all(each))
                await asyncio.sleep(POLL_SECONDS)

    async def _send_all(self, registration: str) -> None:
        try:
            async with self._store.database.lock(f"grades {registration}") as acquired:
                while acquired and (
                    due := await self._queue.due(registration, self._clock(), AT_ONCE)
                ):
                    sending = (self._attempt(registration, each) for each in due)
                    for result in await asyncio.gather(*sending, return_exceptions=True):
                        if isinstance(result, BaseException):
                            raise result
        except Exception as error:
            log.error(
                "Sending grades failed: %s", error, exc_info=not isinstance(error, StoreError)
            )

    async def _attempt(self, registration: str, due: Grade) -> None:
        now = self._clock()
        if not (grade := await self._queue.claim(due, now, now + CLAIM)):
            return
        try:
            await self._send(registration, grade)
        except LtiError as error:
            log.warning("A grade did not reach its platform: %s", error)
            wait = min(FIRST_WAIT * 2 ** min(grade.attempts - 1, 20), LONGEST_WAIT)
            retries = (
                isinstance(error, PlatformError)
                and error.may_pass
                and grade.attempts < MAX_ATTEMPTS
            )
            await self._queue.settle(grade, str(error), self._clock() + wait if retries else None)
        else:
            await self._queue.settle(grade)

    async def _send(self, registration: str, grade: Grade) -> None:
        store, platforms = self._store, self._tool.platforms
        platform = await self._tool.registered(registration)
        accounts = await store.records.addresses(grade.learner)
        subject = next(
            (a.user for a in accounts if (a.platform, a.workspace) == (PLATFORM, registration)),
            None,
        )
        async with self._finding_columns[registration]:
            link = await store.resource_links.get(grade.link)
            assignment = await store.classes.assignment(link.assignment or "") if link else None
            if not (link and assignment and subject):
                raise LtiError("The student or the assignment is no longer in the course.")
            if not (column := link.line_item):
                column = await platforms.line_item(platform, link, assignment)
                await store.resource_links.set_line_item(link.id, column)
        try:
            await platforms.send_score(platform, column, subject, grade, assignment.points)
        except PlatformError as error:
            if error.answered == HTTPStatus.NOT_FOUND and link.line_item and link.line_items:
                await store.resource_links.set_line_item(link.id, None)  # The next try looks again.
                error.may_pass = True
            raise
