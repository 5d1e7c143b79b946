"""Imports a single-file course in tutorbot's own YAML format."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.authoring.course_media import load_media
from bot.authoring.importers import limits
from bot.authoring.importers.deck import Deck, Skipped, UnreadableError
from bot.authoring.importers.names import clean_title, slug
from bot.authoring.importers.upload import Upload
from bot.authoring.loading import load
from bot.authoring.source import CourseError
from bot.course.base import validated_copy

_FIELD = re.compile(r"""^(?:\{.{0,500}| {0,8})["']?(?:concepts|questions)["']? ?:""", re.MULTILINE)
_DRAWS = 5


def recognises(upload: Upload) -> bool:
    return upload.has_suffix("yaml", "yml") and bool(_FIELD.search(upload.text))


def read(upload: Upload) -> Deck:
    # An empty folder stops the course from including other files.
    with TemporaryDirectory() as folder:
        file = Path(folder, "course.yaml")
        file.write_text(upload.text, encoding="utf-8", errors="replace")
        try:
            course = load(file, draws=_DRAWS)
        except CourseError as error:
            first, *others = error.problems
            cause = first.cause
            if cause.startswith("there is no file"):
                cause = "its concepts must be written in this one file"
            more = f" (and {len(others)} more)" if others else ""
            problem = f"line {first.line}: {clean_title(cause)}{more}"
            raise UnreadableError(f"The course has a mistake at {problem}.") from None
    if upload.stem and upload.stem != "course":
        course = validated_copy(course, name=slug(upload.stem))
    limits.check(len(course.items) + len(course.drafts), limits.CARDS, "cards")
    limits.check(len(course.passages), limits.PASSAGES, "passages")
    course, media, findings = load_media(course, None)
    causes = (cause.replace("`", "", 2).split(": ", 1) for _, cause in findings)
    trimmed = [Skipped(where, clean_title(reason)) for where, reason in causes]
    return Deck(
        course,
        "course YAML",
        media,
        {},
        frozenset(),
        (),
        tuple(trimmed),
        is_notes=not course.concepts,
    )
