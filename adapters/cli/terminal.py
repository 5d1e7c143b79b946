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

from adapters.cli.user_option import parse_user
from adapters.cli.wiring import open_tutor
from adapters.relay.local import PLATFORM
from adapters.terminal.chat import run_chat
from adapters.terminal.keyboard import echo_disabled, line_editor, plain_reader
from adapters.terminal.terminal import Terminal
from bot.config import Settings, SetupError

LOG_LINES = 20


async def chat(settings: Settings, arguments: Namespace) -> None:
    """Chat on standard input and output."""
    address = parse_user(arguments.user)
    if address.platform != PLATFORM:
        raise SetupError(
            f"`{arguments.user}` is an account on {address.name}; chat here under a plain name, "
            "and use /link to share one record"
        )
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    console, interactive = Console(), sys.stdin.isatty() and sys.stdout.isatty()
    with (
        capture_stderr() if sys.stderr.isatty() else nullcontext(),
        echo_disabled(sys.stdin) if interactive else nullcontext(),
    ):
        async with open_tutor(settings) as tutor:
            terminal = Terminal(tutor, address, console)
            read_line = line_editor(terminal) if interactive else plain_reader(sys.stdin)
            await run_chat(terminal, read_line, console)


@contextmanager
def capture_stderr() -> Iterator[None]:
    """Capture standard error during the chat, and print its last lines afterwards.

    This redirects the file descriptor, since some libraries bypass Python's logging.
    """
    descriptor = sys.stderr.fileno()
    original = os.dup(descriptor)
    with TemporaryFile("w+", errors="replace") as captured:
        os.dup2(captured.fileno(), descriptor)
        try:
            yield
        finally:
            sys.stderr.flush()
            os.dup2(original, descriptor)
            os.close(original)
            captured.seek(0)
            sys.stderr.writelines(deque(captured, LOG_LINES))
