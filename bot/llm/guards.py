"""Checks that a model's words are fit to send. They catch nonsense, not subtle error."""

import math
import re

from bot.course.formulas import FormulaError, number

MAX_TEXT = 1200
_COMMON = frozenset(
    "the and for that this with you your are was were not but its from have has had they them "  # noqa: SIM905
    "what when which who why how can could would should will there then than into about each any "
    "all one out use does did just also more most some such very say says because being only like "
    "their these those here our her his she get gets too".split()
)
_LINK = re.compile(r"https?://|www\.|@everyone|@here|<[!@#]")
_CLAIM = re.compile(
    r"\byou(?:'ve| have)? (?:now )?(?:mastered|passed|completed)\b|\byour mastery\b"
    r"|\bI(?:'ve| have)? (?:now )?(?:marked|paused|turned|changed|updated|deleted|erased|saved)\b",
    re.IGNORECASE,
)
_VALUE = r"\d+(?:\.\d+)?"
# Only sums that start a clause or follow a word, since one that follows a symbol has more to it.
_SUM = re.compile(
    rf"(?:^|[a-z]{{2}} |[:;.] )({_VALUE}(?: ?[-+*/] ?{_VALUE})+) ?= ?(-?{_VALUE})"
    r"(?=[.,;]?(?: [a-z]{2}|$)|\. )",
    re.MULTILINE | re.IGNORECASE,
)


def stems(text: str) -> set[str]:
    """Return the beginnings of the words that carry meaning."""
    words = re.findall(r"[^\W\d_]{3,}", text.casefold())
    return {word.removesuffix("s")[:5] for word in words if word not in _COMMON}


def fit_to_send(text: str, source: str, *, shared: int) -> bool:
    """Tell whether text is sane, and has at least `shared` meaningful words of its source."""
    words = text.casefold().split()
    phrases = list(zip(words, words[1:], words[2:], strict=False))
    loops = len(set(phrases)) < 0.8 * len(phrases)
    return (
        0 < len(text) <= MAX_TEXT
        and not loops
        and not _LINK.search(text)
        and not _CLAIM.search(text.replace("’", "'"))
        and _sums_are_right(text)
        and len(stems(text) & stems(source)) >= shared
    )


def unmarked(text: str) -> str:
    """Drop the Markdown emphasis and headings that models add even when told not to."""
    return re.sub(r"(?m)^#{1,6} +", "", re.sub(r"\*\*(\w[^*\n]*)\*\*", r"\1", text))


def _sums_are_right(text: str) -> bool:
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", text.translate(str.maketrans("−×÷", "-*/")))
    for worked, stated in _SUM.findall(plain):
        places = len(stated.partition(".")[2])
        try:
            if not math.isclose(number(worked, {}), float(stated), abs_tol=0.51 * 10**-places):
                return False
        except FormulaError:
            return False
    return True
