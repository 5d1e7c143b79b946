"""Reaching Slack's Web API as the bot of one workspace or another."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient

from bot.chat.platform import UnreachableError

API = "https://slack.com/api/"
REQUEST_SECONDS = 30
COOLING_SECONDS = 30

FAILURES = (SlackClientError, aiohttp.ClientError, OSError, UnreachableError)
"""All that a call can raise through no fault of ours."""

TokenOf = Callable[[str], Awaitable[str | None]]


class WrongKeyError(Exception):
    """A stored token was encrypted under another key. Its workspace's messages stay waiting."""


class Web:
    """Clients that share one pool of connections."""

    def __init__(self, session: aiohttp.ClientSession, token_of: TokenOf) -> None:
        self.session, self.token_of = session, token_of

    def client(self, token: str | None = None) -> AsyncWebClient:
        # The default handler repeats a call whose reply was lost. Retrying is the relay's job.
        return AsyncWebClient(token, base_url=API, session=self.session, retry_handlers=[])

    async def of(self, team: str) -> AsyncWebClient:
        if (token := await self.token_of(team)) is None:
            raise UnreachableError("the app is not installed in that workspace")
        return self.client(token)


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=REQUEST_SECONDS))


def cause(error: BaseException) -> str:
    """Name a failure in a word. Its own text may hold a learner's words or a secret address."""
    if isinstance(error, SlackApiError):
        data = getattr(error.response, "data", None)
        if isinstance(data, dict) and data.get("error"):
            return str(data["error"])
    return type(error).__name__


def asked_to_wait(error: BaseException) -> float | None:
    """Return the seconds that a rate limit asks for, or None if the failure is something else."""
    if not isinstance(error, SlackApiError):
        return None
    if getattr(error.response, "status_code", None) != HTTPStatus.TOO_MANY_REQUESTS:
        return None
    return retry_after(error.response.headers.get("Retry-After"))


def retry_after(header: str | None) -> float:
    return int(header) if header and header.isdecimal() else COOLING_SECONDS
