"""Slack on a loopback port: the Web API, Socket Mode, and signed requests to an app's address.

It keeps to the scopes in the manifest and to Slack's size limits, and with `rate_limits` to its
tiers. While it is open, the adapter in this process talks to it.

    async with SlackLoopback() as slack:
        ...  # Start the adapter, with `slack.tokens`.
        await slack.connected()
        delivery = await slack.deliver(payloads.message(slack.team, "ada", "hi"))
        seconds = await delivery.acknowledged
"""

import asyncio
import hmac
import json
import math
import os
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from unittest.mock import patch
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from adapters.slack.manifest import SCOPES
from tests.rig.slack_limits import RefusalError, require
from tests.rig.slack_workspace import BOT, SCOPES_NEEDED, Workspace, unique

APP_TOKEN, SIGNING_SECRET, CLIENT_ID, CLIENT_SECRET = "xapp-1", "signing", "1.2", "client-secret"
A_MINUTE = defaultdict(lambda: 100, {"chat.update": 50, "chat.delete": 50, "usergroups.list": 20})
POSTS = (5, 5)
"""About one a second in each channel, with short bursts allowed: so many in so many seconds."""


@dataclass
class Fault:
    method: str
    status: int = 429
    error: str = "ratelimited"
    times: float = 1
    after: int = 0
    """How many calls succeed first."""
    retry_after: int = 0


@dataclass
class Delivery:
    """A payload on its way to the app, and how many seconds its acknowledgement took."""

    sent: float = field(default_factory=time.monotonic)
    acknowledged: asyncio.Future = field(default_factory=asyncio.Future)
    reply: dict | None = None


