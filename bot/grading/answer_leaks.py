"""Detects an open question's answer key in text that a model reads or writes."""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from bot.chat.text import plain_words
from bot.course.model import Format
from bot.course.question import Question
from bot.grading.number_parser import numbers_in, possible_values
from bot.llm.guards import stems

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_OPTION_CUE = r"(?:option|answer|choice|letter|pick|choose|select|tap|go with|it['’]?s|it is)"
_NGRAM_WORDS = 6


def leaks_answer(question: Question, text: str) -> bool:
    """Tell whether text reveals the key in any common spelling. Prefers false positives."""
    if question.kind is Format.FREE:
        return any(_ngrams(key) & _ngrams(text) for key in (question.answer, *question.rubric))
    keys = (question.answer, *question.also)
    return any(_has_key(key, question, text) for key in keys) or _names_option(question, text)


def remove_leaks(text: str, questions: Iterable[Question]) -> str:
    """Remove each sentence that reveals the answer to one of these questions."""
    open_questions = list(questions)
    sentences = re.split(r"(?<=[.!?])\s+|\n+", text) if open_questions else [text]
    safe = (s for s in sentences if not any(leaks_answer(each, s) for each in open_questions))
    return " ".join(safe)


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
    by_name = (
        rf"{_OPTION_CUE}(?: is)?\W{{1,3}}(?:{letter}|{index + 1})\b(?! +(?!is\b)[a-z])|\({letter}\)"
    )
    by_order = rf"\b(?:{ordinal}) (?:option|answer|choice|one|button)"
    return bool(re.search(lone, text) or re.search(f"{by_name}|{by_order}", text, re.IGNORECASE))


def _ngrams(text: str) -> set[tuple[str, ...]]:
    words = plain_words(text).split()
    return {tuple(words[i : i + _NGRAM_WORDS]) for i in range(len(words) - _NGRAM_WORDS + 1)}
