"""Delivering the tutor's messages, and editing them in place."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus

import discord

from adapters.discord.events import PLATFORM
from adapters.discord.exchanges import Exchanges
from adapters.discord.places import Place, place_at
from adapters.discord.render import Part, render
from bot.chat.events import Address
from bot.chat.messages import Message
from bot.chat.platform import BusyError, UnreachableError

MAX_NONCE = 25
COOLING_SECONDS = 60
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
class Posted:
    """A part that is on Discord. `picture` tells whether an edit must upload its own."""

    id: int
    picture: str


class Sender:
    """Discord as a `Platform`."""

    name = PLATFORM

    def __init__(self, client: discord.Client, exchanges: Exchanges) -> None:
        self._client, self._exchanges = client, exchanges

    async def send(self, message: Message, earlier: str | None) -> str:
        try:
            with _refusals():
                if earlier:
                    return await self._edit(message, earlier)
                # The original was never delivered, so only a way onward is worth showing.
                if message.replaces and not any(message.buttons):
                    return ""
                return await self._post(message)
        except UnreachableError:
            if message.to.user and not message.to.channel:
                self._exchanges.note_closed_dm(message.to.user)
            raise

    async def _post(self, message: Message) -> str:
        place = await self._place(message.to)
        try:
            posted = await self._add(place, message, render(message), 0)
        except discord.NotFound as error:
            if error.code == UNKNOWN_WEBHOOK and self._exchanges.may_be_elsewhere(place.key):
                await asyncio.sleep(ACKNOWLEDGING_SECONDS)
            elif error.code == UNKNOWN_CHANNEL and message.to.route and not message.to.channel:
                # A DM's id is one bot's own, and the operator may have changed to another.
                place = await self._open_dm(message.to)
            else:
                raise
            posted = await self._add(place, message, render(message), 0)
        return _reference(place, posted)

    async def _edit(self, message: Message, earlier: str) -> str:
        key, old = _read(earlier)
        place, parts = place_at(self._client, key), render(message)
        kept: list[Posted] = []
        gone = 0
        for was, part in zip(old, parts, strict=False):
            now = Posted(was.id, _picture(part))
            try:
                await place.edit(was.id, part, redraw=now != was)
            except discord.HTTPException as error:
                # A thread that has gone quiet refuses an edit, but a new message wakes it.
                if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                    raise
                if any(message.buttons):
                    break
                if (gone := gone + 1) == len(old):
                    return earlier
            kept.append(now)
        added = await self._add(place, message, parts, len(kept))
        for surplus in old[len(kept) :]:
            with suppress(discord.NotFound):
                await place.delete(surplus.id)
        return _reference(place, kept + added)

    async def _add(
        self, place: Place, message: Message, parts: Sequence[Part], start: int
    ) -> list[Posted]:
        posted = []
        for index, part in enumerate(parts[start:], start):
            nonce = _digest(f"{message.key}/{index}")
            posted.append(Posted(await place.post(part, nonce), _picture(part)))
            self._exchanges.note_reply(place.key)
        return posted

    async def _place(self, to: Address) -> Place:
        if to.channel and not to.user:
            return place_at(self._client, to.channel)
        if not to.route:
            # For someone in a channel too: with no interaction to answer, only a DM is private.
            return await self._open_dm(to)
        await self._exchanges.acknowledged(to.route)
        return place_at(self._client, to.route)

    async def _open_dm(self, to: Address) -> Place:
        if not (to.user and to.user.isdecimal()):
            raise UnreachableError("that is not the id of a Discord user")
        channel = await self._client.create_dm(discord.Object(int(to.user)))
        return place_at(self._client, str(channel.id))


@contextmanager
def _refusals() -> Iterator[None]:
    """Put Discord's refusals in the relay's terms."""
    try:
        yield
    except discord.RateLimited as limit:
        raise BusyError(limit.retry_after) from limit
    except discord.HTTPException as error:
        if error.code in UNREACHABLE:
            raise UnreachableError(UNREACHABLE[error.code]) from error
        if error.status == HTTPStatus.TOO_MANY_REQUESTS or error.code == OPENING_DMS_TOO_FAST:
            asked = error.response.headers.get("Retry-After", "")
            raise BusyError(int(asked) if asked.isdecimal() else COOLING_SECONDS) from error
        raise


def _reference(place: Place, posted: Sequence[Posted]) -> str:
    return " ".join([place.key, *(f"{each.id}:{each.picture}" for each in posted)])


def _read(reference: str) -> tuple[str, list[Posted]]:
    key, *parts = reference.split()
    return key, [Posted(int(id_), picture) for id_, picture in (p.split(":") for p in parts)]


def _picture(part: Part) -> str:
    return _digest(repr((part.figure, part.files))) if part.figure or part.files else ""


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:MAX_NONCE]
