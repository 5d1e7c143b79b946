"""Sends and edits the tutor's messages on Discord."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus

import discord

from adapters.discord.destinations import Destination, destination_for
from adapters.discord.events import PLATFORM
from adapters.discord.interactions import PendingInteractions
from adapters.discord.render import Part, render
from bot.chat.events import Address
from bot.chat.messages import Message
from bot.chat.platform import BusyError, UnreachableError

MAX_NONCE = 25
DEFAULT_RETRY_SECONDS = 60
ACKNOWLEDGING_SECONDS = 3

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK = 10003, 10008, 10015
OPENING_DMS_TOO_FAST, THREAD_ARCHIVED = 40003, 50083
UNREACHABLE = {
    UNKNOWN_CHANNEL: "the channel is gone",
    10013: "there is no such user",
    UNKNOWN_WEBHOOK: "the interaction has expired",
    50001: "the bot cannot see the channel",
    50007: "the DM is closed",
    50013: "the bot may not write in the channel",
    50027: "the interaction has expired",
    50033: "there is no such user",
    THREAD_ARCHIVED: "the thread is closed",
    50278: "the person shares no server with the bot",
    160005: "the thread is locked",
}


@dataclass(frozen=True)
class PostedPart:
    """A posted part. `picture` is a digest of its attachments, to detect changes to them."""

    id: int
    picture: str


class Sender:
    """Discord as a `Platform`."""

    name = PLATFORM

    def __init__(self, client: discord.Client, interactions: PendingInteractions) -> None:
        self._client, self._interactions = client, interactions

    async def send(self, message: Message, earlier: str | None) -> str:
        try:
            with _translate_errors():
                if earlier:
                    return await self._edit(message, earlier)
                # The original was never delivered, so post the edit only if it has buttons.
                if message.replaces and not any(message.buttons):
                    return ""
                return await self._post(message)
        except UnreachableError:
            if message.to.user and not message.to.channel:
                self._interactions.mark_dm_closed(message.to.user)
            raise

    async def _post(self, message: Message) -> str:
        target = await self._destination(message.to)
        try:
            posted = await self._post_parts(target, message, render(message), 0)
        except discord.NotFound as error:
            if error.code == UNKNOWN_WEBHOOK and self._interactions.may_be_elsewhere(target.key):
                await asyncio.sleep(ACKNOWLEDGING_SECONDS)
            elif error.code == UNKNOWN_CHANNEL and message.to.route and not message.to.channel:
                # A DM channel id belongs to one bot, and the operator may have switched bots.
                target = await self._open_dm(message.to)
            else:
                raise
            posted = await self._post_parts(target, message, render(message), 0)
        return _format_reference(target, posted)

    async def _edit(self, message: Message, earlier: str) -> str:
        key, old = _parse_reference(earlier)
        target, parts = destination_for(self._client, key), render(message)
        kept: list[PostedPart] = []
        missing = 0
        for before, part in zip(old, parts, strict=False):
            after = PostedPart(before.id, _files_digest(part))
            try:
                await target.edit(before.id, part, redraw=after != before)
            except discord.HTTPException as error:
                # An archived thread rejects an edit, but a new message reopens it.
                if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                    raise
                if any(message.buttons):
                    break
                if (missing := missing + 1) == len(old):
                    return earlier
            kept.append(after)
        added = await self._post_parts(target, message, parts, len(kept))
        for surplus in old[len(kept) :]:
            with suppress(discord.NotFound):
                await target.delete(surplus.id)
        return _format_reference(target, kept + added)

    async def _post_parts(
        self, target: Destination, message: Message, parts: Sequence[Part], start: int
    ) -> list[PostedPart]:
        posted = []
        for index, part in enumerate(parts[start:], start):
            nonce = _digest(f"{message.key}/{index}")
            posted.append(PostedPart(await target.post(part, nonce), _files_digest(part)))
            self._interactions.mark_replied(target.key)
        return posted

    async def _destination(self, to: Address) -> Destination:
        if to.channel and not to.user:
            return destination_for(self._client, to.channel)
        if not to.route:
            # Also for a user in a channel: without an interaction, only a DM is private.
            return await self._open_dm(to)
        await self._interactions.wait_for_ack(to.route)
        return destination_for(self._client, to.route)

    async def _open_dm(self, to: Address) -> Destination:
        if not (to.user and to.user.isdecimal()):
            raise UnreachableError("that is not the id of a Discord user")
        channel = await self._client.create_dm(discord.Object(int(to.user)))
        return destination_for(self._client, str(channel.id))


@contextmanager
def _translate_errors() -> Iterator[None]:
    """Translate Discord's errors to `BusyError` and `UnreachableError`."""
    try:
        yield
    except discord.RateLimited as limit:
        raise BusyError(limit.retry_after) from limit
    except discord.HTTPException as error:
        if error.code in UNREACHABLE:
            raise UnreachableError(UNREACHABLE[error.code]) from error
        if error.status == HTTPStatus.TOO_MANY_REQUESTS or error.code == OPENING_DMS_TOO_FAST:
            header = error.response.headers.get("Retry-After", "")
            raise BusyError(int(header) if header.isdecimal() else DEFAULT_RETRY_SECONDS) from error
        raise


def _format_reference(target: Destination, posted: Sequence[PostedPart]) -> str:
    return " ".join([target.key, *(f"{each.id}:{each.picture}" for each in posted)])


def _parse_reference(reference: str) -> tuple[str, list[PostedPart]]:
    key, *parts = reference.split()
    return key, [PostedPart(int(id_), picture) for id_, picture in (p.split(":") for p in parts)]


def _files_digest(part: Part) -> str:
    return _digest(repr((part.figure, part.files))) if part.figure or part.files else ""


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:MAX_NONCE]
