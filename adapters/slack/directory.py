"""Cached Slack user details: names, time zones, admin rights and groups."""

import asyncio
import logging
import time
from collections.abc import Collection
from dataclasses import replace

from cachetools import TTLCache
from pydantic import TypeAdapter

from adapters.slack.payloads import Member, UserGroup
from adapters.slack.web import API_ERRORS, WebClients, error_code, rate_limit_wait
from bot.chat.events import Event

log = logging.getLogger(__name__)

MEMBER_SECONDS = 3600
"""Slack sends an event when a member changes, so this matters only if one is missed."""
GROUP_SECONDS = 120
LOOK_UP_SECONDS = 2
MAX_LOOKUPS = 4
CACHE_SIZE = 50_000

_GROUPS = TypeAdapter(list[UserGroup])


class UserDirectory:
    """A cache of `users.info` and `usergroups.list`. Events proceed even if a lookup fails."""

    def __init__(self, web: WebClients, managers: Collection[str]) -> None:
        self._web, self._managers = web, managers
        self._members = TTLCache[tuple[str, str | None], Member](CACHE_SIZE, MEMBER_SECONDS)
        self._groups = TTLCache[str, list[UserGroup]](CACHE_SIZE, GROUP_SECONDS)
        self._retry_at: dict[str, float] = {}
        self._lookup_limit = asyncio.Semaphore(MAX_LOOKUPS)

    def remember(self, team: str, member: Member) -> None:
        self._members[team, member.id] = member

    def has_sender(self, event: Event) -> bool:
        team = event.origin.workspace
        has_roles = team in self._groups or not _needs_roles(event)
        return has_roles and (team, event.origin.user) in self._members

    def with_sender_info(self, event: Event) -> Event:
        """Add the sender's cached details to an event, without calling Slack."""
        team, user = event.origin.workspace, event.origin.user
        if member := self._members.get((team, user)):
            manager = member.is_admin or member.is_owner
            event = replace(event, name=member.shown_name, zone=member.tz, manager=manager)
        event = replace(event, manager=event.manager or user in self._managers)
        groups = self._groups.get(team, []) if _needs_roles(event) else []
        return replace(event, roles=tuple(f"@{g.handle}" for g in groups if user in g.users))

    async def look_up(self, event: Event) -> None:
        """Fetch and cache the details of an event's sender, with a short timeout."""
        team = event.origin.workspace
        try:
            async with asyncio.timeout(LOOK_UP_SECONDS), self._lookup_limit:
                if time.monotonic() >= self._retry_at.get(team, 0):
                    await self._fetch(team, event)
        except API_ERRORS as error:
            log.debug("Slack did not say who someone is: %s", error_code(error))
            if seconds := rate_limit_wait(error):
                self._retry_at[team] = time.monotonic() + seconds

    async def _fetch(self, team: str, event: Event) -> None:
        client, user = await self._web.for_team(team), event.origin.user
        if user and (team, user) not in self._members:
            self.remember(team, Member.model_validate((await client.users_info(user=user))["user"]))
        if _needs_roles(event) and team not in self._groups:
            try:
                listed = (await client.usergroups_list(include_users=True))["usergroups"]
            except API_ERRORS as error:
                # A free workspace has no groups, and says so with an error.
                if error_code(error) not in ("paid_teams_only", "plan_upgrade_required"):
                    raise
                listed = []
            self._groups[team] = _GROUPS.validate_python(listed)


def _needs_roles(event: Event) -> bool:
    return bool(event.origin.channel) and not event.press
