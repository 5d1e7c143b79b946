"""Extracts text from notes and PDFs and raises `NeedsModelError` with it."""

import logging
import unicodedata
from io import BytesIO
from typing import NoReturn

from bot.authoring.importers import limits
from bot.authoring.importers.archive import DAMAGED
from bot.authoring.importers.deck import NeedsModelError, UnreadableError
from bot.authoring.importers.upload import Upload

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


def read_notes(upload: Upload) -> NoReturn:
    raise NeedsModelError(
        "The file holds notes and no cards, and making cards from notes needs a language model.",
        upload.text,
    )


def read_pdf(upload: Upload) -> NoReturn:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It logs every defect that it repairs.
    pages, length = [], 0
    try:
        reader = PdfReader(BytesIO(upload.content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise UnreadableError("The PDF is password-protected; save it without a password.")
        limits.check(len(reader.pages), limits.PDF_PAGES, "pages")
        for page in upload.with_progress(reader.pages):
            pages.append(page.extract_text().encode(errors="replace").decode().replace("\0", ""))
            limits.check_size(length := length + len(pages[-1]), limits.TEXT_BYTES, "for its text")
    except (UnreadableError, MemoryError):
        raise
    except Exception as error:  # pypdf can raise any exception on a bad file.
        raise UnreadableError(DAMAGED) from error
    if not (text := "\n\n".join(pages).translate(_LIGATURES).strip()):
        raise UnreadableError("The PDF holds no text, as happens with a scan.")
    raise NeedsModelError("Making cards from a PDF needs a language model.", text)
