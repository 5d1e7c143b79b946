"""Reads notes in Markdown or plain text."""

import re
from collections.abc import Callable
from html import unescape
from itertools import groupby
from typing import TYPE_CHECKING

from bot.authoring.importers import limits
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.sides import SideRenderer, markdown_parser
from bot.authoring.notes.lines import BULLET, is_title, split_entry, unwrap
from bot.authoring.notes.outline import Outline

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_MARKDOWN = re.compile(r"^#{1,6}[ \xa0]\S|^```|(?<![\w*])\*\*\w[^*\n]{0,80}\*\*", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.{0,5000}?\n---\n", re.DOTALL)
_DISPLAY_FORMULA = re.compile(r"\$\$[^$]{1,5000}\$\$")
_UNDERLINE = re.compile(r"\s*([=~_*-])\1{2,}\s*")
_DIAGRAMS = ("tikz", "mermaid", "dataview")
_MAX_BLOCK = 20_000


def is_markdown(text: str) -> bool:
    return bool(_MARKDOWN.search(text))


def read_markdown(text: str) -> Outline:
    from markdown_it.tree import SyntaxTreeNode

    _check_size(text)
    text = _DISPLAY_FORMULA.sub(_on_one_line, _FRONT_MATTER.sub("", text)).replace("\xa0", " ")
    outline, lines, render = Outline(), text.split("\n"), _renderer()
    for block in SyntaxTreeNode(markdown_parser().parse(text)).children:
        start, end = block.map or (0, 0)
        bold = [_words_of(node) for node in block.walk() if node.type == "strong"]
        match block.type:
            case "heading":
                outline.add_heading(render(block.children[0].content), int(block.tag[1]))
            case "table":
                rows = (node.children for node in block.walk() if node.type == "tr")
                outline.add_table([render(c.children[0].content) for c in row] for row in rows)
            case "fence" if block.info.strip() in _DIAGRAMS:
                pass
            case "fence" | "html_block":
                outline.add_text(render("\n".join(lines[start:end])))
            case "code_block":  # More often an indented list than code.
                outline.add_text(block.content)
            case "bullet_list":  # A card's side has no bullet for a list of one.
                points = render("\n".join(unwrap(lines[start:end])))
                outline.add_text(points and f"• {points.removeprefix('• ')}", bold)
            case _:
                outline.add_text(render("\n".join(unwrap(lines[start:end]))), bold)
    return outline


def read_plain(text: str) -> Outline:
    """Read text with no markup, where a heading is a short line above longer ones."""
    _check_size(text)
    outline = Outline()
    blocks = [list(lines) for filled, lines in groupby(text.split("\n"), _has_text) if filled]
    for number, block in enumerate(blocks):
        lines = unwrap([line for line in block if not _UNDERLINE.fullmatch(line)])
        pending: list[str] = []
        for at, line in enumerate(lines):
            following = lines[at + 1] if at + 1 < len(lines) else ""
            is_last = not following and number + 1 == len(blocks)
            if not is_last and _is_heading(line, following, opens_block=not at):
                _add_lines(outline, pending)
                outline.add_heading(line, 2 if number or at or following else 1)
                pending = []
            else:
                pending.append(line)
        _add_lines(outline, pending)
    return outline


def _is_heading(line: str, following: str, *, opens_block: bool) -> bool:
    if not is_title(line) or line.startswith((" ", "\t")):
        return False
    above_prose = len(following.split()) >= 8 and not split_entry(following)
    if BULLET.match(line):  # "2. Methods"
        return opens_block and line[0].isdigit() and above_prose and not BULLET.match(following)
    if split_entry(line):  # "Lecture 2: Tides"
        return opens_block and (above_prose or bool(BULLET.match(following)) or _is_numbered(line))
    if line.endswith(":"):
        return False
    return opens_block or (
        len(line.split()) <= 5 and (above_prose or bool(BULLET.match(following)))
    )


def _is_numbered(line: str) -> bool:
    return bool(re.match(r"[^\W\d]+ \d+\b", line))


def _add_lines(outline: Outline, lines: list[str]) -> None:
    """Add lines as one paragraph, apart from any that is long enough to be one by itself."""
    for is_long, group in groupby(lines, lambda line: len(line) > 300):
        for text in group if is_long else ["\n".join(group)]:
            outline.add_text(text)


def _on_one_line(formula: re.Match[str]) -> str:
    """Join a formula's lines, since a blank one would end its paragraph."""
    return f"<span></span><br>{' '.join(formula[0].split())}"


def _has_text(line: str) -> bool:
    return bool(line.strip())


def _check_size(text: str) -> None:
    limits.check(len(text), limits.NOTES_CHARACTERS, "characters of notes")


def _renderer() -> Callable[[str], str]:
    sides = SideRenderer({}, draws_formulas=False)

    def render(source: str) -> str:
        try:
            text = sides.markdown(source).text if len(source) <= _MAX_BLOCK else source
        except CardError:
            return source
        text = text if "```" in text else re.sub(r"\n\s*\n", "\n", text)
        return re.sub(r"==(\S[^=\n]*)(?<=\S)==", r"\1", text) if "`" not in text else text

    return render


def _words_of(node: "SyntaxTreeNode") -> str:
    return unescape("".join(each.content for each in node.walk() if each.type == "text"))
