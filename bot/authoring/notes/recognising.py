"""Tells notes from a list of cards, in a text file that could be either."""

import re
from collections import Counter

from bot.authoring.importers import quizlet
from bot.authoring.importers.rows import mostly
from bot.authoring.importers.upload import Upload
from bot.authoring.notes.lines import BULLET

_SAMPLE = 20_000
_LONG_PUNCTUATION = ("--", " - ", "**", "->")
_HEADING = re.compile(r"^#{1,6} \S", re.MULTILINE)
_SECTION = re.compile(
    r"(?i)(?:week|lecture|lesson|chapter|unit|part|section|day|topic|session|module) \d+\b"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day\b.*\d"
)
_CLAUSE = re.compile(r"(?i)(?:if|when|in|under|after|before|as|however|first|then|so)\b")
_PROSE_WORDS = 9
_PARAGRAPH_WORDS = 80


def is_notes(upload: Upload) -> bool:
    """Whether the separators that would split a file into cards are only its punctuation."""
    if not (found := quizlet.detect_separators(upload.text)):
        return True
    between, within = found
    if within == "\t" or (len(within) > 1 and within not in _LONG_PUNCTUATION):
        return False
    sample = upload.text[:_SAMPLE].strip()
    entries = [entry.strip("\n") for entry in sample.split(between) if entry.strip()]
    pairs = [(term, rest) for term, _, rest in (e.partition(within) for e in entries) if rest]
    return (
        len(_HEADING.findall(sample)) > 1
        or (within == "**" and mostly("**" in rest for _, rest in pairs))
        or _has_prose_between(entries, within)
        or _are_sections(pairs, between)
        or _are_sentences(pairs, within)
        or _are_labels(pairs)
        or (between == ";" and any(len(each.split()) > _PARAGRAPH_WORDS for each in entries))
    )


def _has_prose_between(entries: list[str], within: str) -> bool:
    """Whether much of the text is in sentences that would belong to no card."""
    left_out = [each for each in entries if within not in each and not each[0].isspace()]
    prose = sum(len(each) for each in left_out if len(each.split()) >= _PROSE_WORDS)
    return 5 * prose > sum(map(len, entries))


def _are_sections(pairs: list[tuple[str, str]], between: str) -> bool:
    """Whether each "card" is a heading such as "Week 1, Monday" with the text below it."""
    if between != "\n\n":
        return False

    def is_section(term: str, rest: str) -> bool:
        first, _, below = rest.partition("\n")
        has_title = len(first.split()) <= 4 and len(below.split()) >= 2 * _PROSE_WORDS
        return "\n" in term or bool(below and (has_title or _SECTION.match(term)))

    return 2 * sum(is_section(*pair) for pair in pairs) >= len(pairs)


def _are_sentences(pairs: list[tuple[str, str]], within: str) -> bool:
    """Whether the separator falls in the middle of sentences, or of an outline's points."""
    if mostly(term.strip().endswith("?") for term, _ in pairs):
        return False
    words = sum(len(f"{term} {rest}".split()) for term, rest in pairs) / max(len(pairs), 1)
    long_terms = sum(len(term.split()) > 3 or bool(_CLAUSE.match(term)) for term, _ in pairs)
    if within in (",", ";") and mostly(rest.startswith(" ") for _, rest in pairs):
        points = mostly(bool(BULLET.match(term)) for term, _ in pairs)
        return words >= 7 and (points or len(pairs) < 3 or 3 * long_terms > len(pairs))
    return (words > 20 and len(pairs) < 2) or (words > 40 and len(pairs) < 3)


def _are_labels(pairs: list[tuple[str, str]]) -> bool:
    """Whether a few terms recur, as the speakers of a transcript do."""
    terms = Counter(term.strip().casefold().rstrip("0123456789 ") for term, _ in pairs)
    if terms.keys() & {*quizlet.QUESTION_LABELS, *quizlet.ANSWER_LABELS}:
        return False
    distinct = len({term.strip() for term, _ in pairs})
    is_prose = sum(len(rest.split()) for _, rest in pairs) >= 6 * len(pairs)
    return len(pairs) >= 4 and 2 * distinct <= len(pairs) and is_prose
