"""What a line of notes is: a list item, a "term - meaning" entry, a title, or sentences."""

import re

BULLET = re.compile(r"\s*(?:[•◦▪●○■‣·➢►✓]\s*|[-*+–]\s+|\(?(?:\d{1,2}|[a-h])[.)]\s+)(?=\S)")

MAX_TERM_WORDS = 6
MAX_TITLE_WORDS = 10

_SEPARATOR = re.compile(r" +(?:--?|[–—=→|]|::|->|=>) +|\t+|: +|：")
_SENTENCE_END = re.compile(r"(?<=[.!?])[”\"’)]* +(?=[“\"(]?[^\Wa-z])|(?<=[。！？])")
_WORD = re.compile(r"[(“\"]?(?:[^\W\d_][\w'’-]+|a)[.,;:?!)”\"]*")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|[a-z]\.[a-z]|vs|cf|ca?|Mrs?|Ms|Dr|St|Prof|Fig|No)|^\d+)\.$"
)


def without_bullet(line: str) -> str:
    return line[found.end() :].strip() if (found := BULLET.match(line)) else line.strip()


def split_entry(line: str) -> tuple[str, str] | None:
    """Split a line such as "osmosis - the flow of water" into its term and its meaning."""
    line = without_bullet(line)
    if not (found := _SEPARATOR.search(line, 0, 120)):
        return None
    term, meaning = line[: found.start()].strip(), line[found.end() :].strip()
    is_term = 0 < len(term.split()) <= MAX_TERM_WORDS and term.count("(") == term.count(")")
    return (term, meaning) if is_term and meaning and len(sentences(term)) == 1 else None


def is_title(line: str) -> bool:
    """Whether a line is short and unpunctuated enough to be a heading."""
    return (
        0 < len(line.split()) <= MAX_TITLE_WORDS
        and len(line) <= 80
        and not line.rstrip().endswith((".", ",", ";", "!", "。", "，"))
        and any(letter.isalpha() for letter in line)
    )


def is_prose(text: str) -> bool:
    """Whether text is six words or more, and not mostly symbols."""
    words = text.split()
    return len(words) >= 6 and 5 * sum(bool(_WORD.fullmatch(w)) for w in words) >= 3 * len(words)


def sentences(line: str) -> list[str]:
    """Split one line into sentences."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(line):
        if not _ABBREVIATION.search(line[max(start, end.start() - 8) : end.start()]):
            found.append(line[start : end.end()].strip())
            start = end.end()
    return list(filter(None, [*found, line[start:].strip()]))


def unwrap(lines: list[str]) -> list[str]:
    """Join the lines that an editor broke in the middle of a sentence."""
    width = max(map(len, lines), default=0)
    is_wrapped = 55 <= width <= 101 and lines[-1].rstrip().endswith((".", "?", "!", ":"))
    joined: list[list[str]] = []
    for before, line in zip(["", *lines], lines, strict=False):
        words = line.split() or [""]
        runs_on = len(before) >= 40 and words[0][:1].islower() and not before.endswith(".")
        was_full = is_wrapped and len(before) + len(words[0]) >= 0.85 * width
        stands_alone = BULLET.match(line) or (
            joined and split_entry(line) and split_entry(joined[-1][0])
        )
        if joined and (runs_on or was_full) and not stands_alone:
            joined[-1].append(line.strip())
        else:
            joined.append([line.rstrip()])
    return [" ".join(parts) for parts in joined]
