"""Adds LTI's routes, and the sending of grades, to the web chat's server."""

from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.staticfiles import StaticFiles

from adapters.lti import class_routes, deep_linking, launching, registering
from adapters.lti.errors import LtiError
from adapters.lti.grade_sender import GradeSender
from adapters.lti.tool import Tool
from adapters.web import app as web
from adapters.web.context import Site
from adapters.web.visitor import count_request

STATIC = Path(__file__).with_name("static")


def _install(app: FastAPI) -> None:
    app.state.lti = Tool(app.state.site.deps.store)
    for module in (launching, registering):
        app.include_router(module.router, prefix="/lti", include_in_schema=False)
    for router in (class_routes.router, deep_linking.router):
        app.include_router(
            router,
            prefix="/api/classes/{class_id}/lti",
            include_in_schema=False,
            dependencies=[Depends(count_request)],
        )
    app.add_route("/lti/", web.Page(web.STATIC / "index.html").serve_after_launch)
    app.mount("/lti/static", StaticFiles(directory=STATIC))
    app.add_exception_handler(LtiError, _refusal)


async def _refusal(_: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"error": str(error)}, error.status if isinstance(error, LtiError) else 400)


async def _send_grades(site: Site) -> None:
    store = site.deps.store
    await GradeSender(store, Tool(store), site.relay.clock).run()


LTI = web.AddOn(_install, _send_grades, cross_site_posts=("/lti/login", "/lti/launch"))
