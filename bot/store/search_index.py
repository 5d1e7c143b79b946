"""The excerpts of courses, and the database's full-text index over them.

All of it is derived from the courses, so it is written outside a turn's commit and can be rebuilt.
Terms are stemmed before they arrive here, which makes SQLite and PostgreSQL match alike. Each is
indexed as a token that is particular to its course, so a search never walks past other people's
excerpts, and no user's text is ever read as a full-text query.
"""

import json
from collections.abc import AsyncIterator, Collection, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hashlib import sha256
from zlib import crc32

from cachetools import LRUCache
from sqlalchemy import bindparam, delete, false, func, or_, select, text, true, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.schema import courses, excerpts, indexed_courses
from bot.store.upserts import upsert

MAX_CACHED_WORDS = 200_000
FULL_TEXT_INDEX = "excerpt_tokens"
"""An FTS5 table on SQLite and a GIN index on PostgreSQL. Only its migration describes it."""

_POSTINGS = {
    "sqlite": text(
        "SELECT (SELECT group_concat(rowid) FROM excerpt_tokens"
        " WHERE excerpt_tokens MATCH asked.value) FROM json_each(:queries) AS asked"
        " ORDER BY asked.key"
    ),
    "postgresql": text(
        "SELECT (SELECT string_agg(CAST(id AS text), ',') FROM excerpts"
        " WHERE array_to_tsvector(string_to_array(tokens, ' ')) @@ CAST(asked.value AS tsquery))"
        " FROM json_array_elements_text(CAST(CAST(:queries AS text) AS json))"
        " WITH ORDINALITY AS asked (value, key) ORDER BY asked.key"
    ),
}
_OR = {"sqlite": " OR ", "postgresql": " | "}
_STORED = select(*excerpts.c["id", "course", "key", "body", "vector"])
_BY_ID = _STORED.where(excerpts.c.id.in_(bindparam("ids", expanding=True)))
_STATES = select(*indexed_courses.c["course", "version", "method", "size"]).where(
    indexed_courses.c.course.in_(bindparam("ids", expanding=True))
)
# RETURNING makes one statement of many rows. FTS5 writes a segment for each statement.
_ADD = insert(excerpts).on_conflict_do_nothing().returning(excerpts.c.id)
_SAVE_VECTOR = update(excerpts).where(
    excerpts.c.course == bindparam("of"), excerpts.c.key == bindparam("which")
)


class SupersededError(Exception):
    """The version being indexed is not the course's current one, or the course is removed."""


@dataclass(frozen=True)
class NewExcerpt:
    """An excerpt that is ready to be stored."""

    key: str
    """A hash of its content, so that an edit leaves the course's other excerpts alone."""
    body: str
    tokens: str
    embed_ahead: bool
    """Whether to embed it before a question needs it."""


@dataclass(frozen=True)
class StoredExcerpt:
    """An excerpt as it is read back."""

    id: int
    course: str
    key: str
    body: str
    vector: bytes | None


@dataclass(frozen=True)
class IndexState:
    """Which version of a course has all of its words indexed, how, and in how many excerpts."""

    course: str
    version: str
    method: str
    size: int


def tokens_for(course: str, terms: Iterable[str]) -> list[str]:
    """Return the full-text tokens that stand for these terms in one course."""
    prefix = sha256(course.encode()).hexdigest()[:10]
    return [f"{prefix}{crc32(term.encode(errors='replace')):08x}" for term in terms]


