"""Telling a slip of the thumb from a different word."""

import gzip
import re
from functools import lru_cache
from importlib.resources import files

MIN_LENGTH = 5
_LANGUAGES = ("es", "fr", "de", "it", "pt", "nl", "ru")
_BRITISH = (
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w{3})([iy])s(?=e[sd]?$|ation|ing)", r"\1z"),
    (r"(?<=\w[a-z][tb])re(?=s?$)", "er"),
    (r"(?<=\w)[ao]e(?=\w{3})|^oe(?=\w{4})", "e"),
    (r"^sulph", "sulf"),
    (r"^grey", "gray"),
    (r"(?<=def|off|lic)ence", "ense"),
)
_TERM = re.compile("([aeyio]ne|[ao]se|[ao]l|[ai]te|ide|yl)$")
_SOUNDS = ("aeiouy", "ckq", "csz", "gj", "fv", "bp", "dt")
_KEYS = {
    letter: complex(place + row / 2, row)
    for row, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for place, letter in enumerate(letters)
}


@lru_cache(maxsize=1)
def _english() -> bytes:
    return _word_list("en")


def _word_list(language: str) -> bytes:
    # Searched as it is stored: parsed into a set, one list would hold twenty megabytes.
    return gzip.decompress((files("spellchecker") / f"resources/{language}.json.gz").read_bytes())


@lru_cache(maxsize=4096)
def is_english(word: str) -> bool:
    return f'"{word}":'.encode() in _english()


@lru_cache(maxsize=1024)
def _both_foreign(a: str, b: str) -> bool:
    entries = [f'"{word}":'.encode() for word in (a, b)]
    return any(all(e in words for e in entries) for words in map(_word_list, _LANGUAGES))


def distance(a: str, b: str) -> int:
    """Count the letters added, dropped, changed or swapped."""
    from rapidfuzz.distance import OSA

    return OSA.distance(a, b)


def _american(word: str) -> str:
    for british, american in _BRITISH:
        word = re.sub(british, american, word)
    return word


def same_word(said: str, key: str) -> bool:
    """Allow a plural, a British spelling, or one slip that does not make another word."""
    if said == key:
        return True
    if not (said + key).isalpha() or abs(len(said) - len(key)) > 2 or min(len(said), len(key)) < 3:
        return False
    short, long = sorted((_american(said), _american(key)), key=len)
    if long in (f"{short}s", re.sub("(?<=[sxho])$", "es", short), re.sub("y$", "ies", short)):
        return (
            is_english(short) and (is_english(long) or len(short) > 3) and not long.endswith("ss")
        )
    if said[0] != key[0] and said[:2] != key[1::-1] and "oe" not in (said[:2], key[:2]):
        return False
    if short == long:
        return True
    long_enough = len(key) >= MIN_LENGTH or sorted(said) == sorted(key)
    if not long_enough or max(key) >= "\u0530" or distance(said, key) > 1 or is_english(said):
        return False
    if len(said) == len(key) and not _is_slip(said, key):
        return False
    # In other languages the last letter is often the very thing being learnt.
    inflected = said[:-1] == key[:-1] or short == long[:-1]
    return is_english(key) or not (inflected or _both_foreign(said, key))


def _is_slip(said: str, key: str) -> bool:
    """Tell a changed letter from a term that no word list has: ethanal, maltase, osteoclast."""
    if sorted(said) == sorted(key):
        return True
    if all(_TERM.search(word) for word in (said, key)) and said[-3:] != key[-3:]:
        return False
    a, b = next(pair for pair in zip(said, key, strict=True) if pair[0] != pair[1])
    if a not in _KEYS or b not in _KEYS or any(a in alike and b in alike for alike in _SOUNDS):
        return True
    return abs(_KEYS[a] - _KEYS[b]) < 1.6


def is_another_word(said: str, key: str) -> bool:
    """Tell whether changing one letter has made a different real word."""
    one_letter = len(said) == len(key) and distance(said, key) == 1
    plural = {said[-3:], key[-3:]} == {"man", "men"} or {said[-2:], key[-2:]} == {"is", "es"}
    return one_letter and not plural and is_english(said) and is_english(key)


def resembles(said: str, key: str) -> bool:
    """Tell whether one word might be a bad spelling, a short form or a relative of the other."""
    if said == key or not (said + key).isalpha():
        return said == key
    short, long = sorted((said, key), key=len)
    near = len(short) > 2 and distance(said, key) <= max(1, len(long) // 3) and max(key) < "\u0530"
    if near:
        return not (is_english(said) and is_english(key)) or said[:-3] == key[: len(said) - 3] != ""
    return len(short) > 3 and (short in long or (len(short) > 5 and short[:6] == long[:6]))
