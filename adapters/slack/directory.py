"""Who people are: names, time zones, rights and groups, cached so that Slack is seldom asked."""

import asyncio
import logging
import time
from dataclasses import replace

from cachetools import TTLCache
from pydantic import TypeAdapter

from adapters.slack.payloads import Member, UserGroup
from adapters.slack.web import FAILURES, Web, asked_to_wait, cause
from bot.chat.events import Event

log = logging.getLogger(__name__)

MEMBER_SECONDS = 3600
"""Slack announces changes to members, so this only bounds the harm of missing one."""
GROUP_SECONDS = 120
LOOK_UP_SECONDS = 2
AT_ONCE = 4
REMEMBERED = 50_000

_GROUPS = TypeAdapter(list[UserGroup])


class Directory:
    """A cache of `users.info` and `usergroups.list`. When Slack does not say, events go without."""

    def __init__(self, web: Web) -> None:
        self._web = web
        self._members = TTLCache[tuple[str, str | None], Member](REMEMBERED, MEMBER_SECONDS)
        self._groups = TTLCache[str, list[UserGroup]](REMEMBERED, GROUP_SECONDS)
        self._resting_until: dict[str, float] = {}
        self._asking = asyncio.Semaphore(AT_ONCE)

    def note(self, team: str, member: Member) -> None:
        self._members[team, member.id] = member

    def knows_sender(self, event: Event) -> bool:
        team = event.origin.workspace
        has_roles = team in self._groups or not _needs_roles(event)
        return has_roles and (team, event.origin.user) in self._members

    def described(self, event: Event) -> Event:
        """Add what is known of the sender, asking Slack nothing."""
        team, user = event.origin.workspace, event.origin.user
        if member := self._members.get((team, user)):
            manager = member.is_admin or member.is_owner
            event = replace(event, name=member.called, zone=member.tz, manager=manager)
        groups = self._groups.get(team, []) if _needs_roles(event) else []
        return replace(event, roles=tuple(f"@{g.handle}" for g in groups if user in g.users))

    async def look_up(self, event: Event) -> None:
        """Ask Slack about an event's sender, but not for long."""
        team = event.origin.workspace
        try:
            async with asyncio.timeout(LOOK_UP_SECONDS), self._asking:
                if time.monotonic() >= self._resting_until.get(team, 0):
                    await self._ask(team, event)
        except FAILURES as error:
            log.debug("Slack did not say who someone is: %s", cause(error))
            if seconds := asked_to_wait(error):
                self._resting_until[team] = time.monotonic() + seconds

    async def _ask(self, team: str, event: Event) -> None:
        client, user = await self._web.of(team), event.origin.user
        if user and (team, user) not in self._members:
            self.note(team, Member.model_validate((await client.users_info(user=user))["user"]))
        if _needs_roles(event) and team not in self._groups:
            try:
                listed = (await client.usergroups_list(include_users=True))["usergroups"]
            except FAILURES as error:
                # A free workspace has no groups, and says so with an error.
                if cause(error) not in ("paid_teams_only", "plan_upgrade_required"):
                    raise
                listed = []
            self._groups[team] = _GROUPS.validate_python(listed)


def _needs_roles(event: Event) -> bool:
    return bool(event.origin.channel) and not event.press
