"""Child processes that stay warm between answers, and are killed when they overrun."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256

SECONDS = 4.0
MAX_BUSY = 8
MAX_IDLE = 2
MAX_KEPT = 200
MAX_KEPT_BYTES = 8 << 20
_OVERRAN = b'{"stopped": "clock"}'
_STARTING_SECONDS = 60
_LINE = 16 << 20
# A child needs to find Python and somewhere to write, and has no use for our tokens.
_INHERITED = ("PATH", "PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH", "HOME", "TMPDIR", "SYSTEMROOT")


class SandboxError(Exception):
    """The sandbox, or the question's own reference, does not work. No answer is to blame."""


async def spawn(child: str, *arguments: str, stderr: int = DEVNULL) -> Process:
    """Start one of the programs in `bot.grading.children`."""
    try:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"bot.grading.children.{child}", *arguments),
            stdin=PIPE,
            stdout=PIPE,
            stderr=stderr,
            limit=_LINE,
            env={name: os.environ[name] for name in _INHERITED if name in os.environ},
        )
    except OSError as error:
        raise SandboxError(f"the sandbox could not start: {error.strerror}") from None


async def end(process: Process) -> None:
    # Signalling a child that is already leaving would collect it behind the event loop's back.
    if process.stdout and not process.stdout.at_eof():
        with suppress(ProcessLookupError):
            process.kill()
    await process.communicate()


class Workers:
    """Processes of one kind. Each request has its own, so a slow answer holds up no other."""

    def __init__(self, child: str, *arguments: str) -> None:
        self._command = (child, *arguments)
        self._idle: list[Process] = []
        self._all: set[Process] = set()
        self._kept: dict[bytes, list[bytes]] = {}
        self._room = asyncio.Semaphore(MAX_BUSY)

    async def warm_up(self) -> None:
        if not self._all:
            self._idle.append(await self._started())

    async def ask(self, request: Mapping[str, object]) -> list[bytes]:
        """Return a line for each step that was finished; if time ran out, the last says so.

        Recent replies are kept, since every answer to a question needs the same references run.
        """
        asked = json.dumps(request).encode() + b"\n"
        key = sha256(asked).digest()
        lines = self._kept.pop(key, None) or await self._exchange(asked)
        if lines[-1] != _OVERRAN:
            self._kept[key] = lines
        while len(self._kept) > MAX_KEPT or self._kept_bytes() > MAX_KEPT_BYTES:
            del self._kept[next(iter(self._kept))]
        return lines

    def _kept_bytes(self) -> int:
        return sum(sum(map(len, lines)) for lines in self._kept.values())

    async def _exchange(self, asked: bytes) -> list[bytes]:
        async with self._room:
            process = await self._free()
            assert process.stdin and process.stdout  # noqa: S101, PT018
            lines: list[bytes] = []
            finished = False
            try:
                async with asyncio.timeout(SECONDS):
                    process.stdin.write(asked)
                    while (line := await process.stdout.readline()).strip():
                        lines.append(line)
                if not (finished := bool(line)):
                    raise SandboxError("the sandbox stopped unexpectedly")
            except TimeoutError:
                lines.append(_OVERRAN)
            finally:
                if finished and len(self._idle) < MAX_IDLE:
                    self._idle.append(process)
                else:
                    await self._retire(process)
            return lines

    async def close(self) -> None:
        idle, self._idle = self._idle, []
        for process in self._all.difference(idle):
            with suppress(ProcessLookupError):
                process.kill()  # Whoever is reading from it will collect it.
        for process in idle:
            await self._retire(process)

    async def _free(self) -> Process:
        while self._idle:
            if (process := self._idle.pop()).returncode is None:
                return process
            await self._retire(process)
        return await self._started()

    async def _started(self) -> Process:
        process, ready = await spawn(*self._command), b""
        self._all.add(process)
        assert process.stdout  # noqa: S101
        try:
            with suppress(TimeoutError):
                ready = await asyncio.wait_for(process.stdout.readline(), _STARTING_SECONDS)
        finally:
            if not ready:
                await self._retire(process)
        if not ready:
            raise SandboxError("the sandbox could not start")
        return process

    async def _retire(self, process: Process) -> None:
        self._all.discard(process)
        await end(process)
