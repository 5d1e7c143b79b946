"""Mem0's vector storage: one embedding for each fact, indexed by learner."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Float, bindparam, delete, insert, select

from bot.store.database import Database
from bot.store.embedding import Embedding
from bot.store.schema import vectors

_BY_LEARNER = select(vectors.c.id, vectors.c.payload).where(
    vectors.c.learner == bindparam("learner")
)
_WITH_VECTORS = _BY_LEARNER.add_columns(vectors.c.vector)
# No index on the vectors: an approximate one filters by learner last, and so finds nothing.
_WITH_PRODUCTS = _BY_LEARNER.add_columns(
    -vectors.c.vector.op("<#>", return_type=Float)(bindparam("query", type_=Embedding))
)


@dataclass(frozen=True)
class Vector:
    """One of Mem0's memories."""

    id: str
    learner: str
    fact: str
    vector: Sequence[float]
    payload: str


@dataclass(frozen=True)
class VectorMatch:
    """A memory, and its similarity to the query."""

    id: str
    payload: str
    score: float = 0


class Vectors:
    """Stores and searches embeddings. A search covers only one learner."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, row: Vector) -> None:
        """Store a memory. Raise `ConflictError` if its fact or learner has been deleted."""
        async with self._database.transaction() as connection:
            await connection.execute(delete(vectors).where(vectors.c.id == row.id))
            await connection.execute(insert(vectors), vars(row))

    async def remove(self, memory: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(delete(vectors).where(vectors.c.id == memory))

    async def get(self, memory: str) -> VectorMatch | None:
        query = select(vectors.c.id, vectors.c.payload).where(vectors.c.id == memory)
        return next((VectorMatch(*row) for row in await self._database.rows(query)), None)

    async def for_learner(self, learner: str) -> list[VectorMatch]:
        rows = await self._database.rows(_BY_LEARNER, {"learner": learner})
        return [VectorMatch(*row) for row in rows]

    async def nearest(self, learner: str, query: Sequence[float]) -> list[VectorMatch]:
        """Rank all of a learner's memories by their inner product with a query, the best first."""
        if self._database.shared:
            rows = await self._database.rows(_WITH_PRODUCTS, {"learner": learner, "query": query})
            found = [VectorMatch(*row) for row in rows]
        else:
            import numpy as np  # Slow to import, and loaded by now for the embedder.

            rows = await self._database.rows(_WITH_VECTORS, {"learner": learner})
            asked = np.asarray(query, dtype=np.float32)
            found = [VectorMatch(row.id, row.payload, float(asked @ row.vector)) for row in rows]
        return sorted(found, key=lambda each: -each.score)
