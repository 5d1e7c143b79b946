"""Exports a course as YAML or as text that Anki imports."""

import csv
from collections.abc import Mapping
from io import StringIO
from random import Random

import yaml

from bot.authoring.course_media import map_media
from bot.authoring.importers.anki_export import GUID_PREFIX, to_note
from bot.authoring.importers.anki_tags import write_tags
from bot.authoring.importers.pictures import to_data_url
from bot.authoring.importers.sounds import sound_data_url
from bot.course.model import Course
from bot.course.question import build_question

_ANKI_SETTINGS = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"
_ANKI_TAGS = "#tags column:5\n"


class _Dumper(yaml.SafeDumper):
    """Writes multi-line text as literal blocks, and no aliases, which the loader rejects."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(course: Course, media: Mapping[str, bytes] | None = None) -> str:
    """Write a course as one file that `tutorbot check` and `tutorbot import` read."""
    fields = _embed_media(course, media or {}).model_dump(
        mode="json", by_alias=True, exclude_defaults=True
    )
    # Dump one concept at a time to save memory: PyYAML builds many objects per value.
    concepts = (_dump([concept]) for concept in fields.pop("concepts"))
    return f"{_dump(fields)}concepts:{'' if course.concepts else ' []'}\n{''.join(concepts)}"


def _dump(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def _embed_media(course: Course, media: Mapping[str, bytes]) -> Course:
    """Replace the keys of pictures and sounds with `data:` URLs. Drop any not in `media`."""
    return map_media(
        course,
        lambda _, keys: tuple(to_data_url(media[key]) for key in keys if key in media),
        lambda _, keys: tuple(sound_data_url(media[key]) for key in keys if key in media),
    )


def as_anki_text(course: Course, media: Mapping[str, bytes] | None = None) -> str:
    """Write one Anki note per question. A templated question gets one set of values."""
    out = StringIO()
    has_tags = any(item.tags for _, item in course.items.values())
    out.write(_ANKI_SETTINGS + (_ANKI_TAGS if has_tags else ""))
    rows = csv.writer(out, delimiter="\t", lineterminator="\n")
    for concept, item in _embed_media(course, media or {}).items.values():
        # No cell starts with a user's text, which a spreadsheet might take for a formula.
        guid, deck = f"{GUID_PREFIX}{course.name}:{item.id}", f"{course.name}::{concept.title}"
        question = build_question(concept, item, Random(item.id))
        tags = [write_tags(item.tags)] if has_tags else []
        rows.writerow([guid, deck, *to_note(question, item.note), *tags])
    return out.getvalue()
