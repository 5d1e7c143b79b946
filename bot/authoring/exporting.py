"""A course written out, as our own YAML or as text that Anki imports."""

import csv
from io import StringIO
from random import Random

import yaml

from bot.authoring.importers.exported import GUID, note_of
from bot.course.model import Course
from bot.course.question import pose

_ANKI_SETTINGS = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as it reads, and no aliases, which a course may not hold."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(course: Course) -> str:
    """Write a course as one file that `tutorbot check` and `tutorbot import` read."""
    fields = course.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    # One concept at a time, since the writer holds many objects for each value.
    concepts = (_dumped([concept]) for concept in fields.pop("concepts"))
    return f"{_dumped(fields)}concepts:\n{''.join(concepts)}"


def _dumped(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def as_anki_text(course: Course) -> str:
    """Write a note for each question, with one draw of a template and without pictures."""
    out = StringIO()
    out.write(_ANKI_SETTINGS)
    rows = csv.writer(out, delimiter="\t", lineterminator="\n")
    for concept, item in course.items.values():
        # No cell starts with a user's text, which a spreadsheet might take for a formula.
        guid, deck = f"{GUID}{course.name}:{item.id}", f"{course.name}::{concept.title}"
        rows.writerow([guid, deck, *note_of(pose(concept, item, Random(item.id)), item.note)])
    return out.getvalue()
