"""Making an event safe from a crash without asking Slack anything.

Most events go straight to the inbox. One that lacks something only Slack can give, its file or its
sender's rights, is parked in the database, and completed once it has been acknowledged.
"""

import asyncio
import logging
from dataclasses import dataclass, replace
from uuid import uuid4

from pydantic import TypeAdapter

from adapters.relay.relay import Relay
from adapters.slack.directory import Directory
from adapters.slack.downloads import DownloadError, download
from adapters.slack.errands import Errands
from adapters.slack.events import PLATFORM
from adapters.slack.payloads import SharedFile
from adapters.slack.web import Web
from bot.chat.events import Event
from bot.chat.messages import Role, has_role
from bot.store.database import StoreError

log = logging.getLogger(__name__)

PARKED = "parked"
PARKED_SECONDS = 24 * 3600
RETRY_SECONDS = 5
ANSWERS = (Role.CHOICE, Role.FORM)


@dataclass(frozen=True)
class Parked:
    """An event that is not yet ready for the tutor."""

    event: Event
    file: SharedFile | None


_PARKED = TypeAdapter(list[Parked])


class Intake:
    """The way to the inbox. Each person's events get there in the order of their arrival."""

    def __init__(self, relay: Relay, web: Web, directory: Directory, errands: Errands) -> None:
        self._relay, self._web, self._directory, self._errands = relay, web, directory, errands
        self._store = relay.tutor.deps.store
        self._record = (PLATFORM, PARKED, uuid4().hex)
        """Each process has its own, since several can share a database."""
        self._parked: dict[str, Parked] = {}
        self._last: dict[str, asyncio.Task[None]] = {}
        self._writing, self._unwritten = asyncio.Lock(), False

    async def take(self, event: Event, file: SharedFile | None = None) -> None:
        """Store an event, or raise `StoreError`."""
        unknown = not event.signal and not self._directory.knows_sender(event)
        # A crowd answers all at once, against the clock, and needs no rights to do so.
        answer = any(has_role(event.press or "", role) for role in ANSWERS)
        behind_another = event.origin.dm.conversation in self._last
        if file or behind_another or (unknown and not answer):
            await self._park(Parked(event, file))
            return
        if unknown:
            self._errands.start(self._directory.look_up(event))
        await self._relay.submit(self._directory.described(event))

    async def recover(self) -> None:
        """Take over what other processes have parked. If one is alive, the inbox drops repeats."""
        records = self._store.adapter_records
        for key, body in (await records.of_kind(PLATFORM, PARKED)).items():
            await asyncio.gather(*map(self._park, _PARKED.validate_json(body)))
            await records.take(PLATFORM, PARKED, key)

    async def answered(self, event: Event) -> None:
        """Wait until the tutor has dealt with an event that was taken."""
        if last := self._last.get(event.origin.dm.conversation):
            await asyncio.wait([last])
        await self._relay.settled(event.origin)

    def _park(self, parked: Parked) -> asyncio.Task[None]:
        """Queue an event behind its sender's others, and return the task that stores it."""
        self._parked[parked.event.id], self._unwritten = parked, True
        sender, storing = parked.event.origin.dm.conversation, self._errands.start(self._write())
        waiting = self._wait_in_line(parked, storing, self._last.get(sender))
        self._last[sender] = self._errands.start(waiting)
        return storing

    async def _wait_in_line(
        self, parked: Parked, storing: asyncio.Task[None], ahead: asyncio.Task[None] | None
    ) -> None:
        try:
            await asyncio.wait([storing, ahead] if ahead else [storing])
            # One that could not be stored has been refused, and so must not count.
            while not storing.exception():
                try:
                    await self._complete(parked)
                    break
                except StoreError as error:
                    log.error("An event stays parked: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            sender = parked.event.origin.dm.conversation
            if self._last.get(sender) is asyncio.current_task():
                del self._last[sender]
        self._parked.pop(parked.event.id, None)
        self._unwritten = True
        await self._write()

    async def _complete(self, parked: Parked) -> None:
        """Fetch what an event lacks, and put it in the inbox."""
        event, upload = parked.event, None
        if not self._directory.knows_sender(event):
            await self._directory.look_up(event)
        if parked.file and not await self._store.inbox.receipt(event):
            try:
                upload = await download(self._web, event.origin.workspace, parked.file)
            except DownloadError as fault:
                event = replace(event, file_fault=str(fault))
        await self._relay.submit(self._directory.described(event), upload)

    async def _write(self) -> None:
        """Store what is parked. Those that queue up here share a commit."""
        async with self._writing:
            if not self._unwritten:
                return
            records, self._unwritten = self._store.adapter_records, False
            try:
                if self._parked:
                    body = _PARKED.dump_json(list(self._parked.values())).decode()
                    await records.put(*self._record, body, PARKED_SECONDS)
                else:
                    await records.take(*self._record)
            except BaseException:
                self._unwritten = True
                raise
