"""Reads notes in a PDF, finding paragraphs and headings from where and how lines are set."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import hypot
from threading import Lock

import pypdfium2
from pypdfium2 import raw as pdfium

from bot.authoring.importers import limits
from bot.authoring.importers.archive import DAMAGED
from bot.authoring.importers.deck import Skipped, UnreadableError
from bot.authoring.importers.upload import Upload
from bot.authoring.notes.lines import BULLET, is_prose, is_title, split_entry
from bot.authoring.notes.outline import Outline

SCANNED = (
    "The PDF holds no text, only pictures of it, as happens with a scan. "
    "Run it through text recognition (OCR), or send the original document."
)

_PDFIUM = Lock()  # It is not thread-safe.
_BOLD_FONT = re.compile(rb"(?i)bold|black|heavy|demi|-medi|(?:cm|sf)(?:ss)?bx")
_BROKEN_WORD = re.compile("[\x02\ufffe]")  # How PDFium marks a hyphen at the end of a line.
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){6}")


@dataclass(frozen=True)
class _Line:
    text: str
    bold: tuple[str, ...]
    size: float
    left: float
    right: float
    baseline: float


@dataclass(frozen=True)
class _Page:
    lines: list[_Line]
    is_scan: bool


def read_pdf(upload: Upload) -> tuple[Outline, list[Skipped]]:
    """Return a PDF's outline, and a warning if some of its pages are scans."""
    pages = _read_pages(upload)
    scans = [number for number, page in enumerate(pages, 1) if page.is_scan]
    sizes: Counter[float] = Counter()
    for line in (line for page in pages for line in page.lines):
        sizes[line.size] += len(line.text)
    outline, running = Outline(), _running_lines(pages)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    for number, page in enumerate(pages, 1):
        outline.page = f"page {number}"
        margins = [line for line in _margins(page) if _without_numbers(line) in running]
        lines = [line for line in page.lines if line not in margins]
        _add_page(outline, [n for n in lines if not _CONTENTS_ENTRY.search(n.text)], body_size)
    if len(scans) == len(pages) or not sizes:
        raise UnreadableError(SCANNED)
    where = f"page{'s' * (len(scans) > 1)} {', '.join(map(str, scans))}"
    return outline, [Skipped(where, "a scan or a picture, with no text to read")] if scans else []


def _read_pages(upload: Upload) -> list[_Page]:
    pages, length = [], 0
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(upload.content)) as document:
            limits.check(len(document), limits.PAGES, "pages")
            for index in upload.with_progress(range(len(document))):
                with closing(document[index]) as page, closing(page.get_textpage()) as text:
                    length += text.count_chars()
                    limits.check(length, limits.NOTES_CHARACTERS, "characters of notes")
                    lines = list(_lines_of(text))
                    pages.append(_Page(lines, _is_scan(page, lines)))
    except pypdfium2.PdfiumError as error:
        if error.err_code == pdfium.FPDF_ERR_PASSWORD:
            cause = "The PDF is password-protected; save it without a password."
            raise UnreadableError(cause) from None
        raise UnreadableError(DAMAGED) from None
    return pages


