"""A course written out, as our own YAML or as text that Anki imports."""

import csv
from html import escape
from io import StringIO
from random import Random

import yaml

from bot.course.model import Course
from bot.course.question import pose


def as_yaml(course: Course) -> str:
    """Write a course as one file that `tutorbot check` and `tutorbot import` read."""
    fields = course.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=100)


def as_anki_text(course: Course) -> str:
    """Write one note a question."""
    out = StringIO()
    out.write("#separator:tab\n#html:true\n")
    rows = csv.writer(out, delimiter="\t", lineterminator="\n")
    for concept, item in course.items.values():
        question = pose(concept, item, Random(0))
        rows.writerow([escape(question.prompt), escape(question.answer)])
    return out.getvalue()
