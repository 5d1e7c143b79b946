"""Delivering the tutor's messages, and editing them in place."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache, TTLCache
from pydantic import TypeAdapter
from slack_sdk.errors import SlackApiError

from adapters.slack.delivery import Delivery, Posted
from adapters.slack.events import PLATFORM
from adapters.slack.payloads import Press
from adapters.slack.web import FAILURES, Web, WrongKeyError, asked_to_wait, cause
from bot.chat.events import Address
from bot.chat.messages import Block, Kind, Message
from bot.chat.platform import BusyError, UnreachableError

log = logging.getLogger(__name__)

WRONG_KEY_SECONDS = 300
UNFINISHED = 500
DM_CHANNELS = 50_000
PRESSES, PRESS_SECONDS = 10_000, 30 * 60

UNREACHABLE = {
    "account_inactive": "the app has been removed from the workspace",
    "token_revoked": "the app has been removed from the workspace",
    "team_access_not_granted": "the app has no access to the workspace",
    "channel_not_found": "the channel is gone, or the bot has not been invited to it",
    "not_in_channel": "the bot has not been invited to the channel",
    "is_archived": "the channel is archived",
    "is_inactive": "the conversation is closed",
    "restricted_action": "the bot may not write in the channel",
    "restricted_action_read_only_channel": "the bot may not write in the channel",
    "restricted_action_thread_only_channel": "the bot may not write in the channel",
    "restricted_action_non_threadable_channel": "the bot may not write in threads there",
    "restricted_action_thread_locked": "the thread is locked",
    "ekm_access_denied": "an administrator has suspended messages there",
    "messages_tab_disabled": "the app's Messages tab is turned off",
    "cannot_dm_bot": "that is a bot",
    "user_disabled": "the person has been deactivated",
    "user_not_found": "there is no such user",
    "user_not_in_channel": "the person has left the channel",
}

_POSTED = TypeAdapter(Posted)


class SendError(Exception):
    """A failure that may pass, named without the request that met it."""


class Sender:
    """Slack as a `Platform`."""

    name = PLATFORM

    def __init__(self, web: Web) -> None:
        self._web = web
        self._unfinished = LRUCache[str, Delivery](UNFINISHED)
        self._dm_channels = LRUCache[str, str](DM_CHANNELS)
        self._presses = TTLCache[tuple[str, str], str](PRESSES, PRESS_SECONDS)

    async def send(self, message: Message, earlier: str | None) -> str:
        to = message.to
        ephemeral = to.user and to.channel
        editable = earlier if earlier and not ephemeral else None
        # With no original to change, only a way onward is worth showing.
        if message.replaces and not editable and not any(message.buttons):
            return ""
        posted = _POSTED.validate_json(editable) if editable else _nothing_yet(to)
        delivery = self._unfinished.setdefault(
            message.key, Delivery(message, posted, self._presses)
        )
        try:
            await self._attempt(to, delivery)
        except UnreachableError:
            self._unfinished.pop(message.key, None)
            raise
        self._unfinished.pop(message.key, None)
        if not to.channel:
            self._dm_channels[to.conversation] = delivery.posted.channel
        return "" if ephemeral else _POSTED.dump_json(delivery.posted).decode()

    async def tell(self, to: Address, text: str) -> None:
        """Say something of the adapter's own, with no help from the database and no second try."""
        message = Message("", to, (Block(Kind.NOTICE, text),))
        await Delivery(message, _nothing_yet(to), {}).attempt(await self._web.of(to.workspace))

    def note(self, press: Press) -> None:
        """Keep the way to edit a message that a press on it has given us."""
        if press.channel and press.message.ts and press.response_url:
            self._presses[press.channel, press.message.ts] = press.response_url

    def dm_channel(self, person: Address) -> str | None:
        """Return the id of our DM with someone, if we have lately written there."""
        return self._dm_channels.get(person.conversation)

    async def _attempt(self, to: Address, delivery: Delivery) -> None:
        with _refusals():
            client, posted = await self._web.of(to.workspace), delivery.posted
            try:
                await delivery.attempt(client)
            except SlackApiError as error:
                if cause(error) != "channel_not_found" or to.channel or posted.channel == to.user:
                    raise
                # A DM's id is one app's own, and the operator may have changed to another.
                posted.channel, posted.parts = to.user or "", []
                await delivery.attempt(client)


def _nothing_yet(to: Address) -> Posted:
    return Posted(to.channel or to.route or to.user or "")


@contextmanager
def _refusals() -> Iterator[None]:
    """Put Slack's refusals in the relay's terms."""
    try:
        yield
    except UnreachableError:
        raise
    except WrongKeyError as error:
        log.error("A message waits: %s", error)
        raise BusyError(WRONG_KEY_SECONDS) from None
    except FAILURES as error:
        if (seconds := asked_to_wait(error)) is not None:
            raise BusyError(seconds) from None
        if cause(error) in UNREACHABLE:
            raise UnreachableError(UNREACHABLE[cause(error)]) from None
        raise SendError(cause(error)) from None
