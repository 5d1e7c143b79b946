"""Ranks excerpts against a question, by their words and their meaning. Pure, on any database.

The full-text index only lists the excerpts that have each index term. `docs/asking.md` says how
the weights and thresholds were set.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Self, TypeAlias

from bot.chat.text import plain_words
from bot.course.question import Question
from bot.grading.answer_leaks import leaks_answer, word_ngrams
from bot.understanding.excerpts import Excerpt, Kind, sentences
from bot.understanding.terms import Query, terms_in

if TYPE_CHECKING:  # NumPy is slow to import, and the first prompt does not need it.
    import numpy as np
    from numpy.typing import NDArray

CANDIDATES = 30
"""How many excerpts are read from the database for one question."""
FINALISTS = 10
"""How many of those are compared by meaning."""
MIN_RELEVANCE = 0.75
MIN_WORD_RELEVANCE = 0.65
"""The threshold when there is no embedder."""

VECTOR_TYPE = "<f2"
"""How an excerpt's vector is stored. Half precision moves a cosine by less than 0.001."""

_EXAMPLE_TERM = "@"
_OPTIONAL_WEIGHT = 0.5
_SHORT_TERMS = 4
_LEANS_ON_EARLIER_TEXT = re.compile(r"(?:They|That|These|Those|So|But|Then|Hence)\b")
_GIVES_A_REASON = re.compile(r"\bWhy\b|\bbecause\b")
_COUNTING = {"one"}
_STORIES = (Kind.ANALOGY, Kind.EXAMPLE)
_KIND_BONUS = {Kind.INTRODUCTION: 0.06, Kind.ANALOGY: -0.1, Kind.EXAMPLE: -0.05}

Postings: TypeAlias = Mapping[str, "NDArray[np.int64]"]
"""For each index term, the ids of the excerpts that have it."""


@dataclass(frozen=True)
class Search:
    """A question, and how rare each of its terms is in the learner's courses."""

    query: Query
    counts: Mapping[str, int]
    """How many excerpts have each term."""
    total: int
    on_screen: tuple[str, str] | None
    """The course and concept that the learner is looking at."""
    wants_example: bool
    names_other_subject: bool = False
    """Whether it has a technical word that is in no course."""

    @classmethod
    def of(
        cls,
        query: Query,
        postings: Postings,
        total: int,
        on_screen: tuple[str, str] | None,
        wants_example: bool,
    ) -> Self:
        counts = {term: len(postings[term]) for term in query.terms}
        return cls(query, counts, total, on_screen, wants_example)

    def weight(self, term: str) -> float:
        """Return BM25's inverse document frequency, halved for a term that is not required."""
        count = min(self.counts[term], self.total)
        rarity = math.log(1 + (self.total - count + 0.5) / (count + 0.5))
        return rarity if term in self.query.required else _OPTIONAL_WEIGHT * rarity


@dataclass(frozen=True)
class WordMatch:
    """How an excerpt's words meet a question's. Each share is weighted by rarity."""

    coverage: float
    """The share of the question that it has."""
    pairs: float
    """The share of the question's neighbouring terms that are neighbours in it too."""
    evidence: float
    """The weight of the shared terms, in units of a term that only one excerpt has."""
    unknown: float
    """The share of the question that is in no course at all."""
    in_heading: float
    in_first_sentence: float


@dataclass(frozen=True)
class Candidate:
    """An excerpt that might be quoted."""

    id: int
    course: str
    excerpt: Excerpt
    match: WordMatch
    on_screen: bool


def index_terms(excerpt: Excerpt) -> set[str]:
    """Return all that the full-text index lists an excerpt under."""
    counts, heading = Counter(terms_in(excerpt.text)), set(terms_in(excerpt.heading))
    stressed = {term for term, count in counts.items() if count > 1 or len(counts) <= _SHORT_TERMS}
    terms = {*counts, *heading, *map(_stressed, stressed | heading)}
    if excerpt.kind is Kind.EXAMPLE:
        terms.add(_EXAMPLE_TERM)
    if excerpt.concept and excerpt.kind is not Kind.CARD:
        terms.add(concept_term(excerpt.concept))
    return terms


