"""Line readers: a line editor, or plain standard input. Both raise `EOFError` at the end."""

import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from adapters.relay.local import read_in_thread
from adapters.terminal.layout import sanitize
from adapters.terminal.terminal import Terminal

LineReader = Callable[[], Awaitable[str]]


def line_editor(terminal: Terminal) -> LineReader:
    """Read with editing and pasting. History stays in memory, so there is none to erase."""
    keys = KeyBindings()

    @keys.add("escape", "enter")
    def _new_line(event: KeyPressEvent) -> None:
        event.current_buffer.newline()

    @keys.add("tab")
    def _indent(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("    ")

    session: PromptSession[str] = PromptSession(
        lambda: [("bold ansimagenta", "  " if terminal.in_form else "\n› ")],
        placeholder=lambda: [("ansibrightblack", sanitize(terminal.input_hint))],
        prompt_continuation="  ",
        key_bindings=keys,
        erase_when_done=True,  # Input is reprinted by meaning: "Hint" rather than "5".
        interrupt_exception=EOFError,
    )
    return lambda: session.prompt_async(set_exception_handler=False)


@contextmanager
def echo_disabled(source: TextIO) -> Iterator[None]:
    """Turn off echo, so that type-ahead appears at the next prompt and not inside a reply."""
    if sys.platform == "win32":  # Windows echoes only while a line is being read.
        yield
        return
    import termios

    before, quiet = termios.tcgetattr(source), termios.tcgetattr(source)
    quiet[3] &= ~termios.ECHO  # The local modes.
    termios.tcsetattr(source, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        termios.tcsetattr(source, termios.TCSANOW, before)


def plain_reader(source: TextIO) -> LineReader:
    """Read from a file or a pipe."""

    async def read() -> str:
        if line := await read_in_thread(source.readline):
            return line.rstrip("\r\n")
        raise EOFError

    return read
