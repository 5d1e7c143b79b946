"""The Slack adapter on real async Bolt, in either mode, with a loopback server at the far end."""

import asyncio
import html
import json
import os
import re
from contextlib import AsyncExitStack, suppress
from unittest.mock import patch

from yarl import URL

from adapters.slack import http_mode, socket_mode
from bot.chat.events import Address
from tests.rig import slack_payloads as payloads
from tests.rig.slack_limits import read
from tests.rig.slack_loopback import (
    APP_TOKEN,
    CLIENT_ID,
    CLIENT_SECRET,
    SIGNING_SECRET,
    SlackLoopback,
)

PATIENCE = 20


class SlackStage:
    """Socket Mode. `team` is the workspace in which people act."""

    def __init__(self):
        self.far = None

    async def start(self, tutor, clock):
        if self.far is None:
            self.far = await SlackLoopback().__aenter__()
            self.team = self.far.team
        self._running = AsyncExitStack()
        self.connection = await self._running.enter_async_context(self._connected(tutor, clock))
        self.listening = asyncio.create_task(self.connection.listen())
        self._running.push_async_callback(_cancel, self.listening)
        await self._ready()

    async def stop(self):
        await self._running.aclose()

    async def close(self):
        await self.far.__aexit__()
        assert not any(team.pinged for team in self.far.teams.values())

    def address(self, user):
        return Address("slack", self.team.id, self.team.user(user), slash="/tutor ")

    async def deliver(self, payload, attempt=0):
        """Hand a payload to the app, and return what it put in its acknowledgement."""
        delivery = await self.far.deliver(payload, attempt)
        await asyncio.wait_for(delivery.acknowledged, PATIENCE)
        return delivery.reply

    async def happens(self, payload, attempt=0):
        reply = await self.deliver(payload, attempt)
        await self.quiet()
        return reply

    async def say(self, user, text):
        if text.startswith("/"):
            await self.happens(payloads.command(self.team, user, text[1:]))
        else:
            await self.happens(payloads.message(self.team, user, text))

    async def attach(self, user, filename, content, text=""):
        await self.happens(payloads.file_message(self.team, user, filename, content, text))

    async def press(self, user, button, text=None):
        await self.happens(payloads.press(self.team, user, button))
        if text is not None:
            assert not await self.happens(payloads.form(self.team, user, text))
            del self.team.modals[self.team.user(user)]

    async def say_in(self, channel, user, text, manager=False):
        if manager:
            await self.happens(payloads.member_change(self.team, user, is_admin=True))
        await self.happens(payloads.command(self.team, user, text[1:], self.channel_id(channel)))

    async def press_in(self, channel, user, button, text=None):
        await self.press(user, button, text)

    async def tick(self):
        relay = self.connection.relay
        await relay.tutor.tick(relay.clock, [relay])
        await relay.sweep()
        await self.quiet()

    async def quiet(self):
        await self.connection.app.wait_idle()
        assert self.connection.relay.pop_error() is None

    def channel_id(self, channel):
        return f"C{channel.upper()}"

    def screen(self, user):
        return self.team.screen(self.team.dm(user))

    def channel_screen(self, channel):
        return self.team.screen(self.channel_id(channel))

    def private_screen(self, channel, user):
        return self.team.screen(self.channel_id(channel), self.team.user(user))

    def home(self, user):
        return read(self.team.homes[self.team.user(user)]["blocks"])

    def _connected(self, tutor, clock):
        return socket_mode.connected(tutor, self.team.token, APP_TOKEN, clock)

    async def _ready(self):
        await self.far.connected(PATIENCE)


class SlackHttpStage(SlackStage):
    """HTTP, with the first workspace installed by OAuth."""

    site = None

    async def deliver(self, payload, attempt=0):
        status, body = await self.post(payload, attempt=attempt)
        assert status == 200
        return json.loads(body) if body.startswith("{") else {"text": body} if body else None

    async def post(self, payload, **how):
        return await self.far.post(f"{self.site}/slack/events", payload, **how)

    async def begin_install(self):
        """Open the install page, and return the query of its link to Slack and its cookie."""
        async with self.far.browser.get(f"{self.site}/slack/install") as page:
            link = html.unescape(re.search(r'href="(https://[^"]+)"', await page.text())[1])
            return URL(link).query, page.headers["Set-Cookie"].partition(";")[0]

    async def finish_install(self, code, state, cookie):
        async with self.far.browser.get(
            f"{self.site}/slack/oauth_redirect",
            params={"code": code, "state": state},
            headers={"Cookie": cookie},
        ) as page:
            return page.status

    async def install(self, team):
        query, cookie = await self.begin_install()
        assert await self.finish_install(team.id, query["state"], cookie) == 200

    def _connected(self, tutor, clock):
        self._running.enter_context(patch.dict(os.environ, SLACK_LISTEN="127.0.0.1:0"))
        return http_mode.connected(tutor, SIGNING_SECRET, CLIENT_ID, CLIENT_SECRET, clock)

    async def _ready(self):
        first, port = self.site is None, await asyncio.wait_for(self.connection.port, PATIENCE)
        self.site = f"http://127.0.0.1:{port}"
        if first:
            await self.install(self.team)


async def _cancel(task):
    if task.cancel():
        with suppress(asyncio.CancelledError):
            await task
