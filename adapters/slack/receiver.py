"""Bolt listeners. A request is acknowledged when one returns, so none waits on a Slack call."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext

from adapters.relay.relay import NOT_STORED, Relay
from adapters.slack import events, views
from adapters.slack.background import BackgroundTasks
from adapters.slack.directory import UserDirectory
from adapters.slack.inbox_writer import InboxWriter
from adapters.slack.markup import Json
from adapters.slack.payloads import (
    FORM,
    FORM_FIELD,
    FormSubmission,
    Member,
    MessageEvent,
    MessageShortcut,
    Press,
    SharedFile,
    SlashCommand,
)
from adapters.slack.sender import Sender
from adapters.slack.web import API_ERRORS, WebClients, error_code, rate_limit_wait
from bot.chat.commands import CARD_FORM
from bot.chat.events import Address, Event, Signal
from bot.chat.messages import opens_form
from bot.reports.overview import overview
from bot.store.database import StoreError

log = logging.getLogger(__name__)

STORE_SECONDS = 1.5
"""Slack allows 3 s for an acknowledgement, including network time."""

NO_FORM = "Slack wouldn't open the form. Please try again."
IN_OUR_DM = "I've answered in our DM."

_ANYTHING = re.compile("")

OnUninstall = Callable[[str, float], Awaitable[None]]
"""Called with a workspace that has revoked the bot's token, and the time of that."""


