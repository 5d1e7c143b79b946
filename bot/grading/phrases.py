"""The rules that compare an answer's words with a key's. The first that applies decides."""

import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from bot.grading.names import other_name, other_person, same_name, same_person
from bot.grading.pair import Pair
from bot.grading.spelling import is_another_word, resembles
from bot.grading.tokens import folded, is_numeral, tokens
from bot.grading.vocabulary import (
    ARTICLES,
    BOUNDS,
    CONTRASTS,
    FOREIGN_ARTICLES,
    FRAMING,
    LINKS,
    MONTHS,
    NEGATIONS,
    NO,
    YES,
    opposed,
)
from bot.learner.evidence import Verdict

_IN_ORDER = re.compile(r"order|sequence|respective|rank|steps|stages|first|print|output|sort", re.I)


@dataclass(frozen=True)
class Rule:
    """A test, and its verdict. A reason that is a question is put to the learner."""

    applies: Callable[[Pair], bool]
    verdict: Verdict
    reason: str


def same_words(p: Pair) -> bool:
    mine, theirs = "".join(p.said), "".join(p.key)
    numbers = [[word for word in words if is_numeral(word)] for words in (p.said, p.key)]
    whole = p.place is not None and not p.extra and len(p.said) == len(p.core)
    return (mine == theirs and numbers[0] == numbers[1]) or whole


def same_yes_or_no(p: Pair) -> bool:
    return any(_is_one_of(p, words) and {p.said[0]} <= words for words in (YES, NO))


def _is_one_of(p: Pair, words: frozenset[str]) -> bool:
    plain = p.key in (("yes",), ("no",), ("true",), ("false",))
    return plain and len(p.said) == 1 and p.key[0] in words


def several_guesses(p: Pair) -> bool:
    return "or" in p.said and "or" not in p.key and len(p.said) <= 4 * len(p.key) + 4 and p.shares


def negated(p: Pair) -> bool:
    mine, theirs = (bool(NEGATIONS.intersection(words)) for words in (p.said, p.key))
    rest = set(p.extra + p.missing) - NEGATIONS - FRAMING - p.asked
    return mine != theirs and p.shares and not rest and not NEGATIONS & p.asked


def denied(p: Pair) -> bool:
    """Tell whether it ends by setting the key aside: "Sydney, not Canberra"."""
    last = p.place is not None and p.said[p.place :][len(p.core) :] == ()
    before = p.said[: p.place or 0]
    return last and before[-1:] == ("not",) and len(before) < 6 and "not" not in p.asked


def set_apart(p: Pair) -> bool:
    """Tell whether it gives the key and sets something else aside: "Canberra, not Sydney"."""
    given, comma, aside = p.text.partition(", not ")
    rival = Pair(aside, p.written, p.prompt)
    plain = comma and len(rival.said) < 3 and not rival.shares and not FRAMING & set(rival.said)
    return bool(plain) and "really" not in rival.said and framed(Pair(given, p.written, p.prompt))


def hedged(p: Pair) -> bool:
    doubts = NEGATIONS | BOUNDS | CONTRASTS - {"if"} | {"or"}
    return p.shares and bool(doubts.intersection(p.extra) - (p.asked - NEGATIONS - {"or"}))


def framed(p: Pair) -> bool:
    """Tell whether the key is there whole, amid only small talk and the question's words."""
    return p.place is not None and all(word in p.free for word in p.extra)


def in_a_sentence(p: Pair) -> bool:
    """Tell whether a name or number stands in a sentence, with no rival of its kind."""
    if p.place is None or len(p.said) < len(p.core) + 4 or set(p.core) <= p.asked:
        return False
    before, after = p.said[: p.place][-1:], p.said[p.place + len(p.core) :][:1]
    if not (set(p.extra) & p.asked - LINKS or (p.asks_who and before == ("by",))):
        return False  # It may be about something else.
    apart = all(w in (LINKS | p.free) - {"and"} for w in before + after)
    if any(map(is_numeral, p.core)):
        return apart and not any(is_numeral(word) and word not in p.asked for word in p.extra)
    named = set(p.core) - LINKS <= p.capitals
    return apart and named and not p.capitals.intersection(p.extra) - p.free


def same_list(p: Pair) -> bool:
    mine, theirs = (_members(text) for text in (p.text, p.written))
    if len(theirs) < 2 or _IN_ORDER.search(p.prompt) or any(map(is_numeral, p.key)):
        return False
    return mine == theirs or (not p.missing and not set(p.extra) - p.free and p.single_members)


def _members(text: str) -> Counter[tuple[str, ...]]:
    return Counter(filter(None, map(tokens, re.split(r"[,;&\n]|\band\b", text))))


def same_date(p: Pair) -> bool:
    """Tell whether the key's date is given in another order, or more exactly."""
    dated = any(word in MONTHS for word in p.said) and any(map(is_numeral, p.key))
    mine, theirs = (
        [w for w in words if w not in FRAMING | p.asked - set(p.key)] for words in (p.said, p.core)
    )
    parts = sum(w in MONTHS for w in mine), sum(map(is_numeral, mine))
    one_date = parts in ((1, 1), (1, 2)) and sum(parts) == len(mine)
    years = [word for word in mine if is_numeral(word) and len(word) > 2]
    return dated and one_date and len(years) < 2 and set(theirs) <= set(mine)


