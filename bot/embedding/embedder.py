"""Turns text into vectors, with a small local model that loads in the background."""

import asyncio
import logging
import os
import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # These are slow to import, and the first prompt does not need them.
    import numpy as np
    from numpy.typing import NDArray

    from bot.embedding.encoder import Encoder

log = logging.getLogger(__name__)

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
DIMENSIONS = 384
RETRY_SECONDS = 300
MAX_LIVE_TEXTS = 16
"""A call with more texts than this is a long job. Long jobs take turns, and so use one core."""


class EmbedderError(Exception):
    """The embedder is turned off, still loading, or could not be loaded."""


class Embedder:
    """Call `ready` first, and do without vectors while it returns False."""

    model_id = f"{REPOSITORY}/{WEIGHTS}"
    """Changes whenever the vectors do, so it belongs in the key of any cache of them."""

    def __init__(self, cache: Path, *, enabled: bool = True) -> None:
        self._folder, self._enabled = cache / "models", enabled
        self._loading: Future[Encoder | None] | None = None
        self._retry_at = 0.0
        self._long_job = asyncio.Lock()
        self.load_error = ""
        """Why the model last failed to load."""

    async def ready(self, wait_seconds: float = 0) -> bool:
        """Start loading if needed, wait up to `wait_seconds`, and tell whether it is loaded."""
        if not self._enabled:
            return False
        failed = self._loading is not None and self._loading.done() and self._encoder is None
        if self._loading is None or (failed and time.monotonic() > self._retry_at):
            self._loading = Future()
            # A daemon thread, so that quitting never waits for a download.
            Thread(target=self._load, args=(self._loading,), daemon=True).start()
        if wait_seconds and not self._loading.done():
            await asyncio.wait([asyncio.wrap_future(self._loading)], timeout=wait_seconds)
        return self._encoder is not None

    async def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """Return a unit row for each text. A row never depends on the other texts."""
        self._require_encoder()
        import numpy as np

        rows = np.empty((len(texts), DIMENSIONS), dtype=np.float32)

        def fill(start: int) -> None:
            for index in range(start, min(start + MAX_LIVE_TEXTS, len(texts))):
                rows[index] = self.embed_blocking(texts[index])

        for start in range(0, len(texts), MAX_LIVE_TEXTS):
            async with self._long_job if len(texts) > MAX_LIVE_TEXTS else nullcontext():
                await asyncio.to_thread(fill, start)
        return rows

    def embed_blocking(self, text: str) -> "NDArray[np.float32]":
        """Return one text's unit vector. Never call this on the event loop."""
        return self._require_encoder().encode(text)

    def wait_blocking(self) -> None:
        """Wait for the loading that `ready` started, and raise `EmbedderError` if it failed."""
        if self._loading:
            self._loading.result()
        self._require_encoder()

    @property
    def _encoder(self) -> "Encoder | None":
        return self._loading.result() if self._loading and self._loading.done() else None

    def _require_encoder(self) -> "Encoder":
        if (encoder := self._encoder) is None:
            raise EmbedderError(self.load_error or "the embedder is not loaded")
        return encoder

    def _load(self, loading: "Future[Encoder | None]") -> None:
        encoder = None
        try:
            os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
            # A progress bar or the hub's advice would garble the chat.
            os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
            os.environ.setdefault("HF_HUB_VERBOSITY", "error")
            from bot.embedding.encoder import load_encoder

            encoder = load_encoder(REPOSITORY, WEIGHTS, self._folder)
        except Exception as error:
            self.load_error = str(error).partition("\n")[0] or type(error).__name__
            self._retry_at = time.monotonic() + RETRY_SECONDS
            log.warning(
                "Until the embedder loads, messages and questions are matched by words alone: %s",
                self.load_error,
            )
        loading.set_result(encoder)