def concept_term(concept: str) -> str:
    return f"@{concept}"


def lookup_terms(query: Query) -> list[str]:
    """Return the index terms whose postings `choose_candidates` needs."""
    return [*query.terms, *map(_stressed, query.terms), _EXAMPLE_TERM]


def parse_ids(ids: str) -> "NDArray[np.int64]":
    import numpy as np

    return np.fromstring(ids, dtype=np.int64, sep=",")


def choose_candidates(search: Search, postings: Postings) -> list[int]:
    """Return the ids of the excerpts most worth reading. Of equals, the earlier comes first."""
    import numpy as np

    query = search.query
    on_screen = postings[concept_term(search.on_screen[1])] if search.on_screen else parse_ids("")
    if not query.required:
        worked = set(postings[_EXAMPLE_TERM].tolist()) if search.wants_example else set()
        return sorted(on_screen.tolist(), key=lambda each: (each not in worked, each))[:CANDIDATES]
    weights = {term: search.weight(term) for term in query.terms}
    weights |= {_stressed(term): 0.3 * weight for term, weight in weights.items()}
    ids, places = np.unique(np.concatenate([postings[t] for t in weights]), return_inverse=True)
    if not len(ids):
        return []
    each_weight = np.repeat(list(weights.values()), [len(postings[term]) for term in weights])
    scores = np.bincount(places, each_weight).astype(np.float64)
    scores[np.isin(ids, on_screen)] *= 1.5
    if search.wants_example:
        scores[np.isin(ids, postings[_EXAMPLE_TERM])] *= 1.5
    return [int(each) for each in ids[np.argsort(-scores, kind="stable")[:CANDIDATES]]]


def finalists(
    search: Search,
    excerpts: Iterable[tuple[int, str, Excerpt]],
    withheld: Sequence[tuple[Question, Sequence[str]]],
) -> list[Candidate]:
    """Choose by words among excerpts, given with their ids and courses.

    Each withheld question comes with the paragraphs of notes that it was made from.
    """
    candidates = [
        Candidate(
            number,
            course,
            excerpt,
            _match_words(search, excerpt),
            excerpt.kind is not Kind.CARD and (course, excerpt.concept) == search.on_screen,
        )
        for number, course, excerpt in excerpts
    ]
    candidates.sort(key=lambda each: -_score(search, each, None))
    safe = (c for c in candidates if not any(_reveals(c.excerpt, *each) for each in withheld))
    return list(islice(safe, FINALISTS))


def similarities(question: "NDArray[np.float32]", stored: Sequence[bytes]) -> list[float]:
    """Return the cosine of a question's vector with each stored one."""
    import numpy as np

    return [float(np.frombuffer(vector, VECTOR_TYPE) @ question) for vector in stored]


def rank(
    search: Search, candidates: Sequence[Candidate], cosines: Sequence[float] | None, limit: int
) -> list[tuple[float, Candidate]]:
    """Return the best candidates with their scores, without any that is irrelevant or a repeat."""
    known: Sequence[float | None] = cosines or [None for _ in candidates]
    scored = [
        (_score(search, each, cosine), each)
        for each, cosine in zip(candidates, known, strict=True)
        if _is_relevant(search, each, cosine)
    ]
    chosen: list[tuple[float, Candidate]] = []
    quoted: set[str] = set()
    for score, each in sorted(scored, key=lambda pair: -pair[0]):
        if len(chosen) < limit and not quoted & (own := _sentence_keys(each.excerpt.text)):
            chosen.append((score, each))
            quoted |= own
    return chosen


