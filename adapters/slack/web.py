"""Slack Web API clients for each workspace, and helpers for their errors."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient

from bot.chat.platform import UnreachableError

API = "https://slack.com/api/"
REQUEST_SECONDS = 30
DEFAULT_RETRY_SECONDS = 30

API_ERRORS = (SlackClientError, aiohttp.ClientError, OSError, UnreachableError)
"""The errors that an API call can raise without a bug on our side."""

TokenGetter = Callable[[str], Awaitable[str | None]]


class WrongKeyError(Exception):
    """A stored token was encrypted under another key. Its workspace's messages stay waiting."""


class WebClients:
    """Clients that share one pool of connections."""

    def __init__(self, session: aiohttp.ClientSession, get_token: TokenGetter) -> None:
        self.session, self.get_token = session, get_token

    def client(self, token: str | None = None) -> AsyncWebClient:
        # The default handler repeats a call whose response was lost. The relay does the retries.
        return AsyncWebClient(token, base_url=API, session=self.session, retry_handlers=[])

    async def for_team(self, team: str) -> AsyncWebClient:
        if (token := await self.get_token(team)) is None:
            raise UnreachableError("the app is not installed in that workspace")
        return self.client(token)


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=REQUEST_SECONDS))


def error_code(error: BaseException) -> str:
    """Return Slack's error code or the error's type. Its message may hold user text or secrets."""
    if isinstance(error, SlackApiError):
        data = getattr(error.response, "data", None)
        if isinstance(data, dict) and data.get("error"):
            return str(data["error"])
    return type(error).__name__


def rate_limit_wait(error: BaseException) -> float | None:
    """Return the seconds to wait after a rate-limit error, or None for any other error."""
    if not isinstance(error, SlackApiError):
        return None
    if getattr(error.response, "status_code", None) != HTTPStatus.TOO_MANY_REQUESTS:
        return None
    return retry_after(error.response.headers.get("Retry-After"))


def retry_after(header: str | None) -> float:
    return int(header) if header and header.isdecimal() else DEFAULT_RETRY_SECONDS
