"""What a query's outermost ORDER BY settles, and what it leaves to chance."""

import re

_TOKEN = re.compile(
    r"""--[^\n]*|/\*.*?(?:\*/|\Z)|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|\w+|\S""", re.DOTALL
)
_ASKS_FOR_ORDER = re.compile(
    r"\b(order(ed|ing)?( \w+){0,3} by|ordered|in( [\w-]+){0,3} order|order of|sort\w*|ranked"
    r"|(a|de)scending|asc|desc|alphabetical\w*|chronological\w*|(in|de)creasing|a ?(to|-|–) ?z"
    r"|z ?(to|-|–) ?a|(\w+est|most|least|best|worst|top)\b[\w -]{0,30} (first|last)"
    r"|(\w+est|high|low|most|least|best|worst)( \w+)? to (the )?(\w+est|high|low|most|least|best"
    r"|worst)|(starting|beginning) (with|from) the|rank (them|the))\b",
    re.IGNORECASE,
)


def end_of_order(query: str) -> int | None:
    """Return where the outermost ORDER BY's terms end, or None if there is none."""
    depth, previous, end = 0, "", None
    for token in _TOKEN.finditer(query):
        word = token[0].lower()
        if word.startswith(("--", "/*")):
            continue
        depth += (word == "(") - (word == ")")
        if depth == 0 and word in ("limit", ";"):
            break
        if end or (depth == 0 and (previous, word) == ("order", "by")):
            end = token.end()
        previous = word
    return end


def with_ties_broken(query: str, columns: int) -> list[str]:
    """Return the query with its ties broken one way and the other."""
    if (end := end_of_order(query)) is None:
        return []
    terms = ("".join(f", {n + 1} {way}" for n in range(columns)) for way in ("ASC", "DESC"))
    return [query[:end] + more + query[end:] for more in terms]


def order_counts(prompt: str, reference: str) -> bool:
    """Tell whether a question asks for an order, and its reference gives one."""
    return end_of_order(reference) is not None and bool(_ASKS_FOR_ORDER.search(prompt))
