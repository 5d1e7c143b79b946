"""Stores an incoming event durably without waiting for a call to Slack.

Most events go straight to the inbox. One that needs a file download or a user lookup is parked
in the database, and completed after it has been acknowledged.
"""

import asyncio
import logging
from dataclasses import dataclass, replace
from uuid import uuid4

from pydantic import TypeAdapter

from adapters.relay.relay import Relay
from adapters.slack.background import BackgroundTasks
from adapters.slack.directory import UserDirectory
from adapters.slack.downloads import DownloadError, download
from adapters.slack.events import PLATFORM
from adapters.slack.payloads import SharedFile
from adapters.slack.web import WebClients
from bot.chat.events import Event
from bot.chat.messages import Role, has_role
from bot.store.database import StoreError

log = logging.getLogger(__name__)

PARKED = "parked"
PARKED_SECONDS = 24 * 3600
RETRY_SECONDS = 5
ANSWER_ROLES = (Role.CHOICE, Role.FORM)


@dataclass(frozen=True)
class ParkedEvent:
    """An event that waits for a download, a user lookup or its sender's earlier events."""

    event: Event
    file: SharedFile | None


_PARKED = TypeAdapter(list[ParkedEvent])


class InboxWriter:
    """Writes events to the inbox, keeping each person's events in arrival order."""

    def __init__(
        self, relay: Relay, web: WebClients, directory: UserDirectory, background: BackgroundTasks
    ) -> None:
        self._relay, self._web = relay, web
        self._directory, self._background = directory, background
        self._store = relay.tutor.deps.store
        self._record_key = (PLATFORM, PARKED, uuid4().hex)
        """Each process has its own record, since several can share a database."""
        self._parked: dict[str, ParkedEvent] = {}
        self._last_task: dict[str, asyncio.Task[None]] = {}
        self._write_lock, self._dirty = asyncio.Lock(), False

    async def submit(self, event: Event, file: SharedFile | None = None) -> None:
        """Store an event, or raise `StoreError`."""
        unknown = not event.signal and not self._directory.has_sender(event)
        # Quiz answers are timed, come in bursts and need no rights, so they skip the lookup.
        answer = any(has_role(event.press or "", role) for role in ANSWER_ROLES)
        behind_another = event.origin.dm.conversation in self._last_task
        if file or behind_another or (unknown and not answer):
            await self._park(ParkedEvent(event, file))
            return
        if unknown:
            self._background.start(self._directory.look_up(event))
        await self._relay.submit(self._directory.with_sender_info(event))

    async def recover(self) -> None:
        """Take over other processes' parked events. If one is alive, the inbox drops duplicates."""
        records = self._store.adapter_records
        for key, body in (await records.of_kind(PLATFORM, PARKED)).items():
            await asyncio.gather(*map(self._park, _PARKED.validate_json(body)))
            await records.take(PLATFORM, PARKED, key)

    async def wait_handled(self, event: Event) -> None:
        """Wait until the tutor has handled a submitted event."""
        if last := self._last_task.get(event.origin.dm.conversation):
            await asyncio.wait([last])
        await self._relay.wait_idle(event.origin)

    def _park(self, parked: ParkedEvent) -> asyncio.Task[None]:
        """Queue an event behind its sender's others, and return the task that stores it."""
        self._parked[parked.event.id], self._dirty = parked, True
        sender, storing = parked.event.origin.dm.conversation, self._background.start(self._write())
        waiting = self._complete_in_order(parked, storing, self._last_task.get(sender))
        self._last_task[sender] = self._background.start(waiting)
        return storing

    async def _complete_in_order(
        self, parked: ParkedEvent, storing: asyncio.Task[None], ahead: asyncio.Task[None] | None
    ) -> None:
        try:
            await asyncio.wait([storing, ahead] if ahead else [storing])
            # If storing failed, the event was rejected and must not be handled.
            while not storing.exception():
                try:
                    await self._complete(parked)
                    break
                except StoreError as error:
                    log.error("An event stays parked: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            sender = parked.event.origin.dm.conversation
            if self._last_task.get(sender) is asyncio.current_task():
                del self._last_task[sender]
        self._parked.pop(parked.event.id, None)
        self._dirty = True
        await self._write()

    async def _complete(self, parked: ParkedEvent) -> None:
        """Fetch what an event lacks, and put it in the inbox."""
        event, upload = parked.event, None
        if not self._directory.has_sender(event):
            await self._directory.look_up(event)
        if parked.file and not await self._store.inbox.progress(event):
            try:
                upload = await download(self._web, event.origin.workspace, parked.file)
            except DownloadError as error:
                event = replace(event, file_fault=str(error))
        await self._relay.submit(self._directory.with_sender_info(event), upload)

    async def _write(self) -> None:
        """Save all parked events. Concurrent callers share one commit."""
        async with self._write_lock:
            if not self._dirty:
                return
            records, self._dirty = self._store.adapter_records, False
            try:
                if self._parked:
                    body = _PARKED.dump_json(list(self._parked.values())).decode()
                    await records.put(*self._record_key, body, PARKED_SECONDS)
                else:
                    await records.take(*self._record_key)
            except BaseException:
                self._dirty = True
                raise
