"""The rows under Mem0: one embedding a fact, indexed by learner."""

from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, delete, insert, select

from bot.store.database import Database
from bot.store.schema import vectors


@dataclass(frozen=True)
class Vector:
    """One of Mem0's memories."""

    id: str
    learner: str
    fact: str
    vector: bytes
    payload: str


class Vectors:
    """There is no way to read across learners."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, row: Vector) -> None:
        """Store a memory. It is a conflict if its fact or its learner has gone."""
        async with self._database.transaction() as connection:
            await connection.execute(delete(vectors).where(vectors.c.id == row.id))
            await connection.execute(insert(vectors), asdict(row))

    async def remove(self, memory: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(delete(vectors).where(vectors.c.id == memory))

    async def get(self, memory: str) -> Vector | None:
        return next(iter(await self._where(vectors.c.id == memory)), None)

    async def of(self, learner: str) -> list[Vector]:
        return await self._where(vectors.c.learner == learner)

    async def _where(self, condition: ColumnElement[bool]) -> list[Vector]:
        return [Vector(*row) for row in await self._database.rows(select(vectors).where(condition))]
