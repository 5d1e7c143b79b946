"""The small pages that a platform's frame shows on the way in. Their scripts are in `static/`."""

import json
import logging
from collections.abc import Callable, Coroutine
from html import escape

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from adapters.lti.errors import LtiError
from adapters.web.app import explain
from adapters.web.guard import FRAMED_HEADERS
from bot.services.class_errors import ClassError
from bot.store.database import ConflictError, StoreError

log = logging.getLogger(__name__)

_PAGE = """<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>{title} · Tutor</title>
  <link rel="icon" href="/static/icon.svg">
  <link rel="stylesheet" href="/static/style.css">
  <link rel="stylesheet" href="/teach/static/teach.css">
  {script}
</head>
<body class="teach" data-given="{given}">
  <p id="status" role="status"></p>
  <main class="page"><section class="panel"><h1>{title}</h1><p id="text">{text}</p></section></main>
</body>
</html>
"""


def page(
    title: str, text: str = "", *, status: int = 200, script: str = "", **given: object
) -> HTMLResponse:
    """Make a page. Its script, if it has one, reads whatever else is `given`."""
    tag = f'<script type="module" src="/lti/static/{script}.js"></script>' if script else ""
    html = _PAGE.format(
        title=escape(title),
        text=escape(text, quote=False),
        script=tag,
        given=escape(json.dumps(given)),
    )
    return HTMLResponse(html.encode(errors="replace"), status, FRAMED_HEADERS)


class PageRoute(APIRoute):
    """A route that a person sees, so that whatever refuses it is shown as a page."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[None, None, Response]]:
        handle = super().get_route_handler()

        async def handle_or_explain(request: Request) -> Response:
            try:
                return await handle(request)
            except LtiError as error:
                status, cause = error.status, str(error)
            except (HTTPException, ClassError, ConflictError, StoreError) as error:
                status, cause = explain(error)
            log.info("An LTI request to %s is refused with status %d", request.url.path, status)
            return page("The tutor can't open", cause[:1].upper() + cause[1:], status=status)

        return handle_or_explain
