"""Detects a file path in a typed line."""

import os
import re
import shlex
from dataclasses import dataclass

_IMPORT = re.compile(r"/import\s+(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class Attachment:
    """A file to send, and the words that go with it."""

    path: str
    text: str = ""


def parse_attachment(line: str, *, may_be_answer: bool) -> Attachment | None:
    """Parse `/import PATH [words]`, or a path alone, as when a file is dragged in."""
    if command := _IMPORT.fullmatch(line):
        if whole := _existing_file(command[1]):
            return Attachment(whole)
        path, *words = _words(command[1]) or [command[1]]
        return Attachment(path, " ".join(words)) if _is_file(path) else Attachment(command[1])
    # A file in this folder may happen to be called `help`, or to be the answer to a question.
    marks = "/\\" if may_be_answer else "/\\."
    found = _existing_file(line) if any(mark in line for mark in marks) else None
    return Attachment(found) if found else None


def _existing_file(text: str) -> str | None:
    words = _words(text)
    return next(
        filter(_is_file, [text, text.strip("'\""), *(words if len(words) == 1 else [])]), None
    )


def _words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        return []


def _is_file(path: str) -> bool:
    # Unlike pathlib's, these do not raise on text that could never be a path.
    return os.path.isfile(os.path.expanduser(path))  # noqa: PTH111, PTH113
