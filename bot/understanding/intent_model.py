"""The intent classifier's model: kernel ridge regression on the example sentences.

Two sentences are alike if their embeddings are close, and if they share rare words, word pairs and
parts of words. Fitting takes seconds, so the result is cached on disk.
"""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.chat.text import plain_words
from bot.grading.spelling import is_english

# These four were chosen on benchmarks/sentences/development.yaml.
MEANING_SHARE = 0.5
"""The embeddings' share of a likeness. The rest comes from words."""
SHARPNESS = 2.0
RIDGE = 0.1
WORD_PART_WEIGHT = 0.5

Examples = Mapping[str, Sequence[str]]
Floats = NDArray[np.float32]


@dataclass(frozen=True)
class IntentModel:
    """Weights that turn a sentence's features, and its embedding, into a score for each intent."""

    intents: list[str]
    vocabulary: list[str]
    """The examples' words, the commonest first."""
    features: list[str]
    idf: Floats
    feature_weights: Floats
    vectors: Floats
    """The examples' embeddings, or none in a model of words alone."""
    example_weights: Floats

    @property
    def uses_embeddings(self) -> bool:
        return len(self.vectors) > 0

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.features)}

    def correct_typos(self, text: str) -> str:
        """Normalise text, replacing each word that is not English with a known one close to it."""

        def corrected(found: re.Match[str]) -> str:
            if (word := found[0]) in self._rows:
                return word
            most = 1 if len(word) < 8 else 2
            close = process.extractOne(
                word, self.vocabulary, scorer=OSA.distance, score_cutoff=most
            )
            return close[0] if close and not is_english(word) else word

        return re.sub(r"\b[a-z]{3,}\b", corrected, _normalised(text))

    def predict(self, text: str, vector: Floats | None) -> dict[str, float]:
        features = _features(text)
        rows = [self._rows[feature] for feature in features if feature in self._rows]
        # A feature that no example has is as rare as can be, and makes the rest count for less.
        unknown = [features[each] for each in features if each not in self._rows]
        rarest = math.log(len(self.example_weights)) + 1
        length = math.hypot(*self.idf[rows], *(rarest * weight for weight in unknown)) or 1
        scores = self.idf[rows] @ self.feature_weights[rows] / length
        if vector is not None:
            scores = scores + _likeness_in_meaning(self.vectors @ vector) @ self.example_weights
        return dict(zip(self.intents, scores.tolist(), strict=True))


def sentences_of(examples: Examples) -> list[str]:
    """List the examples as they are embedded."""
    return [_normalised(text) for texts in examples.values() for text in texts]


def fit(examples: Examples, vectors: Floats | None, file: Path) -> IntentModel:
    """Fit a model, with the embeddings of `sentences_of(examples)` if any, and cache it."""
    sentences = sentences_of(examples)
    holders, weights = defaultdict[str, list[int]](list), {}
    for row, sentence in enumerate(sentences):
        for feature, weights[feature] in _features(sentence).items():
            holders[feature].append(row)
    idf = {
        f: weights[f] * (math.log(len(sentences) / len(rows)) + 1) for f, rows in holders.items()
    }
    kernel = np.zeros((len(sentences), len(sentences)), np.float32)
    for feature, rows in holders.items():
        kernel[np.ix_(rows, rows)] += idf[feature] ** 2
    lengths = np.sqrt(kernel.diagonal())[:, None]
    word_share = 1 if vectors is None else 1 - MEANING_SHARE
    kernel *= word_share / lengths
    kernel /= lengths.T
    if vectors is not None:
        kernel += _likeness_in_meaning(vectors @ vectors.T)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    sizes = [len(texts) for texts in examples.values()]
    solved = np.linalg.solve(kernel, np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=0))
    scaled = word_share * solved / lengths
    words = Counter(word for sentence in sentences for word in plain_words(sentence).split())
    model = IntentModel(
        list(examples),
        [word for word, _ in words.most_common() if len(word) > 2],
        list(holders),
        np.array(list(idf.values()), np.float32),
        np.array([idf[f] * scaled[rows].sum(axis=0) for f, rows in holders.items()], np.float32),
        np.empty(0, np.float32) if vectors is None else vectors,
        solved.astype(np.float32),
    )
    with suppress(OSError):  # With no cache it is only fitted again at the next start.
        file.parent.mkdir(parents=True, exist_ok=True)
        np.savez(unfinished := file.with_name(f"{uuid4().hex}.npz"), **vars(model))
        unfinished.replace(file)
    return model


def load(file: Path) -> IntentModel | None:
    """Return a cached model, or None if there is none that can be read."""
    with suppress(OSError, ValueError, EOFError, BadZipFile), file.open("rb") as opened:
        arrays = dict(np.load(opened))
        lists = {name: arrays[name].tolist() for name in ("intents", "vocabulary", "features")}
        return IntentModel(**arrays | lists)
    return None


def cache_file(folder: Path, examples: Examples, embedder: str) -> Path:
    """Name a model's file by all that it depends on: the examples, the embedder and this code."""
    inputs = json.dumps([examples, embedder]).encode() + Path(__file__).read_bytes()
    return folder / f"{sha256(inputs).hexdigest()[:16]}.npz"


def _normalised(text: str) -> str:
    return re.sub("['’]", "", text.casefold())


def _features(text: str) -> dict[str, float]:
    """Return a sentence's words, word pairs and four-letter parts, each with its weight."""
    words = plain_words(re.sub(r"\d+", "0", text)).split()
    pairs = map(" ".join, zip(["^", *words], [*words, "$"], strict=True))
    parts = (
        f"#{f'<{word}>'[at : at + 4]}" for word in words for at in range(max(1, len(word) - 1))
    )
    return dict.fromkeys([*words, *pairs], 1.0) | dict.fromkeys(parts, WORD_PART_WEIGHT)


def _likeness_in_meaning(cosines: Floats) -> Floats:
    return np.asarray(MEANING_SHARE * np.exp(SHARPNESS * (cosines - 1)), np.float32)
