"""Seeing an event in: storing it, acknowledging it in time, and keeping its sender company."""

import asyncio
import logging
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

import aiohttp
import discord

from adapters.discord import events, widgets
from adapters.discord.exchanges import Exchange, Exchanges
from adapters.discord.servers import AllowList, Servers
from adapters.relay.relay import Relay
from bot.chat.events import MAX_FILE, TOO_LARGE, Address, Event
from bot.chat.messages import opens_form
from bot.store.database import StoreError

log = logging.getLogger(__name__)

STORE_SECONDS = 1.5
"""Discord allows 3 s for an acknowledgement, and the network needs its share."""
CHECK_SECONDS, DM_CHECK_SECONDS = 0.8, 10
SLOW_SECONDS = 1.0
TYPING_SECONDS = 8
COMPANY_SECONDS = 120
CROWD = 20
"""With more turns than this in hand, typing would use up requests that their answers need."""

ON_IT = "On it."
NOT_STORED = "I couldn't save that, so it didn't count. Please try again in a moment."
DM_CLOSED = (
    "I teach in DMs, and Discord won't let me send you one. In a server that we share, open the "
    "menu under its name, choose **Privacy Settings** and turn on **Direct Messages**. If you have "
    "blocked me, unblock me. Then use `/learn`."
)


class Stored(Enum):
    """How the storing of an event went."""

    HERE = auto()
    ELSEWHERE = auto()
    """Another worker on the same shard was first, and so is the one to answer for it."""
    NOT = auto()


