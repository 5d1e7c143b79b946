"""Receives Discord events: stores each, acknowledges it in time, and shows typing."""

import asyncio
import logging
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

import aiohttp
import discord
from discord.app_commands import Choice

from adapters.discord import events, forms
from adapters.discord.interactions import PendingInteraction, PendingInteractions
from adapters.discord.servers import AllowList, ServerTracker
from adapters.relay.relay import NOT_STORED, Relay
from adapters.relay.shutdown import finish_or_cancel
from bot.chat.commands import CARD_FORM
from bot.chat.events import MAX_FILE, TOO_LARGE, Address, Event
from bot.chat.messages import opens_form
from bot.chat.text import utf16_length
from bot.services import catalog
from bot.services.unit_of_work import begin_reading
from bot.store.database import StoreError

log = logging.getLogger(__name__)

STORE_SECONDS = 1.5
"""Discord allows 3 s for an acknowledgement, including network time."""
CHECK_SECONDS, DM_CHECK_SECONDS = 0.8, 10
SLOW_SECONDS = 1.0
TYPING_SECONDS = 8
MAX_SUGGESTIONS, MAX_SUGGESTION = 25, 100
MAX_TYPING_SECONDS = 120
MAX_TYPING_TURNS = 20
"""With more turns in progress than this, typing would use up the rate limit for replies."""

ON_IT = "On it."
DM_CLOSED = (
    "I teach in DMs, and Discord won't let me send you one. In a server that we share, open the "
    "menu under its name, choose **Privacy Settings** and turn on **Direct Messages**. If you have "
    "blocked me, unblock me. Then use `/learn`."
)


class StoreResult(Enum):
    """The result of storing an event."""

    HERE = auto()
    ELSEWHERE = auto()
    """Another worker on the same shard stored it first, and will respond to it."""
    FAILED = auto()


