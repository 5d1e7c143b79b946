"""Grades a formula, an equation, an inequality or a list of solutions."""

import re
from collections.abc import Iterator

from bot.course.question import Question
from bot.grading.complexity import compare_complexity
from bot.grading.equivalence import Statement, equivalent
from bot.grading.formula_parser import (
    MAX_LENGTH,
    AlgebraError,
    Formula,
    ParseOptions,
    Parser,
    normalise_formula,
)
from bot.grading.verdict import Grade, clarify, grade_by_keys, right, unsure, wrong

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
    if compare_complexity(text, question.answer):
        return grade_by_keys(question, lambda key: compare_complexity(text, key) or wrong(text, ""))
    answer = _normalise(text[: MAX_LENGTH + 1])
    known = set(normalise_formula(f"{question.answer} {' '.join(question.also)}").lower())
    try:
        unknown = {v for each in _parse(answer, ParseOptions()) for v in each.variables} - known
    except AlgebraError:
        if len(text) <= MAX_LENGTH and re.search(r"[\^*/=()+]", answer) and not _is_prose(answer):
            return clarify(
                text, "I can't read that formula. Could you check its brackets and signs?"
            )
        return None
    if len(unknown) > 1 and _is_prose(answer):
        return None
    return grade_by_keys(question, lambda key: _compare(question, text, answer, _normalise(key)))


def is_expression(text: str) -> bool:
    try:
        return bool(_parse(_normalise(text), ParseOptions()))
    except AlgebraError:
        return False


def _is_prose(text: str) -> bool:
    bare = re.sub(r"(arc)?(sin|cos|tan)h?|sqrt|log|exp|abs|theta|sigma", "", text.lower())
    return bool(re.search(r"[^\W\d]{4}", bare) or re.fullmatch(r"[a-z' ]+", text.lower()))


def _normalise(text: str) -> str:
    plain = _LEAD.sub("", normalise_formula(text).rstrip(".? "))
    for typed, relation in _RELATIONS.items():
        plain = plain.replace(typed, relation)
    return plain


def _parse(text: str, options: ParseOptions) -> list[Statement]:
    """Parse text into statements. 1 < x < 5 and x = ±2 each give two."""
    if len(text) > MAX_LENGTH:
        raise AlgebraError("too long")
    if _is_tuple(text):
        text = text[1:-1]
    parts = [
        part.replace("±", sign)
        for part in _PARTS.split(text)
        for sign in ("+-" if "±" in part else "+")
    ]
    statements = [each for part in parts for each in _parse_part(part, options)]
    if len(statements) > MAX_PARTS:
        raise AlgebraError("too many parts")
    return statements


def _is_tuple(text: str) -> bool:
    return bool(re.fullmatch(r"\([^()]*,[^()]*\)", text))


def _parse_part(part: str, options: ParseOptions) -> Iterator[Statement]:
    pieces = _RELATION.split(_strip_function_name(part))
    parsers = [Parser(piece, options) for piece in pieces[::2]]
    terms = [parser.parse() for parser in parsers]
    if len(terms) == 1:
        yield Statement(terms[0], frozenset(parsers[0].variables))
    for n, sign in enumerate(pieces[1::2]):
        sides = terms[n : n + 2][:: -1 if sign in ">≥" else 1]
        variables = frozenset(parsers[n].variables | parsers[n + 1].variables)
        yield Statement(_difference(*sides), variables, sign.replace(">", "<").replace("≥", "≤"))


def _strip_function_name(part: str) -> str:
    """Drop a leading "f'(x) =" or "dy/dx =", which would parse as a product or a quotient."""
    name = _NAME.match(part.strip())
    return part.strip()[name.end() :] if name and re.search("['(/]", name[0]) else part


def _difference(left_side: Formula, right_side: Formula) -> Formula:
    return lambda point: left_side(point) - right_side(point)


