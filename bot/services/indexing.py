"""Keeps the search index up to date with the courses.

An import indexes notes at once, and a background job sees to everything else. A question indexes
whatever is still missing, so its answer never depends on how far the others have got.
"""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from hashlib import sha256

from bot.course.model import Course
from bot.embedding.embedder import Embedder
from bot.services.unit_of_work import Dependencies
from bot.store.codec import Codec
from bot.store.database import LOW_PRIORITY, ConflictError, RejectedError
from bot.store.library import CourseRemovedError, Edition
from bot.store.search_index import (
    IndexState,
    NewExcerpt,
    StoredExcerpt,
    SupersededError,
    tokens_for,
)
from bot.understanding.excerpts import Excerpt, Kind, excerpts_of
from bot.understanding.passages import VECTOR_TYPE, index_terms
from bot.understanding.terms import vocabulary_of

log = logging.getLogger(__name__)

METHOD = f"2 {Embedder.model_id}"
"""Raise the number when excerpts or terms are made differently. Every course is then reindexed."""
EXCERPT = Codec[Excerpt](Excerpt)
WORDS_BATCH, VECTORS_BATCH = 200, 32
EMBEDDER_WAIT_SECONDS = 10
MAX_IMPORT_SECONDS = 300
"""An import waits at most this long for vectors. The background job makes the rest."""


@dataclass(frozen=True)
class Progress:
    """How much of the indexing is done."""

    done: int
    total: int


async def index_in_batches(deps: Dependencies, edition: Edition) -> AsyncIterator[Progress]:
    """Index a course that has been committed, yielding after each batch. It can be run twice."""
    deadline = time.monotonic() + MAX_IMPORT_SECONDS
    yield Progress(0, 1)
    await deps.embedder.ready()  # It can load while the words are indexed.
    if await index_words(deps, [edition]) and await deps.embedder.ready(EMBEDDER_WAIT_SECONDS):
        async with aclosing(_embed_ahead(deps, edition)) as steps:
            async for progress in steps:
                yield progress
                if time.monotonic() > deadline:
                    return


async def catch_up(deps: Dependencies) -> None:
    """Index every course that is behind. This is the background job."""
    token = LOW_PRIORITY.set(True)
    try:
        vectors = await deps.embedder.ready()
        for course, version in await deps.store.search_index.outdated(METHOD, vectors=vectors):
            try:
                edition = await deps.store.library.edition(course, version)
                await index_words(deps, [edition])
                if vectors:
                    # An import may be at work on the same course, from the other end.
                    async for _ in _embed_ahead(deps, edition, backwards=True):
                        pass
            except CourseRemovedError:
                continue
            except (ValueError, RejectedError) as error:  # One must not hold up the others.
                log.warning("Course %s cannot be indexed: %s", course, type(error).__name__)
    finally:
        LOW_PRIORITY.reset(token)


async def index_words(deps: Dependencies, editions: Collection[Edition]) -> list[IndexState]:
    """Index the words of any of these that need it. Leave out one that is no longer current."""
    known = await deps.store.search_index.states([edition.id for edition in editions])
    states = []
    for edition in editions:
        state = known.get(edition.id)
        if state and (state.version, state.method) == (edition.version, METHOD):
            states.append(state)
        else:
            with suppress(SupersededError):
                states.append(await _reindex(deps, edition))
    return states


async def embed(deps: Dependencies, stored: Sequence[StoredExcerpt]) -> list[bytes]:
    """Return each excerpt's vector, making and storing those that are missing."""
    made: dict[tuple[str, str], bytes] = {}
    if missing := [each for each in stored if each.vector is None]:
        rows = await deps.embedder.embed([EXCERPT.load(e.body).embedded_text for e in missing])
        for each, row in zip(missing, rows, strict=True):
            made[each.course, each.key] = row.astype(VECTOR_TYPE).tobytes()
        with suppress(ConflictError):  # It lost a deadlock with the course's removal.
            await deps.store.search_index.save_vectors(made)
    return [each.vector or made[each.course, each.key] for each in stored]


async def _reindex(deps: Dependencies, edition: Edition) -> IndexState:
    index = deps.store.search_index
    wanted, vocabulary = await asyncio.to_thread(_cut_up, edition.course)
    present = await index.keys(edition.id)
    gone, new = list(present - wanted.keys()), [key for key in wanted if key not in present]
    for start in range(0, len(gone), WORDS_BATCH):
        await index.remove(edition.id, edition.version, gone[start : start + WORDS_BATCH])
    for start in range(0, len(new), WORDS_BATCH):
        batch = {key: wanted[key] for key in new[start : start + WORDS_BATCH]}
        rows = await asyncio.to_thread(_prepare, edition.id, batch)
        await index.add(edition.id, edition.version, rows)
    state = IndexState(edition.id, edition.version, METHOD, len(wanted))
    await index.mark_indexed(state, vocabulary)
    return state


async def _embed_ahead(
    deps: Dependencies, edition: Edition, *, backwards: bool = False
) -> AsyncGenerator[Progress, None]:
    index = deps.store.search_index
    ids = sorted(await index.unembedded(edition.id), reverse=backwards)
    for start in range(0, len(ids), VECTORS_BATCH):
        batch = ids[start : start + VECTORS_BATCH]
        await embed(deps, await index.read(batch, [edition.id]))
        yield Progress(start + len(batch), len(ids))
    await index.mark_embedded(edition.id, edition.version)


def _cut_up(course: Course) -> tuple[dict[str, Excerpt], list[str]]:
    """Return a course's excerpts by key, and its vocabulary."""
    excerpts = {
        sha256(ascii((METHOD, *vars(excerpt).values())).encode()).hexdigest()[:20]: excerpt
        for excerpt in excerpts_of(course)
    }
    return excerpts, sorted(vocabulary_of(each.embedded_text for each in excerpts.values()))


def _prepare(course: str, excerpts: dict[str, Excerpt]) -> list[NewExcerpt]:
    return [
        NewExcerpt(
            key,
            EXCERPT.dump(excerpt),
            " ".join(tokens_for(course, sorted(index_terms(excerpt)))),
            # A deck can have 50,000 cards, and a few short ones are quick to embed when asked for.
            embed_ahead=excerpt.kind is not Kind.CARD,
        )
        for key, excerpt in excerpts.items()
    ]
