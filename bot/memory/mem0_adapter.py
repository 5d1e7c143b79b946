"""Configures Mem0 with our database, our embedder and no language model.

Importing this takes seconds, so do it off the event loop.
It relies on Mem0's internal provider tables, which is why Mem0 is pinned exactly.
"""

import asyncio
import json
from collections.abc import Coroutine, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from mem0 import Memory
from mem0.configs.base import MemoryConfig
from mem0.embeddings.base import EmbeddingBase
from mem0.embeddings.configs import EmbedderConfig
from mem0.llms.configs import LlmConfig
from mem0.memory.storage import SQLiteManager
from mem0.utils.factory import EmbedderFactory, LlmFactory, VectorStoreFactory
from mem0.vector_stores.base import VectorStoreBase
from mem0.vector_stores.configs import VectorStoreConfig
from pydantic import BaseModel

from bot.embedding.embedder import Embedder
from bot.store.vectors import Vector, VectorMatch, Vectors

PROVIDER = "tutorbot"

T = TypeVar("T")
Filters = Mapping[str, Any]


class SharedEmbedder(EmbeddingBase):  # type: ignore[misc]
    """Lets Mem0 use the tutor's embedder, so that the model is loaded only once."""

    def __init__(self, config: Any) -> None:
        super().__init__(config)
        self._embedder: Embedder = config.model_kwargs["embedder"]

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return [float(part) for part in self._embedder.embed_blocking(text)]


class NoModel:
    """A stub. Mem0 requires a language model, but never calls it when `infer=False`."""

    def __init__(self, config: object) -> None:
        self.config = config


@dataclass(frozen=True)
class Hit:
    """A memory in the shape that Mem0 reads."""

    id: str
    payload: dict[str, Any]
    score: float = 0


class LearnerVectors(VectorStoreBase):  # type: ignore[misc]
    """Mem0's vector store. Search is exact and reads only one learner's rows."""

    def __init__(self, rows: Vectors, loop: asyncio.AbstractEventLoop, **_: object) -> None:
        self._rows, self._loop = rows, loop

    def _wait(self, coroutine: Coroutine[None, None, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def insert(
        self, vectors: Sequence[Sequence[float]], payloads: Sequence[Filters], ids: Sequence[str]
    ) -> None:
        for vector, payload, vector_id in zip(vectors, payloads, ids, strict=True):
            self.update(vector_id, vector, payload)

    def update(self, vector_id: str, vector: Sequence[float], payload: Filters) -> None:
        row = Vector(vector_id, payload["user_id"], payload["fact"], vector, json.dumps(payload))
        self._wait(self._rows.put(row))

    def delete(self, vector_id: str) -> None:
        self._wait(self._rows.remove(vector_id))

    def get(self, vector_id: str) -> Hit | None:
        row = self._wait(self._rows.get(vector_id))
        return Hit(row.id, json.loads(row.payload)) if row else None

    def search(
        self, query: str, vectors: Sequence[float], top_k: int, filters: Filters
    ) -> Sequence[Hit]:
        return _matching(self._wait(self._rows.nearest(filters["user_id"], vectors)), filters)[
            :top_k
        ]

    def keyword_search(self, query: str, top_k: int, filters: Filters) -> None:
        """Return None, which makes Mem0 rank by vector similarity alone."""

    def list(self, filters: Filters, top_k: int | None = None) -> Sequence[Sequence[Hit]]:
        return [_matching(self._wait(self._rows.for_learner(filters["user_id"])), filters)[:top_k]]

    def _unsupported(self, *_: object, **__: object) -> None:
        raise PermissionError("the table belongs to the store's migrations")

    create_col = list_cols = delete_col = col_info = reset = _unsupported


def _matching(found: Sequence[VectorMatch], filters: Filters) -> list[Hit]:
    def matches(value: object, wanted: Any) -> bool:
        return value in wanted["in"] if isinstance(wanted, dict) else bool(value == wanted)

    hits = (Hit(each.id, json.loads(each.payload), each.score) for each in found)
    return [hit for hit in hits if all(matches(hit.payload.get(k), v) for k, v in filters.items())]


class _VectorStoreSettings(BaseModel):
    rows: Any
    loop: Any
    collection_name: str = PROVIDER


EmbedderFactory.provider_to_class[PROVIDER] = f"{__name__}.SharedEmbedder"
VectorStoreFactory.provider_to_class[PROVIDER] = f"{__name__}.LearnerVectors"
LlmFactory.register_provider(PROVIDER, f"{__name__}.NoModel")


def open_mem0(rows: Vectors, loop: asyncio.AbstractEventLoop, embedder: Embedder) -> Memory:
    """Return a Mem0 whose calls must be made from a thread other than the loop's."""
    # model_construct gets past validators that know only Mem0's own providers.
    config = MemoryConfig.model_construct(
        vector_store=VectorStoreConfig.model_construct(
            provider=PROVIDER, config=_VectorStoreSettings(rows=rows, loop=loop)
        ),
        embedder=EmbedderConfig.model_construct(
            provider=PROVIDER, config={"model_kwargs": {"embedder": embedder}}
        ),
        llm=LlmConfig.model_construct(provider=PROVIDER, config={}),
        history_db_path=":memory:",
    )
    return Memory(config)


def purge_history(mem0: Memory) -> None:
    """Drop Mem0's log of changes, which keeps every text and cannot be erased by learner."""
    mem0.db = SQLiteManager(":memory:")
