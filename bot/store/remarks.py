"""Learners' words that are waiting for the judge to say whether they hold anything durable."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.learner.facts import Fact
from bot.store import facts
from bot.store.codec import Codec
from bot.store.database import Database
from bot.store.schema import remarks


@dataclass(frozen=True)
class Said:
    """One message, with the source that any fact from it will carry."""

    text: str
    at: datetime
    platform: str
    course: str | None
    run: str | None


SAID = Codec[Said](Said)


async def add(connection: AsyncConnection, learner: str, said: Said) -> None:
    await connection.execute(insert(remarks), {"learner": learner, "body": SAID.dump(said)})


class Remarks:
    """The judge's queue."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def waiting(self, limit: int) -> list[tuple[int, str, Said]]:
        """List the oldest, each with its number and its learner."""
        rows = await self._database.rows(select(remarks).order_by(remarks.c.seq).limit(limit))
        return [(row.seq, row.learner, SAID.load(row.body)) for row in rows]

    async def judged(self, number: int, learner: str, kept: Sequence[Fact]) -> None:
        """Replace a remark with the facts found in it, unless it has been erased or judged."""
        async with self._database.transaction() as connection:
            gone = await connection.execute(delete(remarks).filter_by(seq=number, learner=learner))
            for fact in kept if gone.rowcount else ():
                await facts.add(connection, learner, fact)
