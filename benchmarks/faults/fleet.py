"""The workers and their database, kept running by a supervisor, and the harm done to them."""

import asyncio
import os
import resource
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from tests.rig.discord_loopback import ROOT, until
from tests.rig.postgres import Server

STOP_SECONDS = 30
WELCOMES = (b"logged in", b"Web: listening")


class Fleet:
    """One worker for each shard listed. Whichever ends is started again, until `stop`."""

    def __init__(
        self, shards: list[str], environment: dict[str, str], server: Server | None
    ) -> None:
        self._server, self._environment = server, os.environ | environment
        self.up: dict[int, Process] = {}
        """The workers that have logged in and are serving the web, by their place."""
        self.log: list[str] = []
        self.unclean: list[str] = []
        self._alive: set[Process] = set()
        self._stopping, self.size = False, len(shards)
        self._supervisors = [asyncio.create_task(self._keep(*each)) for each in enumerate(shards)]

    async def whole(self) -> None:
        await until(lambda: len(self.up) == self.size, 180)

    def kill(self, place: int) -> bool:
        if worker := self.up.pop(place, None):
            with suppress(ProcessLookupError):
                worker.kill()
        return worker is not None

    async def terminate(self, place: int) -> bool:
        if not (worker := self.up.pop(place, None)):
            return False
        worker.terminate()
        try:
            if status := await asyncio.wait_for(worker.wait(), STOP_SECONDS):
                self.unclean.append(f"a worker exited with {status} on SIGTERM")
        except TimeoutError:
            self.unclean.append(f"a worker was still running {STOP_SECONDS} s after SIGTERM")
            worker.kill()
        return True

    @asynccontextmanager
    async def database_down(self) -> AsyncIterator[None]:
        await asyncio.to_thread(self._server.crash)
        yield
        await asyncio.to_thread(self._server.start)

    @asynccontextmanager
    async def disk_full(self) -> AsyncIterator[None]:
        """Refuse every write that the database makes to a file, by a limit on files' size."""
        if self._server:
            await asyncio.to_thread(self._server.limit_files, 0)
            yield
            # PostgreSQL stops when it cannot write its log, and waits for an operator.
            await asyncio.to_thread(self._server.revive)
        else:
            self._limit_files(0)
            yield
            self._limit_files(resource.RLIM_INFINITY)

    async def stop(self) -> None:
        self._stopping = True
        await asyncio.gather(*map(self.terminate, list(self.up)))
        for worker in self._alive:
            with suppress(ProcessLookupError):
                worker.kill()
        await asyncio.gather(*self._supervisors)

    def _limit_files(self, size: int) -> None:
        for pid in [worker.pid for worker in self._alive]:
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def _keep(self, place: int, shard: str) -> None:
        while not self._stopping:
            worker = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "benchmarks.faults.worker", "serve"),
                env=self._environment | {"PYTHONPATH": str(ROOT), "TUTORBOT_DISCORD__SHARD": shard},
                stdout=PIPE,
                stderr=STDOUT,
            )
            self._alive.add(worker)
            awaited = set(WELCOMES)
            async for line in worker.stdout:
                self.log.append(f"{place}: {line.decode().rstrip()}")
                if heard := {welcome for welcome in awaited if welcome in line}:
                    awaited -= heard
                    if not awaited:
                        self.up[place] = worker
            await worker.wait()
            self._alive.remove(worker)
            self.up.pop(place, None)
