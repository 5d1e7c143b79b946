"""Converts Slack payloads to events."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from adapters.slack.manifest import SLASH_COMMAND
from adapters.slack.markup import Json, decode_text
from adapters.slack.payloads import (
    FormSubmission,
    Member,
    MessageEvent,
    MessageShortcut,
    Press,
    PressOrigin,
    SlashCommand,
)
from bot.chat.commands import CARD_FORM
from bot.chat.events import Address, Event, Signal

PLATFORM = "slack"
USER_SUBTYPES = (None, "file_share", "thread_broadcast")

# In a thread or after a leading space, Slack delivers a slash command as plain text.
_TYPED_COMMAND = re.compile(rf"\s*{SLASH_COMMAND}(?:\s+(.*))?", re.DOTALL)


def dm_address(
    team: str, user: str, channel: str | None = None, thread: str | None = None
) -> Address:
    return Address(PLATFORM, team, user, thread=thread, route=channel, slash=f"{SLASH_COMMAND} ")


def is_dm(channel: str) -> bool:
    return channel.startswith("D")


def from_message(team: str, message: MessageEvent, now: datetime) -> Event | None:
    """Return the event for a person's DM to the bot, or None for any other message."""
    if message.channel_type != "im" or message.subtype not in USER_SUBTYPES:
        return None
    if message.bot_id or not message.user:
        return None
    text = decode_text(message.text)
    for name, emoji in _emoji(message.blocks):
        text = text.replace(f":{name}:", emoji)
    if command := _TYPED_COMMAND.fullmatch(text):
        text = _command_line(command[1] or "")
    origin = dm_address(team, message.user, message.channel, message.thread_ts)
    file = (message.files[0].name or "file") if message.files else None
    return Event(f"{team}/{message.channel}/{message.ts}", now, origin, text, file=file)


def from_command(team: str, command: SlashCommand, now: datetime) -> Event:
    # The command may come from a DM with someone else, where the bot cannot post.
    channel = None if is_dm(command.channel_id) else command.channel_id
    origin = _origin(team, command.user_id, channel, None, command.response_url)
    text = _command_line(decode_text(command.text))
    return Event(f"{team}/{command.trigger_id}", now, origin, text, name=command.user_name)


def from_newcomer(team: str, body: Json, now: datetime) -> Event:
    origin = _origin(team, body["event"]["user"], body["event"]["channel"], None, None)
    return Event(f"{team}/{body['event_id']}", now, origin, signal=Signal.NEWCOMER)


def is_about_our_bot(body: Json) -> bool:
    """Tell whether an event's user is our bot, whose id comes only in the event's envelope."""
    bots = {each["user_id"] for each in body.get("authorizations", ()) if each.get("is_bot")}
    return body["event"]["user"] in bots


def reply_address(sender: Address, command: SlashCommand) -> Address:
    """Return the address for an ephemeral reply where the command was typed."""
    return replace(sender, channel=command.channel_id, route=command.response_url)


def from_press(team: str, press: Press, now: datetime) -> Event:
    key = f"{press.user.id}/{press.actions[0].action_ts}"
    return _press_event(team, key, press.user, press.origin, "", now)


def from_form(team: str, form: FormSubmission, now: datetime) -> Event:
    text = form.text or ""
    if form.origin.button == CARD_FORM:
        text = f"{form.front or ''}\n{text}"
    return _press_event(team, form.id, form.user, form.origin, text, now)


def card_origin(shortcut: MessageShortcut) -> PressOrigin:
    """Return where the card's form is answered. Someone else's DM is closed to the bot."""
    if is_dm(shortcut.channel):
        return PressOrigin(button=CARD_FORM)
    return PressOrigin(
        button=CARD_FORM, channel=shortcut.channel, response_url=shortcut.response_url
    )


def _press_event(
    team: str, key: str, user: Member, source: PressOrigin, text: str, now: datetime
) -> Event:
    origin = _origin(team, user.id, source.channel, source.thread, source.response_url)
    return Event(f"{team}/{key}", now, origin, text, source.button, name=user.shown_name)


def _origin(
    team: str, user: str, channel: str | None, thread: str | None, response_url: str | None
) -> Address:
    if channel is None or is_dm(channel):
        return dm_address(team, user, channel, thread)
    return Address(PLATFORM, team, user, channel, thread, response_url, f"{SLASH_COMMAND} ")


def _command_line(typed: str) -> str:
    return "/" + (typed.strip().removeprefix("/") or "help")


def _emoji(elements: Iterable[Json]) -> Iterator[tuple[str, str]]:
    """Yield (name, character) for each emoji, since a message's text has only the names."""
    for element in elements:
        yield from _emoji(element.get("elements", ()))
        if element.get("type") == "emoji" and (points := element.get("unicode")):
            yield element["name"], "".join(chr(int(point, 16)) for point in points.split("-"))
