"""Recognises messages that are not answers, such as greetings and "I don't know"."""

import re
from enum import Enum, auto

from bot.chat.text import plain_words


class NonAnswer(Enum):
    """A kind of message that is not an answer."""

    DONT_KNOW = auto()
    LOST = auto()
    QUESTION = auto()
    GREETING = auto()
    PLEASANTRY = auto()
    EMPTY = auto()


_PHRASES = {
    NonAnswer.DONT_KNOW: r"(sorry )?(i )?(really )?((dont|do not) (know|remember)|dunno|idk|give up"
    r"|forgot|(have )?no (idea|clue)|(im |am )?not sure)( sorry)?",
    NonAnswer.LOST: r"(sorry )?((i )?(still |really )?(dont|do not) (get|understand|follow)"
    r"( (it|this|that|the question))?|(im|i am) (still |so )?(lost|confused|stuck)|huh"
    r"|what (do you|does (it|this|that)) mean)",
    NonAnswer.GREETING: r"(hi+|hello|hey+|hiya|yo|good (morning|afternoon|evening))"
    r"( there| tutor\w*)?",
    NonAnswer.PLEASANTRY: r"((thanks?( you)?( so much| a lot)?|thx|ty|cheers|ok(ay)?|cool|nice"
    r"|great|lol|(ha)+h?|hm+|um+|ugh|wow|oops|got it|i see|brb|one (sec|moment)|wait|hang on|sorry"
    r"|(good)?bye|see you|good night) ?)+",
}
_ASKS = re.compile(r"(why|how|what|whats|which|when|where|who|can|could|do|does|should|explain)\b")


def classify_non_answer(text: str) -> NonAnswer | None:
    """Return the kind of non-answer that the text is, or None if it could be an answer."""
    words = plain_words(text)
    if not words:
        return NonAnswer.EMPTY
    for kind, phrases in _PHRASES.items():
        if len(words) < 60 and re.fullmatch(phrases, words):
            return kind
    is_question = text.rstrip().endswith(("?", "？")) or words.startswith(
        ("why ", "explain ", "can you ")
    )
    return NonAnswer.QUESTION if is_question and _ASKS.search(words) else None
