"""Detects an open question's answer key in text that a model reads or writes."""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from bot.chat.text import plain_words, stems
from bot.course.model import Format
from bot.course.question import Question
from bot.grading.number_parser import numbers_in, possible_values
from bot.grading.spelling import is_english

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_OPTION_CUE = r"(?:option|answer|choice|letter|pick|choose|select|tap|go with|it['’]?s|it is)"
_NGRAM_WORDS = 6
_COPIED_TOKENS = 3
_SMALL_NUMBERS = (0, 1, 2, 3)
_TOKEN = re.compile(r"\d+(?:\.\d+)?|\w+")
_LANGUAGES = ("es", "fr", "de", "it", "pt")
_SPELT = re.compile(r"\b[^\W\d](?:(?:-|, |\. ?| )[^\W\d]\b){3,}")
_APPROVAL = re.compile(
    r"(?i)\W*(?:yes|yep|exactly|correct|spot on|(?:that|you)\W\w+ (?:\w+ )?right)\b"
)
_ANNOUNCEMENT = re.compile(
    r"(?i:\bthe (?:final|correct|right) (?:answer|key|option) is:?) ['\"(]?(?:[-−\d]|[A-H]\b)"
)
_DENIED = re.compile(r"(?i)(?:\bnot|n't|\brule out|\beliminate|\bcross out) ([^.?!\n]+)")
# A number in words is a result only at the end of a clause: "are two things" states none.
_NUMBER = r"[-−]?(?:\d+(?:[.,/]\d+)?|[a-z]+(?:-[a-z]+)?(?= *(?:[^\w\s]|$|is )))"
_RESULT = re.compile(
    r"(?im)(?:[=≈→:]|'s|\b(?:is|are|be|equals?|gets?|gives?|leaves?|makes?|at|to|of|so))"
    rf"(?: (?:you|just|exactly|about|simply))* *({_NUMBER})(?! ?[-−+×*/÷,] ?\d| (?:of|step))"
    rf"|(?:^|[.!?] )({_NUMBER})[.!]?$|({_NUMBER}) is (?:the|your|right|correct)"
)
_VERDICT = re.compile(r"(?i)\b(?:answer is|correct|right one|is right|go with|fits|that's it)\b")


def leaks_answer(question: Question, text: str) -> bool:
    """Tell whether text reveals the key in any common spelling. Prefers false positives."""
    if question.kind is Format.FREE:
        return any(
            word_ngrams(key) & word_ngrams(text) for key in (question.answer, *question.rubric)
        )
    keys = (question.answer, *question.also)
    return any(_has_key(key, question, text) for key in keys) or _names_option(question, text)


def reply_leaks_answer(question: Question, reply: str, message: str = "") -> bool:
    """Tell whether a model's reply gives the key away, beyond what the learner already has.

    It may repeat the question's data, all of its options, and the learner's own `message`.
    """
    if question.kind.executed:  # Other code that would pass is found by running it.
        return plain_words(question.answer) in plain_words(reply)
    if question.kind is Format.FREE:
        return leaks_answer(question, _without_copies(reply, question.prompt, message))
    if _ANNOUNCEMENT.search(reply):  # Even a wrong one misleads, or rules an option out.
        return True
    if _APPROVAL.match(reply) and message and reply_leaks_answer(question, message):
        return True
    if question.options and _rules_out_the_rest(question, reply):
        return True
    if question.options and all(_has_words(reply, each) for each in question.options):
        return _endorses(question, reply)
    reply = _SPELT.sub(lambda letters: re.sub(r"\W", "", letters[0]), reply)
    reply = _without_copies(reply, question.prompt, message)
    if question.kind is Format.NUMBER and _has_foreign_number(question, reply):
        return True
    if question.kind is Format.NUMBER and _is_everyday_number(question):
        return any(leaks_answer(question, "".join(each)) for each in _RESULT.findall(reply))
    return leaks_answer(question, reply)


def remove_leaks(text: str, questions: Iterable[Question]) -> str:
    """Remove each sentence that reveals the answer to one of these questions. Lines are kept."""
    open_questions = list(questions)
    sentences = re.split(r"(?<=[.!?] )|(?<=\n)", text) if open_questions else [text]
    safe = (s for s in sentences if not any(leaks_answer(each, s) for each in open_questions))
    return "".join(safe).strip()


