"""The Bolt app, which is the same whichever way Slack reaches it."""

import logging
from typing import Any

from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize
from slack_bolt.oauth.async_oauth_flow import AsyncOAuthFlow

from adapters.relay.relay import Relay
from adapters.slack.reception import Reception, Uninstall
from adapters.slack.sender import Sender
from adapters.slack.web import Web, WrongKeyError
from bot.store.database import StoreError
from bot.tutor import Clock, Tutor

log = logging.getLogger(__name__)

DRAIN_SECONDS = 4
NOT_INSTALLED = "The tutor is not installed in this workspace. Ask an admin to install it again."

# Bolt finds SLACK_BOT_TOKEN for itself, and then remarks that we have given it another way.
_NOISE = ("As you gave `client`", "As `installation_store` or `authorize`")


class TutorApp:
    """Bolt, with the tutor behind it."""

    def __init__(
        self,
        tutor: Tutor,
        clock: Clock,
        web: Web,
        uninstall: Uninstall,
        signing_secret: str = "",
        oauth: AsyncOAuthFlow | None = None,
    ) -> None:
        logging.getLogger("slack_bolt.AsyncApp").addFilter(_worth_logging)
        sender = Sender(web)
        self.relay = Relay(tutor, sender, clock)
        self._reception = Reception(self.relay, web, sender, uninstall)
        self.bolt = AsyncApp(
            name="tutorbot",
            client=web.client(),
            authorize=_Authorize(web),  # type: ignore[arg-type]
            signing_secret=signing_secret,
            oauth_flow=oauth,
            user_facing_authorize_error_message=NOT_INSTALLED,
            # Otherwise Bolt acknowledges an event before we have stored it.
            process_before_response=True,
        )
        self.bolt.error(_failed)
        self._reception.listen_to(self.bolt)

    async def recover(self) -> None:
        await self._reception.intake.recover()

    async def settled(self) -> None:
        """Wait until nothing is being taken in, handled or sent."""
        await self._reception.errands.settled()
        await self.relay.settled()

    async def drain(self) -> None:
        """Finish the turns in hand. Whatever takes too long stays stored for the next start."""
        await self._reception.errands.close(DRAIN_SECONDS)
        await self.relay.close(DRAIN_SECONDS)


class _Authorize(AsyncAuthorize):
    """Bolt's own would call `auth.test` before each acknowledgement."""

    def __init__(self, web: Web) -> None:
        self._web = web

    async def __call__(
        self, *, enterprise_id: str | None, team_id: str | None, **_: Any
    ) -> AuthorizeResult | None:
        if (token := await self._web.token_of(team_id or "")) is None:
            return None
        return AuthorizeResult(enterprise_id=enterprise_id, team_id=team_id, bot_token=token)


async def _failed(error: Exception) -> None:
    """Log a request that gets no acknowledgement. Slack sends it again, or tells its sender."""
    unforeseen = None if isinstance(error, StoreError | WrongKeyError) else error
    log.error("A request from Slack failed: %s", error, exc_info=unforeseen)


def _worth_logging(record: logging.LogRecord) -> bool:
    return not str(record.msg).startswith(_NOISE)
