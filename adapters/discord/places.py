"""The two ways to write on Discord: into a channel, and privately in reply to an interaction."""

from typing import Any, Protocol

import discord

from adapters.discord import widgets
from adapters.discord.render import Part


class Place(Protocol):
    """Somewhere that holds our messages."""

    key: str
    """What `place_at` needs in order to find it again."""

    async def post(self, part: Part, nonce: str) -> int: ...

    async def edit(self, message: int, part: Part, *, redraw: bool) -> None: ...

    async def delete(self, message: int) -> None: ...


def place_at(client: discord.Client, key: str) -> Place:
    """Return the place that a channel's id or an interaction's token stands for."""
    return Channel(client, key) if key.isdecimal() else PrivateReply(client, key)


class Channel:
    """A DM, a server's channel or a thread."""

    def __init__(self, client: discord.Client, key: str) -> None:
        self.key, self._channel = key, client.get_partial_messageable(int(key))

    async def post(self, part: Part, nonce: str) -> int:
        return (await self._channel.send(**await _new(part), nonce=nonce)).id

    async def edit(self, message: int, part: Part, *, redraw: bool) -> None:
        await self._channel.get_partial_message(message).edit(**await _changed(part, redraw))

    async def delete(self, message: int) -> None:
        await self._channel.get_partial_message(message).delete()


class PrivateReply:
    """Messages in a channel that only one person sees. The token lasts 15 minutes."""

    def __init__(self, client: discord.Client, key: str) -> None:
        self.key = key
        self._webhook = discord.Webhook.partial(client.application_id or 0, key, client=client)
        self._webhook.type = discord.WebhookType.application  # No other kind may be ephemeral.

    async def post(self, part: Part, nonce: str) -> int:
        # Discord takes no nonce here.
        sent = await self._webhook.send(**await _new(part), ephemeral=True, wait=True)
        return int(sent.id)

    async def edit(self, message: int, part: Part, *, redraw: bool) -> None:
        await self._webhook.edit_message(message, **await _changed(part, redraw))

    async def delete(self, message: int) -> None:
        await self._webhook.delete_message(message)


async def _new(part: Part) -> dict[str, Any]:
    fields = {"content": part.content, "view": widgets.buttons(part), "suppress_embeds": True}
    return fields | {"files": await widgets.pictures(part)} if part.figure or part.files else fields


async def _changed(part: Part, redraw: bool) -> dict[str, Any]:
    fields = {"content": part.content, "view": widgets.buttons(part)}
    return fields | {"attachments": await widgets.pictures(part)} if redraw else fields
