"""Puts the routes, the page and the error messages together."""

import logging
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from adapters.web.context import LAUNCH_COOKIE, Error, Site
from adapters.web.guard import FRAMED_HEADERS, Guard
from adapters.web.routes import cards, conversation, media, record, sessions
from bot.authoring.importers.deck import UnreadableError
from bot.conversation.class_refusals import class_refusal
from bot.services.class_errors import ClassError, NotAllowedError
from bot.services.unit_of_work import BusyLearnerError
from bot.store.database import ConflictError, StoreError
from bot.store.library import CourseRemovedError

log = logging.getLogger(__name__)

STATIC = Path(__file__).with_name("static")
PAGES = {"/": "index.html", "/docs": "docs.html", "/sw.js": "sw.js"}
DESCRIPTION = (
    "Start with POST /api/session. Send its token with every other request, as "
    "`Authorization: Bearer TOKEN`. An error has a 4xx status and its cause in `error`. "
    "Status 503 means that the database is down: send the request again, with the same `id`."
)


@dataclass(frozen=True)
class AddOn:
    """More routes for the same server and sign-in, and any work that runs beside them."""

    install: Callable[[FastAPI], None]
    run: Callable[[Site], Coroutine[None, None, None]] | None = None
    cross_site_posts: tuple[str, ...] = ()
    """The paths that other sites may post to. Their routes must prove who sent each request."""


def create_app(site: Site, add_ons: Sequence[AddOn] = ()) -> ASGIApp:
    app = FastAPI(
        title="tutorbot",
        version=version("tutorbot"),
        description=DESCRIPTION,
        docs_url=None,  # FastAPI's own page fetches its scripts from another site.
        redoc_url=None,
        redirect_slashes=False,
        # With a model's tracing on, these would export searches and refused text too.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        responses={"4XX": {"model": Error, "description": "Refused, with the cause."}},
    )
    app.state.site = site
    for module in (sessions, conversation, record, cards, media):
        app.include_router(module.router)
    for path, name in PAGES.items():
        app.add_route(path, Page(STATIC / name).serve)
    for add_on in add_ons:
        add_on.install(app)
    app.mount("/static", StaticFiles(directory=STATIC))
    for kind in (
        HTTPException,
        RequestValidationError,
        ClassError,
        *_EXPECTED,
        StoreError,
        Exception,
    ):
        app.add_exception_handler(kind, _error_response)
    return Guard(app, site.settings, {path for each in add_ons for path in each.cross_site_posts})


class Page:
    """A file that is served at a path of its own."""

    def __init__(self, file: Path) -> None:
        self._file = file

    async def serve(self, _: Request) -> FileResponse:
        return FileResponse(self._file)

    async def serve_after_launch(self, request: Request) -> FileResponse:
        """Let it be framed, unless the frame would act for the browser's own session."""
        site: Site = request.app.state.site
        is_own = site.cookie in request.cookies and not site.frame_cookie(request, LAUNCH_COOKIE)
        return FileResponse(self._file, headers=None if is_own else FRAMED_HEADERS)


_EXPECTED: dict[type[Exception], tuple[int, str]] = {
    BusyLearnerError: (409, "your record changed at the same moment; try again"),
    ConflictError: (409, "your record changed at the same moment; try again"),
    CourseRemovedError: (404, "that course has been removed"),
    UnreadableError: (422, ""),
}


async def _error_response(_: Request, error: Exception) -> JSONResponse:
    status, cause = explain(error)
    headers = {"Retry-After": "5"} if status == HTTPStatus.SERVICE_UNAVAILABLE else None
    return JSONResponse(
        {"error": cause}, status, error.headers if isinstance(error, HTTPException) else headers
    )


def explain(error: Exception) -> tuple[int, str]:
    """Return an error's status, and as much of its cause as the client may be told."""
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = ".".join(part for part in first["loc"][1:] if isinstance(part, str))
        cause = first["msg"].removeprefix("Value error, ")
        return 422, f"`{field}`: {cause}" if field else cause
    if isinstance(error, ClassError):
        return 403 if isinstance(error, NotAllowedError) else 422, class_refusal(error)
    for kind, (status, cause) in _EXPECTED.items():
        if isinstance(error, kind):
            return status, cause or str(error)
    if isinstance(error, StoreError):
        log.error("A request is refused: %s", error)
        return 503, "the database is down; try again"
    return 500, "something went wrong; the log has the cause"
