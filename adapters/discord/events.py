"""Converts Discord messages and interactions to events."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

import discord
from discord import AppCommandType, InteractionType, MessageType

from bot.chat.events import Address, Event

PLATFORM = "discord"
MAX_UPLOAD = 10 * 2**20
"""The largest file, for a bot and for a person who does not pay for more."""


def from_message(message: discord.Message, now: datetime) -> Event | None:
    """Return the event for a person's DM, or None for any other message."""
    written = message.type in (MessageType.default, MessageType.reply)
    if message.author.bot or not written or not isinstance(message.channel, discord.DMChannel):
        return None
    origin = Address(PLATFORM, "", str(message.author.id), route=str(message.channel.id))
    file = message.attachments[0].filename if message.attachments else None
    event = Event(str(message.id), now, origin, message.content, file=file, max_upload=MAX_UPLOAD)
    return replace(event, name=message.author.display_name)


def from_interaction(interaction: discord.Interaction, now: datetime) -> Event | None:
    """Return the event for a command, a press or a form, and None for anything else."""
    data: Mapping[str, Any] = interaction.data or {}
    match interaction.type:
        case InteractionType.application_command:
            arguments = (str(option["value"]) for option in data.get("options", ()))
            text, press = " ".join([f"/{data['name']}", *arguments]), None
        case InteractionType.component:
            # A select menu's options hold buttons' ids.
            text, press = "", next(iter(data.get("values", ())), data["custom_id"])
        case InteractionType.modal_submit:
            text, press = _form_text(data["components"]), data["custom_id"]
        case _:
            return None
    permissions = interaction.permissions
    manager = permissions.manage_channels or permissions.manage_guild or permissions.administrator
    # Without the server cache, only role ids are known.
    roles = tuple(f"<@&{role}>" for role in getattr(interaction.user, "_roles", ()))
    event = Event(str(interaction.id), now, _origin(interaction), text, press, manager=manager)
    if not event.origin.channel:
        return replace(
            event, name=interaction.user.display_name, max_upload=interaction.filesize_limit
        )
    # A server may allow larger files, but decks are sent in the DM.
    return replace(event, name=interaction.user.display_name, roles=roles, max_upload=MAX_UPLOAD)


def is_message_command(interaction: discord.Interaction) -> bool:
    """Tell whether a command was chosen from a message's menu."""
    is_command = interaction.type is InteractionType.application_command
    data: Mapping[str, Any] = interaction.data or {}
    return is_command and data.get("type") == AppCommandType.message.value


def typed_so_far(interaction: discord.Interaction) -> str:
    """Return the argument that an autocomplete request asks about."""
    data: Mapping[str, Any] = interaction.data or {}
    return next((str(each["value"]) for each in data["options"] if each.get("focused")), "")


def sender(interaction: discord.Interaction) -> Address:
    return _origin(interaction).dm


def _origin(interaction: discord.Interaction) -> Address:
    user, channel = str(interaction.user.id), str(interaction.channel_id)
    if interaction.guild_id is None:
        return Address(PLATFORM, "", user, route=channel)
    return Address(PLATFORM, "", user, channel, route=interaction.token)


def _form_text(components: Iterable[Mapping[str, Any]]) -> str:
    """Return a form's fields, with a line break between them."""
    return "\n".join(
        each["component"].get("value") or "" for each in components if "component" in each
    )
