"""Which addresses the tutor will call, or send a browser to."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlencode, urljoin

from yarl import URL

from adapters.lti.errors import LtiError
from bot.chat.text import clip

MAX_URL = 4000


def checked_url(text: str, *, loopback: bool = True, base: str = "") -> URL:
    """Parse an HTTPS address, or an HTTP one on loopback, leaving its percent escapes alone."""
    with suppress(ValueError):
        url = URL(urljoin(base, text) if base else text, encoded=True)
        is_plain = text.isascii() and text.isprintable() and not {*text} & {" ", "\\"}
        if (
            is_plain
            and len(text) <= MAX_URL
            and url.host
            and url.port
            and "@" not in url.raw_authority
        ):
            if is_loopback(url) and not loopback:
                raise LtiError(f"“{clip(text, 80)}” is on the tutor's own machine.")
            if url.scheme == "https" or (url.scheme == "http" and is_loopback(url)):
                return url
    raise LtiError(f"“{clip(text, 80)}” is not an https address. Plain http is only for loopback.")


def is_loopback(url: URL) -> bool:
    host = (url.host or "").lower().rstrip(".")
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def same_origin(one: URL, other: URL) -> bool:
    first, second = ((each.scheme, (each.host or "").lower(), each.port) for each in (one, other))
    return first == second


def with_query(url: URL, **added: str) -> URL:
    """Add to a query, keeping what it had byte for byte."""
    query = "&".join(filter(None, (url.raw_query_string, urlencode(added))))
    return URL(f"{str(url).partition('#')[0].partition('?')[0]}?{query}", encoded=True)
