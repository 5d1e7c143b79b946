"""The verdict on a short answer in words."""

import re
from collections.abc import Iterator

from bot.chat.text import plain_words
from bot.course.question import Question
from bot.grading.growth import compare_growth
from bot.grading.numbers import amount
from bot.grading.pair import Pair
from bot.grading.phrases import RULES
from bot.grading.quantities import compare
from bot.grading.tokens import folded, tokens
from bot.grading.verdict import Grade, against_keys, asks, kindest, right, unsure, wrong
from bot.grading.vocabulary import FOREIGN_ARTICLES
from bot.learner.evidence import Verdict

MAX_LENGTH = 1000

_CODE = re.compile(r"[\[{].*[,:'\"].*[\]}]|^[\[{(][^A-Za-z]*$|[=<>^*|\\~]|\w\((?!e?s\))|_|\d!")
_ASIDE = re.compile(r"\s*[(\[][^()\[\]]*[)\]]")


def grade_text(question: Question, text: str) -> Grade | None:
    if not text:
        return None
    if len(text) > MAX_LENGTH:
        return unsure(text, "it is too long to compare")
    # The author's own spelling of a wrong answer outranks any leniency towards the key.
    keys = [folded(key, question.exact) for key in (question.answer, *question.also)]
    if (typed := folded(text, question.exact)) in keys:
        return right(text, "it is the same as the key")
    for known in question.wrong:
        if typed.rstrip(".") == folded(known.answer, question.exact):
            return Grade(text, Verdict.INCORRECT, known, reason="a known wrong answer")
    if plain_words(text) == plain_words(question.prompt) != plain_words(question.answer):
        return unsure(text, "it repeats the question")
    return against_keys(question, lambda key: _compare(question, text, key[:MAX_LENGTH]))


def _compare(question: Question, text: str, key: str) -> Grade:
    if growth := compare_growth(text, key):
        return growth
    number = amount(key)
    if number and number.bare and not re.match(r"0\d", key):
        if said := amount(text, question.prompt):
            return compare(question, text, said, key)
    elif _CODE.search(folded(key)) or not tokens(key):
        return _as_code(question, text, key)
    grades = [_as_words(question, text, form) for form in dict.fromkeys(_forms(key))]
    # Alternatives side by side are no phrase, so there one of them gives the verdict.
    otherwise = kindest(grades[1:]) if " / " in key and grades[1:] else grades[0]
    return next((grade for grade in grades if grade.verdict is Verdict.CORRECT), otherwise)


def _forms(key: str) -> Iterator[str]:
    """Yield each way of giving a key: "(to) run / jog" may be "to run", "run" or "jog"."""
    yield key
    for option in re.split(r" / |, or ", key) if not re.search(r"\d", key) else [key]:
        yield option
        yield re.sub(r"[()]", "", option)
        yield (bare := _ASIDE.sub("", option).strip() or option)
        article, _, noun = bare.partition(" ")
        if noun and article in FOREIGN_ARTICLES:
            yield noun


def _as_words(question: Question, text: str, key: str) -> Grade:
    given = _by_rules(Pair(text, key, question.prompt), text)
    if given.verdict is Verdict.CORRECT and question.exact:
        for aspect in question.exact:
            mine, theirs = (re.findall(r"\w+", folded(each, [aspect])) for each in (text, key))
            loose = set(re.findall(r"\w+", folded(text)))
            if any(word not in mine and folded(word) in loose for word in theirs):
                notes = f"Check the {'capitals' if aspect == 'case' else 'accents'}."
                return Grade(text, Verdict.INCORRECT, notes=notes, reason=f"the {aspect} differ")
        if not set(tokens(key)) <= set(tokens(text)):
            return unsure(text, "the spelling differs, and here it counts")
    return given


def _by_rules(pair: Pair, text: str) -> Grade:
    rule = next(rule for rule in RULES if rule.applies(pair))
    if rule.reason.endswith("?"):
        return asks(text, rule.reason)
    return Grade(text, rule.verdict, reason=rule.reason)


def _as_code(question: Question, text: str, key: str) -> Grade:
    """Compare code, symbols or notation, in which every sign counts but spacing does not."""

    def squeezed(code: str) -> str:
        plain = folded(code, question.exact).replace('"', "'").replace("**", "^")
        return re.sub(r"(?<!\d) | (?!\d)", "", plain)

    bare = re.sub(
        r"(?i)^(i think |it('?s| is| prints| returns) |the answer is )+",
        "",
        folded(text, ["case", "accents"]),
    )
    if squeezed(key) in (squeezed(text), squeezed(bare), squeezed(bare.rstrip(".!"))):
        return right(text, "it is the same as the key")
    mine, theirs = (re.findall(r"-?\w+", folded(each)) for each in (bare, key))
    if theirs and not all(map(str.isdigit, (word.lstrip("-") for word in theirs))):
        loose = _by_rules(Pair(text, key, question.prompt), text)
        if loose.verdict is not Verdict.INCORRECT:
            return unsure(text, "its words agree in part, but not its signs")
    elif (theirs and mine == theirs) or (not theirs and mine):
        return unsure(text, "it is written with other signs")
    return wrong(text, "it is different")