class SlackLoopback:
    def __init__(self):
        self.teams, self.calls, self.faults, self.refused = {}, [], [], []
        self.scopes, self.connections, self.socket = set(SCOPES), 0, None
        self.rate_limits, self._recent = False, defaultdict(list)
        self._deliveries, self._tickets, self._connected = {}, set(), asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=50 << 20)
        app.router.add_get("/socket/{ticket}", self._socket)
        app.router.add_route("*", "/api/{method}", self._api)
        app.router.add_post("/respond/{team}/{key}", self._respond)
        app.router.add_post("/upload/{team}/{file}", self._upload)
        app.router.add_get("/files/{team}/{file}", self._download)
        runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        self.site = f"http://127.0.0.1:{runner.addresses[0][1]}"
        self.team = self.workspace("T1")
        self._open = AsyncExitStack()
        self._open.push_async_callback(runner.cleanup)
        self._open.enter_context(patch("adapters.slack.web.API", f"{self.site}/api/"))
        # The SDK would send even loopback traffic through a proxy.
        proxies = {name: "" for name in os.environ if name.lower().endswith("_proxy")}
        self._open.enter_context(patch.dict(os.environ, proxies))
        self.browser = await self._open.enter_async_context(aiohttp.ClientSession())
        return self

    async def __aexit__(self, *_):
        await self._open.aclose()

    def workspace(self, team):
        return self.teams.setdefault(team, Workspace(team, self.site))

    @property
    def tokens(self):
        return {"SLACK_BOT_TOKEN": self.team.token, "SLACK_APP_TOKEN": APP_TOKEN}

    async def connected(self, patience=60):
        await asyncio.wait_for(self._connected.wait(), patience)

    async def deliver(self, payload, attempt=0):
        """Send a payload over the socket. A retry is the same payload in a new envelope."""
        kind = "slash_commands" if "command" in payload else "interactive"
        envelope = {"envelope_id": unique(), "type": "events_api" if "event" in payload else kind}
        delivery = self._deliveries[envelope["envelope_id"]] = Delivery()
        await self.socket.send_json(envelope | {"payload": payload, "retry_attempt": attempt})
        return delivery

    async def drop_socket(self, how):
        """End the connection: with a `warning`, with a `close` frame, or else with no word."""
        socket, transport = self.socket, self._transport
        self._connected.clear()
        if how == "warning":
            await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})
        elif how == "close":
            await socket.close()
        else:
            transport.abort()

    async def post(self, url, payload, secret=SIGNING_SECRET, age=0, attempt=0):
        """Send a payload to an app's address, and return the status and the body."""
        kind, body = "json", json.dumps(payload)
        if "command" in payload or "trigger_id" in payload:
            kind = "x-www-form-urlencoded"
            body = urlencode(payload if "command" in payload else {"payload": body})
        at = int(time.time() - age)
        signature = hmac.new(secret.encode(), f"v0:{at}:{body}".encode(), "sha256").hexdigest()
        headers = {
            "Content-Type": f"application/{kind}",
            "X-Slack-Request-Timestamp": str(at),
            "X-Slack-Signature": f"v0={signature}",
        } | ({"X-Slack-Retry-Num": str(attempt)} if attempt else {})
        async with self.browser.post(url, data=body, headers=headers) as response:
            return response.status, await response.text()

    async def _socket(self, request):
        if request.match_info["ticket"] not in self._tickets:
            raise web.HTTPUnauthorized
        self._tickets.remove(request.match_info["ticket"])
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.socket, self._transport = socket, request.transport
        self.connections += 1
        self._connected.set()
        async for frame in socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                delivery = self._deliveries.pop((answer := frame.json())["envelope_id"])
                delivery.reply = answer.get("payload")
                if not delivery.acknowledged.done():
                    delivery.acknowledged.set_result(time.monotonic() - delivery.sent)
        if self.socket is socket:
            self._connected.clear()
        return socket

    async def _api(self, request):
        method, as_json = request.match_info["method"], request.content_type == "application/json"
        body = await request.json() if as_json and request.can_read_body else await request.post()
        fields = {**request.query, **body}
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        self.calls.append(method)
        if fault := self._fault(method) or self._over_limit(method, token, fields):
            self.refused.append((method, fault.error))
            headers = {"Retry-After": str(fault.retry_after)}
            refusal = {"ok": False, "error": fault.error}
            return web.json_response(refusal, status=fault.status, headers=headers)
        try:
            return web.json_response({"ok": True} | self._call(method, token, fields))
        except RefusalError as error:
            self.refused.append((method, str(error)))
            return web.json_response({"ok": False, "error": str(error)})

    def _call(self, method, token, fields):
        if method == "apps.connections.open":
            require(token == APP_TOKEN, "invalid_auth")
            self._tickets.add(ticket := unique())
            return {"url": f"{self.site.replace('http', 'ws')}/socket/{ticket}"}
        if method == "oauth.v2.access":
            require(fields["code"] in self.teams, "invalid_code")
            team = self.teams[fields["code"]]
            ids = {"team": {"id": team.id}, "authed_user": {"id": "UADMIN"}, "bot_user_id": BOT}
            return {"access_token": team.token, "scope": ",".join(SCOPES), "app_id": "A1", **ids}
        team = next((each for each in self.teams.values() if each.token == token), None)
        require(team, "token_revoked" if token.startswith("xoxb-T") else "invalid_auth")
        require(SCOPES_NEEDED.get(method) in {None, *self.scopes}, "missing_scope")
        return getattr(team, method.replace(".", "_").lower())(**fields)

    def _fault(self, method):
        for fault in (each for each in self.faults if each.method == method and each.times):
            fault.after -= 1
            if fault.after < 0:
                fault.times -= 1
                return fault
        return None

    def _over_limit(self, method, token, fields):
        if not self.rate_limits:
            return None
        channel = fields["channel"] if method == "chat.postMessage" else None
        most, seconds = POSTS if channel else (A_MINUTE[method], 60)
        now, recent = time.monotonic(), self._recent[method, token, channel]
        if len(recent) >= most and (wait := recent[-most] + seconds - now) > 0:
            return Fault(method, retry_after=math.ceil(wait))
        recent.append(now)
        return None

    async def _respond(self, request):
        self.calls.append("response_url")
        try:
            if fault := self._fault("response_url"):
                raise RefusalError(fault.error)
            team = self.teams[request.match_info["team"]]
            team.respond(request.match_info["key"], await request.json())
        except RefusalError as error:
            self.refused.append(("response_url", str(error)))
            return web.Response(status=404, text=str(error))
        return web.Response(text="ok")

    async def _upload(self, request):
        team = self.teams[request.match_info["team"]]
        team.files[request.match_info["file"]] = await request.read()
        return web.Response(text="OK")

    async def _download(self, request):
        team = self.teams[request.match_info["team"]]
        self.calls.append("download")
        ours = request.headers.get("Authorization") == f"Bearer {team.token}"
        if not ours or "files:read" not in self.scopes:
            return web.Response(text="<h1>Sign in</h1>", content_type="text/html")
        return web.Response(body=team.files[request.match_info["file"]])
