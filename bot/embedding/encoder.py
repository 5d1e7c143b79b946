"""Runs the embedding model. Importing this is slow, and loading may download the model."""

from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import LocalEntryNotFoundError
from numpy.typing import NDArray
from tokenizers import Tokenizer

MAX_TOKENS = 256
"""The longest text that the model was trained on. The rest of a text is ignored."""
_MAX_CHARACTERS = 16 * MAX_TOKENS


class Encoder:
    """A tokenizer and an ONNX session. Any number of threads can use it at once."""

    def __init__(self, tokenizer: str, weights: str) -> None:
        self._tokenizer = Tokenizer.from_file(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        # Each call then runs in its caller's thread, so a short one never queues behind a long one.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(
            weights, options, providers=["CPUExecutionProvider"]
        )

    def encode(self, text: str) -> NDArray[np.float32]:
        """Return a text's unit vector.

        There are no batches: a quantised model scales its values over the whole batch, so a text's
        vector would depend on its neighbours.
        """
        valid = text[:_MAX_CHARACTERS].encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(valid).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


@cache
def load_encoder(repository: str, weights: str, folder: Path) -> Encoder:
    """Load a model from the cache folder. Download its files only if missing or damaged."""
    names = ("tokenizer.json", weights)
    files = [_cached_or_downloaded(repository, name, folder) for name in names]
    try:
        return Encoder(*files)
    except Exception:  # Neither library has a narrower type for a damaged file.
        return Encoder(
            *(hf_hub_download(repository, n, cache_dir=folder, force_download=True) for n in names)
        )


def _cached_or_downloaded(repository: str, name: str, folder: Path) -> str:
    try:
        return hf_hub_download(repository, name, cache_dir=folder, local_files_only=True)
    except LocalEntryNotFoundError:
        return hf_hub_download(repository, name, cache_dir=folder)
