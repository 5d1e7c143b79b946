"""Our own course YAML, in one file."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.authoring.importers import limits
from bot.authoring.importers.deck import Deck, Skipped, UnreadableError
from bot.authoring.importers.names import slug, title
from bot.authoring.importers.upload import Upload
from bot.authoring.loading import load
from bot.authoring.source import CourseError

_FIELD = re.compile(r"""^(?:\{.{0,500}| {0,8})["']?(?:concepts|questions)["']? ?:""", re.MULTILINE)
_DRAWS = 5


def recognises(upload: Upload) -> bool:
    return upload.ends_in("yaml", "yml") and bool(_FIELD.search(upload.text))


def read(upload: Upload) -> Deck:
    # Alone in a folder, the course has no other file that it could name.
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
            problem = f"line {first.line}: {title(cause)}{more}"
            raise UnreadableError(f"The course has a mistake at {problem}.") from None
    if upload.stem and upload.stem != "course":
        course = course.model_copy(update={"name": slug(upload.stem)})
    limits.check(len(course.items), limits.CARDS, "cards")
    trimmed = tuple(
        Skipped(f"question {item.id}", "its pictures are not in the file")
        for _, item in course.items.values()
        if item.pictures or item.answer_pictures
    )
    return Deck(course, "course YAML", {}, {}, frozenset(), (), trimmed)