def _match_words(search: Search, excerpt: Excerpt) -> WordMatch:
    query = search.query
    body, heading = terms_in(excerpt.text), terms_in(excerpt.heading)
    asked_pairs = list(pairwise(query.terms))
    pairs = {*pairwise(body), *pairwise(heading)}.intersection(asked_pairs)
    shared = {*body, *heading}.intersection(query.terms)
    if len(query.required) > 1:  # The p of "p-value" is not any p.
        paired = {term for pair in pairs for term in pair}
        shared = {t for t in shared if t in paired or not (len(t) == 1 and "a" <= t <= "z")}
    weights = {t: search.weight(t) for t in query.terms if t in query.required or t in shared}
    total = sum(weights.values())

    def share(terms: Iterable[str]) -> float:
        wanted = set(terms)
        return sum(weight for t, weight in weights.items() if t in wanted) / total if total else 0

    return WordMatch(
        coverage=share(shared),
        pairs=len(pairs) / max(1, len(asked_pairs)),
        evidence=min(3, share(shared) * total / math.log(search.total + 2)),
        unknown=share(term for term in weights if not search.counts[term]),
        in_heading=share(heading),
        in_first_sentence=share(terms_in("".join(sentences(excerpt.text)[:1]))),
    )


def _relevance(match: WordMatch, cosine: float | None) -> float:
    """Score how well an excerpt answers, given the cosine of their vectors if there is one."""
    if cosine is None:
        return match.coverage + 0.1 * match.pairs + 0.15 * match.evidence - 0.3 * match.unknown
    return cosine + 0.4 * match.coverage + 0.08 * (match.pairs + match.evidence)


def _score(search: Search, candidate: Candidate, cosine: float | None) -> float:
    """Return what candidates are ordered by: relevance, and what suits the learner best."""
    match, kind = candidate.match, candidate.excerpt.kind
    total = _KIND_BONUS.get(kind, 0)
    if search.wants_example and kind is Kind.EXAMPLE:
        total = 0.5
    if not search.query.required:
        return total
    if candidate.on_screen:
        total += 0.35 if search.query.refers_back else 0.2
    if _LEANS_ON_EARLIER_TEXT.match(candidate.excerpt.text):
        # A lesson usually says the same elsewhere, in words that stand alone. Notes may not.
        total -= 0.06 if kind is Kind.NOTES else 0.2
    if search.query.asks_why and _GIVES_A_REASON.search(candidate.excerpt.text):
        total += 0.15
    total += match.coverage * match.in_heading * (0.25 if kind is Kind.INTRODUCTION else 0.1)
    return total + 0.1 * match.in_first_sentence + _relevance(match, cosine)


def _is_relevant(search: Search, candidate: Candidate, cosine: float | None) -> bool:
    """Tell whether a candidate may be quoted at all."""
    if not search.query.required:
        return candidate.on_screen
    kind = candidate.excerpt.kind
    if search.names_other_subject and kind not in (Kind.NOTES, Kind.CARD):
        return False  # The lesson on variance is no answer to "the variance of a Poisson".
    needed = MIN_WORD_RELEVANCE if cosine is None else MIN_RELEVANCE
    if candidate.on_screen:
        needed -= 0.2 if search.query.refers_back else 0.1
    elif not candidate.match.in_heading and kind not in (Kind.NOTES, Kind.CARD):
        # A lesson is full of buses and gyms that it is not about, and words alone cannot tell.
        needed += 0.25 if cosine is None else 0.1 if kind in _STORIES else 0
    return _relevance(candidate.match, cosine) >= needed


def _reveals(excerpt: Excerpt, question: Question, sources: Sequence[str]) -> bool:
    """Tell whether an excerpt has a question's key or working, or is from one of its `sources`."""
    if excerpt.item == question.item or any(excerpt.text in source for source in sources):
        return True
    # A heading in notes is often the very term that a card asks for.
    shown = f"{excerpt.place}\n{excerpt.text}" if excerpt.kind is Kind.NOTES else excerpt.text
    working = word_ngrams(question.answer) | word_ngrams(question.solution)
    working -= word_ngrams(question.prompt)
    if leaks_answer(question, shown) or working & word_ngrams(excerpt.text):
        return True
    # "Square them and add" gives away the option "Square each one, then add".
    key = set(terms_in(question.answer)) - _COUNTING if question.options else set()
    return len(key) > 1 and any(key <= set(terms_in(each)) for each in sentences(excerpt.text))


def _stressed(term: str) -> str:
    """Return the index term for a term that is in the heading, repeated, or one of very few."""
    return f"!{term}"


def _sentence_keys(text: str) -> set[str]:
    return {key for sentence in sentences(text) if (key := plain_words(sentence))}
