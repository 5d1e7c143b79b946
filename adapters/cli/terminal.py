"""Plain `tutorbot`: a chat in the terminal."""

import os
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from io import TextIOWrapper
from tempfile import TemporaryFile

from rich.console import Console

from adapters.cli.people import address_of
from adapters.cli.wiring import open_tutor
from adapters.relay.local import PLATFORM
from adapters.terminal.chat import converse
from adapters.terminal.keyboard import line_editor, plain_lines, unechoed
from adapters.terminal.terminal import Terminal
from bot.config import Settings, SetupError

LOG_LINES = 20


async def chat(settings: Settings, arguments: Namespace) -> None:
    """Chat on standard input and output."""
    address = address_of(arguments.user)
    if address.platform != PLATFORM:
        raise SetupError(
            f"`{arguments.user}` is an account on {address.name}; chat here under a plain name, "
            "and use /link to share one record"
        )
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    console, at_keyboard = Console(), sys.stdin.isatty() and sys.stdout.isatty()
    with (
        log_held_back() if sys.stderr.isatty() else nullcontext(),
        unechoed(sys.stdin) if at_keyboard else nullcontext(),
    ):
        async with open_tutor(settings) as tutor:
            terminal = Terminal(tutor, address, console)
            keyboard = line_editor(terminal) if at_keyboard else plain_lines(sys.stdin)
            await converse(terminal, keyboard, console)


@contextmanager
def log_held_back() -> Iterator[None]:
    """Show the end of the log after the chat, rather than all over it.

    It is done to the descriptor, since some libraries write there without Python's logging.
    """
    descriptor = sys.stderr.fileno()
    screen = os.dup(descriptor)
    with TemporaryFile("w+", errors="replace") as held:
        os.dup2(held.fileno(), descriptor)
        try:
            yield
        finally:
            sys.stderr.flush()
            os.dup2(screen, descriptor)
            os.close(screen)
            held.seek(0)
            sys.stderr.writelines(deque(held, LOG_LINES))
