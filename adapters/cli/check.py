"""`tutorbot check`."""

import sys
from argparse import Namespace
from pathlib import Path

from bot.authoring.loading import BUNDLED, courses_in, load_and_run
from bot.authoring.source import CourseError
from bot.chat.text import counted
from bot.config import Settings
from bot.grading.sandboxed import Sandbox

DRAWS = 50


async def check(settings: Settings, arguments: Namespace) -> int:
    """Check courses, and fail if any has a problem."""
    paths = arguments.paths or filter(None, [BUNDLED, settings.courses_dir])
    files = [file for path in paths for file in _course_files(path)]
    sandbox = Sandbox(settings.cache_dir)
    try:
        passed = [await _passes(file, sandbox, strict=arguments.strict) for file in files]
    finally:
        await sandbox.close()
    return int(not all(passed))


def _course_files(path: Path) -> list[Path]:
    holds_many = path.is_dir() and not (path / "course.yaml").exists()
    return (courses_in(path) if holds_many else []) or [path]


def _is_bundled(file: Path) -> bool:
    return file.resolve().is_relative_to(BUNDLED)


async def _passes(file: Path, sandbox: Sandbox, *, strict: bool) -> bool:
    strict = strict or _is_bundled(file)
    try:
        course = await load_and_run(file, sandbox, draws=DRAWS, strict=strict)
    except CourseError as error:
        print(*error.problems, sep="\n", file=sys.stderr)
        return False
    sizes = f"{counted(len(course.concepts), 'concept')}, {counted(len(course.items), 'question')}"
    print(f"{course.name}: {sizes}, no problems")
    return True
