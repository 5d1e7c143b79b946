"""Finds and rewrites the rows that a wrong clock has dated in the future."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, select, update

from bot.chat.events import Address
from bot.learner.cards import Card
from bot.learner.evidence import Entry
from bot.learner.profile import Learner
from bot.store import schema
from bot.store.channels import ROUND
from bot.store.codec import Codec
from bot.store.database import Database, StoreError
from bot.store.facts import FACT
from bot.store.records import CARD, ENTRY, LEARNER, address_of

PAGE = 500

RewindState = Callable[[str], tuple[str, datetime | None] | None]
"""Takes a stored state, and returns the new one and its timer, or None to leave it."""


@dataclass(frozen=True)
class RewoundRecord:
    """A learner, and those of their entries and cards that have changed."""

    learner: Learner
    version: int
    entries: Sequence[Entry]
    cards: Mapping[tuple[str, str], Card]


@dataclass(frozen=True)
class _LastTurn:
    latest: datetime


_LAST_TURN = Codec[_LastTurn](_LastTurn)


class Rewinding:
    """The only writer that changes an entry of a learner's log, and then only its date."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def learners_after(self, moment: datetime) -> dict[Address, datetime]:
        """Return an address of each learner whose last turn is after a moment, and its time."""
        learners, identities = schema.learners, schema.identities
        query = select(learners.c.id, learners.c.body).order_by(learners.c.id).limit(PAGE)
        found, after = {}, ""
        while page := await self._database.rows(query.where(learners.c.id > after)):
            after = page[-1].id
            times = {row.id: _LAST_TURN.load(row.body).latest for row in page}
            if late := [learner for learner, at in times.items() if at > moment]:
                theirs = select(identities).where(identities.c.learner.in_(late))
                for row in {r.learner: r for r in await self._database.rows(theirs)}.values():
                    found[address_of(row)] = times[row.learner]
        return found

    async def entry_order(self, learner: str) -> dict[str, int]:
        """Return the numbers that order a learner's entries of the same time, by id."""
        query = select(*schema.evidence.c["id", "seq"]).filter_by(learner=learner)
        return {row.id: row.seq for row in await self._database.rows(query)}

    async def save_learner(
        self, record: RewoundRecord, to: datetime, rewind_state: RewindState
    ) -> None:
        """Store a rewound record, and rewind the learner's other rows, in one transaction."""
        learner = record.learner
        save = update(schema.learners).filter_by(id=learner.id, version=record.version)
        row = {"body": LEARNER.dump(learner), "remind_at": learner.reminders.next_at}
        async with self._database.transaction() as connection:
            if not (await connection.execute(save, row | {"version": record.version + 1})).rowcount:
                raise StoreError("a learner was busy in a chat meanwhile; run this again")
            for entry in record.entries:
                redate = update(schema.evidence).filter_by(learner=learner.id, id=entry.id)
                await connection.execute(redate, {"at": entry.at, "body": ENTRY.dump(entry)})
            for (course, item), card in record.cards.items():
                save = update(schema.cards).filter_by(learner=learner.id, course=course, item=item)
                await connection.execute(save, {"due": card.scheduled, "body": CARD.dump(card)})
            await connection.run_sync(_rewind_facts, learner.id, to)
            await connection.run_sync(
                _rewind_states, schema.conversations.c.learner == learner.id, rewind_state
            )
            seen = update(schema.members).filter_by(learner=learner.id)
            await connection.execute(seen.where(schema.members.c.seen > to), {"seen": to})
            for table, is_later in (
                (schema.links, schema.links.c.expires > to),
                (schema.reminders, schema.reminders.c.due > to),
                (schema.spending, schema.spending.c.day > to.date()),
            ):
                await connection.execute(
                    delete(table).filter_by(learner=learner.id).where(is_later)
                )

    async def rewind_channels(self, to: datetime, rewind_state: RewindState) -> int:
        """Rewind every channel's timers, rounds and visits. Return how many channels changed."""
        rounds, members, conversations = schema.rounds, schema.members, schema.conversations
        waiting = conversations.c.learner.is_(None) & conversations.c.wake_at.is_not(None)
        async with self._database.transaction() as connection:
            changed = await connection.run_sync(_rewind_states, waiting, rewind_state)
            for row in await connection.execute(select(rounds).where(rounds.c.at > to)):
                values = {"at": to, "body": ROUND.dump(replace(ROUND.load(row.body), at=to))}
                await connection.execute(update(rounds).filter_by(id=row.id), values)
                changed.add(row.room)
            await connection.execute(update(members).where(members.c.seen > to), {"seen": to})
        return len(changed)


def _rewind_facts(connection: Connection, learner: str, to: datetime) -> None:
    facts = schema.facts
    for body in connection.scalars(select(facts.c.body).filter_by(learner=learner)):
        if (fact := FACT.load(body)).at > to:
            values = {"body": FACT.dump(replace(fact, at=to))}
            connection.execute(update(facts).filter_by(id=fact.id), values)


def _rewind_states(
    connection: Connection, which: ColumnElement[bool], rewind_state: RewindState
) -> set[str]:
    conversations, changed = schema.conversations, set()
    for row in connection.execute(select(conversations).where(which).with_for_update()):
        if rewound := rewind_state(row.state):
            values = {"state": rewound[0], "wake_at": rewound[1], "version": row.version + 1}
            connection.execute(update(conversations).filter_by(id=row.id), values)
            changed.add(row.id)
    return changed
