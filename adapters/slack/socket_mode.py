"""Socket Mode: one workspace over an outgoing WebSocket, with no public address needed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler

from adapters.relay.relay import wall_clock
from adapters.slack.app import TutorApp
from adapters.slack.events import PLATFORM
from adapters.slack.web import API_ERRORS, WebClients, error_code, new_session, rate_limit_wait
from bot.config import SetupError
from bot.store.erasure import Group
from bot.tutor import Clock, Tutor

log = logging.getLogger(__name__)

PING_SECONDS: float = 5
CONNECT_SECONDS: float = 20
MAX_MISSED_PINGS = 3
"""How many pings the SDK gets to reconnect by itself."""

BAD_BOT_TOKEN = (
    "Slack refused SLACK_BOT_TOKEN; at https://api.slack.com/apps open your app, choose "  # noqa: S105
    "Install App, and use the Bot User OAuth Token, which starts with xoxb-"
)
BAD_APP_TOKEN = (
    "Slack refused SLACK_APP_TOKEN; at https://api.slack.com/apps open your app, and under Basic "  # noqa: S105
    "Information make an app-level token with connections:write, which starts with xapp-"
)
NO_NETWORK = "cannot reach Slack; check this machine's network and firewall, then start again"
REMOVED = "the app was removed from its Slack workspace; install it, and set SLACK_BOT_TOKEN anew"
AUTH_ERRORS = (
    "account_inactive",
    "invalid_auth",
    "missing_scope",
    "not_allowed_token_type",
    "not_authed",
    "token_expired",
    "token_revoked",
)


class SocketMode:
    """Slack as a `Connection`."""

    def __init__(self, tutor: Tutor, clock: Clock, bot_token: str, app_token: str) -> None:
        self._bot_token, self._app_token = bot_token, app_token
        self._deps, self._removed = tutor.deps, False
        self._web = WebClients(new_session(), self._get_token)
        self.app = TutorApp(tutor, clock, self._web, self._uninstall)
        self.relay, self.welcome = self.app.relay, ""

    async def log_in(self) -> None:
        with _as_setup_errors(BAD_BOT_TOKEN):
            bot = await self._web.client(self._bot_token).auth_test()
        if not self._deps.settings.allowed.has_workspace(team := bot["team_id"]):
            raise SetupError(f"SLACK_BOT_TOKEN is for {team}, not in `allowed.slack_workspaces`")
        await self._deps.store.erasure.mark_reinstalled(Group(PLATFORM, team))
        with _as_setup_errors(BAD_APP_TOKEN):
            await self._new_socket_url()
        self.welcome = (
            f"Slack: logged in to {bot['team']} as {bot['user']}. "
            "Type /tutor learn there, or send it a DM."
        )

    async def listen(self) -> None:
        await self.app.recover()
        while not self._removed:
            try:
                await self._stay_connected(await self._new_socket_url())
            except API_ERRORS as error:
                if error_code(error) in AUTH_ERRORS:
                    raise SetupError(BAD_APP_TOKEN) from None
                log.warning("There is no connection to Slack (%s); trying again", error_code(error))
                await asyncio.sleep(rate_limit_wait(error) or PING_SECONDS)
        raise SetupError(REMOVED)

    async def close(self) -> None:
        try:
            await self.app.drain()
        finally:
            await self._web.session.close()

    async def _stay_connected(self, url: str) -> None:
        """Stay connected until the SDK cannot reconnect: it would retry an expired URL forever."""
        sdk_log = logging.getLogger("slack_sdk.socket_mode")
        sdk_log.setLevel("CRITICAL")  # Its tracebacks contain the secret URL.
        handler = AsyncSocketModeHandler(
            self.app.bolt, self._app_token, sdk_log, ping_interval=PING_SECONDS
        )
        handler.client.wss_uri = url
        try:
            await asyncio.wait_for(handler.client.connect(), CONNECT_SECONDS)  # type: ignore[no-untyped-call]
            missed = 0
            while missed < MAX_MISSED_PINGS and not self._removed:
                await asyncio.sleep(PING_SECONDS)
                missed = 0 if await handler.client.is_connected() else missed + 1
        finally:
            await handler.client.close()  # type: ignore[no-untyped-call]

    async def _new_socket_url(self) -> str:
        opened = await self._web.client().apps_connections_open(app_token=self._app_token)
        return str(opened["url"])

    async def _get_token(self, team: str) -> str | None:
        return None if self._removed else self._bot_token

    async def _uninstall(self, team: str, at: float) -> None:
        # The event may be late and refer to an earlier token, so test the current one.
        try:
            await self._web.client(self._bot_token).auth_test()
        except API_ERRORS as error:
            if error_code(error) in AUTH_ERRORS:
                erasure = self._deps.store.erasure
                await erasure.mark_uninstalled(Group(PLATFORM, team), wall_clock())
                self._removed = True


@asynccontextmanager
async def connected(
    tutor: Tutor, bot_token: str, app_token: str, clock: Clock = wall_clock
) -> AsyncIterator[SocketMode]:
    """Check both tokens with Slack, or raise `SetupError`."""
    for token, prefix, advice in (
        (bot_token, "xoxb-", BAD_BOT_TOKEN),
        (app_token, "xapp-", BAD_APP_TOKEN),
    ):
        if not (token.startswith(prefix) and token.isascii() and token.isprintable()):
            raise SetupError(advice)
    connection = SocketMode(tutor, clock, bot_token, app_token)
    try:
        await connection.log_in()
        yield connection
    finally:
        await connection.close()


@contextmanager
def _as_setup_errors(if_refused: str) -> Iterator[None]:
    try:
        yield
    except API_ERRORS as error:
        if error_code(error) in AUTH_ERRORS:
            raise SetupError(if_refused) from None
        if (seconds := rate_limit_wait(error)) is not None:
            raise SetupError(f"Slack is busy; start again in {seconds:.0f} s") from None
        raise SetupError(f"{NO_NETWORK} ({error_code(error)})") from None
