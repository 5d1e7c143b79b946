"""The pipe: one event a line in, one block a line out, then `done`."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import BinaryIO

from adapters.pipe.lines import MAX_LINE, BadLineError, Line, block_line, parse
from adapters.relay.local import PLATFORM, attach_file, read_in_thread, save_file, save_picture
from adapters.relay.relay import Relay, SubmitResult, wall_clock
from bot.chat.messages import Message
from bot.store.database import StoreError
from bot.tutor import Tutor

MEM0_PATIENCE = 20
INTENTS_PATIENCE = 60
_MARKS = {
    SubmitResult.NEW: {},
    SubmitResult.DUPLICATE: {"duplicate": True},
    SubmitResult.REFUSED: {"refused": True},
}


class Pipe:
    """A platform whose far end is a program."""

    name = PLATFORM

    def __init__(self, tutor: Tutor, write: Callable[[str], None]) -> None:
        self._tutor, self._write = tutor, write
        self._at: datetime | None = None
        self._wait_seconds: float = MEM0_PATIENCE
        # A program is in no hurry, and should get the same replies on its first run as later.
        tutor.deps.intents.wait_seconds = INTENTS_PATIENCE
        # With no claim to wait out, a restart prints at once what a crash left unprinted.
        self.relay = Relay(
            tutor, self, lambda: self._at or wall_clock(), claim_seconds=0, throttle_edits=False
        )

    async def send(self, message: Message, earlier: str | None) -> str:
        data = self._tutor.deps.settings.data_dir
        for block in message.blocks:
            files = [await save_picture(block.figure, data)] if block.figure else []
            files += [await save_file(file, data) for file in block.files]
            self._print(block_line(message, block, files))
        return message.replaces or message.key

    async def take(self, raw: bytes) -> None:
        """Deal with one line, and say when all the work that it caused is stored."""
        if not raw.strip():
            return
        try:
            line = parse(raw)
        except BadLineError as bad:
            self._print({"done": bad.id, "error": str(bad)})
            return
        try:
            result = await self._work_through(line)
        except StoreError as error:
            self._print({"done": line.id, "error": f"{error}; send the line again to retry"})
        else:
            self._print({"done": line.id, **_MARKS[result]})

    async def _work_through(self, line: Line) -> SubmitResult:
        self._at = line.at or self._at
        event, inbox = line.event(self.relay.clock()), self._tutor.deps.store.inbox
        if not line.tick:
            sent = await attach_file(event, line.file) if line.file else (event, None)
            result = await self.relay.submit(*sent)
            if result is SubmitResult.REFUSED and await inbox.progress(event):
                result = SubmitResult.DUPLICATE
        elif result := SubmitResult(await inbox.progress(event) is None):
            await self._tutor.tick(lambda: event.at, [self.relay])
            await inbox.add_as_handled(event)
        await self.relay.sweep(None if line.tick else event.origin)
        await self.relay.wait_idle()
        if fault := self.relay.pop_error():
            raise StoreError(str(fault))
        await self._tutor.deps.fact_extractor.process_queue()
        if await self._tutor.deps.memory.sync(self._wait_seconds):
            self._wait_seconds = 0  # It is still downloading; one wait is enough.
        return result

    def _print(self, line: dict[str, object]) -> None:
        self._write(json.dumps(line) + "\n")


async def run(tutor: Tutor, source: BinaryIO, write: Callable[[str], None]) -> None:
    """Serve lines until the source ends."""
    pipe = Pipe(tutor, write)
    try:
        while raw := await read_in_thread(lambda: _next_line(source)):
            await pipe.take(raw)
    finally:
        await pipe.relay.close()


def _next_line(source: BinaryIO) -> bytes:
    """Read a line, keeping only enough of an overlong one to refuse it."""
    raw = rest = source.readline(MAX_LINE + 1)
    while len(rest) > MAX_LINE and not rest.endswith(b"\n"):
        rest = source.readline(MAX_LINE + 1)
    return raw
