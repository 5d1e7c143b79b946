"""Reads uploaded files off the event loop."""

import asyncio
import gc
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

from bot.authoring.importers.deck import Deck, UnreadableError

MAX_THREAD_BYTES = 100_000
MAX_PROCESSES = 2


class DeckReader:
    """Reads small files in a thread, and large ones in a subprocess so as not to hold the GIL."""

    def __init__(self) -> None:
        self._semaphore = asyncio.Semaphore(MAX_PROCESSES)

    async def read(self, name: str, content: bytes, columns: str | None) -> Deck:
        # A fault in PDFium, which is native code, must not end the tutor's own process.
        if len(content) <= MAX_THREAD_BYTES and b"%PDF-" not in content[:1024]:
            return await asyncio.to_thread(_read, name, content, columns)
        async with self._semaphore:
            pool = ProcessPoolExecutor(1, get_context("spawn"), initializer=raise_gc_threshold)
            try:
                return await asyncio.wrap_future(pool.submit(_read, name, content, columns))
            except BrokenProcessPool:
                raise UnreadableError(
                    "The file is damaged, or needs more memory than I have."
                ) from None
            finally:
                await asyncio.to_thread(pool.shutdown)


def raise_gc_threshold() -> None:
    """Make the garbage collector run less, since each full pass goes over every card so far."""
    gc.set_threshold(20_000)


def _read(name: str, content: bytes, columns: str | None) -> Deck:
    from bot.authoring.importers.reading import read  # Slow to import, and seldom needed.

    return read(name, content, columns)
