"""Whether a message is pasted material: a list of cards, or notes."""

import re
from typing import Literal

MIN_NOTES_CHARACTERS = 500
MIN_HEADED_CHARACTERS = 200
MAX_TERM_WORDS = 8
MAX_MEANING = 300

_SEPARATORS = tuple(
    map(re.compile, (r"\t+", r" ?:: | ::", r" (?:[-–—]|--) |—", r" (?:->|=>|→) ", " = ", ": |："))
)
_BULLET = re.compile(r"(?:[-*•]|\d{1,3}[.)]) +")
_HEADING = re.compile(r"^#{1,6} \w", re.MULTILINE)
_CODE = re.compile(
    r"^\s*(?:def \w+\(|class \w+[:(]|import \w|from \S+ import |return\b|for \w+ in .*:$|```"
    r"|(?:SELECT|FROM|WHERE|JOIN|GROUP BY|ORDER BY)\b|select .*,|Traceback)|[{};]$|\w = \w*[\[({]",
    re.MULTILINE,
)
_WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\u2e7f]")
_FIRST_PERSON = re.compile(r"(?i)\b(?:i|i['’]?m|i['’]ve|me|my|myself)\b")
_SPEECH = re.compile(r"(?i)(?:hi|hey|hello|ok|okay|sorry|thanks|wait|hmm+|also|btw|ps|step \d)\b")


def read_paste(text: str) -> Literal["deck", "notes"] | None:
    """Say what kind of material a typed message is, or None if it is an ordinary message."""
    text = text.strip()
    if text.startswith("/"):
        return None
    if pasted_cards(text):
        return "deck"
    is_headed = bool(_HEADING.search(text)) and not text.startswith("```")
    if len(text) < (MIN_HEADED_CHARACTERS if is_headed else MIN_NOTES_CHARACTERS):
        return None
    is_code = 4 * len(_CODE.findall(text)) > text.count("\n") + 1
    is_personal = 30 * len(_FIRST_PERSON.findall(text)) > len(text.split())
    is_question = text.endswith(("?", "？")) and "\n" not in text
    has_words = 2 * sum(map(str.isalpha, text)) > len(text) and len(set(text)) > 15
    return "notes" if has_words and not (is_code or is_personal or is_question) else None


def pasted_cards(text: str) -> list[tuple[str, str]]:
    """Return the sides of each card in a list such as "chien - dog", or nothing if it is not one.

    Every line must be a card, apart from a first one that introduces the rest.
    """
    lines = [_without_bullet(line.strip()) for line in text.splitlines() if line.strip()]
    cards = list(map(_split, lines))
    if cards and not cards[0] and len(lines[0]) <= 80:
        cards = cards[1:]
    found = [card for card in cards if card]
    if len(found) < max(2, len(cards)) or len({term for term, _ in found}) <= len(found) / 2:
        return []
    is_talk = len(found) <= 3 and all(_is_talk(*card) for card in found)
    is_working = 2 * sum(not _WORD.search(term) and not term.isdecimal() for term, _ in found)
    is_code = 2 * len(_CODE.findall(text)) >= len(found)
    return [] if is_talk or is_code or (is_working > len(found) and " = " in text) else found


def _without_bullet(line: str) -> str:
    return line[found.end() :] if (found := _BULLET.match(line)) else line


def _split(line: str) -> tuple[str, str] | None:
    for separator in _SEPARATORS:
        sides = [side.strip(" *") for side in separator.split(line, maxsplit=1)]
        is_front = len(sides[0].split()) <= MAX_TERM_WORDS or sides[0].endswith("?")
        if len(sides) == 2 and all(sides) and is_front and len(sides[1]) <= MAX_MEANING:
            return sides[0], sides[1]
    return None


def _is_talk(term: str, meaning: str) -> bool:
    """Whether a line is a remark with a dash in it, such as "sorry - I was away all week"."""
    is_addressed = _SPEECH.match(term) or _FIRST_PERSON.search(f"{term} {meaning}")
    return len(meaning.split()) > 3 and bool(is_addressed or meaning.endswith("?"))
