"""Extracts code from a chat message, and undoes smart punctuation and chat escaping."""

import re
from keyword import kwlist
from textwrap import dedent

from bot.course.model import Format

MAX_CODE = 20_000

_FENCE = re.compile(
    r"```(?:(?:python3?|py|sql\w*|\w+sql|text)\b|[\w+-]+(?=[ \t]*\n))?(.*?)(?:```|\Z)", re.I | re.S
)
_INLINE = re.compile(r"[^`\n]{0,60}?`([^`]+)`[^`\n]{0,30}")
_SLACK_LINK = re.compile(r"<(?:https?://|mailto:)[^|>\s]+\|([^>\s]+)>")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u00a0\u202f\u2003\u2002", " ")
    | dict.fromkeys("\u200b\ufeff", "")
    | {"—": "--", "–": "-", "−": "-", "…": "...", "≤": "<=", "≥": ">=", "≠": "!="}
)
_STRING = re.compile(r"""('[^'\n]*'|"[^"\n]*")""")
_CODE_START = {
    Format.SQL: re.compile(
        r"(?:^|:)[ \t]*(?P<code>--|/\*|\(*select\b|with\s+(?:recursive\s+)?\S+[^\n]{0,200}?\s*as\b"
        r"[a-z\s]{0,20}\(|values\s*\(|(?:insert|replace)\s+into\b|update\s+\S+\s+set\b"
        r"|delete\s+from\b|(?:drop|create|alter)\s+(?:temp\w* )?(?:table|view|index|trigger)\b"
        r"|(?:pragma|attach|vacuum)\b|s[elct]{3,6}\s[^\n]{0,200}\bfrom\b)",
        re.I | re.M,
    ),
    Format.PYTHON: re.compile(
        r"^(?P<code>[ \t]*(?:#|@\w|\"\"\"|'''|(?:async )?[Dd]ef \w|[Cc]lass \w+ *[(:]|import \w"
        r"|from \S+ import |return\b|lambda\b|(?:for|while|if|try|with)\b[^\n]*:|raise \w"
        r"|[\w.]+(?:, *\w+)*(?:: *[\w\[\], ]+?)? *[-+*]?=|[\w.]+[(\[]))",
        re.M,
    ),
}
_SENTENCE = r"[a-zA-Z](?:[a-zA-Z, ]|'(?:s|t|m|ve)\b)*[.!?]*\Z"
_SIGN_OFF = {
    Format.SQL: re.compile(rf"(?<=;)\s+(?!(?i:select|drop|delete|update|insert)\b){_SENTENCE}"),
    Format.PYTHON: re.compile(
        rf"\n+(?!(?:{'|'.join(kwlist)})\b)(?=\w+[ ,!?]|[Tt]hanks){_SENTENCE}"
    ),
}


def extract_code(text: str, kind: Format) -> str | None:
    """Return the code in a message, or None if it has none."""
    text = _unescape(text.replace("\r\n", "\n").lstrip("\ufeff")).encode(errors="replace").decode()
    if blocks := [block for block in _FENCE.findall(text) if block.strip()]:
        # A block of sample output may follow the code.
        blocks = [block for block in blocks if _CODE_START[kind].search(block)] or blocks
        return "\n".join(map(_normalise, blocks if kind is Format.PYTHON else blocks[-1:]))
    inline = _INLINE.fullmatch(text.strip())
    if inline and _CODE_START[kind].match(inline[1]):
        text = inline[1]
    start = _CODE_START[kind].search(text := _normalise(text))
    return _SIGN_OFF[kind].sub("", _normalise(text[start.start("code") :])) if start else None


def _unescape(text: str) -> str:
    text = _SLACK_LINK.sub(r"\1", text)
    # Slack escapes every <, > and &. If one is unescaped, the learner typed the entities.
    if re.search(r"[<>]|&(?!lt;|gt;|amp;)", text):
        return text
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _normalise(code: str) -> str:
    parts = _STRING.split(code)
    plain = "".join(part if i % 2 else part.translate(_TYPOGRAPHY) for i, part in enumerate(parts))
    return re.sub(r"\A(Def|Class)\b", lambda word: word[0].lower(), dedent(plain).strip())
