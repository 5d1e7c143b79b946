"""Reading a number as people type it."""

import re
import unicodedata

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
    plain = re.sub(r"(?<=\d)([¼-¾⅐-⅞])", r" \1", text)
    plain = unicodedata.normalize("NFKC", plain).casefold().strip()
    plain = plain.translate(str.maketrans("−–—⁄’", "---/'"))
    if len(plain) > 100 or _CHANGES_THE_VALUE.search(plain):
        return []
    if not (found := _NUMBER.fullmatch(plain)):
        return []
    values = _values(found["top"])
    if found["bottom"]:
        values = [top / bottom for top in values for bottom in _values(found["bottom"]) if bottom]
    if found["percent"]:
        values += [value / 100 for value in values]
    return [-value if found["sign"] in ("-", "minus", "negative") else value for value in values]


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
