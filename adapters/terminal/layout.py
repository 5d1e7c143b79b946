"""Blocks and buttons as styled lines. Nothing here is parsed as markup, so text stays text."""

import re
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from adapters.terminal.menu import Entry, Menu
from adapters.terminal.sketch import sketch
from bot.chat.messages import Block, Role

READABLE_WIDTH = 88
KEY = "bold cyan"
VERDICTS = {"correct": "green", "incorrect": "yellow"}

# Escape sequences, and the marks that reorder what is displayed.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FENCED = re.compile(r"```(?:(\w{0,20})\n)?(.*?)```", re.DOTALL)
_INLINE = re.compile(r"`([^`\n]+)`")
_BULLET = re.compile(r" {0,8}(?:(?:[•↳-]|\d{1,3}\.) )?")


def harmless(text: str) -> str:
    """Replace whatever a terminal would obey rather than show."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n")).expandtabs(4)


class Layout:
    """Lays things out for the console's width at the moment."""

    def __init__(self, console: Console) -> None:
        self._console = console

    @property
    def width(self) -> int:
        return min(self._console.width, READABLE_WIDTH)

    def block(self, block: Block) -> Iterator[Text]:
        """Lay out a block without its buttons."""
        yield Text()
        if block.title:
            yield from self._hanging(Text(), _inline(block.title, "bold"))
        if block.why:
            yield from self._hanging(Text("💡 "), _inline(block.why, "dim"))
        if block.title or block.why:
            yield Text()
        if block.figure:
            for line in sketch(block.figure, self.width):
                line.plain = harmless(line.plain)
                yield line
            yield Text()
        yield from self._body(block.text, VERDICTS.get(block.verdict or "", ""))

    def path(self, text: str) -> Iterator[Text]:
        """Leave a line for the terminal to wrap, so that it can be clicked or copied whole."""
        yield Text(harmless(text), "dim")

    def menu(self, menu: Menu) -> Iterator[Text]:
        """Give each option a line, and set the other buttons side by side."""
        options = [entry for entry in menu.entries if entry.button.role is Role.CHOICE]
        if options:
            yield Text()
        for entry in options:
            yield from self._entry(entry)
        rows: list[Text] = []
        for entry in menu.entries[len(options) :]:
            lines = list(self._entry(entry))
            if rows and len(lines) == 1 and rows[-1].cell_len + lines[0].cell_len < self.width:
                rows[-1] += Text(" ") + lines[0]
            else:
                rows += lines
        if rows:
            yield from (Text(), *rows)

    def said(self, text: str, *, first: bool = True) -> Iterator[Text]:
        """Lay out the learner's side of the chat, exactly as it is."""
        if first:
            yield Text()
        marker = Text("› " if first else "  ", "bold magenta")
        yield from self._hanging(marker, Text(harmless(text), "magenta"))

    def note(self, text: str) -> Iterator[Text]:
        """Lay out a word from the terminal itself."""
        yield Text()
        yield from self._hanging(Text(), Text(harmless(text), "dim"))

    def _entry(self, entry: Entry) -> Iterator[Text]:
        marker = Text.assemble("  ", (f"[{entry.key}]", KEY), " ")
        lines = self._body(entry.button.label, "", self.width - marker.cell_len)
        for place, line in enumerate(lines):
            yield (Text(" " * marker.cell_len) if place else marker) + line

    def _body(self, text: str, opening: str, width: int | None = None) -> Iterator[Text]:
        parts = _FENCED.split(harmless(text))
        for place in range(0, len(parts), 3):
            prose = parts[place].strip("\n")
            for line in prose.split("\n") if prose.strip() else ():
                bullet = found[0] if (found := _BULLET.match(line)) else ""
                yield from self._hanging(Text(bullet), _inline(line[len(bullet) :], opening), width)
                opening = ""
            if place + 2 < len(parts):
                yield from _code(parts[place + 2].strip("\n"), parts[place + 1] or "text")

    def _hanging(self, marker: Text, text: Text, width: int | None = None) -> Iterator[Text]:
        indent = cell_len(marker.plain)
        for place, line in enumerate(
            text.wrap(self._console, max((width or self.width) - indent, 8))
        ):
            line.rstrip()
            yield Text.assemble(" " * indent if place else marker, line)


def _inline(text: str, style: str) -> Text:
    parts = enumerate(_INLINE.split(harmless(text)))
    return Text.assemble(*((part, "cyan" if n % 2 else "") for n, part in parts), style=style)


def _code(code: str, language: str) -> Iterator[Text]:
    from rich.syntax import Syntax  # Brings in Pygments, which the first prompt does not need.

    coloured = Syntax(code, language, theme="ansi_dark").highlight(code)
    return (Text("    ") + line for line in coloured.split())
