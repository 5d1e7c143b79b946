"""Small PDF, Word and PowerPoint files, written afresh for each test."""

from io import BytesIO

import docx
import pptx
import pypdfium2
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject


def pdf(*pages, password=None):
    """Each page is lines of text. `# ` makes one large, and `*` round words makes them bold."""
    writer, out = PdfWriter(), BytesIO()
    for text in pages or [""]:
        page, drawing = writer.add_blank_page(600, 800), ContentStream(None, writer)
        fonts = {"/F0": _font("/Helvetica"), "/F1": _font("/Helvetica-Bold")}
        page["/Resources"][NameObject("/Font")] = _dictionary(fonts)
        steps = ["BT 50 750 Td"]
        for line in text.split("\n"):
            size, parts = 16 if line.startswith("# ") else 10, line.removeprefix("# ").split("*")
            steps += [f"0 -{size * 1.3} Td"]
            steps += [f"/F{at % 2} {size} Tf ({part}) Tj" for at, part in enumerate(parts) if part]
        drawing.set_data(" ".join([*steps, "ET"]).encode())
        page.replace_contents(drawing)
    if password:
        writer.encrypt(password)
    writer.write(out)
    return out.getvalue()


def with_scanned_page(content=None):
    """Append a page that is only a picture to a PDF, or with none make a scan."""
    scan, out = BytesIO(), BytesIO()
    Image.new("L", (60, 80), 200).save(scan, "PDF")
    if content is None:
        return scan.getvalue()
    with pypdfium2.PdfDocument(content) as whole, pypdfium2.PdfDocument(scan.getvalue()) as last:
        whole.import_pages(last)
        whole.save(out)
    return out.getvalue()


def word(*paragraphs, table=()):
    """Each paragraph is a style's name and text, in which `*` round words makes them bold."""
    document, out = docx.Document(), BytesIO()
    for style, text in paragraphs:
        paragraph = document.add_paragraph(style=style)
        for at, part in enumerate(text.split("*")):
            base, _, power = part.partition("^")
            paragraph.add_run(base).bold = bool(at % 2)
            paragraph.add_run(power).font.superscript = True
    if table:
        grid = document.add_table(0, len(table[0]))
        for row in table:
            for cell, text in zip(grid.add_row().cells, row, strict=True):
                cell.text = text
    document.save(out)
    return out.getvalue()


def slides(*contents):
    """Each slide is its title, its bullets on separate lines, and the speaker's notes."""
    deck, out = pptx.Presentation(), BytesIO()
    for title, body, spoken in contents:
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, body
        if spoken:
            slide.notes_slide.notes_text_frame.text = spoken
    deck.save(out)
    return out.getvalue()


def _font(name):
    names = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": name}
    return _dictionary({key: NameObject(value) for key, value in names.items()})


def _dictionary(entries):
    return DictionaryObject({NameObject(key): value for key, value in entries.items()})
