"""An answer lined up against a key: what they share, and what each has alone."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bot.grading.spelling import same_word
from bot.grading.tokens import Tokens, is_numeral, tokens
from bot.grading.vocabulary import FRAMING, LINKS, TITLES, opposed

_LEADING = {"in", "on", "at", "to", "by", "from", "about", "around", "approximately", "during"}
_OPTIONS = re.compile(r"[^.?:]*\bor\b[^.?]*|:.*,.*", re.DOTALL)

_tokens = lru_cache(maxsize=64)(tokens)


@dataclass(frozen=True)
class Pair:
    """What was typed, one way of writing the key, and the question."""

    text: str
    written: str
    prompt: str

    @cached_property
    def said(self) -> Tokens:
        return _tokens(self.text)

    @cached_property
    def key(self) -> Tokens:
        return _tokens(self.written)

    @cached_property
    def core(self) -> Tokens:
        """The key without an opening "in" or "to", unless the answer has another in its place."""
        if len(self.key) > 1 and self.key[0] in _LEADING:
            rival = {"to", "from"} == {self.key[0], *self.said[:1]}
            return self.key if rival else self.key[1:]
        return self.key

    @cached_property
    def asked(self) -> frozenset[str]:
        words = _tokens(self.prompt)
        plurals = (f"{word}s" for word in words if len(word) > 2)
        return frozenset((*words, *plurals, *(w[:-1] for w in words if w[3:].endswith("s"))))

    @cached_property
    def free(self) -> frozenset[str]:
        """Words that add nothing: small talk, titles, and the question's own, bar its options."""
        offered = [set(_tokens(options)) for options in _OPTIONS.findall(self.prompt)]
        rivals = {word for words in offered if words & set(self.core) - LINKS for word in words}
        rivals |= {word for word in self.asked if any(opposed(word, own) for own in self.key)}
        # Asked which country South Sudan left, "South Sudan" is not a way to say "Sudan".
        words = _tokens(self.prompt)
        for n in range(len(words)):
            if words[n : n + len(self.core)] == self.core:
                rivals |= {*words[:n][-1:], *words[n + len(self.core) :][:1]}
        if len(self.said) <= len(self.core) + 1:
            rivals |= set(filter(is_numeral, words)) - set(self.key)
        titles = TITLES if self.asks_who or not self.asked & {"what", "which"} else {"mount"}
        article = {"a"} if " a " in self.prompt.lower() and "a" not in rivals else set()
        return FRAMING.union(titles, article, self.asked - rivals)

    @cached_property
    def place(self) -> int | None:
        """Where the whole key stands in the answer."""
        size = len(self.core)
        starts = range(len(self.said) - size + 1) if size else ()
        return next((n for n in starts if all(map(same_word, self.said[n:], self.core))), None)

    @cached_property
    def extra(self) -> Tokens:
        """The answer's words that the key lacks."""
        if self.place is None:
            return _lacking(self.said, self.key)
        return self.said[: self.place] + self.said[self.place + len(self.core) :]

    @cached_property
    def missing(self) -> Tokens:
        """The key's words that the answer lacks."""
        return _lacking(self.core, self.said)

    @property
    def shares(self) -> bool:
        return bool(set(self.core) - set(self.missing) - LINKS) or self.place is not None

    @cached_property
    def capitals(self) -> frozenset[str]:
        """The answer's words that begin with a capital."""
        words = (word for word in re.findall(r"[\w'’]+", self.text) if word[0].isupper())
        return frozenset(token for word in words for token in _tokens(word))

    @property
    def single_members(self) -> bool:
        """Whether the key is a list of single words."""
        members = re.split(r"[,;&\n]|\band\b", self.written)
        return all(len(_tokens(member)) <= 1 for member in members)

    @property
    def asks_who(self) -> bool:
        return bool(self.asked & {"who", "whom", "whose"})


def _lacking(words: Tokens, others: Tokens) -> Tokens:
    left, lacking = list(others), []
    for word in words:
        twin = word if word in left else next((o for o in left if _either_way(word, o)), None)
        if twin is None:
            lacking.append(word)
        else:
            left.remove(twin)
    return tuple(lacking)


def _either_way(a: str, b: str) -> bool:
    return a[:1] == b[:1] and (same_word(a, b) or same_word(b, a))
