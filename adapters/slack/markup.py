"""Keeping text as text, on its way to Slack and back.

Slack's mrkdwn cannot escape `*` or `_`, so messages are written as rich text, which is literal.
"""

import html
import re
from typing import Any

Json = dict[str, Any]

_FENCED = re.compile(r"\n?```(?:\w{0,20}\n)?(.+?)\n?```\n?", re.DOTALL)
_INLINE = re.compile(r"`([^`\n]+)`")
_LINK = re.compile(r"(https?://[^\s<>|`]{1,500}[\w/])")
_BRACKETED = re.compile(r"<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>")
_ENTITY = re.compile("&(?:amp|lt|gt);")


def rich_text(text: str, lead: str = "") -> Json:
    """Return a block that shows text as it is, apart from code, after a `lead` in bold."""
    elements = []
    for index, piece in enumerate(_FENCED.split(text)):
        if index % 2:
            elements.append({"type": "rich_text_preformatted", "elements": [_run(piece)]})
        elif runs := ([_run(lead, "bold")] if lead and not index else []) + _runs(piece):
            elements.append({"type": "rich_text_section", "elements": runs})
    return {"type": "rich_text", "elements": elements}


def link(label: str, url: str) -> Json:
    section = {
        "type": "rich_text_section",
        "elements": [{"type": "link", "url": url, "text": label}],
    }
    return {"type": "rich_text", "elements": [section]}


def plain_text(text: str) -> Json:
    return {"type": "plain_text", "text": text, "emoji": False}


def small_print(text: str) -> Json:
    return {"type": "context", "elements": [plain_text(text)]}


def escape(text: str) -> str:
    """Disarm mentions and links, for the one field that Slack parses: the notification's text."""
    return html.escape(text, quote=False)


def as_typed(text: str) -> str:
    """Undo what Slack does to typed text. Even `df.info` arrives as a link, and `<` as `&lt;`."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), _BRACKETED.sub(_unlinked, text))


def _unlinked(found: re.Match[str]) -> str:
    sigil, target, label = found.groups()
    if not sigil:
        return label or target
    return sigil.replace("!", "@") + (label or target).lstrip("@#")


def _runs(text: str) -> list[Json]:
    runs = []
    for index, piece in enumerate(_INLINE.split(text)):
        if index % 2:
            runs.append(_run(piece, "code"))
            continue
        for place, words in enumerate(_LINK.split(piece)):
            if words:
                runs.append({"type": "link", "url": words} if place % 2 else _run(words))
    return runs


def _run(text: str, style: str = "") -> Json:
    return {"type": "text", "text": text, **({"style": {style: True}} if style else {})}
