"""Reading a number as people type it."""

import math
import re
import unicodedata
from dataclasses import dataclass

from bot.chat.text import plain_words
from bot.grading.units import Unit, is_unit, unit_at
from bot.grading.vocabulary import ARTICLES, BOUNDS, FRAMING, NEGATIONS
from bot.grading.words import in_digits

MAX_LENGTH = 200

_DIGITS = r"(?:\d+(?:[.,'_]\d+| \d{3}(?![\d/]))*|[.,]\d+)(?:e[-+]?\d{1,3})?"
_POWER = r"\^ ?\(?([-+]?\d{1,3})\)?"
_SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SCALES |= {"k": 1e3, "mn": 1e6, "bn": 1e9, "dozen": 12}
_NUMBER = re.compile(
    r"(?<!\^)(?<!\^-)(?P<sign>(?:[-+]|\bminus|\bnegative) ?)?(?P<money>[$£€] ?)?(?P<inner>-)?"
    rf"(?<![\w^])(?:(?P<whole>\d+) (?:and )?(?=\d+/\d))?(?P<top>{_DIGITS})"
    rf"(?:(?: ?[/÷] ?| (?:over|out of|in) )(?P<bottom>-?{_DIGITS})"
    rf"| ?[x×*·] ?10 ?(?P<tens>{_POWER})| ?(?P<power>{_POWER}))?(?:st|nd|rd|th)?"
    rf"(?:(?P<scale>k| ?(?:{'|'.join(word for word in _SCALES if word != 'k')}))\b)?"
    r"(?P<percent> ?(?:%|per ?cent\b))?"
)
# Words may lead up to the number, but only through one that says "here comes my answer".
_CUE = re.compile(r"(?:[=≈~:]|\b(?:is|are|was|it'?s|be|get|got|think|say|about|around))\W*$")
_CHANGES_THE_VALUE = NEGATIONS | BOUNDS | {"or", "than", "pi", "π", "x", "i", "e", "sqrt"}
_CHANGES_THE_VALUE |= {"halves", "thirds", "quarters", "fifths", "tenths", "hundredths"}
_GROUPED = r"[1-9]\d{{0,2}}(?:(?:[{0}]\d\d)*[{0}]\d{{3}})+(?:[{1}]\d+)?"
_UNIT_POWER = re.compile(r"(?<=[a-z])\^-?\d")
_TIMED = re.compile(r"how long|\b(time|second|minute|hour)s?\b", re.IGNORECASE)
_RAISED = re.compile("[⁻⁺]?[⁰¹²³⁴-⁹]+")


@dataclass(frozen=True)
class Amount:
    """A number that was typed."""

    values: tuple[float, ...]
    """What it could mean, the usual English reading first. A percentage is at face value."""
    written: str
    percent: bool = False
    unit: Unit | None = None
    bare: bool = False
    """Whether nothing but a known unit goes with it."""
    label: tuple[str, ...] = ()
    """What it counts, if that is neither a known unit nor said in the question."""


def amount(text: str, prompt: str = "") -> Amount | None:
    """Read text that gives one number, perhaps in a sentence that repeats the question's words."""
    if len(text) > MAX_LENGTH:
        return None
    plain = re.sub(r" [:;]-?[()dp]$", "", plain_numbers(text))
    working, equals, result = plain.rpartition("=")
    working = re.sub(r"\b[a-z]+\([^()]*\)", "", working)  # A name, such as P(X > 2).
    if equals and not re.search(r"[<>!,;]|\b(or|not|and)\b", working) and working.count("=") < 4:
        plain = f"= {result}"
    found = list(_NUMBER.finditer(plain))
    if len(found) > 1 and not re.search(r"\bor\b", plain):
        given = {each["top"] for each in _NUMBER.finditer(plain_numbers(prompt))}
        if len(fresh := [each for each in found if each["top"] not in given]) == 1:
            found = fresh if len(re.findall(r"[a-z]{2,}", plain)) >= len(found) else found
    if len(found) != 1 or not (values := _worked_out(number := found[0])):
        return None
    lead, tail = plain[: number.start()], plain[number.end() :].strip()
    unit, only_unit = unit_at((number["money"] or tail).strip()), is_unit(tail.rstrip(".!"))
    label = _label(lead, "" if only_unit else tail, prompt)
    # "One moment" and "two seconds" are talk, unless the question is about such things.
    wait = unit and unit.name in ("seconds", "minutes") and not _TIMED.search(prompt)
    if label is None or ((label or wait) and not any(map(str.isnumeric, text))):
        return None
    if tail == "m":
        values += (values[0] * 1e6,)
    bare = not lead and (not tail or only_unit)
    return Amount(values, number[0], bool(number["percent"]), unit, bare, () if unit else label)


