"""Converts English number words to digits."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "  # noqa: SIM905
    "fifteen sixteen seventeen eighteen nineteen".split()
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: n for n, word in enumerate(_SMALL)} | {w: 10 * n for n, w in enumerate(_TENS, 2)}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "  # noqa: SIM905
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split()
)
_POSITIONS = {word: n for n, word in enumerate(_ORDINALS, 1)} | {"thirtieth": 30}
_DENOMINATORS = {word: n for word, n in _POSITIONS.items() if n > 2}
_DENOMINATORS |= {"half": 2, "halves": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000}
_DENOMINATORS |= {"millionth": 10**6}

_UNIT = "(?:{})".format("|".join(_SMALL[1:10]))
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ]{_UNIT}\b)?|(?:{'|'.join(_SMALL)})\b)"
_UNDER_1000 = rf"(?:(?:a|{_UNDER_100}) hundred(?: (?:and )?{_UNDER_100})?|{_UNDER_100})"
_SCALE = "(?:{})".format("|".join(_SCALES))
_WHOLE = (
    rf"(?:(?:(?:a|{_UNDER_1000}) {_SCALE}(?: (?:and )?(?={_UNDER_100}))?)+"
    rf"{_UNDER_1000}?|{_UNDER_1000})"
)
_FRACTION = rf"(?:(?:a|{_UNIT})[- ](?:{'|'.join(_DENOMINATORS)})s?|(?:a )?half)"
_SPELT = re.compile(
    rf"\b(?:(?P<alone>{_FRACTION})|(?P<whole>{_WHOLE})"
    rf"(?: point(?P<places>(?: (?:zero|oh|{_UNIT})\b)+)| and (?P<part>{_FRACTION}))?)\b"
)


_YEAR = re.compile(
    rf"\b({'|'.join(_SMALL[11:])}|twenty) ((?:{'|'.join(_TENS)})(?:[- ]{_UNIT})?"
    rf"|{'|'.join(_SMALL[10:])})\b"
)
_ORDINAL = re.compile(rf"\b(?:(twenty|thirty)[- ])?({'|'.join(_POSITIONS)})\b")


def ordinals_to_digits(text: str) -> str:
    """Rewrite ordinals as digits: "twenty-first" becomes "21"."""
    return _ORDINAL.sub(lambda found: str(_VALUES.get(found[1], 0) + _POSITIONS[found[2]]), text)


def words_to_digits(text: str) -> str:
    """Rewrite each spelt-out number in lower-case text as digits."""
    text = re.sub(r"(?<!half )\ba dozen\b", "12", re.sub("^nought$", "0", text))
    text = _YEAR.sub(lambda year: "".join(_SPELT.sub(_digits, y) for y in year.groups()), text)
    return _SPELT.sub(_digits, re.sub(rf"^(nought )?point (?=zero|{_UNIT})", "zero point ", text))


def _digits(found: re.Match[str]) -> str:
    if found["alone"]:
        return f"{_fraction(found['alone']):.10g}"
    total = group = 0
    for word in re.split("[- ]", found["whole"]):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        else:
            group += _VALUES.get(word, 0)
    if found["places"]:
        return f"{total + group}." + "".join(
            str(_VALUES.get(w, 0)) for w in found["places"].split()
        )
    return (
        f"{total + group + _fraction(found['part']):.10g}" if found["part"] else str(total + group)
    )


def _fraction(words: str) -> float:
    *count, part = re.split("[- ]", words)
    return _VALUES.get("".join(count), 1) / (_DENOMINATORS.get(part) or _DENOMINATORS[part[:-1]])
