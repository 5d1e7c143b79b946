"""Text handling that every platform needs: finding code, and cutting to size."""

import re
import unicodedata
from collections.abc import Callable

_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.DOTALL)
_FENCED = re.compile(r"```(\w{0,20}\n)?(.*?)```", re.DOTALL)
# Control characters, and marks that set the direction of text or take no room. Joiners stay, since
# some scripts and emoji need them.
_UNSAFE_IN_NAMES = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb]"
)
_STOP_WORDS = frozenset(
    "the and for that this with you your are was were not but its from have has had they them "  # noqa: SIM905
    "what when which who why how can could would should will there then than into about each any "
    "all one out use does did just also more most some such very say says because being only like "
    "their these those here our her his she get gets too".split()
)


def outside_code(text: str, escape: Callable[[str], str]) -> str:
    """Apply a platform's escaping to everything but code."""
    parts = _CODE.split(text)
    return "".join(part if index % 2 else escape(part) for index, part in enumerate(parts))


def clip(text: str, limit: int) -> str:
    """Put text on one line of at most `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def display_name(name: str, limit: int = 40) -> str:
    """Make a person's name safe to show among other text: one short line, with no controls."""
    shown = clip(_UNSAFE_IN_NAMES.sub("", " ".join(name.split())), limit)
    return shown if shown.strip("\u200c\u200d ") else "Someone"


def clip_prose(text: str, limit: int) -> str:
    """Clip text to one line, replacing code blocks with "…" and removing backticks."""
    prose = re.sub(r"…(?:\s+…)+", "…", _FENCED.sub(" … ", text))
    return clip(prose.replace("`", ""), limit)


def quoted(text: str, limit: int) -> str:
    """Quote text inside a sentence. Several lines are likely code, and keep their shape."""
    if "\n" not in text.strip():
        return f"“{clip(text, limit)}”"
    shown = (split(text.strip(), 4 * limit) or [""])[0].rstrip()
    return f"\n{shown}\n" if "```" in shown else f"\n```\n{shown}\n```\n"


def plain_words(text: str) -> str:
    """Reduce text to lower-case words without punctuation, for loose comparison."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", folded)))


def stems(text: str) -> set[str]:
    """Return the first five letters of each word that is not a stop word."""
    words = re.findall(r"[^\W\d_]{3,}", text.casefold())
    return {word.removesuffix("s")[:5] for word in words if word not in _STOP_WORDS}


def label_key(label: str) -> str:
    """Keep only letters and digits, in lower case, to match typed text to a button's label."""
    return "".join(letter for letter in label.casefold() if letter.isalnum())


def split_first_word(text: str) -> tuple[str, str]:
    """Return the first word in lower case, and the rest as it was typed."""
    first, rest = (*text.split(maxsplit=1), "", "")[:2]
    return first.casefold(), rest


def counted(count: int, noun: str) -> str:
    """Write "1 question" or "2 questions"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def paragraphs(*parts: object) -> str:
    """Put a blank line between parts, leaving out any that is empty or false."""
    return "\n\n".join(str(part) for part in parts if part)


def utf16_length(text: str) -> int:
    """Count UTF-16 code units, the strictest measure that a platform's limit may use."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def truncate_utf16(text: str, limit: int) -> str:
    """Cut text to a limit in UTF-16 units, keeping its lines."""
    return text.encode("utf-16-le", "replace")[: 2 * limit].decode("utf-16-le", "ignore")


def split(text: str, limit: int, size: Callable[[str], int] = len) -> list[str]:
    """Cut text into pieces whose `size` is within the limit, at line or word breaks if possible.

    A code block stays whole if it fits in a piece, and otherwise is fenced again in each one.
    `size` lets a platform count the text as it will be once escaped.
    """
    if size(text) <= limit:
        return [text] if text.strip() else []
    parts: list[str] = []
    position = 0
    for block in _FENCED.finditer(text):
        parts += _cut(text[position : block.start()], limit, size)
        if size(block[0]) <= limit:
            parts.append(block[0])
        else:
            opening = "```" + (block[1] or "\n")
            parts += [
                f"{opening}{code.strip(chr(10))}\n```"
                for code in _cut(block[2], limit, lambda code, o=opening: size(f"{o}{code}\n```"))  # type: ignore[misc]
            ]
        position = block.end()
    parts += _cut(text[position:], limit, size)
    pieces = [""]
    for part in parts:
        if size(pieces[-1] + part) <= limit:
            pieces[-1] += part
        else:
            pieces.append(part)
    return [piece for piece in pieces if piece.strip()]


def _cut(text: str, limit: int, size: Callable[[str], int]) -> list[str]:
    pieces = []
    while text:
        end = min(len(text), limit)
        while end > 1 and size(text[:end]) > limit:
            end = end * 9 // 10
        if end < len(text):
            gaps = (text.rfind(gap, end // 2, end) + 1 for gap in ("\n\n", "\n", " "))
            end = next((gap for gap in gaps if gap), end)
        pieces.append(text[:end])
        text = text[end:]
    return pieces
