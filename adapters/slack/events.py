"""Reading what Slack delivers as the tutor's events."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from adapters.slack.manifest import SLASH_COMMAND
from adapters.slack.markup import Json, as_typed
from adapters.slack.payloads import Member, Place, Press, SentForm, SlashCommand, Written
from bot.chat.events import Address, Event

PLATFORM = "slack"
FROM_A_PERSON = (None, "file_share", "thread_broadcast")

# Slack runs no slash command in a thread, nor after a space, and passes it on as text.
_TYPED_COMMAND = re.compile(rf"\s*{SLASH_COMMAND}(?:\s+(.*))?", re.DOTALL)


def dm_address(
    team: str, user: str, channel: str | None = None, thread: str | None = None
) -> Address:
    return Address(PLATFORM, team, user, thread=thread, route=channel, slash=f"{SLASH_COMMAND} ")


def is_dm(channel: str) -> bool:
    return channel.startswith("D")


def from_message(team: str, message: Written, now: datetime) -> Event | None:
    """Return the event for something that a person wrote in our DM, and None for anything else."""
    if message.channel_type != "im" or message.subtype not in FROM_A_PERSON:
        return None
    if message.bot_id or not message.user:
        return None
    text = as_typed(message.text)
    for name, emoji in _emoji(message.blocks):
        text = text.replace(f":{name}:", emoji)
    if command := _TYPED_COMMAND.fullmatch(text):
        text = _command_line(command[1] or "")
    origin = dm_address(team, message.user, message.channel, message.thread_ts)
    file = (message.files[0].name or "file") if message.files else None
    return Event(f"{team}/{message.channel}/{message.ts}", now, origin, text, file=file)


def from_command(team: str, command: SlashCommand, now: datetime) -> Event:
    # A command can be typed in a DM with somebody else, so that DM's id is no way to answer.
    channel = None if is_dm(command.channel_id) else command.channel_id
    origin = _origin(team, command.user_id, channel, None, command.response_url)
    text = _command_line(as_typed(command.text))
    return Event(f"{team}/{command.trigger_id}", now, origin, text, name=command.user_name)


def reply_address(sender: Address, command: SlashCommand) -> Address:
    """Return the way to answer a command privately, just where it was typed."""
    return replace(sender, channel=command.channel_id, route=command.response_url)


def from_press(team: str, press: Press, now: datetime) -> Event:
    key = f"{press.user.id}/{press.actions[0].action_ts}"
    return _pressed(team, key, press.user, press.place, "", now)


def from_form(team: str, form: SentForm, now: datetime) -> Event:
    return _pressed(team, form.id, form.user, form.place, form.text or "", now)


def _pressed(team: str, key: str, user: Member, place: Place, text: str, now: datetime) -> Event:
    origin = _origin(team, user.id, place.channel, place.thread, place.response_url)
    return Event(f"{team}/{key}", now, origin, text, place.button, name=user.called)


def _origin(
    team: str, user: str, channel: str | None, thread: str | None, response_url: str | None
) -> Address:
    if channel is None or is_dm(channel):
        return dm_address(team, user, channel, thread)
    return Address(PLATFORM, team, user, channel, thread, response_url, f"{SLASH_COMMAND} ")


def _command_line(typed: str) -> str:
    return "/" + (typed.strip().removeprefix("/") or "help")


def _emoji(elements: Iterable[Json]) -> Iterator[tuple[str, str]]:
    """Yield a message's emoji, which its text has only by name."""
    for element in elements:
        yield from _emoji(element.get("elements", ()))
        if element.get("type") == "emoji" and (points := element.get("unicode")):
            yield element["name"], "".join(chr(int(point, 16)) for point in points.split("-"))
