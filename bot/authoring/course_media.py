"""Loads the pictures and sounds that a course file names."""

from collections.abc import Callable
from pathlib import Path

from bot.authoring.checks import Finding, located_items
from bot.authoring.importers import limits
from bot.authoring.importers.card import Side, joined
from bot.authoring.importers.sounds import SoundRenderer
from bot.course.base import validated_copy
from bot.course.model import Course, Item

Rename = Callable[[Item, tuple[str, ...]], tuple[str, ...]]


def load_media(
    course: Course, folder: Path | None
) -> tuple[Course, dict[str, bytes], list[Finding]]:
    """Return a course with keys in place of names, the bytes by key, and what could not be loaded.

    A name is a `data:` address, or the path of a file inside the course's folder.
    """
    media: dict[str, bytes] = {}
    findings: list[Finding] = []
    places = {item.id: where for where, _, item in located_items(course)}

    def read(name: str) -> bytes | None:
        if folder is None or "\0" in name or len(name) > 255:
            return None
        file = folder / name
        is_inside = file.is_file() and file.resolve().is_relative_to(folder.resolve())
        return file.read_bytes() if is_inside else None

    def store(item: Item, load: Callable[[str], Side], names: tuple[str, ...]) -> tuple[str, ...]:
        found = joined(*map(load, names[: limits.SIDE_PICTURES]))
        for reason in found.warnings:
            cause = reason.replace("in the file", "in the course's folder") if folder else reason
            findings.append((places[item.id], f"question `{item.id}`: {cause}"))
        return found.pictures + found.audio

    sides = SoundRenderer(media, read, read)
    course = map_media(
        course,
        lambda item, names: store(item, sides.picture, names),
        lambda item, names: store(item, sides.sound, names),
    )
    return course, media, findings


def map_media(course: Course, pictures: Rename, sounds: Rename) -> Course:
    """Copy a course, renaming each question's pictures and sounds."""

    def map_item(item: Item) -> Item:
        if not (item.pictures or item.answer_pictures or item.audio or item.answer_audio):
            return item
        return validated_copy(
            item,
            pictures=pictures(item, item.pictures),
            answer_pictures=pictures(item, item.answer_pictures),
            audio=sounds(item, item.audio),
            answer_audio=sounds(item, item.answer_audio),
        )

    concepts = (
        validated_copy(each, questions=tuple(map(map_item, each.questions)))
        for each in course.concepts
    )
    return validated_copy(course, concepts=tuple(concepts))
