"""People's browsers, which use the workers' HTTP API as the page does."""

import asyncio
import json
import socket
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from uuid import uuid4

import aiohttp

from benchmarks.faults.far import FarEnd
from bot.chat.events import Address
from bot.services.sign_in import SignedIn
from bot.store.web_tokens import web_address
from tests.rig.stage import Seen, SeenButton

RETRY_SECONDS = 0.5
REPEATS = 0.1
"""The share of turns that are sent again although their reply came."""
LOST = (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, TimeoutError)


@dataclass
class Browser:
    """One person's session, and all that has passed through it."""

    session: str
    token: str
    address: Address
    unsent: asyncio.Queue[dict[str, str]] = field(default_factory=asyncio.Queue)
    typed: list[str] = field(default_factory=list)
    replied: list[dict] = field(default_factory=list)
    """The blocks that came in replies to turns."""
    streamed: list[dict] = field(default_factory=list)

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    @property
    def last_id(self) -> int:
        return self.streamed[-1]["id"] if self.streamed else 0


class Browsers(FarEnd):
    """Each sends its turns in order until they are taken, and shows what its stream brings."""

    def __init__(self, http: aiohttp.ClientSession, port: int, rng: Random) -> None:
        super().__init__()
        self._http, self._port, self._rng = http, port, rng
        self.open: dict[str, Browser] = {}
        self.refused: Counter[str] = Counter()
        """The responses that the API promises never to give to these requests."""
        self._streams: set[aiohttp.ClientResponse] = set()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def environment(self) -> dict[str, str]:
        return {"TUTORBOT_WEB__ENABLED": "true", "TUTORBOT_WEB__PORT": str(self._port)}

    async def arrive(self, name: str) -> None:
        """Come as a new guest."""
        async with self._http.post("/api/session", json={}, raise_for_status=True) as response:
            started = await response.json()
        address = web_address(started["blocks"][0]["to"])
        self._open(name, Browser(started["session_id"], started["token"], address))

    def come_back(self, name: str, known: SignedIn) -> None:
        self._open(name, Browser(known.session.id, known.token, known.session.address))

    def address(self, name: str) -> Address:
        return self.open[name].address

    def screen(self, name: str) -> list[Seen]:
        latest = {block["key"]: block for block in self.open[name].streamed}
        return [_seen(block) for block in latest.values() if block["kind"] != "you"]

    def button_id(self, button: SeenButton) -> str:
        return button.handle

    def may_be_doubled(self, button: SeenButton) -> bool:
        return False

    async def type_text(self, name: str, text: str) -> None:
        await self._queue(name, text=text)
        self.open[name].typed.append(text)

    async def tap(self, name: str, button: SeenButton) -> str:
        return await self._queue(name, press=button.handle)

    def drop_sockets(self) -> None:
        for stream in self._streams:
            stream.close()

    async def all_sent(self) -> None:
        await asyncio.gather(*(browser.unsent.join() for browser in self.open.values()))

    async def transcript(self, name: str) -> list[dict]:
        """Read the whole conversation, as a page that has just been opened would."""
        browser, blocks, query = self.open[name], [], {}
        while True:
            path = f"/api/session/{browser.session}/messages"
            async with self._http.get(path, params=query, headers=browser.headers) as response:
                response.raise_for_status()
                page = await response.json()
            blocks = page["blocks"] + blocks
            if "earlier" not in page:
                return blocks
            query = {"before": page["earlier"]}

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for task in self._tasks:
            with suppress(asyncio.CancelledError):
                await task

    def _open(self, name: str, browser: Browser) -> None:
        self.open[name] = browser
        self._tasks += map(asyncio.create_task, (self._send(browser), self._listen(browser)))

    async def _queue(self, name: str, **turn: str) -> str:
        """Wait for someone's last turn to be taken, then queue another and return its id."""
        unsent, turn["id"] = self.open[name].unsent, uuid4().hex
        await unsent.join()
        unsent.put_nowait(turn)
        return turn["id"]

    async def _send(self, browser: Browser) -> None:
        while True:
            turn = await browser.unsent.get()
            if await self._send_until_taken(browser, turn):
                self.vouched_for.add(turn["id"])
                if self._rng.random() < REPEATS:
                    repeat = await self._send_until_taken(browser, turn)
                    if repeat and not repeat["duplicate"]:
                        self.refused["a repeated turn was taken for a new one"] += 1
            browser.unsent.task_done()

    async def _send_until_taken(self, browser: Browser, turn: dict[str, str]) -> dict | None:
        """Return the reply, or None if the turn is refused for good."""
        path = f"/api/turn/{browser.session}"
        while True:
            # A turn takes some tens of milliseconds, so some of these are cut after taking effect.
            is_cut = self.trouble == "drop" and self._rng.random() < 0.5
            try:
                async with (
                    asyncio.timeout(self._rng.uniform(0, 0.05) if is_cut else None),
                    self._http.post(path, json=turn, headers=browser.headers) as response,
                ):
                    if response.status == 200:
                        return self._note_reply(browser, turn, await response.json())
                    if not self._may_pass("turn", response):
                        return None
            except LOST:
                self.met["turn lost"] += 1
            await asyncio.sleep(RETRY_SECONDS)

    def _note_reply(self, browser: Browser, turn: dict[str, str], reply: dict) -> dict:
        browser.replied += reply["blocks"]
        self.met.update(flag for flag in ("duplicate", "pending") if reply[flag])
        if "text" in turn and not (reply["blocks"] or reply["duplicate"] or reply["pending"]):
            self.refused["text answered only by the stream"] += 1
        return reply

    async def _listen(self, browser: Browser) -> None:
        path = f"/api/session/{browser.session}/events"
        while True:
            last = {"Last-Event-ID": str(browser.last_id)}
            with suppress(*LOST):
                async with self._http.get(path, headers=browser.headers | last) as response:
                    if response.status == 200:
                        await self._read_stream(browser, response)
                    else:
                        self._may_pass("stream", response)
            await asyncio.sleep(RETRY_SECONDS)

    async def _read_stream(self, browser: Browser, response: aiohttp.ClientResponse) -> None:
        self._streams.add(response)
        self.met["stream opened"] += 1
        try:
            while (event := await response.content.readuntil(b"\n\n")).endswith(b"\n\n"):
                fields = dict(line.split(b": ", 1) for line in event.splitlines() if line)
                if b"event" in fields:
                    self.refused[f"a stream said {fields[b'event'].decode()}"] += 1
                elif b"data" in fields:
                    browser.streamed.append(json.loads(fields[b"data"]))
        finally:
            self._streams.remove(response)

    def _may_pass(self, what: str, response: aiohttp.ClientResponse) -> bool:
        if may_pass := response.status == 503:
            self.met[f"{what} 503"] += 1
        else:
            self.refused[f"a {what} got status {response.status}"] += 1
        return may_pass


@asynccontextmanager
async def browsers(rng: Random) -> AsyncIterator[Browsers]:
    with socket.socket() as reserved:
        # Bound and never listening, it keeps the port for the workers while none is alive.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        async with aiohttp.ClientSession(
            f"http://127.0.0.1:{port}",
            # A new connection for each request, so that one person's requests reach every worker.
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
        ) as http:
            web = Browsers(http, port, rng)
            try:
                yield web
            finally:
                await web.close()


def _seen(block: dict) -> Seen:
    text = "\n".join(filter(None, [block.get("title"), block["text"], block.get("why")]))
    return Seen(text, tuple(SeenButton(b["label"], b["role"], b["id"]) for b in block["buttons"]))
