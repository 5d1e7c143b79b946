"""Answers a question by quoting the courses, cards and notes that a learner may study."""

import asyncio
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.course.question import Question
from bot.grading.spelling import is_english, is_rare_english
from bot.services import indexing
from bot.services.indexing import EXCERPT
from bot.services.unit_of_work import UnitOfWork
from bot.store.library import Edition
from bot.store.search_index import IndexState
from bot.understanding import passages
from bot.understanding.passages import Candidate, Postings, Search
from bot.understanding.terms import (
    corrected,
    other_number,
    parse_query,
    replace_word,
    terms_in,
    vocabulary_of,
)

MAX_QUESTION_CHARACTERS = 1000
MAX_COUNTED = 2000


@dataclass(frozen=True)
class Quote:
    """A few sentences that answer a question, and where they are from."""

    course: str
    course_title: str
    concept: str | None
    place: str
    text: str
    score: float
    """Higher is better. It compares only the quotes of one question."""
    item: str | None = None
    """The card that it is, if any."""

    @property
    def where(self) -> str:
        return " · ".join(dict.fromkeys(filter(None, (self.place, self.course_title))))


async def find_passages(
    work: UnitOfWork,
    question: str,
    *,
    limit: int = 3,
    withhold: Sequence[Question] = (),
    prefer: tuple[str, str] | None = None,
    examples: bool = False,
    within: Collection[str] | None = None,
) -> list[Quote]:
    """Return the best quotes, best first and not overlapping, or none if nothing fits.

    Nothing returned gives away the key or working of a question in `withhold`. `prefer` is the
    course and concept on the screen, which wins a vague question and alone answers one with no
    subject, such as "why?". `examples` favours worked examples. `within` names the only courses
    to search.

    It never waits for the embedder to load, and goes by words alone until then.
    """
    editions = await work.editions()
    if within is not None:
        editions = {key: editions[key] for key in within}
    if not (states := await indexing.index_words(work.deps, editions.values())):
        return []
    if prefer and prefer[0] not in editions:
        prefer = None
    question = question[:MAX_QUESTION_CHARACTERS]
    postings = await _postings(work, question, states, prefer)
    if (mended := await _without_typos(work, question, states, postings)) != question:
        question, postings = mended, await _postings(work, mended, states, prefer)
    total = sum(state.size for state in states)
    search = Search.of(parse_query(question), postings, total, prefer, examples)
    if absent := _absent_words(question, postings):
        rare = await asyncio.to_thread(any, map(is_rare_english, absent))
        search = replace(search, names_other_subject=rare)

    ids = passages.choose_candidates(search, postings)
    stored = {each.id: each for each in await work.store.search_index.read(ids, editions)}
    withheld = [(each, _sources(editions, each)) for each in withhold]

    def shortlist() -> list[Candidate]:
        read = ((each.id, each.course, EXCERPT.load(each.body)) for each in stored.values())
        return passages.finalists(search, read, withheld)

    if not stored or not (finalists := await asyncio.to_thread(shortlist)):
        return []
    similarities = None
    if await work.deps.embedder.ready():
        [asked] = await work.deps.embedder.embed([question])
        vectors = await indexing.embed(work.deps, [stored[each.id] for each in finalists])
        similarities = passages.similarities(asked, vectors)
    return [
        Quote(
            each.course,
            editions[each.course].course.title,
            each.excerpt.concept,
            each.excerpt.place,
            each.excerpt.text,
            score,
            each.excerpt.item,
        )
        for score, each in passages.rank(search, finalists, similarities, limit)
    ]


async def count_cards(
    work: UnitOfWork, words: str, decks: Collection[str]
) -> Counter[tuple[str, str]]:
    """Count the cards that have all of some words, by course and concept."""
    terms, editions = parse_query(words).required, await work.editions()
    if not terms or not await indexing.index_words(work.deps, [editions[key] for key in decks]):
        return Counter()
    found = await work.store.search_index.postings([(term, decks) for term in terms])
    ids = set.intersection(*(set(passages.parse_ids(each).tolist()) for each in found))
    stored = await work.store.search_index.read(sorted(ids)[:MAX_COUNTED], decks)
    read = [(each.course, EXCERPT.load(each.body)) for each in stored]
    cards = {(course, each.concept, each.item) for course, each in read if each.item}
    return Counter((course, concept) for course, concept, _ in cards if concept)


async def _postings(
    work: UnitOfWork, question: str, states: Sequence[IndexState], prefer: tuple[str, str] | None
) -> Postings:
    courses = [state.course for state in states]
    lookups = dict.fromkeys(passages.lookup_terms(parse_query(question)), courses)
    if prefer:
        lookups[passages.concept_term(prefer[1])] = [prefer[0]]
    found = await work.store.search_index.postings(list(lookups.items()))
    return dict(zip(lookups, map(passages.parse_ids, found), strict=True))


async def _without_typos(
    work: UnitOfWork, question: str, states: Sequence[IndexState], postings: Postings
) -> str:
    """Mend the words that no course has. A real word is left alone: "heat" is not "heap"."""
    if not (unknown := _absent_words(question, postings)):
        return question
    vocabularies = [await work.store.search_index.vocabulary(state) for state in states]

    def mend() -> str:
        mended, typos = question, []
        for word in unknown:
            if other := other_number(word, vocabularies):
                mended = replace_word(mended, word, other)
            elif not is_english(word):
                typos.append(word)
        return corrected(mended, typos, vocabularies) if typos else mended

    return await asyncio.to_thread(mend)


def _absent_words(question: str, postings: Postings) -> list[str]:
    absent = {term for term, ids in postings.items() if not len(ids)}
    return [word for word in vocabulary_of([question]) if absent.intersection(terms_in(word))]


def _sources(editions: Mapping[str, Edition], question: Question) -> list[str]:
    """Return the paragraphs of notes that a question's card was made from."""
    found = []
    for course in (edition.course for edition in editions.values()):
        if question.item in course.items and (source := course.items[question.item][1].passage):
            found.append(source)
            found += [each.text for each in course.passages if source in each.text]
    return found
