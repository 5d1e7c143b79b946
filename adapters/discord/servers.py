"""Which servers may use the tutor, and noticing those that have removed it."""

import asyncio
import logging
from datetime import datetime

import aiohttp
import discord
from cachetools import LRUCache, TTLCache

from adapters.discord.events import PLATFORM
from adapters.relay.relay import wall_clock
from bot.store.database import StoreError
from bot.store.departures import Departures, Group

log = logging.getLogger(__name__)

MEMBER_SECONDS, STRANGER_SECONDS = 3600, 60
CACHED = 20_000
FIRST_CHECK_SECONDS, CHECK_SECONDS = 60, 3600
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

NOT_HERE = "I'm not open to this server. Whoever runs me can add it to my list."
NOT_YOU = "I teach only the members of certain servers, and I can't find you in one of them."
UNCHECKED = "I couldn't check which servers you're in, so that didn't count. Please try again."


class AllowList:
    """A DM names no server, so Discord is asked whether its sender is in an allowed one."""

    def __init__(self, client: discord.Client, servers: frozenset[str]) -> None:
        self._client, self._servers = client, servers
        self._members = TTLCache[int, bool](CACHED, MEMBER_SECONDS)
        self._strangers = TTLCache[int, bool](CACHED, STRANGER_SECONDS)
        self._asking: dict[int, asyncio.Task[str | None]] = {}

    def has_refused(self, user: int) -> bool:
        """Tell whether someone was found to be a stranger in the last minute."""
        return user in self._strangers

    async def refusal(self, user: int, server: int | None, patience: float) -> str | None:
        """Return why someone may not use the tutor from a server or a DM, or None if they may."""
        if not self._servers:
            return None
        if server is not None:
            if str(server) not in self._servers:
                return NOT_HERE
            self._members[user] = True
        if user in self._members:
            return None
        if user in self._strangers:
            return NOT_YOU
        # One search for all of a person's events, which keeps them in order.
        if user not in self._asking:
            self._asking[user] = asyncio.create_task(self._search(user))
        done, _ = await asyncio.wait([search := self._asking[user]], timeout=patience)
        return search.result() if done else UNCHECKED

    async def _search(self, user: int) -> str | None:
        sure = True
        try:
            for server in self._servers:
                try:
                    await self._client.http.get_member(server, user)
                except (discord.NotFound, discord.Forbidden):
                    continue
                except FAILURES:
                    sure = False
                else:
                    self._members[user] = True
                    return None
            if sure:
                self._strangers[user] = True
            return NOT_YOU if sure else UNCHECKED
        finally:
            del self._asking[user]


class Servers:
    """Asking Discord, rather than being told, also finds a removal made while we were down."""

    def __init__(self, client: discord.Client, departures: Departures) -> None:
        self._client, self._departures = client, departures
        self._noted = LRUCache[int, bool](CACHED)

    async def note(self, interaction: discord.Interaction) -> None:
        """Keep which server a channel is in. Whatever a channel holds began with a command."""
        server, channel = interaction.guild_id, interaction.channel_id
        if server and channel and interaction.type is discord.InteractionType.application_command:
            try:
                if channel not in self._noted:
                    await self._departures.note_channel(Group(PLATFORM, str(server)), str(channel))
                self._noted[channel] = True
            except StoreError as error:
                log.warning("A channel's server could not be noted: %s", error)

    async def watch(self) -> None:
        """Check every hour, until cancelled."""
        await asyncio.sleep(FIRST_CHECK_SECONDS)
        while True:
            try:
                await self.check(wall_clock())
            except (*FAILURES, StoreError) as error:
                log.warning("The list of servers could not be checked: %s", error)
            await asyncio.sleep(CHECK_SECONDS)

    async def check(self, now: datetime) -> None:
        """Start the wait to erase each server that the bot has left, and end it if it is back."""
        if not (known := await self._departures.servers(PLATFORM)):
            return
        present = {str(server.id) async for server in self._client.fetch_guilds(limit=None)}
        absent = await self._departures.absent()
        self._noted.clear()
        for group in (Group(PLATFORM, server) for server in known):
            if group.id in present and group in absent:
                await self._departures.returned(group)
            elif group.id not in present and group not in absent:
                log.warning("The bot is not in server %s, whose data will be erased", group.id)
                await self._departures.left(group, now)
