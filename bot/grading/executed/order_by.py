"""Finds a query's outermost ORDER BY, and decides whether row order is graded."""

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


def order_by_end(query: str) -> int | None:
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


def tie_break_variants(query: str, columns: int) -> list[str]:
    """Return two versions of the query, which break ties in ascending and in descending order."""
    if (end := order_by_end(query)) is None:
        return []
    terms = ("".join(f", {n + 1} {order}" for n in range(columns)) for order in ("ASC", "DESC"))
    return [query[:end] + extra + query[end:] for extra in terms]


def order_matters(prompt: str, reference: str) -> bool:
    """Tell whether the prompt asks for an order and the reference has an ORDER BY."""
    return order_by_end(reference) is not None and bool(_ASKS_FOR_ORDER.search(prompt))
