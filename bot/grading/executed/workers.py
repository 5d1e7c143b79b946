"""A pool of worker processes that are reused between answers and killed on timeout."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256

TIMEOUT_SECONDS = 4.0
MAX_BUSY = 8
MAX_IDLE = 2
MAX_CACHED = 200
MAX_CACHED_BYTES = 8 << 20
_TIMED_OUT = b'{"stopped": "clock"}'
_START_SECONDS = 60
_MAX_LINE_BYTES = 16 << 20
# Only what a worker needs to run, so that it never sees API keys or bot tokens.
_ENV_VARS = ("PATH", "PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH", "HOME", "TMPDIR", "SYSTEMROOT")


class SandboxError(Exception):
    """The sandbox or the question's reference failed. The learner's answer is not at fault."""


async def spawn(program: str, *arguments: str, stderr: int = DEVNULL) -> Process:
    """Start one of the programs in `bot.grading.sandbox`."""
    try:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"bot.grading.sandbox.{program}", *arguments),
            stdin=PIPE,
            stdout=PIPE,
            stderr=stderr,
            limit=_MAX_LINE_BYTES,
            env={name: os.environ[name] for name in _ENV_VARS if name in os.environ},
        )
    except OSError as error:
        raise SandboxError(f"the sandbox could not start: {error.strerror}") from None


async def kill_and_wait(process: Process) -> None:
    # Killing a process that is already exiting would reap it before asyncio does.
    if process.stdout and not process.stdout.at_eof():
        with suppress(ProcessLookupError):
            process.kill()
    await process.communicate()


class WorkerPool:
    """Workers for one program. Each request gets its own, so a slow one blocks no other."""

    def __init__(self, program: str, *arguments: str) -> None:
        self._command = (program, *arguments)
        self._idle: list[Process] = []
        self._all: set[Process] = set()
        self._cache: dict[bytes, list[bytes]] = {}
        self._slots = asyncio.Semaphore(MAX_BUSY)

    async def warm_up(self) -> None:
        if not self._all:
            self._idle.append(await self._start_worker())

    async def ask(self, request: Mapping[str, object]) -> list[bytes]:
        """Send a request and return a line per finished step, plus `_TIMED_OUT` on timeout.

        Replies are cached, because every answer to a question runs the same reference.
        """
        payload = json.dumps(request).encode() + b"\n"
        key = sha256(payload).digest()
        lines = self._cache.pop(key, None) or await self._send(payload)
        if lines[-1] != _TIMED_OUT:
            self._cache[key] = lines
        while len(self._cache) > MAX_CACHED or self._cache_bytes() > MAX_CACHED_BYTES:
            del self._cache[next(iter(self._cache))]
        return lines

    def _cache_bytes(self) -> int:
        return sum(sum(map(len, lines)) for lines in self._cache.values())

    async def _send(self, payload: bytes) -> list[bytes]:
        async with self._slots:
            process = await self._acquire()
            assert process.stdin and process.stdout  # noqa: S101, PT018
            lines: list[bytes] = []
            finished = False
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    process.stdin.write(payload)
                    while (line := await process.stdout.readline()).strip():
                        lines.append(line)
                if not (finished := bool(line)):
                    raise SandboxError("the sandbox stopped unexpectedly")
            except TimeoutError:
                lines.append(_TIMED_OUT)
            finally:
                if finished and len(self._idle) < MAX_IDLE:
                    self._idle.append(process)
                else:
                    await self._stop_worker(process)
            return lines

    async def close(self) -> None:
        idle, self._idle = self._idle, []
        for process in self._all.difference(idle):
            with suppress(ProcessLookupError):
                process.kill()  # The task that is reading from it will reap it.
        for process in idle:
            await self._stop_worker(process)

    async def _acquire(self) -> Process:
        while self._idle:
            if (process := self._idle.pop()).returncode is None:
                return process
            await self._stop_worker(process)
        return await self._start_worker()

    async def _start_worker(self) -> Process:
        process, ready = await spawn(*self._command), b""
        self._all.add(process)
        assert process.stdout  # noqa: S101
        try:
            with suppress(TimeoutError):
                ready = await asyncio.wait_for(process.stdout.readline(), _START_SECONDS)
        finally:
            if not ready:
                await self._stop_worker(process)
        if not ready:
            raise SandboxError("the sandbox could not start")
        return process

    async def _stop_worker(self, process: Process) -> None:
        self._all.discard(process)
        await kill_and_wait(process)
