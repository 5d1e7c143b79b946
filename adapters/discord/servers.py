"""The server allow list, and detection of servers that have removed the bot."""

import asyncio
import logging
from datetime import datetime

import aiohttp
import discord
from cachetools import LRUCache, TTLCache

from adapters.discord.events import PLATFORM
from adapters.relay.relay import wall_clock
from bot.store.database import StoreError
from bot.store.erasure import Erasure, Group

log = logging.getLogger(__name__)

MEMBER_SECONDS, NON_MEMBER_SECONDS = 3600, 60
CACHE_SIZE = 20_000
FIRST_CHECK_SECONDS, CHECK_SECONDS = 60, 3600
API_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

SERVER_NOT_ALLOWED = "I'm not open to this server. Whoever runs me can add it to my list."
NOT_A_MEMBER = "I teach only the members of certain servers, and I can't find you in one of them."
CHECK_FAILED = "I couldn't check which servers you're in, so that didn't count. Please try again."


class AllowList:
    """Checks who may use the bot. For a DM, it asks Discord if the user is in a listed server."""

    def __init__(self, client: discord.Client, servers: frozenset[str]) -> None:
        self._client, self._servers = client, servers
        self._members = TTLCache[int, bool](CACHE_SIZE, MEMBER_SECONDS)
        self._non_members = TTLCache[int, bool](CACHE_SIZE, NON_MEMBER_SECONDS)
        self._lookups: dict[int, asyncio.Task[str | None]] = {}

    def has_refused(self, user: int) -> bool:
        """Return whether a user was found in no allowed server within the last minute."""
        return user in self._non_members

    async def refusal(self, user: int, server: int | None, wait_seconds: float) -> str | None:
        """Return why someone may not use the tutor from a server or a DM, or None if they may."""
        if not self._servers:
            return None
        if server is not None:
            if str(server) not in self._servers:
                return SERVER_NOT_ALLOWED
            self._members[user] = True
        if user in self._members:
            return None
        if user in self._non_members:
            return NOT_A_MEMBER
        # Sharing one lookup among a user's events keeps them in order.
        if user not in self._lookups:
            self._lookups[user] = asyncio.create_task(self._look_up(user))
        done, _ = await asyncio.wait([lookup := self._lookups[user]], timeout=wait_seconds)
        return lookup.result() if done else CHECK_FAILED

    async def _look_up(self, user: int) -> str | None:
        conclusive = True
        try:
            for server in self._servers:
                try:
                    await self._client.http.get_member(server, user)
                except (discord.NotFound, discord.Forbidden):
                    continue
                except API_ERRORS:
                    conclusive = False
                else:
                    self._members[user] = True
                    return None
            if conclusive:
                self._non_members[user] = True
            return NOT_A_MEMBER if conclusive else CHECK_FAILED
        finally:
            del self._lookups[user]


class ServerTracker:
    """Finds servers that removed the bot. Polling also catches removals during downtime."""

    def __init__(self, client: discord.Client, erasure: Erasure) -> None:
        self._client, self._erasure = client, erasure
        self._recorded = LRUCache[int, bool](CACHE_SIZE)

    async def record_channel(self, interaction: discord.Interaction) -> None:
        """Record a channel's server. Commands suffice: all of a channel's data starts with one."""
        server, channel = interaction.guild_id, interaction.channel_id
        if server and channel and interaction.type is discord.InteractionType.application_command:
            try:
                if channel not in self._recorded:
                    await self._erasure.record_channel(Group(PLATFORM, str(server)), str(channel))
                self._recorded[channel] = True
            except StoreError as error:
                log.warning("A channel's server could not be noted: %s", error)

    async def watch(self) -> None:
        """Check every hour, until cancelled."""
        await asyncio.sleep(FIRST_CHECK_SECONDS)
        while True:
            try:
                await self.check(wall_clock())
            except (*API_ERRORS, StoreError) as error:
                log.warning("The list of servers could not be checked: %s", error)
            await asyncio.sleep(CHECK_SECONDS)

    async def check(self, now: datetime) -> None:
        """Schedule erasure for each server that the bot has left, and cancel it if it is back."""
        if not (known := await self._erasure.servers(PLATFORM)):
            return
        present = {str(server.id) async for server in self._client.fetch_guilds(limit=None)}
        absent = await self._erasure.uninstalled()
        self._recorded.clear()
        for group in (Group(PLATFORM, server) for server in known):
            if group.id in present and group in absent:
                await self._erasure.mark_reinstalled(group)
            elif group.id not in present and group not in absent:
                log.warning("The bot is not in server %s, whose data will be erased", group.id)
                await self._erasure.mark_uninstalled(group, now)
