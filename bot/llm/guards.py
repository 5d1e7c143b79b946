"""Checks on model output before it is sent. They catch nonsense, not subtle errors."""

import math
import re

from bot.course.formulas import FormulaError, number

MAX_TEXT = 1200
_STOP_WORDS = frozenset(
    "the and for that this with you your are was were not but its from have has had they them "  # noqa: SIM905
    "what when which who why how can could would should will there then than into about each any "
    "all one out use does did just also more most some such very say says because being only like "
    "their these those here our her his she get gets too".split()
)
_LINK = re.compile(r"https?://|www\.|@everyone|@here|<[!@#]")
_FALSE_CLAIM = re.compile(
    r"\byou(?:'ve| have)? (?:now )?(?:mastered|passed|completed)\b|\byour mastery\b"
    r"|\bI(?:'ve| have)? (?:now )?(?:marked|paused|turned|changed|updated|deleted|erased|saved)\b",
    re.IGNORECASE,
)
_VALUE = r"\d+(?:\.\d+)?"
# Match only after a word or at a clause's start: after a symbol, it is part of a longer formula.
_ARITHMETIC = re.compile(
    rf"(?:^|[a-z]{{2}} |[:;.] )({_VALUE}(?: ?[-+*/] ?{_VALUE})+) ?= ?(-?{_VALUE})"
    r"(?=[.,;]?(?: [a-z]{2}|$)|\. )",
    re.MULTILINE | re.IGNORECASE,
)
MAX_SOURCE = 1200
"""How many characters of a course's text go into a prompt."""


def stems(text: str) -> set[str]:
    """Return the first five letters of each word that is not a stop word."""
    words = re.findall(r"[^\W\d_]{3,}", text.casefold())
    return {word.removesuffix("s")[:5] for word in words if word not in _STOP_WORDS}


def is_safe_to_send(text: str, source: str, *, min_shared: int) -> bool:
    """Tell whether text passes every check and shares enough word stems with its source."""
    words = text.casefold().split()
    trigrams = list(zip(words, words[1:], words[2:], strict=False))
    repetitive = len(set(trigrams)) < 0.8 * len(trigrams)
    return (
        0 < len(text) <= MAX_TEXT
        and not repetitive
        and not _LINK.search(text)
        and not _FALSE_CLAIM.search(text.replace("’", "'"))
        and _arithmetic_is_correct(text)
        and len(stems(text) & stems(source)) >= min_shared
    )


def strip_markdown(text: str) -> str:
    """Drop the Markdown emphasis and headings that models add even when told not to."""
    return re.sub(r"(?m)^#{1,6} +", "", re.sub(r"\*\*(\w[^*\n]*)\*\*", r"\1", text))


def _arithmetic_is_correct(text: str) -> bool:
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", text.translate(str.maketrans("−×÷", "-*/")))
    for expression, stated in _ARITHMETIC.findall(plain):
        places = len(stated.partition(".")[2])
        try:
            if not math.isclose(number(expression, {}), float(stated), abs_tol=0.51 * 10**-places):
                return False
        except FormulaError:
            return False
    return True
