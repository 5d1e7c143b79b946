"""A sitting at the terminal, from the greeting to the goodbye."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from rich.console import Console

from adapters.relay.scheduler import scheduled
from adapters.terminal.keyboard import Keyboard
from adapters.terminal.terminal import Terminal

WELCOME = "Type a number to press a button. /help lists the commands; Ctrl-D leaves."
GOODBYE = "Bye for now. Run tutorbot again to carry on."
NOTICEABLE_SECONDS = 0.5
CLOSING_SECONDS = 2


async def converse(terminal: Terminal, keyboard: Keyboard, console: Console) -> None:
    """Chat until the learner leaves. Reminders and timers arrive meanwhile."""
    relay = terminal.relay
    watching = asyncio.create_task(terminal.watch())
    try:
        await terminal.note(WELCOME)
        await terminal.greet()
        await relay.tutor.deps.memory.ready()
        async with scheduled(relay.tutor, [relay], relay.clock, only=terminal.address):
            with suppress(EOFError):
                while not terminal.means_leaving(line := await keyboard()):
                    await _with_spinner(terminal.take(line), console)
            await terminal.finish()
    finally:
        watching.cancel()
        await relay.close(CLOSING_SECONDS)
    await terminal.note(GOODBYE)


async def _with_spinner(turn: Awaitable[None], console: Console) -> None:
    spinner = console.status("", spinner_style="dim")
    timer = asyncio.get_running_loop().call_later(NOTICEABLE_SECONDS, spinner.start)
    try:
        await turn
    finally:
        timer.cancel()
        spinner.stop()
