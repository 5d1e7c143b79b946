"""Adds the teacher's pages and their routes to the web chat's server."""

from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.staticfiles import StaticFiles

from adapters.dashboard import assignments, classes, editor, people, results
from adapters.web.app import AddOn, Page, explain
from adapters.web.visitor import count_request
from bot.services.class_errors import CollisionError

STATIC = Path(__file__).with_name("static")


def _install(app: FastAPI) -> None:
    for module in (classes, people, assignments, results, editor):
        app.include_router(
            module.router,
            prefix="/api/classes",
            include_in_schema=False,
            dependencies=[Depends(count_request)],
        )
    app.add_route("/teach", (page := Page(STATIC / "teach.html")).serve)
    app.add_route("/lti/teach", page.serve_after_launch)
    app.mount("/teach/static", StaticFiles(directory=STATIC))
    app.add_exception_handler(CollisionError, _collision)


async def _collision(_: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"error": explain(error)[1], "collision": True}, 409)


DASHBOARD = AddOn(_install)
