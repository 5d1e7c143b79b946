"""The verdict on a formula, an equation, an inequality or a list of solutions."""

import re
from collections.abc import Iterator

from bot.course.question import Question
from bot.grading.algebra import MAX_LENGTH, AlgebraError, Parser, Style, Term, keyed
from bot.grading.equivalence import Claim, equivalent
from bot.grading.growth import compare_growth
from bot.grading.verdict import Grade, against_keys, asks, right, unsure, wrong

MAX_PARTS = 8

_LEAD = re.compile(r"^(?:[a-z' ]*\b(?:is|it'?s|be|get|got|think|say|maybe|so)\b:?|[a-z ]+:) ", re.I)
_NAME = re.compile(r"(?:[^\W\d]\w?'*(?:\([a-z]\))?|d[a-z]?/d[a-z]) ?= ?(?=[^=<>≤≥≠]+$)", re.I)
_PARTS = re.compile(r",? \b(?:or|and)\b |[,;]")
_RELATION = re.compile("([=<>≤≥≠])")
_RELATIONS = {
    "<=": "≤",
    "=<": "≤",
    ">=": "≥",
    "=>": "≥",
    "!=": "≠",
    "<>": "≠",
    "==": "=",
    "+/-": "±",
}
_REWRITE = re.compile(r"\b(expand|simplif|factor|solve|rewrite|rearrange|multiply out)", re.I)


def grade_expression(question: Question, text: str) -> Grade | None:
    if compare_growth(text, question.answer):
        return against_keys(question, lambda key: compare_growth(text, key) or wrong(text, ""))
    said = _tidy(text[: MAX_LENGTH + 1])
    known = set(keyed(f"{question.answer} {' '.join(question.also)}").lower())
    try:
        strange = {letter for claim in claims(said, Style()) for letter in claim.letters} - known
    except AlgebraError:
        if len(text) <= MAX_LENGTH and re.search(r"[\^*/=()+]", said) and not _is_talk(said):
            return asks(text, "I can't read that formula. Could you check its brackets and signs?")
        return None
    if len(strange) > 1 and _is_talk(said):
        return None
    return against_keys(question, lambda key: _compare(question, text, said, _tidy(key)))


def readable(text: str) -> bool:
    try:
        return bool(claims(_tidy(text), Style()))
    except AlgebraError:
        return False


def _is_talk(text: str) -> bool:
    bare = re.sub(r"(arc)?(sin|cos|tan)h?|sqrt|log|exp|abs|theta|sigma", "", text.lower())
    return bool(re.search(r"[^\W\d]{4}", bare) or re.fullmatch(r"[a-z' ]+", text.lower()))


def _tidy(text: str) -> str:
    plain = _LEAD.sub("", keyed(text).rstrip(".? "))
    for typed, sign in _RELATIONS.items():
        plain = plain.replace(typed, sign)
    return plain


def claims(text: str, style: Style) -> list[Claim]:
    """Read each thing that some text states: 1 < x < 5 and x = ±2 each state two."""
    if len(text) > MAX_LENGTH:
        raise AlgebraError("too long")
    if _is_tuple(text):
        text = text[1:-1]
    parts = [
        part.replace("±", sign)
        for part in _PARTS.split(text)
        for sign in ("+-" if "±" in part else "+")
    ]
    stated = [claim for part in parts for claim in _stated(part, style)]
    if len(stated) > MAX_PARTS:
        raise AlgebraError("too many parts")
    return stated


def _is_tuple(text: str) -> bool:
    return bool(re.fullmatch(r"\([^()]*,[^()]*\)", text))


def _stated(part: str, style: Style) -> Iterator[Claim]:
    pieces = _RELATION.split(_unnamed(part))
    parsers = [Parser(piece, style) for piece in pieces[::2]]
    terms = [parser.parse() for parser in parsers]
    if len(terms) == 1:
        yield Claim(terms[0], frozenset(parsers[0].letters))
    for n, sign in enumerate(pieces[1::2]):
        sides = terms[n : n + 2][:: -1 if sign in ">≥" else 1]
        letters = frozenset(parsers[n].letters | parsers[n + 1].letters)
        yield Claim(_difference(*sides), letters, sign.replace(">", "<").replace("≥", "≤"))