class SearchIndex:
    """Reads and writes the index. A write for a version that is not current is refused."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._vocabularies = LRUCache[IndexState, list[str]](
            MAX_CACHED_WORDS, lambda words: min(len(words) + 1, MAX_CACHED_WORDS)
        )

    async def states(self, course_ids: Collection[str]) -> dict[str, IndexState]:
        rows = await self._database.rows(_STATES, {"ids": list(course_ids)})
        return {row.course: IndexState(*row) for row in rows}

    async def postings(self, lookups: Sequence[tuple[str, Collection[str]]]) -> list[str]:
        """For each term and its courses, return the ids of the excerpts with it, as "1,5,9"."""
        dialect = self._database.dialect
        queries = [
            _OR[dialect].join(tokens_for(course, [term])[0] for course in course_ids)
            for term, course_ids in lookups
        ]
        rows = await self._database.rows(_POSTINGS[dialect], {"queries": json.dumps(queries)})
        return [ids or "" for (ids,) in rows]

    async def read(self, ids: Sequence[int], course_ids: Collection[str]) -> list[StoredExcerpt]:
        """Return these excerpts in the order given, leaving out any of another course."""
        rows = {row.id: row for row in await self._database.rows(_BY_ID, {"ids": list(ids)})}
        return [StoredExcerpt(*rows[i]) for i in ids if i in rows and rows[i].course in course_ids]

    async def vocabulary(self, state: IndexState) -> list[str]:
        """Return the words of a course that a typo might have been meant for, in order."""
        if (words := self._vocabularies.get(state)) is None:
            query = select(indexed_courses.c.vocabulary).filter_by(course=state.course)
            words = [word for (row,) in await self._database.rows(query) for word in row.split()]
            self._vocabularies[state] = words
        return words

    async def keys(self, course: str) -> set[str]:
        query = select(func.aggregate_strings(excerpts.c.key, " ")).filter_by(course=course)
        [(keys,)] = await self._database.rows(query)
        return set((keys or "").split())

    async def add(self, course: str, version: str, new: Sequence[NewExcerpt]) -> None:
        async with self._while_current(course, version) as connection:
            await connection.execute(_ADD, [{"course": course, **vars(each)} for each in new])

    async def remove(self, course: str, version: str, keys: Sequence[str]) -> None:
        async with self._while_current(course, version) as connection:
            theirs = delete(excerpts).filter_by(course=course)
            await connection.execute(theirs.where(excerpts.c.key.in_(keys)))

    async def mark_indexed(self, state: IndexState, vocabulary: Iterable[str]) -> None:
        row = {**vars(state), "vocabulary": " ".join(vocabulary), "embedded": False}
        async with self._while_current(state.course, state.version) as connection:
            await connection.run_sync(upsert, indexed_courses, [row])

    async def unembedded(self, course: str) -> list[int]:
        """Return the ids of a course's excerpts that should be embedded ahead, and are not yet."""
        query = select(excerpts.c.id).filter_by(course=course, embed_ahead=True, vector=None)
        return [row.id for row in await self._database.rows(query)]

    async def save_vectors(self, vectors: Mapping[tuple[str, str], bytes]) -> None:
        """Store vectors by course and key. One whose excerpt has gone meanwhile is dropped."""
        rows = [{"of": c, "which": key, "vector": v} for (c, key), v in sorted(vectors.items())]
        async with self._database.transaction() as connection:
            await connection.execute(_SAVE_VECTOR, rows)

    async def mark_embedded(self, course: str, version: str) -> None:
        done = update(indexed_courses).filter_by(course=course, version=version)
        await self._database.write(done, {"embedded": True})

    async def outdated(self, method: str, *, vectors: bool) -> list[tuple[str, str]]:
        """Return the id and version of each course that lacks words, or if asked, vectors."""
        state = indexed_courses.c
        behind = or_(
            state.course.is_(None),
            state.version != courses.c.version,
            state.method != method,
            state.embedded == false() if vectors else false(),
        )
        query = select(courses.c.id, courses.c.version).outerjoin(indexed_courses)
        rows = await self._database.rows(query.where(courses.c.listed == true(), behind))
        return [(row.id, row.version) for row in rows]

    @asynccontextmanager
    async def _while_current(self, course: str, version: str) -> AsyncIterator[AsyncConnection]:
        """Lock the course's row, so that nothing is written after its removal or erasure."""
        current = select(courses.c.id).filter_by(id=course, version=version, listed=True)
        async with self._database.transaction() as connection:
            if not await connection.scalar(current.with_for_update(key_share=True)):
                raise SupersededError(course)
            yield connection
