"""Reads notes in Word and PowerPoint files."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple
from zipfile import ZipFile

from bot.authoring.importers import limits
from bot.authoring.importers.archive import DAMAGED, Archive
from bot.authoring.importers.deck import UnreadableError
from bot.authoring.importers.superscripts import to_script
from bot.authoring.notes.lines import BULLET, is_title
from bot.authoring.notes.outline import Outline

_WORD_BLOCKS = "./w:p | ./w:tbl | ./w:sdt/w:sdtContent/w:p | ./w:sdt/w:sdtContent/w:tbl"
_WORD_RUNS = "(.//w:r | .//m:t)[not(ancestor::w:txbxContent or ancestor::w:moveFrom)]"
_WORD_SCRIPTS = {"superscript": "^", "subscript": "_"}
_SLIDE_MARGINS = ("SLIDE_NUMBER", "FOOTER", "HEADER", "DATE")


class _Run(NamedTuple):
    text: str
    bold: bool


def read_word(content: bytes) -> Outline:
    return _read(content, _add_document)


def read_slides(content: bytes) -> Outline:
    return _read(content, _add_slides)


def _read(content: bytes, add: Callable[[Outline, BytesIO], None]) -> Outline:
    outline, package = Outline(), _without_media(content)
    try:
        add(outline, package)
    except (UnreadableError, MemoryError):
        raise
    except Exception as error:  # Both libraries can raise any exception on bad XML.
        raise UnreadableError(DAMAGED) from error
    return outline


def _without_media(content: bytes) -> BytesIO:
    """Repack a file's XML within the limits. The libraries would unpack all of it, unchecked."""
    archive, package = Archive(content), BytesIO()
    xml = {name: size for name, size in archive.sizes.items() if name.endswith((".xml", ".rels"))}
    limits.check_size(sum(xml.values()), limits.DOCUMENT_BYTES, "for a document once unpacked")
    with ZipFile(package, "w") as repacked:
        for name in filter(None, archive.sizes):
            repacked.writestr(name, archive.read(name) if name in xml else b"")
    return package


def _add_document(outline: Outline, package: BytesIO) -> None:
    import docx
    from docx.enum.style import WD_STYLE_TYPE

    document = docx.Document(package)

    @cache
    def style_name(style_id: str | None) -> str:
        """Name a style, followed by those that it is based on."""
        style: Any = document.styles.get_by_id(style_id, WD_STYLE_TYPE.PARAGRAPH)
        names: list[str] = []
        while style is not None and len(names) < 5:
            names, style = [*names, style.name or ""], style.base_style
        return "/".join(names).casefold()

    for block in document.element.body.xpath(_WORD_BLOCKS):
        if block.tag.endswith("}tbl"):
            rows = [[cell.xpath(".//w:p") for cell in row.tc_lst] for row in block.tr_lst]
            outline.add_table(
                [" ".join(_text_of(_word_runs(each)) for each in cell) for cell in row]
                for row in rows
            )
        else:
            _add_word_paragraph(outline, block, style_name(block.style))


def _add_word_paragraph(outline: Outline, paragraph: Any, style: str) -> None:
    runs = list(_word_runs(paragraph))
    text = _text_of(runs)
    if not text.strip() or style.startswith("toc"):
        return
    if (heading := re.search(r"heading (\d)|^title", style)) and len(text) <= 200:
        outline.add_heading(text, int(heading[1] or 0))
    elif paragraph.xpath("./w:pPr/w:numPr") or re.search("list (bullet|number)", style):
        level = paragraph.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")
        is_nested = level not in ([], ["0"]) or bool(re.search(r"list \w+ \d", style))
        outline.add_text(f"{'  ' * is_nested}• {text.strip()}", _bold_in(runs))
    else:
        outline.add_text(text.strip(), _bold_in(runs))


def _word_runs(paragraph: Any) -> Iterator[_Run]:
    """Yield runs, including those in links, equations and tracked insertions."""
    for run in paragraph.xpath(_WORD_RUNS):
        if (looks := getattr(run, "rPr", None)) is None:
            yield _Run(run.text or "", False)
        else:
            script = looks.vertAlign is not None and _WORD_SCRIPTS.get(looks.vertAlign.val)
            bold = looks.style == "Strong" or (looks.b is not None and looks.b.val)
            yield _Run(to_script(run.text, script) if script else run.text, bold)


def _add_slides(outline: Outline, package: BytesIO) -> None:
    import pptx

    slides = pptx.Presentation(package).slides
    limits.check(len(slides), limits.PAGES, "slides")
    for number, slide in enumerate(slides, 1):
        shapes = sorted(_shapes_in(slide.shapes), key=lambda shape: shape.top or 0)
        title = slide.shapes.title or _text_box_as_title(shapes)
        outline.start_slide(number, title.text_frame.text if title else "")
        for shape in shapes:
            if getattr(shape, "has_table", False):
                outline.add_table([cell.text for cell in row.cells] for row in shape.table.rows)
            elif shape.has_text_frame and shape != title:
                _add_text_frame(outline, shape.text_frame, is_list=shape.is_placeholder)
        if slide.has_notes_slide and (spoken := slide.notes_slide.notes_text_frame) is not None:
            _add_text_frame(outline, spoken, is_list=False)


def _shapes_in(group: Iterable[Any]) -> Iterator[Any]:
    for shape in group:
        if hasattr(shape, "shapes"):
            yield from _shapes_in(shape.shapes)
        elif not (shape.is_placeholder and shape.placeholder_format.type.name in _SLIDE_MARGINS):
            yield shape


def _text_box_as_title(shapes: list[Any]) -> Any:
    boxes = [shape for shape in shapes if shape.has_text_frame and shape.text_frame.text.strip()]
    is_one = len(boxes) > 1 and is_title(text := boxes[0].text_frame.text) and "\n" not in text
    return boxes[0] if is_one else None


def _add_text_frame(outline: Outline, frame: Any, *, is_list: bool) -> None:
    paragraphs = [each for each in frame.paragraphs if each.text.strip()]
    lines: list[str] = []
    bold: list[str] = []
    for paragraph in paragraphs:
        runs = list(_slide_runs(paragraph))
        text = " ".join(_text_of(runs).split())
        is_item = is_list and len(paragraphs) > 1 and not BULLET.match(text)
        is_introduction = not lines and text.endswith(":")
        bullet = "• " if is_item and not is_introduction else ""
        lines.append(f"{'  ' * paragraph.level}{bullet}{text}")
        bold += _bold_in(runs)
    outline.add_text("\n".join(lines), bold)


def _slide_runs(paragraph: Any) -> Iterator[_Run]:
    for run in paragraph._p.content_children:  # Unlike `runs`, it includes line breaks.
        looks = getattr(run, "rPr", None)
        baseline = looks.get("baseline", "0") if looks is not None else "0"
        script = "" if baseline == "0" else "_" if baseline.startswith("-") else "^"
        bold = looks is not None and looks.get("b") in ("1", "true")
        yield _Run(to_script(run.text, script) if script else run.text, bold)


def _text_of(runs: Iterable[_Run]) -> str:
    return "".join(run.text for run in runs)


def _bold_in(runs: list[_Run]) -> list[str]:
    return [_text_of(group) for bold, group in groupby(runs, lambda run: run.bold) if bold]
