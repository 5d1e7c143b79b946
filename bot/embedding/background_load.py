"""Loading something slow in a thread, while the tutor carries on without it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Generic, TypeVar

RETRY_SECONDS = 300

T = TypeVar("T")


class BackgroundLoad(Generic[T]):
    """A value that is loaded once. After a failure, it waits some minutes before another try."""

    def __init__(self) -> None:
        self._loading: Future[T | None] | None = None
        self._retry_at = 0.0

    @property
    def value(self) -> T | None:
        """What was loaded, or None until then."""
        return self._loading.result() if self._loading and self._loading.done() else None

    async def ready(self, load: Callable[[], T | None], wait_seconds: float) -> bool:
        """Start loading if needed, wait up to `wait_seconds`, and tell whether it is loaded.

        `load` must not raise. It returns None if it fails.
        """
        failed = self._loading is not None and self._loading.done() and self.value is None
        if self._loading is None or (failed and time.monotonic() > self._retry_at):
            self._loading = Future()
            # A daemon thread, so that quitting never waits for a download.
            Thread(target=self._run, args=(load, self._loading), daemon=True).start()
        if wait_seconds and not self._loading.done():
            await asyncio.wait([asyncio.wrap_future(self._loading)], timeout=wait_seconds)
        return self.value is not None

    def wait_blocking(self) -> None:
        """Wait for any loading that `ready` has started."""
        if self._loading:
            self._loading.result()

    def _run(self, load: Callable[[], T | None], loading: Future[T | None]) -> None:
        value = load()
        self._retry_at = time.monotonic() + RETRY_SECONDS
        loading.set_result(value)
