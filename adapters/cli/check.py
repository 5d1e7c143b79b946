"""`tutorbot check`."""

import sys
from argparse import Namespace
from pathlib import Path

from bot.authoring.loading import BUNDLED, courses_in, load
from bot.authoring.source import CourseError
from bot.chat.text import counted
from bot.config import Settings

DRAWS = 50


async def check(settings: Settings, arguments: Namespace) -> int:
    """Check courses, and fail if any has a problem."""
    paths = arguments.paths or filter(None, [BUNDLED, settings.courses_dir])
    files = [file for path in paths for file in _files(path)]
    return int(not all([_passes(file, strict=arguments.strict) for file in files]))  # noqa: C419


def _files(path: Path) -> list[Path]:
    holds_many = path.is_dir() and not (path / "course.yaml").exists()
    return (courses_in(path) if holds_many else []) or [path]


def _passes(file: Path, *, strict: bool) -> bool:
    try:
        course = load(file, draws=DRAWS, strict=strict or file.resolve().is_relative_to(BUNDLED))
    except CourseError as error:
        print(*error.problems, sep="\n", file=sys.stderr)
        return False
    sizes = f"{counted(len(course.concepts), 'concept')}, {counted(len(course.items), 'question')}"
    print(f"{course.name}: {sizes}, no problems")
    return True
