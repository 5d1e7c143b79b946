"""Reading a number as people type it."""

import re
import unicodedata

from bot.grading.words import in_digits

_DIGITS = r"(?:\d[\d.,]*(?: \d{3}\b)*|[.,]\d+)(?:e[-+]?\d{1,3})?"
_NUMBER = re.compile(
    # Words may lead up to the number, but only through one that says "here comes my answer".
    r"(?:[^\d]*?(?:[=≈~:]|\b(?:is|it'?s|be|get|got|think|say|about|around|roughly|maybe)\b)\s*)?"
    rf"(?P<sign>[-+]|minus|negative)?\s*[$£€]?(?P<top>{_DIGITS})(?:\s*/\s*(?P<bottom>{_DIGITS}))?"
    r"\s*(?P<percent>%|percent)?(?P<unit>(?:\s*[a-z°$£€][a-z°/]*[23]?){0,2})[\s.!?]*"
)
_CHANGES_THE_VALUE = re.compile(r"\b(not|no|or|thousand|million|billion|hundred|k)\b|n't")
_GROUPED = r"[1-9]\d{{0,2}}(?:[{0}]\d{{3}})+(?:[{1}]\d+)?"


def readings(text: str) -> list[float]:
    """Return each value that the text could mean, or none if it is not a single number."""
    plain = _plain(text)
    if len(plain) > 100 or _CHANGES_THE_VALUE.search(plain):
        return []
    # "One moment" and "two seconds" are talk, so a spelt-out number must stand alone at the end.
    spelt = not any(letter.isnumeric() for letter in text)
    if not (found := _NUMBER.fullmatch(plain)) or (spelt and found["unit"]):
        return []
    values = _values(found["top"])
    if found["bottom"]:
        values = [top / bottom for top in values for bottom in _values(found["bottom"]) if bottom]
    if found["percent"]:
        values += [value / 100 for value in values]
    return [-value if found["sign"] in ("-", "minus", "negative") else value for value in values]


def mentioned(text: str) -> list[float]:
    """Return the size of every number anywhere in some text, under each way of reading it."""
    plain = _plain(text)
    values = [v for digits in re.findall(_DIGITS, plain) for v in _values(digits)]
    values += [float(digits) for digits in re.findall(r"(?<![\d.])\d{1,15}(?:\.\d+)?", plain)]
    for whole, top, bottom in re.findall(
        r"(?:(\d{1,9}) )?(\d{1,9}) ?(?:/|over) ?([1-9]\d{0,8})", plain
    ):
        values += [int(top) / int(bottom), int(whole or 0) + int(top) / int(bottom)]
    return values


def _plain(text: str) -> str:
    spaced = re.sub(r"(?<=\d)([¼-¾⅐-⅞])", r" \1", text)
    folded = unicodedata.normalize("NFKC", spaced).casefold().strip()
    return in_digits(folded.translate(str.maketrans("−–—⁄’", "---/'")))


def _values(digits: str) -> list[float]:
    digits = digits.replace(" ", "").rstrip(".,")
    spellings = []
    if re.fullmatch(_GROUPED.format(",", "."), digits):
        spellings.append(digits.replace(",", ""))
    if re.fullmatch(_GROUPED.format(".", ","), digits) and not re.fullmatch(r"\d+\.\d+", digits):
        spellings.append(digits.replace(".", "").replace(",", "."))
    if re.fullmatch(r"\d*[.,]?\d+(e[-+]?\d+)?", digits):
        spellings.append(digits.replace(",", "."))
    return [float(spelling) for spelling in spellings]
