"""Calls to platforms: limited in time and size, and never redirected."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, TypeVar

import aiohttp
from pydantic import TypeAdapter, ValidationError
from yarl import URL

from adapters.lti.errors import PlatformError
from bot.chat.text import display_name

SECONDS = 15
MAX_BYTES = 5_000_000
_MAY_PASS = (401, 408, 409, 429)
"""Besides 5xx. A 401 asks for a new token, and Moodle's 409 for a later timestamp."""
_NEXT = re.compile(r"""<([^<>]*)>[^<]*?;\s*rel\s*=\s*"?next\b""", re.IGNORECASE)

T = TypeVar("T")


@dataclass(frozen=True)
class Reply:
    """A platform's successful reply."""

    url: URL
    body: bytes
    next_page: str | None

    def read(self, shape: type[T]) -> T:
        try:
            return TypeAdapter(shape).validate_json(self.body)
        except ValidationError:
            cause = f"{self.url.host} sent a reply that is not what LTI describes."
            raise PlatformError(cause, may_pass=True) from None


async def call(method: str, url: URL, headers: Mapping[str, str], **body: Any) -> Reply:
    """Make a request, or raise `PlatformError`. `body` is `json` or `data`."""
    # Canvas refuses a call that has no user agent.
    headers = {
        "User-Agent": f"tutorbot/{version('tutorbot')}",
        "Accept": "application/json",
        **headers,
    }
    try:
        async with aiohttp.request(
            method,
            url,
            headers=headers,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(total=SECONDS),
            **body,
        ) as response:
            content = bytearray()
            async for chunk in response.content.iter_chunked(65536):
                content += chunk
                if len(content) > MAX_BYTES:
                    raise PlatformError(f"{url.host} sent more than {MAX_BYTES // 10**6} MB.")
    except TimeoutError:
        raise PlatformError(f"{url.host} did not answer in {SECONDS} s.", may_pass=True) from None
    except (aiohttp.ClientError, ValueError) as error:
        fault = (
            "has a certificate that is not trusted"
            if isinstance(error, aiohttp.ClientSSLError)
            else "could not be reached"
        )
        raise PlatformError(f"{url.host} {fault}.", may_pass=True) from None
    if (status := response.status) >= HTTPStatus.MULTIPLE_CHOICES:
        said = (
            "a redirect, which is not followed"
            if status < HTTPStatus.BAD_REQUEST
            else _cause(content)
        )
        cause = f"{url.host} answered {status}{f': {said}' if said else ''}".rstrip(".") + "."
        may_pass = status in _MAY_PASS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
        raise PlatformError(cause, may_pass=may_pass, answered=status)
    # aiohttp's own `links` would rewrite the percent escapes.
    next_page = _NEXT.search(", ".join(response.headers.getall("Link", ())))
    return Reply(url, bytes(content), next_page[1] if next_page else None)


def _cause(content: bytearray) -> str:
    """Find the sentence in an error's body, which each platform lays out in its own way."""
    try:
        found = json.loads(content[:10_000])
    except (ValueError, RecursionError):
        return ""
    while isinstance(found, dict | list) and found:
        if isinstance(found, list):
            found = found[0]
        else:
            named = (found.get(key) for key in ("message", "error_description", "reason", "errors"))
            found = next(filter(None, named), next(iter(found.values())))
    return display_name(found, 200) if isinstance(found, str) and found.strip() else ""
