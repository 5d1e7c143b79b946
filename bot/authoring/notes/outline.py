"""Collects a document's paragraphs under their headings, pages or slides."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.authoring.importers import limits
from bot.authoring.notes.lines import BULLET, is_title
from bot.chat.text import clip

LOWEST_LEVEL = 10
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\ud800-\uf8ff]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


@dataclass(frozen=True)
class Paragraph:
    """A paragraph, a table, or a list with the line that introduces it."""

    text: str
    place: str
    heading: str
    """The nearest heading above it."""
    opens_section: bool
    bold: tuple[str, ...] = ()
    is_table: bool = False


class Outline:
    """A reader calls its methods in the order of the document, and then takes `paragraphs`."""

    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.headings: list[str] = []
        self.page = ""
        """The page or slide being read. With none, a paragraph's place is its headings."""
        self._path: dict[int, str] = {}
        self._opens_section = False
        self._characters = 0

    def add_heading(self, text: str, level: int = 1) -> None:
        if title := clip(_clean(text), 120).rstrip(": "):
            self._count(title)
            self._path = {at: each for at, each in self._path.items() if at < level}
            self._path[level] = title
            self.headings.append(title)
            self._opens_section = True

    def start_slide(self, number: int, title: str) -> None:
        self._path = {}
        self.add_heading(title)
        self.page = ": ".join([f"slide {number}", *self._path.values()])

    def add_text(self, text: str, bold: Iterable[str] = ()) -> None:
        """Add a paragraph or list. A list joins the list or introduction just before it."""
        if not (text := _clean(text)):
            return
        terms = tuple(filter(None, (_clean(term).strip(" :.,–—-") for term in bold)))
        if terms == (text.rstrip(":"),) and is_title(text):
            self.add_heading(text, LOWEST_LEVEL)
        elif BULLET.match(text) and self._takes_list_items():
            self._extend(text, terms)
        else:
            self._append(text, terms)

    def add_fragment(self, text: str) -> None:
        """Add a formula or a few words, which mean little apart from the paragraph above."""
        if self._has_room():
            self._extend(_clean(text), ())
        else:
            self.add_text(text)

    def add_table(self, rows: Iterable[Iterable[str]]) -> None:
        lines = (" | ".join(" ".join(cell.split()) for cell in row) for row in rows)
        if text := _clean("\n".join(line for line in lines if line.strip(" |"))):
            self._append(text, (), is_table=True)

    def _has_room(self) -> bool:
        if self._opens_section or not self.paragraphs:
            return False
        last = self.paragraphs[-1]
        is_here = self.page in ("", last.place)
        return is_here and not last.is_table and len(last.text) < limits.PASSAGE_TEXT

    def _takes_list_items(self) -> bool:
        line = self.paragraphs[-1].text.rpartition("\n")[2] if self._has_room() else ""
        return bool(BULLET.match(line)) or line.endswith(":")

    def _extend(self, text: str, bold: tuple[str, ...]) -> None:
        self._count(text)
        last = self.paragraphs[-1]
        self.paragraphs[-1] = replace(last, text=f"{last.text}\n{text}", bold=last.bold + bold)

    def _append(self, text: str, bold: tuple[str, ...], *, is_table: bool = False) -> None:
        self._count(text)
        limits.check(number := len(self.paragraphs) + 1, limits.PASSAGES, "passages")
        path = list(self._path.values())
        place = self.page or " › ".join(path[-3:]) or f"paragraph {number}"
        heading = path[-1] if path else ""
        self.paragraphs.append(Paragraph(text, place, heading, self._opens_section, bold, is_table))
        self._opens_section = False

    def _count(self, text: str) -> None:
        self._characters += len(text)
        limits.check(self._characters, limits.NOTES_CHARACTERS, "characters of notes")


def _clean(text: str) -> str:
    """Remove invisible characters and ligatures. Indents stay, as they nest a list's items."""
    text = _INVISIBLE.sub("", text).translate(_LIGATURES).replace("\xa0", " ")
    return unicodedata.normalize("NFC", text).rstrip().lstrip("\n")