def _unnamed(part: str) -> str:
    """Drop a name such as f'(x) or dy/dx, which is no product or quotient of letters."""
    name = _NAME.match(part.strip())
    return part.strip()[name.end() :] if name and re.search("['(/]", name[0]) else part


def _difference(left: Term, less: Term) -> Term:
    return lambda point: left(point) - less(point)


def _bare(text: str) -> tuple[set[str], str]:
    """Split "x = 2 or x = 3" into the names that are given values, and those values."""
    parts = [part.strip() for part in _PARTS.split(text)]
    names = [_NAME.match(part) for part in parts]
    if not any(names):
        return set(), text
    values = (part[name.end() :] if name else part for part, name in zip(parts, names, strict=True))
    return {name[0].strip("= ").lower() for name in names if name}, ", ".join(values)


def _comparable(said: str, key: str) -> tuple[str, str]:
    """Drop "y =" from both, unless either is an equation that has to be compared as one."""
    (my_names, mine), (their_names, theirs) = _bare(said), _bare(key)
    names, values = my_names | their_names, f"{mine} {theirs}".lower()
    solved = all(not re.search(rf"(?<![a-z]){re.escape(n)}(?![a-z])", values) for n in names)
    one_name = sum(name.isalnum() for name in names) <= 1
    return (mine, theirs) if solved and one_name and not _RELATION.search(values) else (said, key)


def _compare(question: Question, text: str, said: str, key: str) -> Grade:
    letters = set(re.findall(r"[^\W\d]", key))
    cased = "case" in question.exact or len({c.lower() for c in letters}) < len(letters)
    mine, theirs = _comparable(said, key)
    try:
        wanted = claims(theirs, Style(cased=cased))
        usual, tight = (claims(mine, Style(tight, cased)) for tight in (False, True))
    except AlgebraError:
        return unsure(text, "the key cannot be read as a formula")
    if len(usual) > len(wanted) and _PARTS.search(mine):
        return asks(text, "I see more than one answer there. Which is yours?")
    same = _match(usual, wanted, question.tolerance, ordered=_is_tuple(theirs))
    if same is None:
        return unsure(text, "the formulas have too few values in common to compare")
    if not same:
        if _match(tight, wanted, question.tolerance, ordered=_is_tuple(theirs)):
            return asks(text, "I can read that in two ways. Could you add brackets?")
        if _agree_when_positive(mine, theirs, cased=cased):
            return unsure(text, "it is equivalent only where its letters are positive")
        return wrong(text, "it is not equivalent")
    if _repeats_the_question(said, key, question.prompt):
        return asks(text, "That is the question again. What does it come to?")
    if wanted[1:] and wanted[0].sign in ("<", "≤") and (" or " in said) != (" or " in key):
        return unsure(text, "it joins the same conditions in another way")
    if re.search(r"\||abs", key) and re.search("ln|log", said) and not re.search(r"\||abs", said):
        return unsure(text, "it agrees only where the logarithm's argument is positive")
    return right(text, "it is equivalent")


def _agree_when_positive(said: str, key: str, *, cased: bool) -> bool:
    """Tell whether two formulas with roots differ only as s/√n and √(s²/n) do."""
    rooted = all(re.search("√|sqrt", each) and not _RELATION.search(each) for each in (said, key))
    mine, theirs = (claims(each, Style(cased=cased, positive=True)) for each in (said, key))
    return rooted and bool(_match(mine, theirs, 0, ordered=True))


def _match(said: list[Claim], key: list[Claim], margin: float, *, ordered: bool) -> bool | None:
    if len(said) != len(key):
        return False
    left = list(said)
    for wanted in key:
        results = [equivalent(claim, wanted, margin) for claim in (left[:1] if ordered else left)]
        if True not in results:
            return None if None in results else False
        del left[results.index(True)]
    return True


def _repeats_the_question(said: str, key: str, prompt: str) -> bool:
    mine, theirs = (re.sub(r"[ *]", "", each).lower() for each in (said, key))
    spaced = r"[ *]*".join(map(re.escape, mine))
    whole = rf"(?<![-+*/^=] )(?<![-+*/^=(\w]){spaced}(?![\w(]| ?[-+*/^=])"
    repeated = re.search(whole, _tidy(prompt).lower())
    return bool(mine != theirs and _REWRITE.search(prompt) and repeated)