def _without_copies(reply: str, *sources: str) -> str:
    """Blank out each run of a few words or numbers that is also in one of the sources."""
    theirs = [_TOKEN.findall(source.casefold()) for source in sources]
    runs = {tuple(each[at : at + _COPIED_TOKENS]) for each in theirs for at in range(len(each))}
    tokens, letters = list(_TOKEN.finditer(reply)), list(reply)
    for at in range(len(tokens) - _COPIED_TOKENS + 1):
        run = tokens[at : at + _COPIED_TOKENS]
        if tuple(token[0].casefold() for token in run) in runs:
            letters[run[0].start() : run[-1].end()] = "¶" * (run[-1].end() - run[0].start())
    return re.sub("¶+", " … ", "".join(letters))


def _is_everyday_number(question: Question) -> bool:
    """Tell whether the key is a number that a reply has other reasons to use."""
    key = next(iter(possible_values(question.answer)), None)
    return key in _SMALL_NUMBERS or key in numbers_in(question.prompt)


def _has_foreign_number(question: Question, text: str) -> bool:
    """Tell whether a whole-number key is written out in another common language."""
    from num2words import num2words  # Slow to import, and only a model's replies need it.

    key = abs(next(iter(possible_values(question.answer)), 0))
    if key % 1 or not max(_SMALL_NUMBERS) < key < 10**6:
        return False
    spellings = (num2words(int(key), lang=language) for language in _LANGUAGES)
    return any(_has_words(text, each) and not is_english(each) for each in spellings)


def _rules_out_the_rest(question: Question, text: str) -> bool:
    denied = " ".join(_DENIED.findall(text.replace("’", "'")))
    return all(_has_words(denied, o) for o in question.options if o != question.answer)


def _has_words(text: str, words: str) -> bool:
    return (
        f" {plain_words(words)} " in f" {plain_words(text)} "
        if plain_words(words)
        else words in text
    )


def _endorses(question: Question, text: str) -> bool:
    """Tell whether a reply that goes through every option also singles out the key."""
    for sentence in re.split(r"(?<=[.!?;])\s+|\n", text):
        named = _has_words(sentence, question.answer) or _names_option(question, sentence)
        if named and _VERDICT.search(sentence) and not sentence.endswith("?"):
            return True
    return False


def _has_key(key: str, question: Question, text: str) -> bool:
    if values := possible_values(key):
        target = abs(values[0])
        # Leaving off the sign or the last decimal still gives it away.
        margin = max(question.tolerance, 0.05 if target >= 1 and target % 1 else 0) + 1e-9
        return any(
            abs(value - scale * target) <= scale * margin
            for value in numbers_in(text)
            for scale in ((1, 100) if 0 < target < 1 else (1,))
        )
    bare = re.sub(r"^(the|a|an) ", "", plain_words(key))
    if f" {bare} " in f" {plain_words(text)} " or (not bare and key in text):
        return True
    # A paraphrase still reveals the option if it has the words or numbers unique to it.
    others = " ".join(wrong.answer for wrong in question.wrong)
    words = stems(key) - stems(others) - stems(question.prompt)
    figures = set(numbers_in(key)) - set(numbers_in(f"{others} {question.prompt}"))
    return bool(words and words <= stems(text)) or bool(
        figures and figures <= set(numbers_in(text))
    )


def _names_option(question: Question, text: str) -> bool:
    if not question.options:
        return False
    index = question.options.index(question.answer)
    letter = ascii_uppercase[index]
    ordinal = _ORDINALS[index] + ("|last" if index == len(question.options) - 1 else "")
    # A lone A, or "it's a", is usually the article.
    lone = r"\bA(?! +[a-z])\b|\bA is\b" if letter == "A" else rf"\b{letter}\b"
    is_a_name = re.search(lone, " ".join((question.prompt, *question.options)))  # As in P(A or B).
    by_name = (
        rf"{_OPTION_CUE}(?: is)?\W{{1,3}}(?:{letter}|{index + 1})\b(?! +(?!is\b)[a-z])|\({letter}\)"
    )
    by_order = rf"\b(?:{ordinal}) (?:option|answer|choice|one|button)"
    return bool(
        (not is_a_name and re.search(lone, text))
        or re.search(f"{by_name}|{by_order}", text, re.IGNORECASE)
    )


def word_ngrams(text: str) -> set[tuple[str, ...]]:
    """Return each run of words that is long enough to show that one text copies another."""
    words = plain_words(text).split()
    return {tuple(words[i : i + _NGRAM_WORDS]) for i in range(len(words) - _NGRAM_WORDS + 1)}
