"""The web adapter on a real server, with a program at the far end that reads only the API."""

import asyncio
import json
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace

import aiohttp

from adapters.cli.site import connected
from bot.services import sign_in
from bot.services.unit_of_work import open_session
from bot.store.web_tokens import web_address
from tests.rig.stage import Seen, SeenButton


@dataclass
class Client:
    """One session, as a program holds it."""

    stage: "WebStage"
    id: str
    token: str

    def request(self, method, path="", **options):
        """Make a request. A path that does not start with /api is under this session's."""
        path = path if path.startswith("/api") else f"/api/session/{self.id}{path}"
        headers = {"Authorization": f"Bearer {self.token}"} | options.pop("headers", {})
        return self.stage.http.request(method, self.stage.url + path, headers=headers, **options)

    async def call(self, method, path="", expect=200, **options):
        async with self.request(method, path, **options) as response:
            assert response.status == expect, await response.text()
            is_json = response.content_type == "application/json" and expect != 204
            return await (response.json() if is_json else response.read())

    async def turn(self, expect=200, **body):
        return await self.call("POST", f"/api/turn/{self.id}", expect, json=body)


class WebStage:
    def __init__(self):
        self.port = 0
        self._clients, self._screens, self._read_to = {}, {}, {}
        self._identities = {}

    async def start(self, tutor, clock):
        """Start a server. After a restart it has the same port, so that a page can find it."""
        self._running, self._clock, deps = AsyncExitStack(), clock, tutor.deps
        web = deps.settings.web.model_copy(update={"port": self.port})
        tutor.deps = replace(deps, settings=deps.settings.model_copy(update={"web": web}))
        self.server = await self._running.enter_async_context(connected(tutor, clock))
        self.port, self.url = self.server.port, f"http://127.0.0.1:{self.server.port}"
        self._running.push_async_callback(_cancel, asyncio.create_task(self.server.listen()))
        http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        self.http = await self._running.enter_async_context(http)

    async def stop(self):
        await self._running.aclose()

    async def close(self):
        pass

    def address(self, user):
        return web_address(self._identities.get(user, user))

    async def adopts(self, user, token):
        """Have someone go on in a session that was started elsewhere, and show them its chat."""
        session = await sign_in.find_session(self.server.site.deps, token, self._clock())
        self._clients[user], self._identities[user] = (
            Client(self, session.id, token),
            session.person,
        )
        self._read_to.setdefault(user, 0)
        await self._catch_up()

    async def client(self, user):
        """Return someone's session, signing them in if they are new or have been erased."""
        deps, known = self.server.site.deps, self._clients.get(user)
        if not (known and await sign_in.find_session(deps, known.token, self._clock())):
            async with open_session(deps, web_address(user), self._clock()) as opened:
                learner = opened.work.learner.id
            new = await sign_in.start_session(deps, learner, user, self._clock())
            self._clients[user], self._read_to[user] = Client(self, new.session.id, new.token), 0
        return self._clients[user]

    async def guest(self, expect=200, **body):
        async with self.http.post(f"{self.url}/api/session", json=body) as response:
            assert response.status == expect
            started = await response.json()
        return Client(self, started.get("session_id"), started.get("token")), started

    async def say(self, user, text):
        await self._replied(user, await (await self.client(user)).turn(text=text))

    async def press(self, user, button, text=None):
        client = await self.client(user)
        await self._replied(user, await client.turn(press=button.handle, text=text))

    async def attach(self, user, filename, content, text=""):
        client = await self.client(user)
        reply = await client.call("POST", "/files", params={"name": filename}, data=content)
        await self._replied(user, reply)

    async def tick(self):
        relay = self.server.relay
        await relay.tutor.tick(relay.clock, [relay])
        await relay.sweep()
        await self._catch_up()

    def screen(self, user):
        return list(self._screens.get(user, {}).values())

    async def _replied(self, user, reply):
        await self._show(user, reply["blocks"])
        await self._catch_up(but=user)

    async def _catch_up(self, but=None):
        """Read what was written to people who had asked for nothing."""
        await self.server.relay.wait_idle()
        assert self.server.relay.pop_error() is None
        for user, client in self._clients.items():
            if user != but:
                async with client.request("GET", "/messages") as response:
                    blocks = (await response.json()).get("blocks", [])
                new = (b for b in blocks if b["id"] > self._read_to[user] and b["kind"] != "you")
                await self._show(user, list(new))

    async def _show(self, user, blocks):
        for block in blocks:
            self._read_to[user] = block["id"]
            self._screens.setdefault(user, {})[block["key"]] = Seen(
                "\n".join(filter(None, [block.get("title"), block["text"], block.get("why")])),
                tuple(SeenButton(b["label"], b["role"], b["id"]) for b in block["buttons"]),
                tuple([await self._clients[user].call("GET", url) for url in block["files"]]),
            )


async def next_event(response):
    """Read a stream's next event that has data, and return its name and that data."""
    async with asyncio.timeout(10):
        while True:
            lines = (await response.content.readuntil(b"\n\n")).decode().splitlines()
            assert lines, "the stream has ended"
            fields = dict(line.split(": ", 1) for line in lines if line)
            if "data" in fields:
                return fields.get("event", "message"), json.loads(fields["data"])


async def _cancel(task):
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
