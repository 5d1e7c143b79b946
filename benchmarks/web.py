"""A press over HTTP against one through the pipe, and what idle streams cost.

Run it with `uv run python -m benchmarks.web`. Both are real processes, with Mem0 off in each.
"""

import argparse
import asyncio
import json
import os
import re
import resource
import sys
import time
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from statistics import median

import aiohttp
import psutil
import yaml

from benchmarks.population import scratch
from benchmarks.presses import COURSE

ROOT = Path(__file__).parents[1]
STREAMS_EACH, SETTLE_SECONDS = 2, 0.015
MOST_OVER_PIPE, MOST_MEGABYTES, MOST_SLOWDOWN = 1.5, 100, 1.2


class Learner:
    """Takes the same lesson again and again, and times each press of an option."""

    def __init__(self) -> None:
        self._buttons: list[dict] = []

    async def send(self, **turn: str) -> list[dict]:
        raise NotImplementedError

    async def reach_a_question(self) -> list[str]:
        """Go on until options are showing, and return their ids."""
        while not (options := self._with_role("choice")):
            onward = self._with_role("continue")
            self._look(
                await self.send(**{"press": onward[0]} if onward else {"text": "/learn sums"})
            )
        return options

    async def time_a_press(self) -> float:
        options = await self.reach_a_question()
        start = time.perf_counter()
        blocks = await self.send(press=options[0])
        seconds = time.perf_counter() - start
        self._look(blocks)
        await asyncio.sleep(SETTLE_SECONDS)  # So that no one's later work falls in another's time.
        return seconds

    def _look(self, blocks: list[dict]) -> None:
        self._buttons = blocks[-1]["buttons"]

    def _with_role(self, role: str) -> list[str]:
        return [each["id"] for each in self._buttons if each["role"] == role]


class OnThePipe(Learner):
    """A program on `tutorbot pipe`."""

    def __init__(self, child: asyncio.subprocess.Process) -> None:
        super().__init__()
        self._child, self._ids = child, count()

    async def send(self, **turn: str) -> list[dict]:
        line = {"id": next(self._ids), "user": "ada", **turn}
        self._child.stdin.write(json.dumps(line).encode() + b"\n")
        blocks = []
        while "done" not in (block := json.loads(await self._child.stdout.readline())):
            blocks.append(block)
        return blocks


class OnTheWeb(Learner):
    """A guest of `tutorbot web`."""

    async def arrive(self, http: aiohttp.ClientSession, site: str) -> "OnTheWeb":
        async with http.post(f"{site}/api/session", json={}) as response:
            started = await response.json()
        self._http, self._site, self._id = http, site, started["session_id"]
        self._headers = {"Authorization": f"Bearer {started['token']}"}
        return self

    async def send(self, **turn: str) -> list[dict]:
        url = f"{self._site}/api/turn/{self._id}"
        async with self._http.post(url, json=turn, headers=self._headers) as response:
            return (await response.json())["blocks"]

    async def open_stream(self, held: AsyncExitStack) -> None:
        url = f"{self._site}/api/session/{self._id}/events"
        response = await held.enter_async_context(self._http.get(url, headers=self._headers))
        await response.content.readuntil(b"still here")


async def start(running: AsyncExitStack, name: str, *words: str) -> asyncio.subprocess.Process:
    settings = {
        "DATA_DIR": name,
        "COURSES_DIR": "courses",
        "MEMORY__ENABLED": "false",
        "LIMITS__LEARNER_EVENTS_A_MINUTE": "0",
        "WEB__NEW_GUESTS_AN_HOUR": "100000",
        "WEB__NEW_GUESTS_AN_HOUR_EACH_ADDRESS": "100000",
    }
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from adapters.cli.main import main; main()", *words),
        env=os.environ
        | {"PYTHONPATH": str(ROOT)}
        | {f"TUTORBOT_{k}": v for k, v in settings.items()},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    running.push_async_callback(child.communicate)
    running.callback(child.terminate)
    return child


async def start_web(running: AsyncExitStack, name: str) -> tuple[psutil.Process, str]:
    child = await start(running, name, "web", "--port", "0", "--no-browser")
    printed = (await child.stdout.readuntil(b"#sign-in")).decode()
    return psutil.Process(child.pid), re.search(r"http://[\d.:]+", printed)[0]


def write_course() -> None:
    """Put the learners' course where the processes that `start` runs will find it."""
    Path("courses").mkdir()
    Path("courses/sums.yaml").write_text(yaml.safe_dump(COURSE))


async def measure(streams: int, samples: int) -> bool:
    async with AsyncExitStack() as running:
        piped = OnThePipe(await start(running, "pipe", "pipe"))
        (_, quiet), (server, busy) = [await start_web(running, name) for name in ("quiet", "busy")]
        unlimited = aiohttp.TCPConnector(limit=0)
        http = aiohttp.ClientSession(connector=unlimited, cookie_jar=aiohttp.DummyCookieJar())
        await running.enter_async_context(http)
        idlers = [await OnTheWeb().arrive(http, busy) for _ in range(streams // STREAMS_EACH)]
        before = server.memory_info().rss
        for idler in idlers * STREAMS_EACH:
            await idler.open_stream(running)
        added = (server.memory_info().rss - before) / 1e6
        learners = [piped, *[await OnTheWeb().arrive(http, site) for site in (quiet, busy)]]
        # Taken in turns, so that a busy moment on the machine falls on all three alike.
        rounds = [[await each.time_a_press() for each in learners] for _ in range(samples)]
    pipe, web, beside = map(median, zip(*rounds, strict=True))
    print(f"press, pipe       {pipe * 1000:5.1f} ms")
    print(
        f"press, HTTP       {web * 1000:5.1f} ms  {web / pipe:.2f}× that (at most {MOST_OVER_PIPE})"
    )
    print(f"with {streams:,} streams  {beside / web:.2f}× as long (at most {MOST_SLOWDOWN})")
    print(f"which add         {added:5.0f} MB (under {MOST_MEGABYTES})")
    return web <= MOST_OVER_PIPE * pipe and beside <= MOST_SLOWDOWN * web and added < MOST_MEGABYTES


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=1000)
    parser.add_argument("--samples", type=int, default=600, help="enough to span a heartbeat")
    given = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with scratch():
        write_course()
        sys.exit(not asyncio.run(measure(given.streams, given.samples)))
