"""Anki's template language: `{{Field}}`, `{{filter:Field}}` and `{{#Field}}…{{/Field}}`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from bot.authoring.importers import cloze, limits
from bot.authoring.importers.deck import CardError
from bot.authoring.importers.html_text import HtmlText

_TAG = re.compile(r"\{\{([^{}]*)\}\}")
_SCRIPT = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)", re.IGNORECASE | re.DOTALL)
_DICTIONARY_LINK = re.compile(r"<a [^<>{]{0,300}\{\{[^<>]{0,300}>[^<{]*</a>", re.IGNORECASE)
_FURIGANA = re.compile(r" ?([^ >\[\]]{1,50})\[(?!sound:)([^\[\]]{1,100})\]")
_BLANK = re.compile(r"\s|&nbsp;|</?(?:br|div) ?/?>", re.IGNORECASE)
_FURIGANA_FILTERS = {"furigana": r"\1(\2)", "kanji": r"\1", "kana": r"\2"}
_MAX_MARKS = 2000


@dataclass(frozen=True)
class Slot:
    """A `{{filter:Field}}` placeholder."""

    name: str
    filters: tuple[str, ...] = ()

    @property
    def is_cloze(self) -> bool:
        return "cloze" in self.filters

    @property
    def is_tts(self) -> bool:
        return any(each.startswith("tts") for each in self.filters)


@dataclass(frozen=True)
class Section:
    """A part that is shown only if a field is filled, or only if it is empty."""

    name: str
    if_filled: bool
    parts: list["Part"]


Part = str | Slot | Section


def parse(template: str) -> list[Part]:
    """Read a template, without its scripts, styles and links to dictionaries."""
    pieces = _TAG.split(_DICTIONARY_LINK.sub("", _SCRIPT.sub("", template)))
    if len(pieces) > _MAX_MARKS:
        raise CardError("its template is too long")
    levels: list[list[Part]] = [[pieces[0]]]
    for tag, text in zip(map(str.strip, pieces[1::2]), pieces[2::2], strict=True):
        if tag.startswith(("#", "^")):
            section = Section(tag[1:].strip(), tag[0] == "#", [])
            levels[-1].append(section)
            levels.append(section.parts)
        elif tag.startswith("/"):
            levels = levels[:-1] or levels
        else:
            *filters, name = (word.strip() for word in tag.split(":"))
            levels[-1].append(Slot(name, tuple(reversed(filters))))
        if len(levels) > limits.NESTING:
            raise CardError(f"its template is nested more than {limits.NESTING} deep")
        levels[-1].append(text)
    return levels[0]


def is_filled(value: str) -> bool:
    return bool(value) and bool(_BLANK.sub("", value))


def resolve(parts: Sequence[Part], fields: Mapping[str, str]) -> Iterator[str | Slot]:
    """Flatten a template, keeping the sections whose condition holds for these fields."""
    for part in parts:
        if not isinstance(part, Section):
            yield part
        elif is_filled(fields.get(part.name, "")) == part.if_filled:
            yield from resolve(part.parts, fields)


def fill(parts: Sequence[str | Slot], value: Callable[[Slot], str]) -> str:
    pieces, length = [], 0
    for part in parts:
        pieces.append(part if isinstance(part, str) else value(part))
        if (length := length + len(pieces[-1])) > 2 * limits.PICTURE_BYTES:
            raise CardError(f"a side is longer than {limits.SIDE_SOURCE:,} characters")
    return "".join(pieces)


def slot_value(slot: Slot, fields: Mapping[str, str], cloze_number: int) -> str:
    """Return a field's value after the slot's filters, with this cloze number blanked."""
    value = fields.get(slot.name, "")
    for name in slot.filters:
        if name == "cloze":
            value = cloze.question(cloze.parse(value), cloze_number)
        elif name == "text":
            value = escape(HtmlText(value).text)
        elif name in _FURIGANA_FILTERS:
            value = _FURIGANA.sub(_FURIGANA_FILTERS[name], value.replace("&nbsp;", " "))
    return value
