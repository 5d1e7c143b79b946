"""Formats a spreadsheet cell as Excel displays it, so that "007" and "1/2" are preserved."""

import re
from datetime import date, datetime, time
from fractions import Fraction
from typing import Any

_FORMAT_DIRECTIVES = re.compile(r"\[(?!\$)[^\[\]]*\]|\[\$|-\w+\]|[_*].|[\\\"\]]")
_DIGITS = re.compile(r"[#0][#0,]*(?:\.([0#]+))?")
_DATE_PART = re.compile(r"y+|m+|d+")
_BY_LOCALE = "mm-dd-yy"
_ESCAPED = re.compile(r"_x(00[01][0-9A-F])_")


def format_cell(cell: Any) -> str:
    """Apply a cell's number format to its value. An error such as #N/A gives ""."""
    if cell.value is None or cell.data_type == "e":
        return ""
    match value := cell.value:
        case str():
            text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value)
            return text.replace("\r\n", "\n").replace("\r", "\n")
        case bool():
            return str(value).upper()
        case int() | float():
            return _format_number(value, _number_format(cell))
        case date():
            return _format_date(value, _number_format(cell).lower())
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
    return str(value)


def _number_format(cell: Any) -> str:
    return _FORMAT_DIRECTIVES.sub("", (cell.number_format or "")[:100].split(";")[0])


def _format_number(value: float, pattern: str) -> str:
    if fraction := re.search(r"\?/(\?{1,4}|\d+)", pattern):
        largest = 10 ** len(fraction[1]) - 1 if "?" in fraction[1] else int(fraction[1]) or 1
        exact = Fraction(abs(value)).limit_denominator(largest)
        whole, part = divmod(exact, 1) if "# " in pattern else (0, exact)
        return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0")
    digits = _DIGITS.findall(pattern)
    if len(digits) != 1 or not (found := _DIGITS.search(pattern)):
        return f"{value:.15g}"
    whole_part, places = found[0].partition(".")[0], len(found[1] or "")
    size = abs(value) * (100 if "%" in pattern else 1)
    width = whole_part.count("0") + (places + 1 if places else 0)
    text = f"{size:,.{places}f}" if "," in whole_part else f"{size:0{width}.{places}f}"
    if "#" in (found[1] or ""):
        text = text.rstrip("0").rstrip(".")
    return f"{'-' * (value < 0)}{pattern[: found.start()]}{text}{pattern[found.end() :]}"


def _format_date(value: date, pattern: str) -> str:
    if isinstance(value, datetime) and "h" in pattern and value.time() != time():
        return value.isoformat(" ", "seconds" if value.second else "minutes")
    if pattern == _BY_LOCALE or "h" in pattern or not _DATE_PART.search(pattern):
        return f"{value:%Y-%m-%d}"
    parts = {
        "d": str(value.day), "dd": f"{value:%d}", "ddd": f"{value:%a}", "dddd": f"{value:%A}",
        "m": str(value.month), "mm": f"{value:%m}", "mmm": f"{value:%b}", "mmmm": f"{value:%B}",
        "yy": f"{value:%y}",
    }  # fmt: skip
    return _DATE_PART.sub(lambda part: parts.get(part[0], str(value.year)), pattern)