def _is_scan(page: pypdfium2.PdfPage, lines: list[_Line]) -> bool:
    """Whether a page is a large picture, with no more text than a scanner's stamp."""
    if sum(len(line.text) for line in lines) > 40:
        return False
    width, height = page.get_size()
    boxes = (each.get_bounds() for each in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    return bool(sum((box[2] - box[0]) * (box[3] - box[1]) for box in boxes) > width * height / 2)


def _lines_of(page: pypdfium2.PdfTextPage) -> Iterator[_Line]:
    font, matrix = ctypes.create_string_buffer(128), pdfium.FS_MATRIX()
    x, y = ctypes.c_double(), ctypes.c_double()

    def character(at: int) -> int:
        return int(pdfium.FPDFText_GetCharIndexFromTextIndex(page, at))

    def is_bold(word: re.Match[str]) -> bool:
        font.value = b""
        pdfium.FPDFText_GetFontInfo(page, character(word.start()), font, len(font), None)
        return bool(_BOLD_FONT.search(font.value))

    def origin(at: int) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(page, character(at), x, y)
        return x.value, y.value

    # Indexes count UTF-16 units, so a character that takes two is padded while they are in use.
    text = re.sub("([\U00010000-\U0010ffff])", "\\1\0", page.get_text_range(errors="replace"))
    for row in re.finditer(r"[^\r\n]*[^\s]", text):
        words = list(re.compile(r"\S+").finditer(text, *row.span()))
        longest = max(words, key=lambda word: len(word[0])).start()
        pdfium.FPDFText_GetMatrix(page, character(longest), matrix)
        size = pdfium.FPDFText_GetFontSize(page, character(longest)) * hypot(matrix.c, matrix.d)
        runs = (" ".join(w[0] for w in run) for bold, run in groupby(words, is_bold) if bold)
        yield _Line(
            _BROKEN_WORD.sub("", " ".join(word[0] for word in words)).replace("\uf0b7", "•"),
            tuple(runs),
            round(size, 1),
            left=origin(words[0].start())[0],
            right=origin(row.end() - 1)[0],
            baseline=origin(words[-1].start())[1],
        )


def _margins(page: _Page) -> list[_Line]:
    by_height = sorted(page.lines, key=lambda line: line.baseline)
    return by_height[:2] + by_height[2:][-2:]


def _without_numbers(line: _Line) -> tuple[str, int]:
    """Identify a header or footer, whatever page number it holds."""
    return re.sub(r"^\d+|\d+(?: ?(?:/|of) ?\d+)?$", "", line.text), round(line.baseline)


def _running_lines(pages: Sequence[_Page]) -> set[tuple[str, int]]:
    """Find the headers and footers: short lines at the same height on many pages."""
    full = [page for page in pages if len(page.lines) > 4]
    short = (line for page in full for line in _margins(page) if is_title(f"a{line.text}"))
    seen = Counter(map(_without_numbers, short))
    return {line for line, count in seen.items() if count >= max(3, min(len(full) / 2, 6))}


def _add_page(outline: Outline, lines: list[_Line], body_size: float) -> None:
    for group in _paragraphs(lines):
        text, bold = " ".join(line.text for line in group), _bold_in(group)
        has_words = bool(re.search(r"[^\W\d]{3}", text))
        if len(group) <= 2 and group[0].size > 1.15 * body_size and has_words and is_title(text):
            outline.add_heading(text)
        elif not re.search(r"\w", text) or (group[0].size < 0.8 * body_size and len(text) < 20):
            continue  # A mark or a label in a figure.
        elif bold or BULLET.match(text) or (not text[0].islower() and is_prose(text)):
            outline.add_text(text, bold)
        else:
            outline.add_fragment(text)


def _paragraphs(lines: list[_Line]) -> list[list[_Line]]:
    groups: list[list[_Line]] = []
    for at, line in enumerate(lines):
        nearby = lines[max(0, at - 6) : at + 5]
        if groups and _continues(groups[-1], line, nearby):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def _continues(paragraph: list[_Line], line: _Line, nearby: list[_Line]) -> bool:
    last = paragraph[-1]
    drop, size = last.baseline - line.baseline, max(last.size, line.size)
    if abs(drop) < 0.7 * size:  # A superscript or a fraction.
        return True
    if abs(last.size - line.size) > 0.12 * size or BULLET.match(line.text):
        return False
    if split_entry(line.text) and split_entry(paragraph[0].text):
        return False
    if last.bold == (last.text,) and line.bold != (line.text,) and not line.text[0].islower():
        return False
    column = [each.right for each in nearby if abs(each.left - last.left) < 4 * size]
    next_word = len(line.text.split()[0]) + 2
    is_full = last.right + 0.6 * size * next_word > max(column, default=0) and (len(last.text) > 25)
    ends_sentence = last.text.endswith((".", "?", "!", ":", "。"))
    if not ends_sentence and line.text[0].islower():
        return is_full or 0 < drop < 1.7 * size
    drops = (above.baseline - below.baseline for above, below in pairwise(nearby))
    spacing = min((each for each in drops if each > size), default=size)
    is_indented = ends_sentence and line.left > last.left + size and len(paragraph) > 1
    return is_full and 0 < drop < 1.25 * spacing and not is_indented


def _bold_in(lines: list[_Line]) -> list[str]:
    """List a paragraph's bold phrases, joining any that runs over the end of a line."""
    phrases: list[str] = []
    runs_on = False
    for line in lines:
        first, *rest = line.bold or ("",)
        if runs_on and first and line.text.startswith(first):
            phrases[-1:] = [f"{phrases[-1]} {first}", *rest]
        else:
            phrases += line.bold
        runs_on = bool(line.bold) and line.text.endswith(line.bold[-1])
    return phrases