def _label(lead: str, tail: str, prompt: str) -> tuple[str, ...] | None:
    """Return the new words after a number, or None if those around it could change its value."""
    asked = set(plain_words(plain_numbers(prompt)).split())
    known = FRAMING | ARTICLES | asked
    before, after = plain_words(lead).split(), plain_words(_UNIT_POWER.sub("", tail)).split()
    changing = _CHANGES_THE_VALUE - (asked - NEGATIONS - {"or", "than"})
    if changing.difference("xie").intersection(before) or re.search("[<>≤≥√±≠^*/+-]", lead[-2:]):
        return None
    if (changing - {"i"}).intersection(after) or tail == "i" or re.match(r"[-+±*/^:<>√]", tail):
        return None
    if not (_CUE.search(lead) or known.issuperset(before)):
        return None
    others = [word for word in after if word not in known]
    return tuple(others) if len(others) <= 3 and not any(map(str.isdigit, others[2:])) else None


def readings(text: str) -> list[float]:
    """Return each value that the text could mean, or none if it is not a single number."""
    if not (read := amount(text)):
        return []
    return [*read.values, *(value / 100 for value in read.values if read.percent)]


def count_numbers(text: str) -> int:
    return len(_NUMBER.findall(plain_numbers(text[:MAX_LENGTH])))


def mentioned(text: str) -> list[float]:
    """Return the size of every number anywhere in some text, under each way of reading it."""
    plain = plain_numbers(text)
    values = [v for digits in re.findall(_DIGITS, plain) for v in values_of(digits)]
    values += [float(digits) for digits in re.findall(r"(?<![\d.])\d{1,15}(?:\.\d+)?", plain)]
    values += [abs(value) for found in _NUMBER.finditer(plain) for value in _worked_out(found)]
    for whole, top, bottom in re.findall(
        r"(?:(\d{1,9}) )?(\d{1,9}) ?(?:/|over) ?([1-9]\d{0,8})", plain
    ):
        values += [int(top) / int(bottom), int(whole or 0) + int(top) / int(bottom)]
    return values


def plain_symbols(text: str) -> str:
    """Rewrite typographic signs, raised digits and fractions as a keyboard has them."""
    spaced = re.sub(r"(?<=\d)([¼-¾⅐-⅞])", r" \1", _RAISED.sub(r"^\g<0>", text))
    folded = unicodedata.normalize("NFKC", spaced.replace("º", "°").replace("´", "'"))
    keyed = folded.translate(str.maketrans("−–—‐⁄’‘“”", "----/''\"\"", "\u200b\ufeff`"))
    return " ".join(keyed.split())


def plain_numbers(text: str) -> str:
    """Put text in lower case, with every number in digits."""
    return in_digits(plain_symbols(text).casefold().strip("*").replace("**", "^"))


def _worked_out(number: re.Match[str]) -> tuple[float, ...]:
    values = values_of(number["top"])
    if bottom := number["bottom"]:
        sign = -1 if bottom.startswith("-") else 1
        values = [
            sign * v / under for v in values for under in values_of(bottom.lstrip("-")) if under
        ]
    try:
        if power := number["tens"] or number["power"]:
            exponent = int(power.strip("^ ()"))
            values = [v * 10.0**exponent if number["tens"] else v**exponent for v in values]
    except ArithmeticError:
        return ()
    scale = _SCALES.get((number["scale"] or "").strip(), 1)
    negative = bool(number["inner"]) != ((number["sign"] or "+").strip() != "+")
    sizes = [(float(number["whole"] or 0) + value) * scale for value in values]
    sizes += values if number["scale"] == "k" else []  # It may be kelvins.
    return tuple(-size if negative else size for size in sizes if math.isfinite(size))


def values_of(digits: str) -> list[float]:
    """Return what some digits could mean, the usual English reading first."""
    digits = re.sub("[ '_]", "", digits)
    spellings = []
    if re.fullmatch(_GROUPED.format(",", "."), digits):
        spellings.append(digits.replace(",", ""))
    if re.fullmatch(r"\d*[.,]?\d+(e[-+]?\d+)?", digits):
        spellings.append(digits.replace(",", "."))
    if re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?", digits):
        spellings.append(digits.replace(".", "").replace(",", "."))
    return [float(spelling) for spelling in spellings]
