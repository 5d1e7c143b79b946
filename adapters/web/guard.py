"""Checks that every request passes before any route sees it, and headers for every response."""

import re
from collections.abc import Set
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.config import WebSettings

LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
MAX_BODY = 500_000
"""The longest message, with every character escaped, fits in this."""
UPLOAD = re.compile(r"/api/(?:session|classes)/.+/files")
"""The routes with a larger body, which they limit themselves once they know who is sending."""
SAFE_METHODS = ("GET", "HEAD")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}
FRAMED_HEADERS = {
    "Content-Security-Policy": HEADERS["Content-Security-Policy"].replace(
        "form-action 'none'; frame-ancestors 'none'", "form-action *; frame-ancestors *"
    ),
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Cross-Origin-Opener-Policy": "unsafe-none",
}
"""For a page inside a course's. A platform does not say on which host it shows its frames."""


class Guard:
    """Refuses a foreign Host (DNS rebinding), a foreign Origin (forgery) and an oversized body."""

    def __init__(self, app: ASGIApp, settings: WebSettings, cross_site_posts: Set[str]) -> None:
        self._app, self._site = app, settings.public_url or ""
        self._cross_site_posts = cross_site_posts
        is_secure = self._site.startswith("https")
        self._headers = HEADERS | (
            {"Strict-Transport-Security": "max-age=31536000"} if is_secure else {}
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        from_anywhere = scope["method"] in SAFE_METHODS or scope["path"] in self._cross_site_posts
        if refusal := self._refusal(Headers(scope=scope), from_anywhere):
            await JSONResponse({"error": refusal[1]}, refusal[0])(scope, receive, send_with_headers)
            return
        is_upload = UPLOAD.fullmatch(scope["path"])
        await self._app(scope, receive if is_upload else _limited(receive), send_with_headers)

    def _refusal(self, headers: Headers, from_anywhere: bool) -> tuple[int, str] | None:
        host = headers.get("host", "").lower()
        name = host if host.endswith("]") else host.rpartition(":")[0] or host
        if name in LOOPBACK:
            origins = (f"http://{host}", self._site)
        elif self._site and host == self._site.partition("://")[2]:
            origins = (self._site, self._site)
        else:
            return HTTPStatus.MISDIRECTED_REQUEST, "this Host is not `web.public_url`"
        origin = headers.get("origin")
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if not from_anywhere and (is_foreign or (origin and origin not in origins)):
            return HTTPStatus.FORBIDDEN, "this request came from another site"
        return None


def _limited(receive: Receive) -> Receive:
    size = 0

    async def limited() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY:
            raise HTTPException(413, f"the body is larger than {MAX_BODY:,} bytes")
        return message

    return limited
