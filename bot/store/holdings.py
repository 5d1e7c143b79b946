"""Who holds which ids, and a course's pictures: what moving a record needs to know."""

from collections.abc import Collection, Sequence

from sqlalchemy import select

from bot.store.database import Database
from bot.store.schema import courses, evidence, facts, media

_AT_ONCE = 5000
_HELD = ((evidence, evidence.c.learner), (facts, facts.c.learner), (courses, courses.c.owner))


class Holdings:
    """Entries, memories and courses, whose ids are each unique on an installation."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    async def ids_of(self, learner: str) -> set[str]:
        """Return a learner's ids, with those of superseded memories and removed courses."""
        queries = (select(table.c.id).where(holder == learner) for table, holder in _HELD)
        return {name for query in queries for (name,) in await self._rows(query)}

    async def taken(self, ids: Sequence[str]) -> set[str]:
        """Return those of some ids that anyone holds."""
        queries = (
            select(table.c.id).where(table.c.id.in_(ids[start : start + _AT_ONCE]))
            for table, _ in _HELD
            for start in range(0, len(ids), _AT_ONCE)
        )
        return {name for query in queries for (name,) in await self._rows(query)}

    async def pictures(self, of_courses: Collection[str]) -> dict[str, bytes]:
        query = select(media.c.key, media.c.content).where(media.c.owner.in_(list(of_courses)))
        return {row.key: row.content for row in await self._rows(query)}
