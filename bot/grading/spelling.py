"""Distinguishes a typo from a different word."""

import gzip
import re
from collections.abc import Iterable, Sequence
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
RARE_COUNT = 1500
"""In the word list's counts, where “salary” has 12,100."""
_SCIENTIFIC_SUFFIX = re.compile("([aeyio]ne|[ao]se|[ao]l|[ai]te|ide|yl)$")
_SOUNDS = ("aeiouy", "ckq", "csz", "gj", "fv", "bp", "dt")
_QWERTY = {
    letter: complex(column + row / 2, row)
    for row, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, letter in enumerate(letters)
}


@lru_cache(maxsize=1)
def _english() -> bytes:
    return _word_list("en")


def _word_list(language: str) -> bytes:
    # Kept as raw bytes, because one list parsed into a set takes 20 MB.
    return gzip.decompress((files("spellchecker") / f"resources/{language}.json.gz").read_bytes())


def _count(word: str, word_list: bytes) -> int:
    """Find a word's count, or 0, by bisection. A list has one `"word": count` a line, in order."""
    target, low, high = word.encode(errors="replace"), 2, len(word_list)
    while low < high:
        start = word_list.rfind(b"\n", 0, (low + high) // 2) + 1
        end = word_list.find(b"\n", start)
        entry, is_entry, count = word_list[start + 1 : max(end, 0)].rpartition(b'":')
        if is_entry and entry == target:
            return int(count.rstrip(b","))
        low, high = (end + 1, high) if is_entry and entry < target else (low, start)
    return 0


def word_counts(words: Iterable[str], language: str) -> dict[str, int]:
    """Return how common each word is in a language, leaving out those that its list lacks."""
    word_list = _english() if language == "en" else _word_list(language)
    return {word: count for word in words if (count := _count(word, word_list))}


@lru_cache(maxsize=4096)
def is_english(word: str) -> bool:
    return _count(word, _english()) > 0


@lru_cache(maxsize=4096)
def is_rare_english(word: str) -> bool:
    """Tell whether a word is English but seldom used, as "binomial" is and "tricky" is not."""
    return 0 < _count(word, _english()) < RARE_COUNT


@lru_cache(maxsize=1024)
def _both_foreign_words(a: str, b: str) -> bool:
    return any(_count(a, words) and _count(b, words) for words in map(_word_list, _LANGUAGES))


def distance(a: str, b: str) -> int:
    """Count the letters added, dropped, changed or swapped."""
    from rapidfuzz.distance import OSA

    return OSA.distance(a, b)


def american_spelling(word: str) -> str:
    for british, american in _BRITISH:
        word = re.sub(british, american, word)
    return word


def shared_start(a: Sequence[str], b: Sequence[str]) -> int:
    """Count the letters with which two words both begin."""
    from rapidfuzz.distance import Prefix

    return Prefix.similarity(a, b)


def same_word(word: str, key: str) -> bool:
    """Tell whether words match, allowing a plural, a British spelling or one non-word typo."""
    if word == key:
        return True
    if not (word + key).isalpha() or abs(len(word) - len(key)) > 2 or min(len(word), len(key)) < 3:
        return False
    short, long = sorted((american_spelling(word), american_spelling(key)), key=len)
    if long in (f"{short}s", re.sub("(?<=[sxho])$", "es", short), re.sub("y$", "ies", short)):
        return (
            is_english(short) and (is_english(long) or len(short) > 3) and not long.endswith("ss")
        )
    if word[0] != key[0] and word[:2] != key[1::-1] and "oe" not in (word[:2], key[:2]):
        return False
    if short == long:
        return True
    long_enough = len(key) >= MIN_LENGTH or sorted(word) == sorted(key)
    if not long_enough or max(key) >= "\u0530" or distance(word, key) > 1 or is_english(word):
        return False
    if len(word) == len(key) and not _is_typo(word, key):
        return False
    # In other languages the ending is often what the question tests.
    inflected = word[:-1] == key[:-1] or short == long[:-1]
    return is_english(key) or not (inflected or _both_foreign_words(word, key))


def _is_typo(word: str, key: str) -> bool:
    """Tell a typo from a technical term missing from the word list, such as ethanal or maltase."""
    if sorted(word) == sorted(key):
        return True
    if all(_SCIENTIFIC_SUFFIX.search(each) for each in (word, key)) and word[-3:] != key[-3:]:
        return False
    a, b = next(pair for pair in zip(word, key, strict=True) if pair[0] != pair[1])
    if a not in _QWERTY or b not in _QWERTY or any(a in alike and b in alike for alike in _SOUNDS):
        return True
    return abs(_QWERTY[a] - _QWERTY[b]) < 1.6


def is_another_word(word: str, key: str) -> bool:
    """Tell whether changing one letter has made a different real word."""
    one_letter = len(word) == len(key) and distance(word, key) == 1
    plural = {word[-3:], key[-3:]} == {"man", "men"} or {word[-2:], key[-2:]} == {"is", "es"}
    return one_letter and not plural and is_english(word) and is_english(key)


def resembles(word: str, key: str) -> bool:
    """Tell whether one word might be a misspelling, abbreviation or derivative of the other."""
    if word == key or not (word + key).isalpha():
        return word == key
    short, long = sorted((word, key), key=len)
    near = len(short) > 2 and distance(word, key) <= max(1, len(long) // 3) and max(key) < "\u0530"
    if near:
        return not (is_english(word) and is_english(key)) or word[:-3] == key[: len(word) - 3] != ""
    return len(short) > 3 and (short in long or (len(short) > 5 and short[:6] == long[:6]))
