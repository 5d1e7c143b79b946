"""Semantic search over learners' facts. Lessons continue while it is loading or down."""

import asyncio
import logging
from collections.abc import Collection
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from bot.embedding.background_load import BackgroundLoad
from bot.embedding.embedder import Embedder
from bot.learner.facts import Fact, FactKind
from bot.memory import mem0_import
from bot.store.database import ConflictError
from bot.store.facts import QueuedFact
from bot.store.store import Store

log = logging.getLogger(__name__)

SEARCH_SECONDS = 2
MIN_SIMILARITY = 0.3
HALF_LIFE = timedelta(days=60)


class Memory:
    """Mem0, kept up to date from the store's queue of facts."""

    def __init__(
        self, store: Store, embedder: Embedder, cache: Path, *, enabled: bool = True
    ) -> None:
        self._store, self._cache, self._enabled = store, cache, enabled
        self._embedder = embedder
        self._mem0: BackgroundLoad[Any] = BackgroundLoad()
        self.load_error = ""
        """Why Mem0 last failed to load."""
        self._sync_lock = asyncio.Lock()

    @property
    def mem0(self) -> Any:
        """Mem0 itself, or None until it has loaded."""
        return self._mem0.value

    async def ready(self, wait_seconds: float = 0) -> bool:
        """Start loading Mem0 if needed, wait up to `wait_seconds`, and tell whether it is up."""
        if not self._enabled:
            return False
        await self._embedder.ready()
        return await self._mem0.ready(partial(self._load, asyncio.get_running_loop()), wait_seconds)

    async def search(
        self, learner: str, query: str, kinds: Collection[FactKind], limit: int, now: datetime
    ) -> list[Fact]:
        """Return the learner's most similar facts, favouring recent ones; [] if Mem0 is down."""
        found = await self.similar(learner, query, kinds, 4 * limit, MIN_SIMILARITY)
        weights = {
            f: score * (1 + 0.5 ** (abs(now - f.at) / HALF_LIFE)) for f, score in found.items()
        }
        return sorted(weights, key=lambda fact: -weights[fact])[:limit]

    async def similar(
        self, learner: str, query: str, kinds: Collection[FactKind], limit: int, least: float
    ) -> dict[Fact, float]:
        """Return facts with their similarities, the closest first, and none below `least`."""
        if not await self.ready():
            return {}
        filters = {"user_id": learner, "kind": {"in": list(kinds)}}
        try:
            async with asyncio.timeout(SEARCH_SECONDS):
                found = await asyncio.to_thread(
                    self.mem0.search,
                    query,
                    filters=filters,
                    top_k=limit,
                    threshold=least,
                )
        except Exception as error:
            log.warning("Memory search is degraded: %s", type(error).__name__)
            return {}
        # Read the facts from the store, because Mem0 may still hold superseded ones.
        scores = {memory["metadata"]["fact"]: memory["score"] for memory in found["results"]}
        facts = await self._store.facts.by_ids(learner, list(scores))
        return {fact: scores[fact.id] for fact in facts}

    async def sync(self, wait_seconds: float = 0) -> bool:
        """Copy queued facts to Mem0. Return True if some are still queued."""
        if not self._enabled:
            return False
        async with self._sync_lock:
            try:
                facts = self._store.facts
                while (queue := await facts.queued(50)) and await self.ready(wait_seconds):
                    for queued in queue:
                        await asyncio.to_thread(self._sync_fact, queued)
                        await facts.mark_synced(queued)
            except Exception as error:
                log.warning("Memory is degraded, so writes stay queued: %s", type(error).__name__)
                return True
            return bool(queue)

    def _sync_fact(self, queued: QueuedFact) -> None:
        from bot.memory.mem0_adapter import purge_history

        fact = queued.fact
        metadata = {
            "fact": fact.id,
            "kind": fact.kind.value,
            "course": fact.course,
            "platform": fact.platform,
            "run": fact.run,
            "at": fact.at.isoformat(),
            "evidence": list(fact.evidence),
        }
        try:
            if queued.superseded and queued.mem0_id:
                self.mem0.delete(queued.mem0_id)
            elif not queued.superseded and not queued.mem0_id:
                self.mem0.add(fact.text, user_id=queued.learner, metadata=metadata, infer=False)
        except ConflictError:
            log.debug("A fact was erased, or mirrored by another process, while it was queued")
        finally:
            purge_history(self.mem0)

    def _load(self, loop: asyncio.AbstractEventLoop) -> Any:
        try:
            self._embedder.wait_blocking()
            mem0_import.prepare(self._cache)
            from bot.memory.mem0_adapter import open_mem0

            return open_mem0(self._store.vectors, loop, self._embedder)
        except Exception as error:
            self.load_error = str(error)
            log.warning("Memory search is off until Mem0 and the embedder load: %s", error)
            return None
