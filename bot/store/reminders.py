"""Finds the learners who are due a reminder, and records each reminder's outcome."""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, func, select, update

from bot.chat.events import Address
from bot.store.database import Database
from bot.store.records import LEARNER
from bot.store.schema import learners, reminders
from bot.store.upserts import upsert

PAGE = 10
"""Small, because other workers are going through the same list."""
RETENTION = timedelta(days=30)


class Outcome(StrEnum):
    """What became of a reminder."""

    QUEUED = "queued"
    SENT = "sent"
    EXPIRED = "expired"
    FAILED = "failed"
    NEEDLESS = "needless"
    """No card was due, or the learner came by themself."""


@dataclass(frozen=True)
class Reminder:
    """A reminder that fell due. If queued, `message` is its key and `expires` its deadline."""

    due: datetime
    outcome: Outcome
    message: str | None = None
    expires: datetime | None = None


_theirs = reminders.c.learner == bindparam("whose")
_PRUNE = delete(reminders).where(_theirs, reminders.c.due < bindparam("before"))
_SET_OUTCOME = update(reminders).where(
    _theirs, reminders.c.message.in_(bindparam("keys", expanding=True))
)
_DUE = (
    select(learners.c.id, learners.c.remind_at, learners.c.body)
    .where(learners.c.remind_on == bindparam("platform"))
    .order_by(learners.c.remind_at, learners.c.id)
    .limit(PAGE)
)
# Two queries, because SQLite cannot seek on a pair when a whole page shares its first half.
_SAME_TIME = _DUE.where(learners.c.remind_at == bindparam("at"), learners.c.id > bindparam("after"))
_FIRST = _DUE.where(learners.c.remind_at <= bindparam("now"))
_LATER = _FIRST.where(learners.c.remind_at > bindparam("at"))


def add(connection: Connection, learner: str, reminder: Reminder) -> None:
    row = {"due": reminder.due, "outcome": reminder.outcome, "message": reminder.message}
    connection.execute(_PRUNE, {"whose": learner, "before": reminder.due - RETENTION})
    upsert(connection, reminders, [{"learner": learner, **row}])


def set_outcome(
    connection: Connection, learner: str, messages: Collection[str], outcome: Outcome
) -> None:
    """Record the outcome of any reminder that one of these messages carried."""
    connection.execute(_SET_OUTCOME, {"whose": learner, "keys": list(messages), "outcome": outcome})


class Reminders:
    """Reads who is due, and the outcomes of past reminders."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    async def due(self, platform: str, now: datetime) -> AsyncIterator[Address]:
        """Yield where to remind each learner whose time has come, the longest overdue first."""
        values: dict[str, object] = {"platform": platform, "now": now}
        page = await self._rows(_FIRST, values)
        while page:
            for row in page:
                if to := LEARNER.load(row.body).reminders.to:
                    yield to
            values |= {"at": page[-1].remind_at, "after": page[-1].id}
            page = await self._rows(_SAME_TIME, values) or await self._rows(_LATER, values)

    async def outcomes(self, since: datetime) -> dict[Outcome, int]:
        """Count the reminders that have fallen due since a time, by outcome."""
        query = select(reminders.c.outcome, func.count()).where(reminders.c.due >= since)
        rows = await self._rows(query.group_by(reminders.c.outcome))
        return {Outcome(outcome): count for outcome, count in rows}
