"""Link codes, which join two accounts, and the merging of their learners."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Table, delete, exists, false, insert, select, update

from bot.chat.events import Address
from bot.learner.profile import Learner
from bot.store import library, schema
from bot.store.database import ConflictError, Database
from bot.store.records import ADDRESS, LEARNER


@dataclass(frozen=True)
class LinkCode:
    """A link code, and the DM in which it was requested."""

    code: str
    expires: datetime
    asked_in: Address


@dataclass(frozen=True)
class LinkCodeOwner:
    """The learner who requested a code, as loaded when it was looked up."""

    link_code: LinkCode
    learner: Learner
    version: int


class Links:
    """Looks up link codes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find_owner(self, code: str, now: datetime) -> LinkCodeOwner | None:
        links, learners = schema.links, schema.learners
        query = (
            select(links.c.expires, links.c.asked_in, learners.c.body, learners.c.version)
            .select_from(links.join(learners))
            .where(links.c.code == code, links.c.expires > now)
        )
        for row in await self._database.rows(query):
            link_code = LinkCode(code, row.expires, ADDRESS.load(row.asked_in))
            return LinkCodeOwner(link_code, LEARNER.load(row.body), row.version)
        return None


def save_code(connection: Connection, learner: str, link_code: LinkCode) -> None:
    """Store a code in place of any that the learner had."""
    connection.execute(delete(schema.links).filter_by(learner=learner))
    row = {"code": link_code.code, "learner": learner, "expires": link_code.expires}
    connection.execute(insert(schema.links), row | {"asked_in": ADDRESS.dump(link_code.asked_in)})


def merge_learners(connection: Connection, learner: str, owner: LinkCodeOwner) -> None:
    """Move all rows of a code's owner to `learner`, then delete the owner and the code."""
    other, facts = owner.learner.id, schema.facts
    unchanged = update(schema.learners).filter_by(id=other, version=owner.version)
    if connection.execute(unchanged.values(version=owner.version + 1)).rowcount != 1:
        raise ConflictError("the other learner has changed")

    for table in (
        schema.identities,
        schema.conversations,
        schema.evidence,
        schema.outbox,
        schema.remarks,
        schema.web_tokens,
        schema.rosters,
        schema.class_answers,
        schema.rechecks,
    ):
        connection.execute(update(table).filter_by(learner=other).values(learner=learner))
    for table in (
        schema.cards,
        schema.members,
        schema.votes,
        schema.flags,
        schema.question_flags,
        schema.class_members,
        schema.assignment_terms,
        schema.assignment_notices,
        schema.results,
        schema.grades,
        schema.reminders,
    ):
        _move_rows(connection, table, "learner", other, learner)
    set_by = update(schema.assignments).filter_by(set_by=other)
    connection.execute(set_by.values(set_by=learner))
    edited = update(schema.course_drafts).filter_by(editor=other)
    connection.execute(edited.values(editor=learner))
    _move_rows(connection, schema.media, "owner", other, learner)
    connection.execute(delete(schema.media).filter_by(owner=other))
    library.transfer_courses(connection, other, learner)

    # Mem0's copies are deleted with the other learner, so queue the facts to be copied again.
    moved = update(facts).filter_by(learner=other).values(learner=learner, queued=True)
    connection.execute(moved)
    newer = facts.alias()
    outdated = exists().where(
        newer.c.learner == learner, newer.c.slot == facts.c.slot, newer.c.seq > facts.c.seq
    )
    current = (facts.c.learner == learner, facts.c.superseded == false())
    connection.execute(update(facts).where(*current, outdated).values(superseded=True, queued=True))
    connection.execute(delete(schema.learners).filter_by(id=other))


def _move_rows(
    connection: Connection, table: Table, owner: str, old_owner: str, new_owner: str
) -> None:
    """Change the owner of rows, skipping those that the new owner already has."""
    existing = table.alias()
    same = [existing.c[key.name] == key for key in table.primary_key if key.name != owner]
    duplicate = exists().where(existing.c[owner] == new_owner, *same)
    connection.execute(
        update(table).where(table.c[owner] == old_owner, ~duplicate).values({owner: new_owner})
    )
