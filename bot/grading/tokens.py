"""Splits a short answer into normalised words and numbers."""

import re
import unicodedata
from collections.abc import Collection

from bot.grading.number_parser import normalise_symbols, parse_digits
from bot.grading.number_words import ordinals_to_digits, words_to_digits
from bot.grading.vocabulary import ARTICLES, MONTHS

Tokens = tuple[str, ...]

_TOKEN = re.compile(
    r"(?:(?<![\w)])-)?(?:\d+(?:,\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:\.\d+)?(?:(?:st|nd|rd|th)\b|s\b)?"
    r"|[^\s\d!-/:-@\[-`{-~¡¿«»„…·•、。，！？]+(?:[+#]+|(?<!\w{3})-(?![\w ]*\w))?|[+#]"
)
_ROMAN = re.compile(r"(xl|l?x{0,3})(ix|iv|v?i{0,3})")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})
_ABBREVIATIONS = {month[:3]: month for month in MONTHS} | {"sept": "september"}
_ABBREVIATIONS |= {"st": "saint", "mt": "mount", "bce": "bc", "ce": "ad", "%": "percent"}
_NUMBERED = {"type", "war", "class", "phase", "stage", "grade", "part", "act", "group", "factor"}
_ISO_DATE = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b")


def fold(text: str, exact: Collection[str] = ()) -> str:
    """Fold case and strip accents, except where `exact` lists "case" or "accents"."""
    text = normalise_symbols(text)
    text = text if "case" in exact else text.casefold()
    if "accents" in exact:
        return text
    # Only in Latin and Greek is a mark an accent: elsewhere it makes another letter.
    bare = re.sub(r"(?<=[A-ɏͰ-Ͽе])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).translate(_UNACCENTED)


def tokenise(text: str) -> Tokens:
    """Split text into words, with numerals in digits, and without articles or punctuation."""
    plain = fold(re.sub(r"(?<=[a-z] )A\b(?! [a-z]{3})", "A'", text))
    plain = _ISO_DATE.sub(lambda d: f"{d[3]} {MONTHS[int(d[2]) - 1]} {d[1]}", plain)
    plain = re.sub(r"\b(?:[^\W\d]\. ?)+[^\W\d]\.", lambda i: re.sub("[. ]", "", i[0]) + " ", plain)
    plain = ordinals_to_digits(
        words_to_digits(plain.replace("&", " and ").replace("%", " percent"))
    )
    plain = re.sub(r"(?i)(?<![\w'])(an?|the) (?=[^\s,])", _drop_article, plain).replace("'", "")
    words = _TOKEN.findall(plain)
    found = (_normalise_token(words, index) for index, word in enumerate(words) if word)
    return tuple(word for word in found if not _is_symbol(word))


def _drop_article(found: re.Match[str]) -> str:
    joined = re.match(r"(and|or|is)\b", found.string[found.end() :])
    return found[0] if joined and found[1].lower() in ARTICLES - {"the"} else ""


def _is_symbol(word: str) -> bool:
    return all(unicodedata.category(c) in ("So", "Mn", "Sk", "Cf") for c in word)


def _normalise_token(words: list[str], index: int) -> str:
    word, count = words[index], len(words)
    if number := re.fullmatch(r"(-?)([\d.,]+)(st|nd|rd|th|s)?", word):
        values = parse_digits(number[2]) if len(number[2]) < 16 else []
        digits = f"{values[0]:.15g}" if values else number[2]
        return number[1] + digits + "s" * (number[3] == "s")
    lower = word.lower()
    # A single letter is a Roman numeral only in a position like "Henry V" or "type I error".
    numbered = lower != "l" and (index == count - 1 or words[index - 1].lower() in _NUMBERED)
    regnal = index > 0 and (len(word) > 1 or numbered)
    if _ROMAN.fullmatch(lower) and (regnal or (len(word) > 1 and count == 1)):
        values = [{"i": 1, "v": 5, "x": 10, "l": 50}[letter] for letter in lower]
        signed = (-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))
        return str(sum(signed))
    return _ABBREVIATIONS.get(word, word) if count > 1 else word


def is_numeral(word: str) -> bool:
    return word.lstrip("-")[:1].isdigit()
