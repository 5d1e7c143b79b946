"""Converts MathML to plain Unicode text."""

import re
import unicodedata
from xml.etree.ElementTree import Element

from bot.authoring.importers.superscripts import to_script

_RELATIONS = set("=≠<>≤≥⩽⩾≈≡∼~≃≅∝∈∉∋⊂⊃⊆⊇⊄⊈⊊→←↔⇒⇐⇔⟹⟸⟺⟶⟵↦↪≪≫∣⊥⊢⊨≔≜")
_BINARY = set("+−±∓×÷·⋅∪∩∧∨⊕⊗∖⧵∘")
_LARGE = set("∑∏∐∫∬∭∮⋃⋂⋁⋀⨁⨂")
_ACCENTS = {
    "^": "\u0302", "ˆ": "\u0302", "~": "\u0303", "¯": "\u0304", "―": "\u0305", "‾": "\u0305",
    "˙": "\u0307", "¨": "\u0308", "→": "\u20d7", "ˇ": "\u030c", "´": "\u0301", "˘": "\u0306",
}  # fmt: skip
_ALPHABETS = {"script": "SCRIPT", "double-struck": "DOUBLE-STRUCK", "fraktur": "FRAKTUR"}
_FRACTIONS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
_SCRIPTED = {
    "msub": "_", "msup": "^", "msubsup": "_^", "munder": "_", "mover": "^", "munderover": "_^",
}  # fmt: skip
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\|[^|]*\|")
_SINGLE_TERM = re.compile(r"[√∂]?(?:[\d.]+|[^\W\d][\u0300-\u036f]?|d\w|•)?•?[⁰-ₜ²³¹ᴬ-ᵥʰ-ˣ′!]*")


class MathText:
    """A formula as `text`. `awkwardness` scores how hard that text is to read."""

    def __init__(self, formula: Element) -> None:
        self.awkwardness = 0
        self.has_unknown_command = False
        lines = (" ".join(line.split()) for line in self._write(formula).split("\n"))
        self.text = re.sub(r"(?<=[(\[{]) | (?=[,;)\]}])", "", "\n".join(filter(None, lines)))

    def _write(self, node: Element) -> str:
        match node.tag, list(node):
            case (("mi" | "mn" | "mo" | "mtext"), []):
                return self._token(node)
            case "mspace", _:
                if node.get("linebreak"):
                    return "\n"
                return "" if node.get("width", "").startswith(("-", "negative")) else " "
            case "mphantom", _:
                return ""
            case "mfrac", [top, bottom]:
                return self._fraction(node, self._write(top).strip(), self._write(bottom).strip())
            case "msqrt", parts:
                return f"√{_parenthesise(self._row(parts))}"
            case "mroot", [base, index]:
                return f"{to_script(self._write(index), '^')}√{_parenthesise(self._write(base))}"
            case tag, [base, *scripts] if tag in _SCRIPTED:
                return self._scripted(tag, base, scripts)
            case "mtable", rows:
                return self._table(rows)
        return self._row(list(node))

    def _token(self, node: Element) -> str:
        text = (node.text or "").replace("\xa0", " ")
        if re.fullmatch(r"\\[A-Za-z]+", text):
            self.has_unknown_command = True
            return f" {text} "
        if (alphabet := _ALPHABETS.get(node.get("mathvariant", ""))) and len(text) == 1:
            return _styled(text, alphabet)
        return text

    def _row(self, nodes: list[Element]) -> str:
        parts: list[str] = []
        last = ""
        for index, node in enumerate(nodes):
            text = self._write(node)
            following = "".join(nodes[index + 1].itertext())[:1] if index + 1 < len(nodes) else ""
            parts.append(_add_spacing(node, text, last, following))
            last = text.strip()[-1:] or last
        return "".join(parts)

    def _fraction(self, node: Element, top: str, bottom: str) -> str:
        if node.get("linethickness") == "0":
            return f"{top} choose {bottom}"
        parts = _parenthesise(top), _parenthesise(bottom)
        self.awkwardness += (parts[0] != top and parts[1] != bottom) + ("/" in top + bottom)
        return _FRACTIONS.get(text := "/".join(parts), text)

    def _scripted(self, tag: str, base: Element, scripts: list[Element]) -> str:
        text = self._write(base).strip()
        written = [self._write(each).strip() for each in scripts]
        if tag in ("mover", "munder") and (accent := _ACCENTS.get("".join(written))):
            if len(text) > 1 and accent in "\u0304\u0305":
                # A bar's extent matters, and phones draw a run of combining bars badly.
                self.awkwardness += 2
            mark = "\u0332" if tag == "munder" else accent
            return "".join(letter + mark for letter in text)
        if "/" in text or (base.tag == "mrow" and " " in text):
            text = _parenthesise(text)
        for mark, each in zip(_SCRIPTED[tag], written, strict=False):
            text += (small := to_script(each, mark))
            self.awkwardness += small.startswith(f"{mark}(")
        return text

    def _table(self, rows: list[Element]) -> str:
        self.awkwardness += 2
        cells = [[self._write(cell).strip() for cell in row] for row in rows]
        aligned = any(cell.get("columnalign") == "right" for row in rows for cell in row)
        within, between = (" ", "\n") if aligned else (", ", "; ")
        return between.join(within.join(c.rstrip(",") for c in row if c) for row in cells)


def _add_spacing(node: Element, text: str, last: str, following: str) -> str:
    """Add conventional spacing around one node of a row."""
    if node.tag == "mtext":
        return text
    head = "".join(node[0].itertext()) if node.tag in _SCRIPTED and len(node) else node.text or ""
    operand = bool(last) and last not in _RELATIONS | _BINARY | set("([{,;")
    if head in _RELATIONS:
        return f"{text} " if last == ":" else f" {text} "
    if head in _BINARY and operand:
        return f" {text} "
    if head in _LARGE or (len(head) > 1 and head.isalpha()):
        return f" {text}" if following in "([" and head == text else f" {text} "
    if head in (",", ";") or (head == ":" and following != "="):
        return f"{text} "
    if node.tag == "mfrac" and "/" in text:
        # Bare, 1/2 followed by x would read as 1/(2x).
        crowded = following and following not in _RELATIONS | _BINARY | set(")]},;.")
        return f"({text})" if crowded or last.isdigit() else f" {text}" if operand else text
    needs_space = node.tag in _SCRIPTED and text[-2:-1] in ("_", "^") and following.isalnum()
    return f"{text} " if needs_space else text


def _parenthesise(text: str) -> str:
    """Put text in parentheses unless it is a single term."""
    text = outline = text.strip()
    for _ in range(4):
        outline = _BRACKETED.sub("•", outline)
    return text if _SINGLE_TERM.fullmatch(outline) else f"({text})"


def _styled(letter: str, alphabet: str) -> str:
    case = "CAPITAL" if letter.isupper() else "SMALL"
    for name in (f"MATHEMATICAL {alphabet} {case} {letter}", f"{alphabet} {case} {letter}"):
        try:
            return unicodedata.lookup(name)
        except KeyError:
            continue
    return letter
