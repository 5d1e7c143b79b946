"""An export's manifest: file checksums that reveal missing or altered files."""

import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from bot.reports.record import yaml_subset

FORMAT = 1
"""Increase when older releases could not read an export. Earlier formats stay readable."""
NAME = "manifest.yaml"
MAX_BYTES = 1_000_000_000
MAX_FILES = 500_000
_MAX_MANIFEST = MAX_FILES * 200
_PATH = re.compile(r"(?:[\w-]+/){0,3}[\w-]+(?:\.\w+)?", re.ASCII)


class RecordError(Exception):
    """An export that cannot be made or used. Its text is one line that says why."""


class DamagedError(RecordError):
    """An export with missing, altered or invalid files."""

    def __init__(self, file: str, fault: str) -> None:
        super().__init__(f"the export is damaged, so nothing was restored: {file} {fault}")


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def manifest(digests: Mapping[str, str]) -> bytes:
    """Build the manifest. Its last line is a checksum of the rest, to detect truncation."""
    listed = [{"path": path, "sha256": checksum} for path, checksum in digests.items()]
    body = yaml_subset.dump({"format": FORMAT, "files": listed})
    return body + _checksum_line(body)


def checked_files(folder: Path) -> dict[str, bytes]:
    """Return the files that a folder's manifest lists, in order, if every one is intact."""
    if not (folder / NAME).exists():
        raise RecordError(f"that is not a whole tutorbot export: it has no {NAME}")
    whole = _read(folder, NAME, _MAX_MANIFEST)
    if (found := re.match(rb"format: (\d{1,9})\n", whole)) and int(found[1]) > FORMAT:
        raise RecordError(f"the export is in format {int(found[1])}, which needs a newer tutorbot")
    body = whole[: -len(_checksum_line(b""))]
    if not found or whole != body + _checksum_line(body):
        raise DamagedError(NAME, "has been changed or cut short")
    try:
        listed = {each["path"]: each["sha256"] for each in yaml_subset.load(body)["files"]}
        if len(listed) > MAX_FILES or not all(map(_PATH.fullmatch, listed)):
            raise DamagedError(NAME, "lists files that an export cannot hold")
    except (ValueError, KeyError, TypeError, RecursionError):
        raise DamagedError(NAME, "is not a list of files") from None
    files, max_bytes = {}, MAX_BYTES
    for path, expected in listed.items():
        files[path] = _read(folder, path, max_bytes)
        max_bytes -= len(files[path])
        if digest(files[path]) != expected:
            raise DamagedError(path, "has been changed or cut short")
    return files


def _read(folder: Path, path: str, max_bytes: int) -> bytes:
    file = folder.resolve() / path
    if not file.is_file():
        raise DamagedError(path, "is missing")
    if file.resolve() != file:
        raise DamagedError(path, "is a link to somewhere else")
    if file.stat().st_size > max_bytes:
        raise RecordError(f"{path} takes the export past its limit of {MAX_BYTES // 10**6:,} MB")
    if file.suffix not in (".md", ".yaml"):
        return file.read_bytes()
    # Saving a file unchanged on Windows is not damage.
    return file.read_bytes().removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")


def _checksum_line(body: bytes) -> bytes:
    return yaml_subset.dump({"seal": digest(body)})