class Receiver:
    """Handles Slack's events, commands, button presses and form submissions."""

    def __init__(
        self, relay: Relay, web: WebClients, sender: Sender, uninstall: OnUninstall
    ) -> None:
        self._relay, self._web, self._sender, self._uninstall = relay, web, sender, uninstall
        managers = relay.tutor.deps.settings.slack.managers
        self.background, self._directory = BackgroundTasks(), UserDirectory(web, managers)
        self.inbox_writer = InboxWriter(relay, web, self._directory, self.background)

    def register(self, app: AsyncApp) -> None:
        app.event("message")(self._message)
        app.event("app_home_opened")(self._home_opened)
        app.event("member_joined_channel")(self._newcomer)
        app.event("user_change")(self._member_changed)
        app.event("app_uninstalled")(self._uninstalled)
        app.event("tokens_revoked")(self._uninstalled)
        app.event(_ANYTHING)(_ignore)
        # Any name, so that a workspace in which `/tutor` is taken can choose another.
        app.command(_ANYTHING)(self._command)
        app.action(_ANYTHING)(self._press)
        app.message_shortcut(CARD_FORM)(self._make_a_card)
        app.view(FORM)(self._form)

    async def _message(self, event: Json, context: AsyncBoltContext) -> BoltResponse | None:
        message = MessageEvent.model_validate(event)
        incoming = events.from_message(_team(context), message, self._relay.clock())
        if incoming and not await self._accept(incoming, next(iter(message.files), None)):
            return _retry_response()
        return None

    async def _command(self, body: Json, context: AsyncBoltContext, ack: AsyncAck) -> None:
        command = SlashCommand.model_validate(body)
        event = events.from_command(_team(context), command, self._relay.clock())
        stored = await self._accept(event)
        if stored and not event.origin.channel:
            self.background.start(self._point_to_dm(event, command))
        await ack("" if stored else NOT_STORED)

    async def _press(self, body: Json, context: AsyncBoltContext, ack: AsyncAck) -> None:
        press = Press.model_validate(body)
        event = events.from_press(_team(context), press, self._relay.clock())
        self._sender.remember_response_url(press)
        if opens_form(press.origin.button):
            self.background.start(self._open_form(event, press.trigger_id, views.form(press)))
        elif not await self._accept(event):
            self.background.start(self._sender.send_notice(event.origin, NOT_STORED))
        elif press.channel is None:
            self.background.start(self._show_home(event.origin, after=event))
        await ack()

    async def _make_a_card(self, body: Json, context: AsyncBoltContext, ack: AsyncAck) -> None:
        shortcut = MessageShortcut.model_validate(body)
        form = views.card_form(shortcut, events.card_origin(shortcut))
        event = Event("", self._relay.clock(), events.dm_address(_team(context), shortcut.user.id))
        self.background.start(self._open_form(event, shortcut.trigger_id, form))
        await ack()

    async def _form(self, body: Json, context: AsyncBoltContext, ack: AsyncAck) -> None:
        form = FormSubmission.model_validate(body)
        event = events.from_form(_team(context), form, self._relay.clock())
        if not await self._accept(event):
            await ack(response_action="errors", errors={FORM_FIELD: NOT_STORED})
            return
        if form.origin.channel is None:
            self.background.start(self._show_home(event.origin, after=event))
        await ack()

    async def _home_opened(self, event: Json, context: AsyncBoltContext) -> None:
        if event.get("tab") == "home":
            self.background.start(self._show_home(events.dm_address(_team(context), event["user"])))

    async def _member_changed(self, body: Json, context: AsyncBoltContext) -> BoltResponse | None:
        team, member = _team(context), Member.model_validate(body["event"]["user"])
        self._directory.remember(team, member)
        where, now = events.dm_address(team, member.id), self._relay.clock()
        gone = Event(f"{team}/{body['event_id']}", now, where, signal=Signal.UNREACHABLE)
        return _retry_response() if member.deleted and not await self._accept(gone) else None

    async def _newcomer(self, body: Json, context: AsyncBoltContext) -> BoltResponse | None:
        event = events.from_newcomer(_team(context), body, self._relay.clock())
        is_ourself = events.is_about_our_bot(body)
        return None if is_ourself or await self._accept(event) else _retry_response()

    async def _uninstalled(self, body: Json, context: AsyncBoltContext) -> None:
        if body["event"]["type"] == "app_uninstalled" or body["event"]["tokens"].get("bot"):
            await self._uninstall(_team(context), body["event_time"])

    async def _accept(self, event: Event, file: SharedFile | None = None) -> bool:
        """Store an event, and return whether to acknowledge it. A slow write finishes later."""
        storing = self.background.start(self._store(event, file))
        await asyncio.wait([storing], timeout=STORE_SECONDS)
        if storing.done():
            return storing.result()
        self.background.start(self._notify_if_lost(event, storing))
        return True

    async def _store(self, event: Event, file: SharedFile | None) -> bool:
        try:
            await self.inbox_writer.submit(event, file)
        except StoreError as error:
            log.error("An event could not be stored: %s", error)
            return False
        return True

    async def _notify_if_lost(self, event: Event, storing: asyncio.Task[bool]) -> None:
        if not await storing and not event.signal:
            await self._sender.send_notice(event.origin, NOT_STORED)

    async def _open_form(self, event: Event, trigger: str, form: Json) -> None:
        try:
            client = await self._web.for_team(event.origin.workspace)
            await client.views_open(trigger_id=trigger, view=form)
        except API_ERRORS as error:
            # A trigger id expires in 3 s, so there is no time to retry.
            log.warning("A form could not be opened: %s", error_code(error))
            await self._sender.send_notice(event.origin, NO_FORM)
        if not self._directory.has_sender(event):
            await self._directory.look_up(event)

    async def _point_to_dm(self, event: Event, command: SlashCommand) -> None:
        """Say where the answer is, if the command was typed in a DM with somebody else."""
        await self.inbox_writer.wait_handled(event)
        if self._sender.dm_channel(event.origin) not in (None, command.channel_id):
            there = events.reply_address(event.origin, command)
            await self._sender.send_notice(there, IN_OUR_DM)

    async def _show_home(self, who: Address, after: Event | None = None) -> None:
        if after:
            await self.inbox_writer.wait_handled(after)
        client = await self._web.for_team(who.workspace)

        async def publish() -> None:
            sections = await overview(self._relay.tutor.deps.store, who, self._relay.clock())
            await client.views_publish(user_id=who.user or "", view=views.home(sections))

        try:
            await publish()
        except API_ERRORS as error:
            if (seconds := rate_limit_wait(error)) is None:
                raise
            await asyncio.sleep(seconds)
            await publish()


async def _ignore() -> None:
    """Acknowledge an event that we do not use, or Slack would resend it three times."""


def _retry_response() -> BoltResponse:
    """Withhold the acknowledgement of an event, so that Slack delivers it again."""
    return BoltResponse(status=HTTPStatus.SERVICE_UNAVAILABLE)


def _team(context: AsyncBoltContext) -> str:
    return context.team_id or ""
