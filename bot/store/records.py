"""Reads a learner's record: their profile, evidence log and cards."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import Row, bindparam, false, func, select, true

from bot.chat.events import Address
from bot.learner.cards import Card
from bot.learner.evidence import Entry, ImportedReviews, Suspension
from bot.learner.profile import Learner
from bot.store.codec import Codec
from bot.store.corrections import scopes_of
from bot.store.database import Database
from bot.store.library import AVAILABLE_COURSE_IDS
from bot.store.schema import cards, conversations, evidence, identities, learners, voids

LEARNER = Codec[Learner](Learner)
ADDRESS = Codec[Address](Address)
ENTRY = Codec[Entry](Entry)
CARD = Codec[Card](Card)

_LOAD = (
    select(learners.c.body, learners.c.version, conversations.c.state, conversations.c.version)
    .select_from(identities.join(learners))
    .outerjoin(conversations, conversations.c.id == bindparam("conversation"))
    .where(*(identities.c[name] == bindparam(name) for name in ("platform", "workspace", "person")))
)
_CARD = select(cards.c.body).where(
    *(cards.c[name] == bindparam(name) for name in ("learner", "course", "item"))
)
# Appending an empty string makes SQLite use the due-date index instead of scanning each course.
_course = cards.c.course + ""
_scheduled = (
    (cards.c.learner == bindparam("learner"))
    & (cards.c.retired == false())
    & cards.c.due.is_not(None)
    & _course.in_(AVAILABLE_COURSE_IDS)
)
_due = _scheduled & (cards.c.due <= bindparam("today"))


@dataclass(frozen=True)
class ConversationSnapshot:
    """A learner and a conversation's state as loaded. A commit fails if either version changed."""

    learner: Learner | None = None
    learner_version: int = 0
    state: str | None = None
    conversation_version: int = 0


def identity_of(address: Address) -> dict[str, str | None]:
    return {"platform": address.platform, "workspace": address.workspace, "person": address.user}


def address_of(identity: Row[*tuple[Any, ...]]) -> Address:
    """Return the DM of a row of `identities`."""
    return Address(identity.platform, identity.workspace, identity.person)


def item_of(entry: Entry) -> str | None:
    """Return the value of an entry's `item` column."""
    return entry.item if isinstance(entry, ImportedReviews | Suspension) else None


def _decode_entries(bodies: list[str]) -> list[Entry]:
    return [ENTRY.load(body) for body in bodies]


