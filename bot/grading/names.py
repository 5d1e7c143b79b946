"""Rules for proper names, which people give more or less fully."""

import re

from bot.grading.pair import Pair
from bot.grading.spelling import distance, resembles, same_word
from bot.grading.tokens import Tokens, is_numeral, tokens
from bot.grading.vocabulary import BOUNDS, FRAMING, LINKS, NEGATIONS, TITLES

_ROLES = frozenset({"who", "whom", "whose", "author", "writer", "painter", "composer", "scientist"})
# Offices run in families: John Adams is not John Quincy Adams.
_DYNASTIC = frozenset({"president", "king", "queen", "emperor", "monarch", "son", "father"})
_RELATING = (LINKS | NEGATIONS | BOUNDS | {"or", "near", "outside", "like"}) - {"in"}
_DESCRIBED = re.compile(r"(?P<description>[^,;()]*\b[a-z]{3,}) (?P<name>(?:[A-ZÀ-Þ][\w.'’-]* ?)+)")


def _person(p: Pair) -> Tokens:
    """Return the words of the key, if it looks like one person's name."""
    words = re.sub('["“”]', "", p.written).split()
    capitalised = all(word[0].isupper() and "," not in word for word in words)
    plain = not any(map(is_numeral, p.key)) and words[:1] != ["The"]
    fits = p.asked & _ROLES and len(words) <= 4 and capitalised and plain
    name = tuple(word for word in p.key if word not in TITLES)
    return name if fits and len(name) > 1 else ()


def same_person(p: Pair) -> bool:
    """Accept a surname alone, initials for given names, and a middle name more or less."""
    theirs = _person(p)
    mine = [word for word in p.said if word in theirs or word not in TITLES | FRAMING]
    if not (theirs and mine and same_word(mine[-1], theirs[-1])) or p.asked & _DYNASTIC:
        return False
    if len(mine) == 1:
        return len(mine[0]) > 3 and mine[0] not in p.asked
    if mine[:-1] == ["".join(word[0] for word in theirs[:-1])]:
        return True
    if len(mine) == len(theirs):
        return all(a == b or a == b[0] or b == a[0] for a, b in zip(mine, theirs, strict=True))
    joined = {"and", "or"}.intersection(p.said) or "," in p.text
    return (
        mine[0] == theirs[0]
        and {len(mine), len(theirs)} in ({2, 3}, {2, 4})
        and not joined
        and len(mine) < 4
    )


def same_name(p: Pair) -> bool:
    """Accept "Carl Linnaeus" for "the botanist Carl Linnaeus"."""
    if not (found := _DESCRIBED.fullmatch(p.written)):
        return False
    name, description = tokens(found["name"]), tokens(found["description"])
    particle = description[-1:] in (("van",), ("von",), ("del",), ("der",))
    plain = not _RELATING.intersection(description) and "'s" not in found["description"]
    own = not set(name) <= p.asked
    return p.said == name and bool(description) and plain and own and not particle


def other_person(p: Pair) -> bool:
    """Tell whether the given name agrees, and the surname is quite another."""
    if not (theirs := _person(p)) or len(p.said) != 2 or p.said[0] != theirs[0]:
        return False
    return not any(resembles(p.said[1], word) or distance(p.said[1], word) < 3 for word in theirs)


def other_name(p: Pair) -> bool:
    """Tell "the Ming Dynasty" from "the Tang Dynasty". People are spared, for their nicknames."""
    if not len(p.extra) == len(p.missing) == 1 or p.asked & _ROLES or len(p.said) > 3:
        return False
    (mine,), (theirs,) = p.extra, p.missing
    proper = all(word[0].isupper() for word in p.written.removeprefix("the ").split())
    in_its_place = tuple(theirs if word == mine else word for word in p.said) == p.key
    alike = resembles(mine, theirs) or min(len(mine), len(theirs)) < 4
    given_name = mine == p.said[0] and not (
        p.key[-1] in p.asked or p.written.lower().startswith("the ")
    )
    return proper and in_its_place and not alike and not given_name and mine not in p.free
