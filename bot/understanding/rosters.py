"""Reading a list of expected names, as it is typed or as a school's system exports it."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.chat.text import display_name, label_key, plain_words

MAX_FIELD = 200
HEADER_WITHIN = 10
_EMAIL = re.compile(r"[^\s<>,;\"()]+@[^\s<>,;\"()]+")
_ID = re.compile(r"(?<!\S)[\w.-]*\d[\w.-]*(?!\S)")
_HEADINGS = {
    "name": "name names fullname student studentname learner member employee employeename",
    "first": "firstname first givenname forename",
    "last": "lastname last surname familyname",
    "student_id": "studentid sisuserid idnumber studentnumber studentno id number employeeid "
    "matriculationnumber",
    "email": "email emailaddress mail sisloginid",
    "section": "section",
}
_FIELD_OF = {word: field for field, words in _HEADINGS.items() for word in words.split()}
_NOT_PEOPLE = ("pointspossible", "studenttest", "teststudent")


@dataclass(frozen=True)
class Listed:
    """One line of a list."""

    name: str
    student_id: str = ""
    email: str = ""
    canvas_id: str = ""
    section: str = ""


def name_key(name: str) -> str:
    """Reduce a name to its words in order, so that "Lovelace, Ada" is "ada lovelace"."""
    return " ".join(sorted(plain_words(name.replace("_", " ")).split()))


def read_roster(text: str) -> list[Listed]:
    """Read a table with a header, or else one person a line with their id and email anywhere."""
    lines = [line for line in text.splitlines() if plain_words(line)]
    for place, line in enumerate(lines[:HEADER_WITHIN]):
        separator = max("\t;,", key=line.count)
        headings = [label_key(cell) for cell in line.split(separator)]
        if {"name", "first", "last", "email"} & {_FIELD_OF.get(each) for each in headings}:
            rows = csv.reader((each[: 10**5] for each in lines[place + 1 :]), delimiter=separator)
            return list(_from_table(headings, rows))
    # "Ada, Bo, Cy" on one line is three people, but "Lovelace, Ada" is one.
    if len(lines) == 1 and not re.search(r"[\d@]", text) and _is_run_of_names(lines[0]):
        lines = re.split("[,;]", lines[0])
    return [listed for line in lines if (listed := _from_line(line))]


def _is_run_of_names(line: str) -> bool:
    parts = re.split("[,;]", line)
    return len(parts) > 2 or ";" in line or all(" " in part.strip() for part in parts)


def _from_table(headings: Sequence[str], rows: Iterator[list[str]]) -> Iterator[Listed]:
    is_canvas = (
        "sisuserid" in headings or "sisloginid" in headings or headings[:2] == ["student", "id"]
    )
    fields = ["canvas_id" if is_canvas and h == "id" else _FIELD_OF.get(h, "") for h in headings]
    for row in rows:
        cells = {
            f: c.strip()[:MAX_FIELD] for f, c in zip(fields, row, strict=False) if f and c.strip()
        }
        parts = f"{cells.pop('first', '')} {cells.pop('last', '')}".strip()
        name = cells.pop("name", "") or parts or cells.get("email", "")
        if name and label_key(name) not in _NOT_PEOPLE:
            yield Listed(display_name(name), **cells)


def _from_line(line: str) -> Listed | None:
    line = re.sub(r"^\s*(?:[-•*]|\d{1,3}[.)])\s+", "", line[: 5 * MAX_FIELD])
    email = found[0] if (found := _EMAIL.search(line)) else ""
    line = re.sub(
        r"[<>()\";\t]|,(?=\s*[\w.-]*\d)|(?<=\d),", " ", line.replace(email, "") if email else line
    )
    number = found[0] if (found := _ID.search(line)) and found[0] != line.strip() else ""
    name = (line.replace(number, "") if number else line).strip(" ,") or email
    return Listed(display_name(name), number[:MAX_FIELD], email[:MAX_FIELD]) if name else None
