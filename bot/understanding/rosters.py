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
_NO_VALUE = re.compile(r"(?i)n/?a|nan|null|none|tb[acd]|[-–—?]+|#[\w/]+[!?]?|\d[.,]\d+e\+\d+")
"""A placeholder, or an id that a spreadsheet has rounded. Either would merge different people."""
_HEADINGS = {
    "name": "name names fullname student studentname learner member employee employeename "
    "participant",
    "first": "firstname first givenname forename",
    "last": "lastname last surname familyname",
    "student_id": "studentid sisuserid idnumber studentnumber studentno id number employeeid "
    "matriculationnumber",
    "email": "email emailaddress mail sisloginid studentemail workemail",
    "section": "section",
}
_FIELD_OF = {word: field for field, words in _HEADINGS.items() for word in words.split()}
_NOT_PEOPLE = ("pointspossible", "studenttest", "teststudent", "total", "sep")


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
    lines = [line for line in text.splitlines() if plain_words(line) and not line.startswith("# ")]
    for place, line in enumerate(lines[:HEADER_WITHIN]):
        separator = max("\t;,", key=line.count)
        headings = [label_key(cell) for cell in line.split(separator)]
        if {"name", "first", "last", "email"} & {_FIELD_OF.get(each) for each in headings}:
            body = (each[: 10**5] + " " for each in lines[place + 1 :])
            return list(_from_table(headings, csv.reader(body, delimiter=separator)))
    # "Ada, Bo, Cy" on one line is three people, but "Lovelace, Ada" is one.
    if len(lines) == 1 and not re.search(r"[\d@]", text) and _is_run_of_names(lines[0]):
        lines = re.split("[,;]", lines[0])
    found = (_from_line(part) for line in lines for part in _split_addresses(line))
    return [each for each in found if each and label_key(each.name) not in _NOT_PEOPLE]


def _split_addresses(line: str) -> list[str]:
    """Split a mail program's "Ada <a@x.org>; Bo <b@x.org>" into people."""
    if line.count("@") < 2:
        return [line]
    if all("@" in part for part in re.split("[,;]", line) if part.strip()):
        return re.split("[,;]", line)
    return re.split("(?<=>)[,;]", line)


def _is_run_of_names(line: str) -> bool:
    parts = re.split("[,;]", line)
    return len(parts) > 2 or ";" in line or all(" " in part.strip() for part in parts)


def _from_table(headings: Sequence[str], rows: Iterator[list[str]]) -> Iterator[Listed]:
    is_canvas = (
        "sisuserid" in headings or "sisloginid" in headings or headings[:2] == ["student", "id"]
    )
    fields = ["canvas_id" if is_canvas and h == "id" else _FIELD_OF.get(h, "") for h in headings]
    for row in rows:
        cleaned = ((f, _cell(f, c)) for f, c in zip(fields, row, strict=False) if f)
        cells = {field: value for field, value in cleaned if value}
        parts = f"{cells.pop('first', '')} {cells.pop('last', '')}".strip()
        name = cells.pop("name", "") or parts or cells.get("email", "")
        if name and label_key(name) not in _NOT_PEOPLE:
            yield Listed(display_name(name), **cells)


def _cell(field: str, text: str) -> str:
    text = text.strip()[:MAX_FIELD]
    if field in ("name", "first", "last"):  # Na and Nan are names.
        return text
    return "" if _NO_VALUE.fullmatch(text) else re.sub(r"^(\d+)\.0$", r"\1", text)


def _from_line(line: str) -> Listed | None:
    """Read a person. Their name is the first words that the id and the email leave."""
    line = re.sub(r"^\s*(?:[-•*]|\d{1,3}[.)])\s+", "", line[: 5 * MAX_FIELD])
    email = found[0] if (found := _EMAIL.search(line)) else ""
    line = line.replace(email, " \n ") if email else line
    line = re.sub(r"[<>()\";\t]|,(?=\s*[\w.-]*\d)|(?<=\d),", " ", line)
    number = ""
    if (found := _ID.search(line)) and (email or found[0] != line.strip()):
        number, line = found[0], f"{line[: found.start()]}\n{line[found.end() :]}"
    name = next(filter(None, (part.strip(" ,") for part in line.split("\n"))), email)
    if not name:
        return None
    return Listed(display_name(name), _cell("student_id", number), email[:MAX_FIELD])
