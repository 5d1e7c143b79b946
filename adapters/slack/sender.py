"""Sends and edits the tutor's messages on Slack."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cachetools import LRUCache, TTLCache
from pydantic import TypeAdapter
from slack_sdk.errors import SlackApiError

from adapters.relay.fallbacks import fallbacks
from adapters.slack.delivery import Delivery, PostedMessage
from adapters.slack.events import PLATFORM
from adapters.slack.payloads import Press
from adapters.slack.posting import BlocksRefusedError
from adapters.slack.web import API_ERRORS, WebClients, WrongKeyError, error_code, rate_limit_wait
from bot.chat.events import Address
from bot.chat.messages import Block, Kind, Message
from bot.chat.platform import BusyError, UnreachableError, UnsendableError

log = logging.getLogger(__name__)

WRONG_KEY_SECONDS = 300
MAX_UNFINISHED = 500
MAX_DM_CHANNELS = 50_000
MAX_RESPONSE_URLS, RESPONSE_URL_SECONDS = 10_000, 30 * 60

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

REFUSED = {
    "missing_scope": "the app lacks a scope; paste its manifest again, and reinstall it",
    "msg_too_long": "it is too long",
    "blocked_file_type": "the workspace does not allow that type of file",
    "file_uploads_disabled": "the workspace does not allow files",
    "file_uploads_except_images_disabled": "the workspace allows only pictures",
    "file_upload_size_restricted": "the workspace does not allow a file so large",
    "storage_limit_reached": "the workspace has no room for files",
}
"""The same request would be refused again, but a simpler message may pass."""

_POSTED = TypeAdapter(PostedMessage)


class SendError(Exception):
    """A send failure that may be temporary. Its message omits the request."""


class Sender:
    """Slack as a `Platform`."""

    name = PLATFORM

    def __init__(self, web: WebClients) -> None:
        self._web = web
        self._unfinished = LRUCache[str, Delivery](MAX_UNFINISHED)
        self._dm_channels = LRUCache[str, str](MAX_DM_CHANNELS)
        self._response_urls = TTLCache[tuple[str, str], str](
            MAX_RESPONSE_URLS, RESPONSE_URL_SECONDS
        )

    async def send(self, message: Message, earlier: str | None) -> str:
        message = _in_thread(message)
        to = message.to
        ephemeral = to.user and to.channel
        editable = earlier if earlier and not ephemeral else None
        # There is no original to edit, so post the edit only if it has buttons.
        if message.replaces and not editable and not any(message.buttons):
            return ""
        posted = _POSTED.validate_json(editable) if editable else _unposted(to)
        delivery = self._unfinished.setdefault(
            message.key, Delivery(message, posted, self._response_urls)
        )
        try:
            await self._attempt_or_simplify(message, delivery)
        except (UnreachableError, UnsendableError):
            self._unfinished.pop(message.key, None)
            raise
        self._unfinished.pop(message.key, None)
        if not to.channel:
            self._dm_channels[to.conversation] = delivery.posted.channel
        return "" if ephemeral else _POSTED.dump_json(delivery.posted).decode()

    async def send_notice(self, to: Address, text: str) -> None:
        """Send a notice directly, bypassing the outbox. It is not retried."""
        message = Message("", to, (Block(Kind.NOTICE, text),))
        await Delivery(message, _unposted(to), {}).attempt(await self._web.for_team(to.workspace))

    def remember_response_url(self, press: Press) -> None:
        """Cache a press's `response_url`, which can edit the pressed message."""
        if press.channel and press.message.ts and press.response_url:
            self._response_urls[press.channel, press.message.ts] = press.response_url

    def dm_channel(self, person: Address) -> str | None:
        """Return the id of our DM with someone, if we have written there recently."""
        return self._dm_channels.get(person.conversation)

    async def _attempt_or_simplify(self, message: Message, delivery: Delivery) -> None:
        simpler = iter(fallbacks(message))
        while True:
            try:
                return await self._attempt(message.to, delivery)
            except UnsendableError as error:
                log.warning("Slack refused a message: %s", error)
                if (version := next(simpler, None)) is None:
                    raise
                text_only = not any(version.buttons)
                delivery = self._unfinished[message.key] = Delivery(
                    version, delivery.posted, self._response_urls, text_only=text_only
                )

    async def _attempt(self, to: Address, delivery: Delivery) -> None:
        with _translate_errors():
            client, posted = await self._web.for_team(to.workspace), delivery.posted
            try:
                await delivery.attempt(client)
            except SlackApiError as error:
                if (
                    error_code(error) != "channel_not_found"
                    or to.channel
                    or posted.channel == to.user
                ):
                    raise
                # A DM channel id belongs to one app, and the operator may have switched apps.
                posted.channel, posted.parts = to.user or "", []
                await delivery.attempt(client)


def _in_thread(message: Message) -> Message:
    """Address a message to the thread of the one that it follows, if that was posted."""
    parts = _POSTED.validate_json(message.followed).parts if message.followed else []
    return replace(message, to=replace(message.to, thread=parts[0])) if parts else message


def _unposted(to: Address) -> PostedMessage:
    return PostedMessage(to.channel or to.route or to.user or "")


@contextmanager
def _translate_errors() -> Iterator[None]:
    """Translate Slack's errors to those of a `Platform`, or to `SendError`."""
    try:
        yield
    except UnreachableError:
        raise
    except BlocksRefusedError:
        raise UnsendableError("its blocks are not valid") from None
    except WrongKeyError as error:
        log.error("A message waits: %s", error)
        raise BusyError(WRONG_KEY_SECONDS) from None
    except API_ERRORS as error:
        if (seconds := rate_limit_wait(error)) is not None:
            raise BusyError(seconds) from None
        if error_code(error) in UNREACHABLE:
            raise UnreachableError(UNREACHABLE[error_code(error)]) from None
        if error_code(error) in REFUSED:
            raise UnsendableError(REFUSED[error_code(error)]) from None
        raise SendError(error_code(error)) from None
