"""The unpublished edits to courses."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from bot.store.database import ConflictError, Database
from bot.store.schema import course_drafts


@dataclass(frozen=True)
class StoredDraft:
    """A draft as JSON, the edition that it began from, and who saved it last."""

    course: str
    revision: int
    """0 until it is first saved."""
    base: str
    editor: str | None
    body: str | None
    """None deletes it."""


def write(connection: Connection, draft: StoredDraft) -> None:
    """Save or delete a draft, or raise `ConflictError` if it has changed since it was read."""
    row, read = (
        vars(draft) | {"revision": draft.revision + 1},
        {"course": draft.course, "revision": draft.revision},
    )
    if not draft.revision:
        if draft.body is not None:
            connection.execute(insert(course_drafts), row)
        return
    change = delete(course_drafts) if draft.body is None else update(course_drafts).values(row)
    if connection.execute(change.filter_by(**read)).rowcount != 1:
        raise ConflictError("the draft has changed since it was read")


class CourseDrafts:
    """Reads drafts."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    async def find(self, course: str) -> StoredDraft | None:
        rows = await self._rows(select(course_drafts).filter_by(course=course))
        return StoredDraft(**rows[0]._asdict()) if rows else None
