"""The parts that the LTI routes and the grade sender share."""

from typing import Annotated

from cachetools import TTLCache
from fastapi import Depends, Request

from adapters.lti.errors import LtiError
from adapters.lti.keys import ToolKeys
from adapters.lti.logins import Logins
from adapters.lti.platforms import Platforms
from adapters.lti.registrations import Registration, Registrations
from adapters.web.context import RateLimit
from bot.store.store import Store

ROSTER_REST_SECONDS = 600


class Tool:
    """One worker's stores, caches and limits."""

    def __init__(self, store: Store) -> None:
        self.records = records = store.adapter_records
        self.registrations, self.logins = Registrations(records), Logins(records)
        self.keys = ToolKeys(records)
        self.platforms = Platforms(self.keys)
        # A lecture hall can share one address.
        self.requests = RateLimit(3000, 60, "launches from this address")
        self.registering = RateLimit(20, 3600, "tries with this invitation")
        self.roster_requests = RateLimit(6, 60, "requests for the roster")
        self.fresh_rosters = TTLCache[str, bool](10_000, ROSTER_REST_SECONDS)

    async def registered(self, key: str | None) -> Registration:
        if key and (found := await self.registrations.get(key)):
            return found
        raise LtiError("This platform is no longer registered with the tutor.", 403)


async def _tool(request: Request) -> Tool:
    tool: Tool = request.app.state.lti
    return tool


ThisTool = Annotated[Tool, Depends(_tool)]
