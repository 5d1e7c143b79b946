"""Working out which options of a multiple-choice row its answer cell means."""

import json
import re
from collections.abc import Sequence
from string import ascii_lowercase

_POINTER = re.compile(r"(?:(?:option|opt|choice|answer)[ _]?)?\(?([a-j]|\d)[.)]?")
_LETTERED = re.compile(r"\(?([A-Ja-j])[.):] +(.+)", re.DOTALL)


def listed(cells: Sequence[str]) -> list[str]:
    """Return the options in several cells, or in one cell that lists them."""
    if len(cells) != 1:
        return list(cells)
    cell = cells[0]
    if cell.startswith('["') and cell.count("[") < 50:
        try:
            return [str(option) for option in json.loads(cell)]
        except ValueError:
            return [cell]
    between = next((mark for mark in "\n|;" if mark in cell), "\n")
    return [option.strip() for option in cell.split(between)]


def unlettered(options: Sequence[str]) -> list[str]:
    """Take off "A)", "B)" and so on, since the options will be shuffled and lettered afresh."""
    found = [_LETTERED.fullmatch(option) for option in options if option]
    letters = "".join(each[1].lower() if each else "?" for each in found)
    if not ascii_lowercase.startswith(letters):
        return list(options)
    return [_LETTERED.sub(r"\2", option, count=1) for option in options]


def by_text(key: str, options: Sequence[str]) -> list[int]:
    """Find the option that the key spells out."""
    bare = unlettered(options)
    for spelling in (str, str.casefold):
        for index, option in enumerate(options):
            if key and spelling(key) in (spelling(option), spelling(bare[index])):
                return [index]
    return []


def by_position(key: str, options: Sequence[str], first: int = 1) -> list[int]:
    """Find the options that "b", "2", "Option B" or "A, C" point at."""
    if lettered := _LETTERED.fullmatch(key):
        key = lettered[1]
    found = [_POINTER.fullmatch(part.strip()) for part in re.split("[,;&]", key.casefold())]
    marks = [each[1] for each in found if each]
    places = [int(mark) - first if mark.isdigit() else ord(mark) - ord("a") for mark in marks]
    fits = len(marks) == len(found) and all(0 <= p < len(options) and options[p] for p in places)
    return sorted(set(places)) if fits else []


def points_at(key: str, cells: Sequence[str]) -> list[int]:
    options = listed(cells)
    return by_text(key, options) or by_position(key, options) or by_position(key, options, 0)
