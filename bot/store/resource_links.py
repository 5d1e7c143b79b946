"""The links to the tutor on a learning platform's course pages, and that platform's people."""

from dataclasses import dataclass

from sqlalchemy import Connection, select, update

from bot.store import grade_queue
from bot.store.database import Database
from bot.store.schema import class_members, identities, resource_links
from bot.store.upserts import upsert

PLATFORM = "lti"
"""In an identity. Its workspace is a registration's id, and its user is the platform's `sub`."""


@dataclass(frozen=True)
class ResourceLink:
    """One place on a course's pages that opens the tutor, and where its grades go."""

    id: str
    class_id: str
    registration: str
    platform_id: str
    title: str = ""
    assignment: str | None = None
    is_picked: bool = False
    """Whether the link names its assignment itself, so that only the platform can change that."""
    line_item: str | None = None
    """The URL of its column in the platform's gradebook."""
    line_items: str | None = None
    """The URL at which the course's columns are listed and made."""

    @property
    def destination(self) -> str | None:
        return self.line_item or self.line_items


def write(connection: Connection, link: ResourceLink) -> None:
    """Store a link. If its grades now mean something else or go elsewhere, queue them all."""
    rows = connection.execute(select(resource_links).filter_by(id=link.id))
    old = next((ResourceLink(*row) for row in rows), None)
    upsert(connection, resource_links, [vars(link)])
    if old and old.assignment != link.assignment:
        grade_queue.drop_link(connection, link.id)
    if not old or (old.assignment, old.destination) != (link.assignment, link.destination):
        grade_queue.queue_links(connection, resource_links.c.id == link.id)


class ResourceLinks:
    """Reads links, and finds a class's people by the platform's ids."""

    def __init__(self, database: Database) -> None:
        self._rows, self._write = database.rows, database.write

    async def get(self, link: str) -> ResourceLink | None:
        rows = await self._rows(select(resource_links).filter_by(id=link))
        return ResourceLink(*rows[0]) if rows else None

    async def of_class(self, class_id: str) -> list[ResourceLink]:
        query = select(resource_links).filter_by(class_id=class_id)
        return [ResourceLink(*row) for row in await self._rows(query.order_by("title", "id"))]

    async def set_line_item(self, link: str, line_item: str | None) -> None:
        await self._write(update(resource_links).filter_by(id=link), {"line_item": line_item})

    async def learners(self, class_id: str, registration: str) -> dict[str, str]:
        """Return all who have been in a class, by their ids on its platform."""
        query = (
            select(identities.c.person, identities.c.learner)
            .filter_by(platform=PLATFORM, workspace=registration)
            .join(class_members, class_members.c.learner == identities.c.learner)
            .where(class_members.c.class_id == class_id)
        )
        return {row.person: row.learner for row in await self._rows(query)}