def same_but_for_the_question(p: Pair) -> bool:
    kept = [word for word in p.core if word not in p.missing]
    own = any(word not in p.asked | LINKS for word in kept)
    in_order = [word for word in p.said if word in kept] == kept
    dropped = all(word in p.free and word not in NEGATIONS for word in p.missing)
    return own and in_order and dropped and set(p.extra) <= p.free


def other_numeral(p: Pair) -> bool:
    mine, theirs = (
        [w for w in words if is_numeral(w) or w in MONTHS] for words in (p.extra, p.missing)
    )
    if re.search(r"\d([/:-]|\.\d+\.)\d", folded(p.text + " " + p.written)) and p.shares:
        return False
    spans = [
        {w[-2:] for w in words if re.fullmatch(r"\d+0s|century", w)} for words in (p.said, p.key)
    ]
    rounded = any(_rounded(a, b) for a in mine for b in theirs)
    return bool(set(mine) - p.asked and theirs) and spans[0] == spans[1] and not rounded


def _rounded(a: str, b: str) -> bool:
    decimals = "." in a + b and all(re.fullmatch(r"\d+\.?\d*", word) for word in (a, b))
    return decimals and math.isclose(float(a), float(b), rel_tol=0.05)


def opposite(p: Pair) -> bool:
    return any(opposed(mine, theirs) for mine in p.extra for theirs in p.missing)


def other_word(p: Pair) -> bool:
    """Tell whether one letter, or one real word, stands in the place of its near twin."""
    if not len(p.extra) == len(p.missing) == 1 or p.asks_who:
        return False
    (mine,), (theirs,) = p.extra, p.missing
    return len(mine) == len(theirs) == 1 or is_another_word(mine, theirs)


def overlaps(p: Pair) -> bool:
    mine, theirs = (
        [w for w in words if w not in LINKS | FOREIGN_ARTICLES | p.asked] or words
        for words in (p.said, p.key)
    )
    return any(resembles(a.rstrip("-") or a, b) for a in mine for b in theirs)


def might_be_respelt(p: Pair) -> bool:
    mine, theirs = (re.sub(r"\W", "", folded(text)) for text in (p.text, p.written))
    initials = ["".join(w[0] for w in words if w not in LINKS) for words in (p.said, p.key)]
    initials += [re.sub(r"[123]$", lambda n: "i" * int(n[0]), each) for each in initials]
    shortened = any(len(i) > 1 and i in (mine, theirs, mine[:-1], theirs[:-1]) for i in initials)
    return shortened or resembles(mine, theirs)


def might_be_reworded(p: Pair) -> bool:
    """Tell whether both describe rather than name, so that other words could say the same."""
    mine, theirs = (
        _common_words(text) - LINKS - ARTICLES - FOREIGN_ARTICLES for text in (p.text, p.written)
    )
    if any(map(is_numeral, p.key)):
        return False
    return (len(theirs) >= 2 and bool(mine)) or len(mine - p.free) >= 4


def _common_words(text: str) -> set[str]:
    words = re.findall(r"[^\W\d]+", text[:1].lower() + text[1:] if text[1:].islower() else text)
    return {word for word in words if word.islower()}


RIGHT, WRONG, UNSURE = Verdict.CORRECT, Verdict.INCORRECT, Verdict.UNSURE
RULES = (
    Rule(same_words, RIGHT, "it has the key's words"),
    Rule(same_yes_or_no, RIGHT, "it says the same as the key"),
    Rule(several_guesses, UNSURE, "I see more than one answer there. Which is yours?"),
    Rule(negated, WRONG, "it denies the key"),
    Rule(denied, WRONG, "it denies the key"),
    Rule(set_apart, RIGHT, "it gives the key, and rules out something else"),
    Rule(hedged, UNSURE, "it qualifies the key"),
    Rule(framed, RIGHT, "it is the key in a sentence"),
    Rule(same_list, RIGHT, "it lists the same things"),
    Rule(same_date, RIGHT, "it is the same date"),
    Rule(same_but_for_the_question, RIGHT, "it leaves out only what the question says"),
    Rule(same_person, RIGHT, "it names the same person"),
    Rule(same_name, RIGHT, "it gives the name that the key describes"),
    Rule(in_a_sentence, RIGHT, "it gives the key, and no rival to it"),
    Rule(other_numeral, WRONG, "it has another number or date"),
    Rule(opposite, WRONG, "it has the opposite of a word in the key"),
    Rule(other_word, WRONG, "it has a different word"),
    Rule(other_person, WRONG, "it names someone else"),
    Rule(other_name, WRONG, "it names something else of the same kind"),
    Rule(overlaps, UNSURE, "it is partly like the key"),
    Rule(might_be_respelt, UNSURE, "it may be the key, shortened or misspelt"),
    Rule(might_be_reworded, UNSURE, "it may say the same in other words"),
    Rule(lambda _: True, WRONG, "it has nothing in common with the key"),
)
