"""Detects a file's format and calls its importer."""

from collections.abc import Callable
from typing import NoReturn

from bot.authoring.importers import (
    anki_text,
    course_file,
    delimited,
    gift,
    limits,
    moodle_xml,
    obsidian,
    qti,
    quiz,
    quizlet,
    trivia,
    workbook,
)
from bot.authoring.importers.archive import Archive
from bot.authoring.importers.deck import Deck, UnreadableError
from bot.authoring.importers.upload import Upload
from bot.authoring.importers.xml_tree import parse_xml
from bot.authoring.notes import reading as notes
from bot.authoring.notes.recognising import is_notes

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_TABLES = ("csv", "tsv", "tab")
_TEXTS = (*_TABLES, "txt", "text", "md", "markdown", "yaml", "yml", "gift", "aiken", "xml", "qti")


def read(
    name: str,
    content: bytes,
    columns: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Deck:
    """Read a file's cards or notes, or raise `UnreadableError`. Slow: call it off the event loop.

    `columns` names a table's question and answer columns. `progress` is called with the number of
    rows or cards done and the total.
    """
    limits.check_size(len(content), limits.FILE_BYTES, "for a file")
    upload = Upload(name, content, columns, progress)
    return next(reader for matches, reader in FORMATS if matches(upload))(upload)


def _zip_contains(*members: str) -> Callable[[Upload], bool]:
    return lambda upload: (
        upload.content.startswith(_ZIP)
        and any(name.startswith(members) for name in Archive(upload.content).sizes)
    )


def _is_quiz_package(upload: Upload) -> bool:
    if not upload.content.startswith(_ZIP):
        return False
    names = Archive(upload.content).sizes
    is_plain_zip = upload.has_suffix("zip", "qti") and "[Content_Types].xml" not in names
    return any(
        name.endswith("imsmanifest.xml" if not is_plain_zip else (".xml", ".qti")) for name in names
    )


def _has_suffix(*suffixes: str) -> Callable[[Upload], bool]:
    return lambda upload: upload.has_suffix(*suffixes)


def _is_unsupported(upload: Upload) -> bool:
    packed = upload.content.startswith((_ZIP, _OLD_OFFICE))
    return packed or (bool(upload.suffixes) and not upload.has_suffix(*_TEXTS))


def _read_anki_package(upload: Upload) -> Deck:
    from bot.authoring.importers import anki_package  # Its libraries are slow to load.

    return anki_package.read(upload)


def _refuse_empty(_: Upload) -> NoReturn:
    raise UnreadableError("The file is empty, so it holds no cards.")


def _refuse_xml(upload: Upload) -> NoReturn:
    parse_xml(upload)
    raise UnreadableError("The file is the wrong type: this XML is neither Moodle XML nor QTI.")


def _refuse_unsupported(upload: Upload) -> NoReturn:
    if upload.content.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in (
        upload.content
    ):
        raise UnreadableError("The file is password-protected; save it without a password.")
    if upload.has_suffix("apkg", "colpkg", "xlsx", "pdf", "docx", "pptx"):
        cause = f"it is not really a .{upload.suffixes[-1]} file"
        raise UnreadableError(f"The file is damaged or the wrong type: {cause}.")
    if upload.has_suffix("xls", "ods", "numbers"):
        raise UnreadableError("The file is the wrong type: save the sheet as .xlsx or .csv.")
    if upload.has_suffix("doc", "odt", "rtf", "pages"):
        raise UnreadableError("The file is the wrong type: save the document as .docx or .pdf.")
    if upload.has_suffix("ppt", "odp", "key"):
        raise UnreadableError("The file is the wrong type: save the slides as .pptx or .pdf.")
    raise UnreadableError(
        "The file is the wrong type: send .apkg, .colpkg, .csv, .tsv, .xlsx, .txt, .gift, .yaml, "
        ".md, .pdf, .docx, .pptx, Moodle .xml or a QTI .zip."
    )


# (matches, read) pairs; the first match wins. Most test the content, as many formats use ".txt".
FORMATS: tuple[tuple[Callable[[Upload], bool], Callable[[Upload], Deck]], ...] = (
    (lambda upload: not upload.content, _refuse_empty),
    (_zip_contains("collection.anki2"), _read_anki_package),
    (_zip_contains("xl/workbook.xml"), workbook.read),
    (_zip_contains("word/document"), notes.read_word),
    (_zip_contains("ppt/presentation.xml"), notes.read_slides),
    (_is_quiz_package, qti.read_package),
    (lambda upload: upload.content[:1024].lstrip().startswith(b"%PDF-"), notes.read_pdf),
    (_is_unsupported, _refuse_unsupported),
    (lambda upload: not upload.text.strip(), _refuse_empty),
    (moodle_xml.recognises, moodle_xml.read),
    (qti.recognises, qti.read),
    (_has_suffix("xml", "qti"), _refuse_xml),
    (course_file.recognises, course_file.read),
    (_has_suffix("yaml", "yml"), trivia.read),
    (anki_text.recognises, anki_text.read),
    (_has_suffix(*_TABLES), delimited.read),
    (obsidian.is_tagged, obsidian.read),
    (quiz.recognises, quiz.read),
    (obsidian.is_mostly_cards, obsidian.read),
    (_has_suffix("md", "markdown"), notes.read_text),
    (gift.recognises, gift.read),
    (is_notes, notes.read_text),
    (quizlet.recognises, quizlet.read),
    (lambda _: True, delimited.read),
)
