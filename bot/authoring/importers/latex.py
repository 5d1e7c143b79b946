"""Converts LaTeX in a card's text to readable Unicode."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import unescape
from xml.etree.ElementTree import Element

from bot.authoring.importers.macros import MAX_LENGTH, Macro, TexError, expand
from bot.authoring.importers.mathml_text import MathText
from bot.authoring.importers.superscripts import to_script

_CLOSERS = {
    "\\(": "\\)", "\\[": "\\]", "[$]": "[/$]", "[$$]": "[/$$]", "[latex]": "[/latex]",
    "$$": "$$", "$": "$",
}  # fmt: skip
_OPENER = re.compile(r"\\\\|\\\$|\\[(\[]|\[\$\$?\]|\[latex\]|\$\$|(?<!\w)\$(?=\S)")
_TEX_LIKE = re.compile(r"\\[A-Za-z]{2}|\w\^|_\{")
_ROWS = re.compile(r"\\(begin|end)\{(?:align|aligned|eqnarray|gather|gathered|multline|split)\*?\}")
_WRAPPER = re.compile(r"\\(?:begin|end)\{(?:equation|displaymath)\*?\}")
_NEGATED = re.compile(r"\\not\s*(=|\\in\b)")
_CHEMISTRY = re.compile(r"\\ce\s*\{((?:[^{}\\]|\{[^{}\\]*\})*)\}")
_ATOMS = re.compile(r"(?<=[A-Za-z)\]])\d+|_\{([^{}]*)\}")
_CHARGE = re.compile(r"\^\{([^{}]*)\}|\^(\d*[+-]?)|(?<=[\w)\]])([+-])(?=[\s(]|$)")
_ARROWS = {"<=>": "⇌", "<->": "↔", "->": "→", "<-": "←"}
_PICTURE_THRESHOLD = 2


@dataclass(frozen=True)
class Formula:
    """A formula as Unicode text. `tree` holds its MathML if it also needs a picture."""

    text: str
    tree: Element | None = None
    understood: bool = True


def replace_formulas(text: str, write: Callable[[str, str], str | None]) -> str:
    """Replace each formula with `write(opener, tex)`. None leaves it as it is."""
    parts, done, at = [], 0, 0
    unclosed = {"\\\\", "\\$"}
    while found := _OPENER.search(text, at):
        opener, at = found[0], found.end()
        if opener in unclosed:
            continue
        if (end := text.find(_CLOSERS[opener], at)) < 0:
            unclosed.add(opener)
            continue
        after = end + len(_CLOSERS[opener])
        if opener[0] == "$" and not _is_formula(text[at:end], opener, text[after : after + 1]):
            continue
        if (written := write(opener, text[at:end])) is not None:
            parts += [text[done : found.start()], written]
            done = after
        at = after
    return "".join(parts) + text[done:]


def _is_formula(tex: str, opener: str, following: str) -> bool:
    """Check that text between `$` signs is a formula, not part of prices or shell variables."""
    closed = opener == "$$" or not (tex[-1:].isspace() or following.isalnum())
    return closed and bool(_TEX_LIKE.search(tex))


def convert_formula(tex: str, macros: dict[str, Macro]) -> Formula:
    """Convert one formula. One that cannot be parsed stays as it was written."""
    from latex2mathml.converter import convert_to_element

    try:
        source = _WRAPPER.sub("", _ROWS.sub(r"\\\1{align*}", expand(tex, macros))).strip()
        source = _CHEMISTRY.sub(_chemistry, source)
        source = _NEGATED.sub(lambda sign: r"\neq " if sign[1] == "=" else r"\notin ", source)
        if not source:
            return Formula("")
        tree = convert_to_element(source, display="block")
        for node in tree.iter():
            node.text = node.text and unescape(node.text)
        line = MathText(tree)
    except Exception:  # The parser's errors share no base class.
        return Formula(" ".join(tex.split()), understood=False)
    needs_picture = line.awkwardness >= _PICTURE_THRESHOLD and not line.has_unknown_command
    return Formula(line.text, tree if needs_picture else None, not line.has_unknown_command)


def _chemistry(found: re.Match[str]) -> str:
    """Write mhchem's formulas and reactions, which the parser does not know, as text."""
    text = re.sub("|".join(_ARROWS), lambda arrow: _ARROWS[arrow[0]], found[1])
    text = _ATOMS.sub(lambda count: to_script(count[1] or count[0], "_"), text)
    text = _CHARGE.sub(lambda charge: to_script("".join(charge.groups("")), "^"), text)
    return rf"\text{{{text}}}"


def latex_to_text(tex: str) -> str:
    r"""Convert a passage of LaTeX to text, with its formulas left between `\(` and `\)`."""
    from pylatexenc.latex2text import LatexNodes2Text

    if len(tex) > MAX_LENGTH:
        raise TexError
    try:
        text: str = LatexNodes2Text(math_mode="verbatim").latex_to_text(tex)
    except Exception as error:  # pylatexenc's errors share no base class.
        raise TexError from error
    text = re.sub(r"\$\$?([^$]+)\$\$?", r"\\(\1\\)", text)
    environment = r"\{(?:equation|align|eqnarray|gather|multline|displaymath)\*?\}"
    text = re.sub(rf"\\begin{environment}", r"\\[\g<0>", text)
    return re.sub(rf"\\end{environment}", r"\g<0>\\]", text).strip()
