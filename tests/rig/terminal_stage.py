import re
import shlex
from dataclasses import replace
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console

from adapters.relay.local import local_address
from adapters.terminal.layout import Layout
from adapters.terminal.terminal import Terminal
from tests.rig.stage import Seen, SeenButton


class Unwrapped(Layout):
    """So that a scenario can look for a whole sentence."""

    width = 10_000


class Window(Terminal):
    """A terminal that notes what each message made it print."""

    def __init__(self, tutor, user, clock, seen):
        self.output, self.seen = StringIO(), seen
        console = Console(file=self.output, color_system=None)
        super().__init__(tutor, local_address(user), console, clock)
        self._layout = Unwrapped(console)

    async def _show(self, block):
        start = self.output.tell()
        await super()._show(block)
        text = self.output.getvalue()[start:]
        pictures = re.findall(r"^(?:Picture|File): (.*\.(?:png|zip))$", text, re.MULTILINE)
        self.seen.append(Seen(text.strip(), (), tuple(Path(p).read_bytes() for p in pictures)))

    async def settle(self):
        shown, start = set(self.menu.entries), self.output.tell()
        await super().settle()
        if set(self.menu.entries) - shown:
            printed = self.output.getvalue()[start:]
            assert all(f"[{entry.key}] " in printed for entry in self.menu.entries)
            buttons = (SeenButton(e.button.label, e.button.role, e) for e in self.menu.entries)
            self.seen[-1] = replace(self.seen[-1], buttons=tuple(buttons))


class TerminalStage:
    """A window for each person. An edit shows as a further message, holding what is new."""

    def __init__(self):
        self._windows, self._screens = {}, {}
        self._folder = TemporaryDirectory()

    async def start(self, tutor, clock):
        self._tutor, self._clock = tutor, clock
        self._windows = {}
        for user in self._screens:
            self.window(user)

    async def stop(self):
        for window in self._windows.values():
            await window.relay.close()

    async def close(self):
        self._folder.cleanup()

    def address(self, user):
        return local_address(user)

    def window(self, user):
        if user not in self._windows:
            seen = self._screens.setdefault(user, [])
            self._windows[user] = Window(self._tutor, user, self._clock, seen)
        return self._windows[user]

    def forget_window(self, user):
        """Let go of a window whose chat has ended."""
        del self._windows[user]

    async def say(self, user, text):
        await self.window(user).handle_input(text)
        await self._settle()

    async def press(self, user, button, text=None):
        window = self.window(user)
        assert button.handle in window.menu.entries, f"{button.label!r} has scrolled by"
        await window.handle_input(button.handle.key)
        if text:
            await window.handle_input(text)
        if window.in_form:
            await window.handle_input("")
        await self._settle()

    async def attach(self, user, filename, content, text=""):
        file = Path(self._folder.name) / filename
        file.write_bytes(content)
        await self.say(user, shlex.join(["/import", str(file), *text.split()]))

    async def tick(self):
        await self._tutor.tick(self._clock, [window.relay for window in self._windows.values()])
        await self._settle()

    def screen(self, user):
        return list(self._screens.get(user, ()))

    async def _settle(self):
        for window in self._windows.values():
            await window.settle()
        await self._tutor.deps.fact_extractor.process_queue()
