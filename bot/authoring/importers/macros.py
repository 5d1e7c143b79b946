"""Expands a deck's own LaTeX macros, within limits."""

import re
from dataclasses import dataclass

MAX_LENGTH = 5000
_MAX_EXPANSIONS = 300

_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_TOKEN = re.compile(r"\\(?:[A-Za-z]+|.)|\S", re.DOTALL)
_COUNT = re.compile(r"\*?\s*(?:\[(\d)\]|((?:#\d){0,9}))")
_DEFINERS = ("\\newcommand", "\\renewcommand", "\\providecommand", "\\def", "\\DeclareMathOperator")
# These would reach the parser's own macro engine, which has no limits.
_REFUSED = ("\\newenvironment", "\\renewenvironment", "\\let", "\\gdef", "\\edef")


class TexError(Exception):
    """A formula that cannot be understood."""


@dataclass(frozen=True)
class Macro:
    """A macro's replacement text, with #1, #2… for its arguments."""

    body: str
    arguments: int = 0


BUILTIN_MACROS = {
    "\\bm": Macro(r"\boldsymbol"),
    "\\mathbbm": Macro(r"\mathbb"),
    "\\mathds": Macro(r"\mathbb"),
    "\\textnormal": Macro(r"\text"),
    "\\ensuremath": Macro("#1", 1),
    "\\label": Macro("", 1),
}


def expand(tex: str, macros: dict[str, Macro]) -> str:
    """Expand the macros in `tex`, and move any new definitions into `macros`."""
    at = expansions = 0
    while found := _COMMAND.search(tex, at):
        if len(tex) > MAX_LENGTH or expansions > _MAX_EXPANSIONS or found[0] in _REFUSED:
            raise TexError
        if found[0] in _DEFINERS:
            body, end = "", _define(tex, found, macros)
        elif macro := macros.get(found[0]):
            body, end = _substitute(macro, tex, found.end())
        else:
            at = found.end()
            continue
        expansions += 1
        tex, at = f"{tex[: found.start()]} {body} {tex[end:]}", found.start()
    if len(tex) > MAX_LENGTH:
        raise TexError
    return tex


def _define(tex: str, definer: re.Match[str], macros: dict[str, Macro]) -> int:
    name, at = _argument(tex, definer.end() + tex.startswith("*", definer.end()))
    count = _COUNT.match(tex, at)
    arguments = int(count[1] or len(count[2]) // 2) if count else 0
    body, at = _argument(tex, count.end() if count else at)
    if definer[0] == "\\DeclareMathOperator":
        body = rf"\operatorname{{{body}}}"
    macros[name.strip()] = Macro(body, arguments)
    return at


def _substitute(macro: Macro, tex: str, at: int) -> tuple[str, int]:
    arguments = {}
    for number in range(1, macro.arguments + 1):
        arguments[f"#{number}"], at = _argument(tex, at)
    return re.sub(r"#\d", lambda mark: arguments.get(mark[0], ""), macro.body), at


def _argument(tex: str, at: int) -> tuple[str, int]:
    """Return the next token or braced group, and where it ends."""
    depth, start = 0, None
    for token in _TOKEN.finditer(tex, at):
        if start is None and token[0] != "{":
            return token[0], token.end()
        start = token.end() if start is None else start
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return tex[start : token.start()], token.end()
    raise TexError
