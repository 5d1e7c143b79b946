"""Keeping an open question's key out of what a model reads and writes."""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from bot.chat.text import plain_words
from bot.course.model import Format
from bot.course.question import Question
from bot.grading.numbers import mentioned, readings
from bot.llm.guards import stems

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_POINTER = r"(?:option|answer|choice|letter|pick|choose|select|tap|go with|it['’]?s|it is)"
_COPIED = 6


def gives_away(question: Question, text: str) -> bool:
    """Tell whether text holds the key in any ordinary spelling. It errs towards yes."""
    if question.kind is Format.FREE:
        return any(_phrases(key) & _phrases(text) for key in (question.answer, *question.rubric))
    keys = (question.answer, *question.also)
    return any(_holds(key, question, text) for key in keys) or _points_at_key(question, text)


def without_keys(text: str, questions: Iterable[Question]) -> str:
    """Drop each sentence that would give one of these questions away."""
    secrets = list(questions)
    sentences = re.split(r"(?<=[.!?])\s+|\n+", text) if secrets else [text]
    return " ".join(s for s in sentences if not any(gives_away(each, s) for each in secrets))


def _holds(key: str, question: Question, text: str) -> bool:
    if values := readings(key):
        target = abs(values[0])
        # Leaving off the sign or the last decimal still gives it away.
        margin = max(question.tolerance, 0.05 if target >= 1 and target % 1 else 0) + 1e-9
        return any(
            abs(value - scale * target) <= scale * margin
            for value in mentioned(text)
            for scale in ((1, 100) if 0 < target < 1 else (1,))
        )
    bare = re.sub(r"^(the|a|an) ", "", plain_words(key))
    if f" {bare} " in f" {plain_words(text)} " or (not bare and key in text):
        return True
    # Reworded, an option is still known by the words or figures that only it has.
    others = " ".join(wrong.answer for wrong in question.wrong)
    words = stems(key) - stems(others) - stems(question.prompt)
    figures = set(mentioned(key)) - set(mentioned(f"{others} {question.prompt}"))
    return bool(words and words <= stems(text)) or bool(figures and figures <= set(mentioned(text)))


def _points_at_key(question: Question, text: str) -> bool:
    if not question.options:
        return False
    place = question.options.index(question.answer)
    letter = ascii_uppercase[place]
    ordinal = _ORDINALS[place] + ("|last" if place == len(question.options) - 1 else "")
    # A lone A, or "it's a", is usually the article.
    lone = r"\bA(?! +[a-z])\b|\bA is\b" if letter == "A" else rf"\b{letter}\b"
    named = (
        rf"{_POINTER}(?: is)?\W{{1,3}}(?:{letter}|{place + 1})\b(?! +(?!is\b)[a-z])|\({letter}\)"
    )
    placed = rf"\b(?:{ordinal}) (?:option|answer|choice|one|button)"
    return bool(re.search(lone, text) or re.search(f"{named}|{placed}", text, re.IGNORECASE))


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = plain_words(text).split()
    return {tuple(words[i : i + _COPIED]) for i in range(len(words) - _COPIED + 1)}
