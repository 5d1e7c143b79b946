"""Compares the words of an answer with the words of a key."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bot.grading.spelling import same_word
from bot.grading.tokens import Tokens, is_numeral, tokenise
from bot.grading.vocabulary import FILLER, STOP_WORDS, TITLES, are_antonyms

_LEADING = {"in", "on", "at", "to", "by", "from", "about", "around", "approximately", "during"}
_OPTIONS = re.compile(r"[^.?:]*\bor\b[^.?]*|:.*,.*", re.DOTALL)

_tokens = lru_cache(maxsize=64)(tokenise)


@dataclass(frozen=True)
class TextPair:
    """The learner's text, one form of the answer key, and the question's prompt."""

    text: str
    key_text: str
    prompt: str

    @cached_property
    def answer(self) -> Tokens:
        return _tokens(self.text)

    @cached_property
    def key(self) -> Tokens:
        return _tokens(self.key_text)

    @cached_property
    def core(self) -> Tokens:
        """The key without a leading preposition, unless the answer swaps "to" and "from"."""
        if len(self.key) > 1 and self.key[0] in _LEADING:
            conflicts = {"to", "from"} == {self.key[0], *self.answer[:1]}
            return self.key if conflicts else self.key[1:]
        return self.key

    @cached_property
    def in_prompt(self) -> frozenset[str]:
        words = _tokens(self.prompt)
        plurals = (f"{word}s" for word in words if len(word) > 2)
        return frozenset((*words, *plurals, *(w[:-1] for w in words if w[3:].endswith("s"))))

    @cached_property
    def ignorable(self) -> frozenset[str]:
        """Words an answer may add: filler, titles, and the prompt's words except its options."""
        offered = [set(_tokens(options)) for options in _OPTIONS.findall(self.prompt)]
        needed = {w for words in offered if words & set(self.core) - STOP_WORDS for w in words}
        needed |= {w for w in self.in_prompt if any(are_antonyms(w, own) for own in self.key)}
        # Asked which country South Sudan left, "South Sudan" is not a way to say "Sudan".
        words = _tokens(self.prompt)
        for n in range(len(words)):
            if words[n : n + len(self.core)] == self.core:
                needed |= {*words[:n][-1:], *words[n + len(self.core) :][:1]}
        if len(self.answer) <= len(self.core) + 1:
            needed |= set(filter(is_numeral, words)) - set(self.key)
        titles = TITLES if self.asks_who or not self.in_prompt & {"what", "which"} else {"mount"}
        article = {"a"} if " a " in self.prompt.lower() and "a" not in needed else set()
        return FILLER.union(titles, article, self.in_prompt - needed)

    @cached_property
    def key_index(self) -> int | None:
        """The index at which the whole key appears in the answer, or None."""
        size = len(self.core)
        starts = range(len(self.answer) - size + 1) if size else ()
        return next((n for n in starts if all(map(same_word, self.answer[n:], self.core))), None)

    @cached_property
    def extra(self) -> Tokens:
        """The answer's words that the key lacks."""
        if self.key_index is None:
            return _unmatched(self.answer, self.key)
        return self.answer[: self.key_index] + self.answer[self.key_index + len(self.core) :]

    @cached_property
    def missing(self) -> Tokens:
        """The key's words that the answer lacks."""
        return _unmatched(self.core, self.answer)

    @property
    def overlaps(self) -> bool:
        return bool(set(self.core) - set(self.missing) - STOP_WORDS) or self.key_index is not None

    @cached_property
    def capitals(self) -> frozenset[str]:
        """The answer's words that begin with a capital."""
        words = (word for word in re.findall(r"[\w'’]+", self.text) if word[0].isupper())
        return frozenset(token for word in words for token in _tokens(word))

    @property
    def key_is_list(self) -> bool:
        """Whether the key is a list of single words."""
        members = re.split(r"[,;&\n]|\band\b", self.key_text)
        return all(len(_tokens(member)) <= 1 for member in members)

    @property
    def asks_who(self) -> bool:
        return bool(self.in_prompt & {"who", "whom", "whose"})


def _unmatched(words: Tokens, others: Tokens) -> Tokens:
    rest, unmatched = list(others), []
    for word in words:
        match = word if word in rest else next((o for o in rest if _words_match(word, o)), None)
        if match is None:
            unmatched.append(word)
        else:
            rest.remove(match)
    return tuple(unmatched)


def _words_match(a: str, b: str) -> bool:
    return a[:1] == b[:1] and (same_word(a, b) or same_word(b, a))
