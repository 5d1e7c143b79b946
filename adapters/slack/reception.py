"""Bolt's listeners. Slack has its acknowledgement when one returns, so none of them calls Slack."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext

from adapters.relay.relay import Relay
from adapters.slack import events, views
from adapters.slack.directory import Directory
from adapters.slack.errands import Errands
from adapters.slack.intake import Intake
from adapters.slack.markup import Json
from adapters.slack.payloads import (
    FORM,
    FORM_FIELD,
    Member,
    Press,
    SentForm,
    SharedFile,
    SlashCommand,
    Written,
)
from adapters.slack.sender import Sender
from adapters.slack.web import FAILURES, Web, asked_to_wait, cause
from bot.chat.events import Address, Event, Signal
from bot.chat.messages import opens_form
from bot.reports.overview import overview
from bot.store.database import StoreError

log = logging.getLogger(__name__)

STORE_SECONDS = 1.5
"""Slack allows 3 s for an acknowledgement, and the network needs its share."""

NOT_STORED = "I couldn't save that, so it didn't count. Please try again in a moment."
NO_FORM = "Slack wouldn't open the form. Please press the button again."
IN_OUR_DM = "I've answered in our DM."

_ANYTHING = re.compile("")

Uninstall = Callable[[str, float], Awaitable[None]]
"""Told of a workspace that has withdrawn the bot's token, and of when it did."""


class Reception:
    """The way in."""

    def __init__(self, relay: Relay, web: Web, sender: Sender, uninstall: Uninstall) -> None:
        self._relay, self._web, self._sender, self._uninstall = relay, web, sender, uninstall
        self.errands, self._directory = Errands(), Directory(web)
        self.intake = Intake(relay, web, self._directory, self.errands)

    def listen_to(self, app: AsyncApp) -> None:
        app.event("message")(self._message)
        app.event("app_home_opened")(self._home_opened)
        app.event("user_change")(self._member_changed)
        app.event("app_uninstalled")(self._withdrawn)
        app.event("tokens_revoked")(self._withdrawn)
        app.event(_ANYTHING)(_ignore)
        # Any name, so that a workspace in which `/tutor` is taken can choose another.
        app.command(_ANYTHING)(self._command)
        app.action(_ANYTHING)(self._press)
        app.view(FORM)(self._form)

    async def _message(self, event: Json, context: AsyncBoltContext) -> BoltResponse | None:
        message = Written.model_validate(event)
        written = events.from_message(_team(context), message, self._relay.clock())
        if written and not await self._admit(written, next(iter(message.files), None)):
            return _try_again()
        return None

    async def _command(self, body: Json, context: AsyncBoltContext, ack: AsyncAck) -> None:
        command = SlashCommand.model_validate(body)
        event = events.from_command(_team(context), command, self._relay.clock())
        stored = await self._admit(event)
        if stored and not event.origin.channel:
            self.errands.start(self._point_to_dm(event, command))
        await ack("" if stored else NOT_STORED)

    async def _press(self, body: Json, context: AsyncBoltContext, ack: AsyncAck) -> None:
        press = Press.model_validate(body)
        event = events.from_press(_team(context), press, self._relay.clock())
        self._sender.note(press)
        if opens_form(press.place.button):
            self.errands.start(self._open_form(event, press))
        elif not await self._admit(event):
            self.errands.start(self._sender.tell(event.origin, NOT_STORED))
        elif press.channel is None:
            self.errands.start(self._show_home(event.origin, after=event))
        await ack()

    async def _form(self, body: Json, context: AsyncBoltContext, ack: AsyncAck) -> None:
        form = SentForm.model_validate(body)
        event = events.from_form(_team(context), form, self._relay.clock())
        if not await self._admit(event):
            await ack(response_action="errors", errors={FORM_FIELD: NOT_STORED})
            return
        if form.place.channel is None:
            self.errands.start(self._show_home(event.origin, after=event))
        await ack()

    async def _home_opened(self, event: Json, context: AsyncBoltContext) -> None:
        if event.get("tab") == "home":
            self.errands.start(self._show_home(events.dm_address(_team(context), event["user"])))

    async def _member_changed(self, body: Json, context: AsyncBoltContext) -> BoltResponse | None:
        team, member = _team(context), Member.model_validate(body["event"]["user"])
        self._directory.note(team, member)
        where, now = events.dm_address(team, member.id), self._relay.clock()
        gone = Event(f"{team}/{body['event_id']}", now, where, signal=Signal.UNREACHABLE)
        return _try_again() if member.deleted and not await self._admit(gone) else None

    async def _withdrawn(self, body: Json, context: AsyncBoltContext) -> None:
        if body["event"]["type"] == "app_uninstalled" or body["event"]["tokens"].get("bot"):
            await self._uninstall(_team(context), body["event_time"])

    async def _admit(self, event: Event, file: SharedFile | None = None) -> bool:
        """Store an event, and tell whether to acknowledge it. A slow write is not waited for."""
        storing = self.errands.start(self._store(event, file))
        await asyncio.wait([storing], timeout=STORE_SECONDS)
        if storing.done():
            return storing.result()
        self.errands.start(self._own_up_if_lost(event, storing))
        return True

    async def _store(self, event: Event, file: SharedFile | None) -> bool:
        try:
            await self.intake.take(event, file)
        except StoreError as error:
            log.error("An event could not be stored: %s", error)
            return False
        return True

    async def _own_up_if_lost(self, event: Event, storing: asyncio.Task[bool]) -> None:
        if not await storing and not event.signal:
            await self._sender.tell(event.origin, NOT_STORED)

    async def _open_form(self, event: Event, press: Press) -> None:
        try:
            client = await self._web.of(event.origin.workspace)
            await client.views_open(trigger_id=press.trigger_id, view=views.form(press))
        except FAILURES as error:
            # A trigger lasts 3 s, so there is no waiting and trying again.
            log.warning("A form could not be opened: %s", cause(error))
            await self._sender.tell(event.origin, NO_FORM)
        if not self._directory.knows_sender(event):
            await self._directory.look_up(event)

    async def _point_to_dm(self, event: Event, command: SlashCommand) -> None:
        """Say where the answer is, if the command was typed in a DM with somebody else."""
        await self.intake.answered(event)
        if self._sender.dm_channel(event.origin) not in (None, command.channel_id):
            there = events.reply_address(event.origin, command)
            await self._sender.tell(there, IN_OUR_DM)

    async def _show_home(self, who: Address, after: Event | None = None) -> None:
        if after:
            await self.intake.answered(after)
        client = await self._web.of(who.workspace)

        async def publish() -> None:
            sections = await overview(self._relay.tutor.deps.store, who, self._relay.clock())
            await client.views_publish(user_id=who.user or "", view=views.home(sections))

        try:
            await publish()
        except FAILURES as error:
            if (seconds := asked_to_wait(error)) is None:
                raise
            await asyncio.sleep(seconds)
            await publish()


async def _ignore() -> None:
    """Acknowledge an event that we have no use for, or Slack would send it three more times."""


def _try_again() -> BoltResponse:
    """Withhold the acknowledgement of an event, so that Slack delivers it again."""
    return BoltResponse(status=HTTPStatus.SERVICE_UNAVAILABLE)


def _team(context: AsyncBoltContext) -> str:
    return context.team_id or ""
