"""The two ways to write on Slack: into a conversation, and to one person in a channel."""

from collections.abc import MutableMapping
from http import HTTPStatus

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook import WebhookResponse
from slack_sdk.webhook.async_client import AsyncWebhookClient

from adapters.slack.markup import Json
from adapters.slack.render import Part
from adapters.slack.web import cause, retry_after
from bot.chat.events import Address
from bot.chat.platform import BusyError

INVALID_BLOCKS = "invalid_blocks"
DELETED = "message_not_found"

Presses = MutableMapping[tuple[str, str], str]
"""By a message's channel and timestamp, the `response_url` of the latest press on it."""


class BlocksRefusedError(Exception):
    """Slack found fault with a message's blocks, as it does with a picture that is not ready."""


class Conversation:
    """A DM or a channel. A user's id stands for their DM, until Slack has told us its own."""

    def __init__(self, client: AsyncWebClient, channel: str, thread: str | None) -> None:
        self.client, self.channel, self.thread = client, channel, thread

    async def post(self, part: Part) -> str:
        sent = await _refusable(
            self.client, "chat.postMessage", _new(part, self.thread) | {"channel": self.channel}
        )
        self.channel = sent["channel"]
        return str(sent["ts"])

    async def edit(self, ts: str, part: Part, presses: Presses) -> bool:
        """Change a message, and tell whether it was still there."""
        # Every answer edits its question, and `chat.update` gives a whole workspace 50 a minute.
        if url := presses.pop((self.channel, ts), None):
            reply = await _respond(self.client, url, _content(part) | {"replace_original": True})
            if reply.status_code == HTTPStatus.OK:
                return True
        where = {"channel": self.channel, "ts": ts}
        try:
            await _refusable(self.client, "chat.update", _content(part) | where)
        except SlackApiError as error:
            if cause(error) != DELETED:
                raise
            return False
        return True

    async def delete(self, ts: str) -> None:
        try:
            await self.client.chat_delete(channel=self.channel, ts=ts)
        except SlackApiError as error:
            if cause(error) != DELETED:
                raise


async def whisper(client: AsyncWebClient, to: Address, part: Part) -> None:
    """Show a message to one person in a channel. It can never be edited."""
    fields = _new(part, to.thread)
    # An interaction's address works where the bot is no member, but five times in half an hour.
    if to.route:
        # Left to itself, this would replace the shared message whose button was pressed.
        aside = {"response_type": "ephemeral", "replace_original": False}
        reply = await _respond(client, to.route, fields | aside)
        if reply.status_code == HTTPStatus.OK:
            return
        if reply.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            raise BusyError(retry_after(reply.headers.get("Retry-After")))
        if INVALID_BLOCKS in reply.body:
            raise BlocksRefusedError
    where = {"channel": to.channel, "user": to.user}
    await _refusable(client, "chat.postEphemeral", fields | where)


async def _respond(client: AsyncWebClient, url: str, fields: Json) -> WebhookResponse:
    hook = AsyncWebhookClient(url, session=client.session, retry_handlers=[])
    return await hook.send_dict(fields)


async def _refusable(client: AsyncWebClient, method: str, fields: Json) -> Json:
    try:
        reply = await client.api_call(method, json=fields)
    except SlackApiError as error:
        if cause(error) == INVALID_BLOCKS:
            raise BlocksRefusedError from None
        raise
    return reply.data if isinstance(reply.data, dict) else {}


def _content(part: Part) -> Json:
    return {"text": part.text, "blocks": part.blocks, "parse": "none"}


def _new(part: Part, thread: str | None) -> Json:
    as_it_is = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    return _content(part) | as_it_is | ({"thread_ts": thread} if thread else {})