class Reception:
    """The way in."""

    def __init__(self, client: discord.Client, relay: Relay, exchanges: Exchanges) -> None:
        self._client, self._relay, self._exchanges = client, relay, exchanges
        self._in_hand: set[asyncio.Task[object]] = set()
        deps = relay.tutor.deps
        self._allowed = AllowList(client, deps.settings.allowed.discord_servers)
        self.servers = Servers(client, deps.store.departures)

    async def message(self, message: discord.Message) -> None:
        if event := events.from_message(message, self._relay.clock()):
            self._take_in_hand()
            told = self._allowed.has_refused(message.author.id)
            if refusal := await self._allowed.refusal(message.author.id, None, DM_CHECK_SECONDS):
                if not told:  # The nonce makes one reply of those to a burst.
                    await _attempt(message.channel.send(refusal, nonce=_minute_nonce(event)))
                return
            sent = await _with_file(event, message.attachments[0]) if event.file else (event, None)
            stored = await asyncio.create_task(self._store(*sent))
            if stored is Stored.HERE:
                await self._keep_company(event.origin)
            elif stored is Stored.NOT:
                await _attempt(message.channel.send(NOT_STORED, nonce=message.id))

    async def interaction(self, interaction: discord.Interaction) -> None:
        event = events.from_interaction(interaction, self._relay.clock())
        if event is None or interaction.token in self._exchanges:
            return
        self._take_in_hand()
        asking = (interaction.user.id, interaction.guild_id, CHECK_SECONDS)
        if refusal := await self._allowed.refusal(*asking):
            await _attempt(interaction.response.send_message(refusal, ephemeral=True))
            return
        pressed = event.press if interaction.type is discord.InteractionType.component else None
        if pressed and opens_form(pressed):
            form = widgets.form(pressed, interaction.message)
            await _attempt(interaction.response.send_modal(form))
            return
        with self._exchanges.opened(interaction.token, str(interaction.user.id)) as exchange:
            await self._answer(interaction, event, exchange)
        await self.servers.note(interaction)

    async def finish(self, patience: float) -> None:
        """Wait for the events in hand, and then let go of those that are still not done."""
        if self._in_hand:
            _, slow = await asyncio.wait(self._in_hand, timeout=patience)
            for task in slow:
                task.cancel()
            await asyncio.gather(*slow, return_exceptions=True)

    async def _answer(
        self, interaction: discord.Interaction, event: Event, exchange: Exchange
    ) -> None:
        began, storing = time.time(), asyncio.create_task(self._store(event))
        await asyncio.wait([storing], timeout=STORE_SECONDS)
        if storing.done() and storing.result() is not Stored.HERE:
            if storing.result() is Stored.NOT:
                await _attempt(interaction.response.send_message(NOT_STORED, ephemeral=True))
            return
        # A press is acknowledged unseen, but a command must show something. In a server that is
        # "thinking…", which the tutor's private reply takes the place of.
        passing = not event.press and not event.origin.channel
        acknowledged = await _attempt(
            interaction.response.send_message(ON_IT, ephemeral=True)
            if passing
            else interaction.response.defer(ephemeral=True)
        )
        exchange.acknowledged.set()
        thinking = acknowledged and not event.press and not passing
        if acknowledged and passing:
            await _attempt(interaction.delete_original_response())
        if stored := await storing is not Stored.NOT:
            await self._keep_company(event.origin)
        if thinking and not exchange.replied:
            # The reply was for the whole channel. If that is refused, a private word follows.
            await self._relay.settled(event.origin.room)
            await self._relay.settled(event.origin)
        trouble = DM_CLOSED if exchange.dm_closed else None if stored else NOT_STORED
        if trouble and thinking:
            await _attempt(interaction.edit_original_response(content=trouble))
        elif trouble and acknowledged:
            await _attempt(interaction.followup.send(trouble, ephemeral=True))
        elif thinking and not (exchange.replied or await self._has_reply(event.origin, began)):
            await _attempt(interaction.delete_original_response())

    async def _has_reply(self, to: Address, since: float) -> bool:
        """Tell whether another worker has the reply in hand."""
        store = self._relay.tutor.deps.store
        with suppress(StoreError):
            return self._relay.shared and await store.outbox.has_any(to.audience, since)
        return True

    async def _store(self, event: Event, upload: bytes | None = None) -> Stored:
        """Store an event. Each gets a task for this, so that all queue up in order of arrival."""
        try:
            new = await self._relay.submit(event, upload)
        except StoreError as error:
            log.error("An event could not be stored: %s", error)
            return Stored.NOT
        return Stored.ELSEWHERE if self._relay.shared and not new else Stored.HERE

    async def _keep_company(self, origin: Address) -> None:
        """Wait until a turn has been answered, typing in the DM while it is slow."""
        answered = asyncio.create_task(self._answered(origin))
        dm = origin.dm.route
        try:
            await asyncio.wait([answered], timeout=SLOW_SECONDS)
            for _ in range(COMPANY_SECONDS // TYPING_SECONDS):
                if answered.done():
                    return
                if dm and len(self._in_hand) <= CROWD:
                    typing = self._client.get_partial_messageable(int(dm)).typing()
                    dm = dm if await _attempt(typing) else None
                await asyncio.wait([answered], timeout=TYPING_SECONDS)
        finally:
            answered.cancel()

    async def _answered(self, origin: Address) -> None:
        await self._relay.settled(origin)
        await self._relay.settled(origin.dm)

    def _take_in_hand(self) -> None:
        if task := asyncio.current_task():
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)


def _minute_nonce(event: Event) -> str:
    return f"{event.origin.user}{event.at:%H%M}"


async def _with_file(event: Event, file: discord.Attachment) -> tuple[Event, bytes | None]:
    """Download an attachment at once, since its link expires."""
    if file.size > MAX_FILE:
        return replace(event, file_fault=TOO_LARGE), None
    try:
        return event, await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        return replace(event, file_fault="Discord would not hand it over"), None


async def _attempt(request: Awaitable[object]) -> bool:
    """Make a request that the turn can do without, and tell whether it worked."""
    try:
        await request
    except (discord.HTTPException, discord.RateLimited) as error:
        log.warning("Discord refused a response: %s", error)
    except (aiohttp.ClientError, OSError) as error:
        # Only the kind, since the text may hold an address with an interaction's token in it.
        log.warning("A response did not reach Discord: %s", type(error).__name__)
    else:
        return True
    return False
