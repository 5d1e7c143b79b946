"""Where a Discord message can go: a channel, or an ephemeral reply to an interaction."""

from typing import Any, Protocol

import discord

from adapters.discord import widgets
from adapters.discord.render import Part


class Destination(Protocol):
    """Somewhere to post, edit and delete messages."""

    key: str
    """The channel id or interaction token, as `destination_for` takes it."""

    async def post(self, part: Part, nonce: str) -> int: ...

    async def edit(self, message: int, part: Part, *, redraw: bool) -> None: ...

    async def delete(self, message: int) -> None: ...


def destination_for(client: discord.Client, key: str) -> Destination:
    """Return the destination for a channel id or an interaction token."""
    return Channel(client, key) if key.isdecimal() else EphemeralReply(client, key)


class Channel:
    """A DM, a server's channel or a thread."""

    def __init__(self, client: discord.Client, key: str) -> None:
        self.key, self._channel = key, client.get_partial_messageable(int(key))

    async def post(self, part: Part, nonce: str) -> int:
        return (await self._channel.send(**await _post_fields(part), nonce=nonce)).id

    async def edit(self, message: int, part: Part, *, redraw: bool) -> None:
        await self._channel.get_partial_message(message).edit(**await _edit_fields(part, redraw))

    async def delete(self, message: int) -> None:
        await self._channel.get_partial_message(message).delete()


class EphemeralReply:
    """Messages in a channel that only one person sees. The token lasts 15 minutes."""

    def __init__(self, client: discord.Client, key: str) -> None:
        self.key = key
        self._webhook = discord.Webhook.partial(client.application_id or 0, key, client=client)
        self._webhook.type = discord.WebhookType.application  # No other kind may be ephemeral.

    async def post(self, part: Part, nonce: str) -> int:
        # Discord takes no nonce here.
        sent = await self._webhook.send(**await _post_fields(part), ephemeral=True, wait=True)
        return int(sent.id)

    async def edit(self, message: int, part: Part, *, redraw: bool) -> None:
        await self._webhook.edit_message(message, **await _edit_fields(part, redraw))

    async def delete(self, message: int) -> None:
        await self._webhook.delete_message(message)


async def _post_fields(part: Part) -> dict[str, Any]:
    fields = {"content": part.content, "view": widgets.button_view(part), "suppress_embeds": True}
    return (
        fields | {"files": await widgets.attachments(part)} if part.figure or part.files else fields
    )


async def _edit_fields(part: Part, redraw: bool) -> dict[str, Any]:
    fields = {"content": part.content, "view": widgets.button_view(part)}
    return fields | {"attachments": await widgets.attachments(part)} if redraw else fields
