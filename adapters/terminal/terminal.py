"""The terminal as a platform: typed lines become events, and messages are printed."""

import asyncio
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from uuid import uuid4

from prompt_toolkit.application import in_terminal
from rich.console import Console
from rich.text import Text

from adapters.relay.local import PLATFORM, picture_file, sent_file, with_file
from adapters.relay.relay import Relay, wall_clock
from adapters.terminal.layout import Layout
from adapters.terminal.menu import Entry, Menu
from adapters.terminal.paths import attachment
from adapters.terminal.scrollback import Scrollback
from bot.chat.events import MAX_TEXT, Address, Event
from bot.chat.messages import Block, Message, Role
from bot.store.database import StoreError
from bot.store.steps import Changes
from bot.tutor import Clock, Tutor


@dataclass
class _Form:
    entry: Entry
    lines: list[str] = field(default_factory=list)


class _OwnRelay(Relay):
    """Leaves other people's messages, such as their reminders, for their own terminals."""

    def __init__(self, tutor: Tutor, terminal: "Terminal", clock: Clock) -> None:
        # With no claim to wait out, a restart prints at once what a crash left unprinted.
        super().__init__(tutor, terminal, clock, claim_seconds=0)
        self._own = terminal.address.conversation

    def _committed(self, changes: Changes) -> None:
        own = [each for each in changes.messages if each.to.conversation == self._own]
        super()._committed(replace(changes, messages=own, events=[]))


class Terminal:
    """One person's chat."""

    name = PLATFORM

    def __init__(
        self, tutor: Tutor, address: Address, console: Console, clock: Clock = wall_clock
    ) -> None:
        self.address, self.menu = address, Menu()
        self.relay: Relay = _OwnRelay(tutor, self, clock)
        self._data, self._console = tutor.deps.settings.data_dir, console
        self._layout, self._scrollback = Layout(console), Scrollback()
        self._form: _Form | None = None
        self._menu_in_sight = True
        self._arrival = asyncio.Event()

    @property
    def tip(self) -> str:
        """What to type next, in a few words."""
        if self._form is None:
            return self.menu.tip
        return "Enter again to send" if self._form.lines else "Enter alone goes back"

    @property
    def in_form(self) -> bool:
        return self._form is not None

    def means_leaving(self, line: str) -> bool:
        words = ("/quit", "/exit")
        free = not (self._form or self._scrollback.question)
        return line.strip().casefold() in (*words, *(word[1:] for word in words if free))

    async def send(self, message: Message, earlier: str | None) -> str:
        for block in self._scrollback.add(message):
            await self._show(block)
        self._arrival.set()
        return message.replaces or message.key

    async def greet(self) -> None:
        await self.relay.sweep(self.address)
        await self._submit(self._event("hi"))

    async def take(self, line: str) -> None:
        """Act on what was typed, which may be several lines if it was pasted."""
        typed = line.strip()
        if self._form:
            await self._fill(self._form, line)
        elif entry := self.menu.find(typed):
            await self._press(entry)
        elif refusal := self.menu.refusal(typed):
            await self.note(refusal)
            if not self._menu_in_sight:
                await self._offer()
        else:
            await self._print(self._layout.said(line))
            short, asking = len(line) <= MAX_TEXT, self._scrollback.question is not None
            if short and (file := attachment(typed, may_be_answer=asking)):
                await self._submit(*await with_file(self._event(file.text), file.path))
            else:
                await self._submit(self._event(line))

    async def finish(self) -> None:
        """Send a form that the input ended in the middle of."""
        if self._form and self._form.lines:
            await self.take("")

    async def settle(self) -> None:
        """Wait until the tutor has finished speaking, and then offer the buttons."""
        await self.relay.settled(self.address)
        self._arrival.clear()
        asides = self._scrollback.end_turn()
        shown, self.menu = self.menu, self._scrollback.menu
        for block in asides:
            await self._show(block)
        if not set(self.menu.entries) <= set(shown.entries):
            await self._offer()
        if fault := self.relay.take_fault():
            await self.note(f"That is held up, and will be tried again: {fault}")

    async def watch(self) -> None:
        """Offer the buttons of messages that come unasked, such as reminders."""
        while await self._arrival.wait():
            await self.settle()

    async def note(self, text: str) -> None:
        await self._print(self._layout.note(text))

    async def _offer(self) -> None:
        self._menu_in_sight = True
        await self._print(self._layout.menu(self.menu))

    async def _press(self, entry: Entry) -> None:
        await self._print(self._layout.said(entry.button.label))
        if entry.button.role in (Role.CONFIRM, Role.CANCEL):
            self._scrollback.withdraw_offer()
        if entry.button.role is not Role.FORM:
            await self._submit(self._event(press=entry.button.id))
            return
        self._form = _Form(entry)
        several = "Type or paste as many lines as you like. An empty line sends them."
        await self.note(several if entry.answers else "Type it, then press Enter.")

    async def _fill(self, form: _Form, line: str) -> None:
        if line.strip():
            await self._print(self._layout.said(line, first=not form.lines))
            form.lines.append(line)
            if form.entry.answers:
                return
        self._form = None
        if form.lines:
            await self._submit(self._event("\n".join(form.lines), form.entry.button.id))
        else:
            await self.note("Nothing was sent.")

    def _event(self, text: str = "", press: str | None = None) -> Event:
        name = self.address.user or ""
        return Event(uuid4().hex, self.relay.clock(), self.address, text, press, name=name)

    async def _submit(self, event: Event, upload: bytes | None = None) -> None:
        try:
            await self.relay.submit(event, upload)
        except StoreError as error:
            await self.note(f"That wasn't saved, so please send it again: {error}")
        await self.settle()

    async def _show(self, block: Block) -> None:
        self._menu_in_sight = False
        # The words go first, so that there is something to read while a picture is drawn.
        await self._print(self._layout.block(block))
        if block.figure:
            await self._save("Picture", picture_file(block.figure, self._data))
        for file in block.files:
            await self._save("File", sent_file(file, self._data))

    async def _save(self, what: str, saving: Awaitable[Path]) -> None:
        try:
            outcome = f"{what}: {await saving}"
        except OSError as error:
            outcome = f"{what} not saved: {error}"
        await self._print(self._layout.path(outcome))

    async def _print(self, lines: Iterable[Text]) -> None:
        # If the prompt is showing, this lifts it out of the way and keeps what is half typed.
        async with in_terminal():
            self._console.print(Text("\n").join(lines), soft_wrap=True)