class Receiver:
    """Handles incoming messages and interactions."""

    def __init__(
        self, client: discord.Client, relay: Relay, interactions: PendingInteractions
    ) -> None:
        self._client, self._relay, self._interactions = client, relay, interactions
        self._handlers: set[asyncio.Task[object]] = set()
        deps = relay.tutor.deps
        self._allowed = AllowList(client, deps.settings.allowed.discord_servers)
        self.servers = ServerTracker(client, deps.store.erasure)

    async def message(self, message: discord.Message) -> None:
        if event := events.from_message(message, self._relay.clock()):
            self._track_handler()
            already_told = self._allowed.has_refused(message.author.id)
            if refusal := await self._allowed.refusal(message.author.id, None, DM_CHECK_SECONDS):
                if not already_told:  # The nonce deduplicates the replies to a burst.
                    await _try_request(message.channel.send(refusal, nonce=_minute_nonce(event)))
                return
            sent = await _with_file(event, message.attachments[0]) if event.file else (event, None)
            stored = await asyncio.create_task(self._store(*sent))
            if stored is StoreResult.HERE:
                await self._show_typing(event.origin)
            elif stored is StoreResult.FAILED:
                await _try_request(message.channel.send(NOT_STORED, nonce=message.id))

    async def interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await self._suggest(interaction)
            return
        event = events.from_interaction(interaction, self._relay.clock())
        if event is None or interaction.token in self._interactions:
            return
        self._track_handler()
        check_args = (interaction.user.id, interaction.guild_id, CHECK_SECONDS)
        if refusal := await self._allowed.refusal(*check_args):
            await _try_request(interaction.response.send_message(refusal, ephemeral=True))
        elif form := _form_for(interaction, event):
            await _try_request(interaction.response.send_modal(form))
        else:
            user, source = str(interaction.user.id), interaction.message
            pressed = source.id if source and not event.origin.channel else None
            with self._interactions.track(interaction.token, user, pressed) as pending:
                await self._handle(interaction, event, pending)
            await self.servers.record_channel(interaction)

    async def drain(self, grace_seconds: float) -> None:
        """Wait for running handlers, and cancel any that outlast the timeout."""
        await finish_or_cancel(self._handlers, grace_seconds)

    async def _suggest(self, interaction: discord.Interaction) -> None:
        """Offer the courses and topics that match what has been typed."""
        self._track_handler()
        titles: list[str] = []
        if not await self._allowed.refusal(
            interaction.user.id, interaction.guild_id, CHECK_SECONDS
        ):
            who, now = events.sender(interaction), self._relay.clock()
            with suppress(StoreError):
                work = await begin_reading(self._relay.tutor.deps, who, now)
                titles = await catalog.suggest(work, events.typed_so_far(interaction))
        fitting = [title for title in titles if utf16_length(title) <= MAX_SUGGESTION]
        choices = [Choice(name=title, value=title) for title in fitting[:MAX_SUGGESTIONS]]
        await _try_request(interaction.response.autocomplete(choices))

    async def _handle(
        self, interaction: discord.Interaction, event: Event, pending: PendingInteraction
    ) -> None:
        start, storing = time.time(), asyncio.create_task(self._store(event))
        await asyncio.wait([storing], timeout=STORE_SECONDS)
        if storing.done() and storing.result() is not StoreResult.HERE:
            if storing.result() is StoreResult.FAILED:
                await _try_request(interaction.response.send_message(NOT_STORED, ephemeral=True))
            return
        # A press is acknowledged invisibly, but a command must show something. In a server that
        # is "thinking…", which the tutor's ephemeral reply replaces.
        is_command = not event.press or event.press == CARD_FORM
        dm_command = is_command and not event.origin.channel
        pending.accepted = acknowledged = await _try_request(
            interaction.response.send_message(ON_IT, ephemeral=True)
            if dm_command
            else interaction.response.defer(ephemeral=True, thinking=is_command)
        )
        pending.acknowledged.set()
        thinking = acknowledged and is_command and not dm_command
        if acknowledged and dm_command:
            await _try_request(interaction.delete_original_response())
        if stored := await storing is not StoreResult.FAILED:
            await self._show_typing(event.origin)
        if thinking and not pending.replied:
            # The reply was public. If the channel rejects it, an ephemeral notice follows.
            await self._relay.wait_idle(event.origin.whole_channel)
            await self._relay.wait_idle(event.origin)
        notice = DM_CLOSED if pending.dm_closed else None if stored else NOT_STORED
        if notice and thinking:
            await _try_request(interaction.edit_original_response(content=notice))
        elif notice and acknowledged:
            await _try_request(interaction.followup.send(notice, ephemeral=True))
        elif thinking and not (pending.replied or await self._has_reply(event.origin, start)):
            await _try_request(interaction.delete_original_response())

    async def _has_reply(self, to: Address, since: float) -> bool:
        """Return whether another worker has queued or sent the reply."""
        store = self._relay.tutor.deps.store
        with suppress(StoreError):
            return self._relay.shared and await store.outbox.has_messages_since(to.audience, since)
        return True

    async def _store(self, event: Event, upload: bytes | None = None) -> StoreResult:
        """Store an event. Callers run this as a task, so that events keep their arrival order."""
        try:
            new = await self._relay.submit(event, upload)
        except StoreError as error:
            log.error("An event could not be stored: %s", error)
            return StoreResult.FAILED
        return StoreResult.ELSEWHERE if self._relay.shared and not new else StoreResult.HERE

    async def _show_typing(self, origin: Address) -> None:
        """Wait until a turn is answered, and show typing in the DM if it is slow."""
        answered = asyncio.create_task(self._wait_for_reply(origin))
        dm = origin.dm.route
        try:
            await asyncio.wait([answered], timeout=SLOW_SECONDS)
            for _ in range(MAX_TYPING_SECONDS // TYPING_SECONDS):
                if answered.done():
                    return
                if dm and len(self._handlers) <= MAX_TYPING_TURNS:
                    typing = self._client.get_partial_messageable(int(dm)).typing()
                    dm = dm if await _try_request(typing) else None
                await asyncio.wait([answered], timeout=TYPING_SECONDS)
        finally:
            answered.cancel()

    async def _wait_for_reply(self, origin: Address) -> None:
        await self._relay.wait_idle(origin)
        await self._relay.wait_idle(origin.dm)

    def _track_handler(self) -> None:
        if task := asyncio.current_task():
            self._handlers.add(task)
            task.add_done_callback(self._handlers.discard)


def _form_for(interaction: discord.Interaction, event: Event) -> discord.ui.Modal | None:
    if events.is_message_command(interaction):
        return forms.card_form(interaction)
    is_press = interaction.type is discord.InteractionType.component
    if is_press and event.press and opens_form(event.press):
        return forms.reply_form(event.press, interaction.message)
    return None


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


async def _try_request(request: Awaitable[object]) -> bool:
    """Make an optional request. Log any failure, and return whether it succeeded."""
    try:
        await request
    except (discord.HTTPException, discord.RateLimited) as error:
        log.warning("Discord refused a response: %s", error)
    except (aiohttp.ClientError, OSError) as error:
        # Log only the type: the message may contain a URL with an interaction token.
        log.warning("A response did not reach Discord: %s", type(error).__name__)
    else:
        return True
    return False