class Records:
    """Queries on one learner's record, and the search for timers that are due."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    async def load(self, address: Address) -> ConversationSnapshot:
        """Load the learner and the conversation's state for an address."""
        values = {**identity_of(address), "conversation": address.conversation}
        for body, version, state, conversation_version in await self._rows(_LOAD, values):
            learner = LEARNER.load(body)
            return ConversationSnapshot(learner, version, state, conversation_version or 0)
        if address.channel:
            query = select(conversations.c.state, conversations.c.version)
            for state, version in await self._rows(query.filter_by(id=address.conversation)):
                return ConversationSnapshot(None, 0, state, version)
        return ConversationSnapshot()

    async def addresses(self, learner: str) -> list[Address]:
        """List a learner's identities."""
        rows = await self._rows(select(identities).filter_by(learner=learner))
        return [address_of(row) for row in rows]

    async def log(self, *learners: str, last: int | None = None) -> list[Entry]:
        """Return the evidence of one or more learners, merged in time order."""
        query = select(evidence.c.body).where(evidence.c.learner.in_(learners))
        newest_first = query.order_by(evidence.c.at.desc(), evidence.c.seq.desc())
        rows = await self._rows(newest_first.limit(last))
        bodies = [row.body for row in reversed(rows)]
        if last is None:
            return await asyncio.to_thread(_decode_entries, bodies)
        return _decode_entries(bodies)

    async def full_log(self, learner: str, kinds: Collection[str] = ()) -> list[Entry]:
        """Return a whole log, or only some kinds of entry. It is decoded off the event loop."""
        query = select(evidence.c.body).filter_by(learner=learner)
        query = query.where(evidence.c.kind.in_(kinds)) if kinds else query
        rows = await self._rows(query.order_by(evidence.c.at, evidence.c.seq))
        return await asyncio.to_thread(_decode_entries, [row.body for row in rows])

    async def log_without_card_history(self, learner: str, item: str | None = None) -> list[Entry]:
        """Return a log without imported reviews and suspensions, except those of `item`."""
        wanted = evidence.c.kind.not_in((ImportedReviews.kind, Suspension.kind))
        query = select(evidence.c.body).filter_by(learner=learner)
        query = query.where(wanted | (evidence.c.item == item) if item else wanted)
        rows = await self._rows(query.order_by(evidence.c.at, evidence.c.seq))
        return await asyncio.to_thread(_decode_entries, [row.body for row in rows])

    async def entries(self, learner: str, ids: Collection[str]) -> list[Entry]:
        query = select(evidence.c.body).filter_by(learner=learner).where(evidence.c.id.in_(ids))
        return _decode_entries([row.body for row in await self._rows(query)]) if ids else []

    async def count_answers(self, learner: str) -> int:
        query = select(evidence.c.kind, func.count()).filter_by(learner=learner)
        counts = {kind: int(n) for kind, n in await self._rows(query.group_by(evidence.c.kind))}
        return counts.get("answer", 0) - counts.get("void", 0) + counts.get("reinstated", 0)

    async def card(self, learner: str, course: str, item: str) -> Card | None:
        rows = await self._rows(_CARD, {"learner": learner, "course": course, "item": item})
        return CARD.load(rows[0].body) if rows else None

    async def cards_in(
        self, learner: str, course: str, items: Collection[str] | None = None
    ) -> dict[str, Card]:
        """Return a learner's cards in a course, by item. `items` may name up to 1,000."""
        query = select(cards.c.item, cards.c.body).filter_by(learner=learner, course=course)
        rows = await self._rows(query if items is None else query.where(cards.c.item.in_(items)))
        return await asyncio.to_thread(lambda: {item: CARD.load(body) for item, body in rows})

    async def started_items(self, learner: str, course: str) -> set[str]:
        """Return the items of a course that are not new: with a due day, suspended or voided."""
        query = select(cards.c.item).filter_by(learner=learner, course=course)
        started = cards.c.due.is_not(None) | (cards.c.suspended == true())
        void = select(voids.c.item).filter_by(course=course)
        void = void.where(voids.c.scope.in_(scopes_of(learner)))
        return {item for (item,) in await self._rows(query.where(started).union(void))}

    async def due_cards(
        self, learner: str, today: date, limit: int | None = None, course: str | None = None
    ) -> list[Card]:
        """Return the cards due by a day, the longest overdue first."""
        which = _due & (_course == course) if course else _due
        query = select(cards.c.body).where(which).order_by(cards.c.due).limit(limit)
        rows = await self._rows(query, {"learner": learner, "today": today})
        return [CARD.load(row.body) for row in rows]

    async def count_due(self, learner: str, today: date) -> int:
        query = select(func.count()).where(_due)
        return int((await self._rows(query, {"learner": learner, "today": today}))[0][0])

    async def due_by_day(self, learner: str) -> dict[date, int]:
        """Count the cards by the day on which they fall due, in order."""
        query = select(cards.c.due, func.count()).where(_scheduled).group_by(cards.c.due)
        rows = await self._rows(query.order_by(cards.c.due), {"learner": learner})
        return {day: int(count) for day, count in rows}

    async def due_timers(self, platforms: Collection[str], now: datetime) -> list[Address]:
        """List the conversations on these platforms whose timer has run out."""
        due = (conversations.c.wake_on.in_(platforms), conversations.c.wake_at <= now)
        query = select(conversations.c.wake_to).where(*due).order_by(conversations.c.wake_at)
        return [ADDRESS.load(row.wake_to) for row in await self._rows(query)]

    async def first_due(self, learner: str, excluding: Collection[tuple[str, str]]) -> date | None:
        """Return the earliest day on which a card is due, excluding some (course, item) pairs."""
        query = (
            select(cards.c.course, cards.c.item, cards.c.due)
            .where(_scheduled)
            .order_by(cards.c.due)
        )
        rows = await self._rows(query.limit(len(excluding) + 1), {"learner": learner})
        return next((row.due for row in rows if (row.course, row.item) not in excluding), None)