def _split_names(text: str) -> tuple[set[str], str]:
    """Split "x = 2 or x = 3" into its names, {"x"}, and its values, "2, 3"."""
    parts = [part.strip() for part in _PARTS.split(text)]
    names = [_NAME.match(part) for part in parts]
    if not any(names):
        return set(), text
    values = (part[name.end() :] if name else part for part, name in zip(parts, names, strict=True))
    return {name[0].strip("= ").lower() for name in names if name}, ", ".join(values)


def _strip_names(answer: str, key: str) -> tuple[str, str]:
    """Drop "y =" from both, unless either is an equation that has to be compared as one."""
    (answer_names, actual), (key_names, expected) = _split_names(answer), _split_names(key)
    names, values = answer_names | key_names, f"{actual} {expected}".lower()
    solved = all(not re.search(rf"(?<![a-z]){re.escape(n)}(?![a-z])", values) for n in names)
    single = sum(name.isalnum() for name in names) <= 1
    return (
        (actual, expected) if solved and single and not _RELATION.search(values) else (answer, key)
    )


def _compare(question: Question, text: str, answer: str, key: str) -> Grade:
    letters = set(re.findall(r"[^\W\d]", key))
    match_case = "case" in question.exact or len({c.lower() for c in letters}) < len(letters)
    actual, expected = _strip_names(answer, key)
    try:
        targets = _parse(expected, ParseOptions(match_case=match_case))
        usual, tight = (_parse(actual, ParseOptions(tight, match_case)) for tight in (False, True))
    except AlgebraError:
        return unsure(text, "the key cannot be read as a formula")
    if len(usual) > len(targets) and _PARTS.search(actual):
        return clarify(text, "I see more than one answer there. Which is yours?")
    same = _match(usual, targets, question.tolerance, ordered=_is_tuple(expected))
    if same is None:
        return unsure(text, "the formulas have too few values in common to compare")
    if not same:
        if _match(tight, targets, question.tolerance, ordered=_is_tuple(expected)):
            return clarify(text, "I can read that in two ways. Could you add brackets?")
        if _agree_when_positive(actual, expected, match_case=match_case):
            return unsure(text, "it is equivalent only where its letters are positive")
        return wrong(text, "it is not equivalent")
    if _repeats_the_question(answer, key, question.prompt):
        return clarify(text, "That is the question again. What does it come to?")
    if targets[1:] and targets[0].relation in ("<", "≤") and (" or " in answer) != (" or " in key):
        return unsure(text, "it joins the same conditions in another way")
    if (
        re.search(r"\||abs", key)
        and re.search("ln|log", answer)
        and not re.search(r"\||abs", answer)
    ):
        return unsure(text, "it agrees only where the logarithm's argument is positive")
    return right(text, "it is equivalent")


def _agree_when_positive(answer: str, key: str, *, match_case: bool) -> bool:
    """Tell whether formulas with roots are equal for positive variables, like s/√n and √(s²/n)."""
    roots = all(re.search("√|sqrt", each) and not _RELATION.search(each) for each in (answer, key))
    actual, expected = (
        _parse(each, ParseOptions(match_case=match_case, positive=True)) for each in (answer, key)
    )
    return roots and bool(_match(actual, expected, 0, ordered=True))


def _match(
    answer: list[Statement], key: list[Statement], margin: float, *, ordered: bool
) -> bool | None:
    if len(answer) != len(key):
        return False
    rest = list(answer)
    for target in key:
        results = [equivalent(each, target, margin) for each in (rest[:1] if ordered else rest)]
        if True not in results:
            return None if None in results else False
        del rest[results.index(True)]
    return True


def _repeats_the_question(answer: str, key: str, prompt: str) -> bool:
    actual, expected = (re.sub(r"[ *]", "", each).lower() for each in (answer, key))
    spaced = r"[ *]*".join(map(re.escape, actual))
    whole = rf"(?<![-+*/^=] )(?<![-+*/^=(\w]){spaced}(?![\w(]| ?[-+*/^=])"
    repeated = re.search(whole, _normalise(prompt).lower())
    return bool(actual != expected and _REWRITE.search(prompt) and repeated)
