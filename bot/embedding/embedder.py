"""Turns text into vectors, with a small local model that loads in the background."""

import asyncio
import logging
import os
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from bot.embedding.background_load import BackgroundLoad

if TYPE_CHECKING:  # These are slow to import, and the first prompt does not need them.
    import numpy as np
    from numpy.typing import NDArray

    from bot.embedding.encoder import Encoder

log = logging.getLogger(__name__)

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
DIMENSIONS = 384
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
        self._encoder: BackgroundLoad[Encoder] = BackgroundLoad()
        self._long_job = asyncio.Lock()
        self.load_error = ""
        """Why the model last failed to load."""

    async def ready(self, wait_seconds: float = 0) -> bool:
        """Start loading if needed, wait up to `wait_seconds`, and tell whether it is loaded."""
        return self._enabled and await self._encoder.ready(self._load, wait_seconds)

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
        self._encoder.wait_blocking()
        self._require_encoder()

    def _require_encoder(self) -> "Encoder":
        if (encoder := self._encoder.value) is None:
            raise EmbedderError(self.load_error or "the embedder is not loaded")
        return encoder

    def _load(self) -> "Encoder | None":
        try:
            os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
            # A progress bar or the hub's advice would garble the chat.
            os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
            os.environ.setdefault("HF_HUB_VERBOSITY", "error")
            from bot.embedding.encoder import load_encoder

            return load_encoder(REPOSITORY, WEIGHTS, self._folder)
        except Exception as error:
            self.load_error = str(error).partition("\n")[0] or type(error).__name__
            log.warning(
                "Until the embedder loads, messages and questions are matched by words alone: %s",
                self.load_error,
            )
            return None
