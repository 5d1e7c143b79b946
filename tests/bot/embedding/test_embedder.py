"""The real embedder, which is downloaded into the user's cache on the first run."""

import asyncio
import subprocess
import sys

import numpy as np
import pytest

from bot.embedding import encoder
from bot.embedding.embedder import REPOSITORY, WEIGHTS, Embedder, EmbedderError


@pytest.fixture
async def embedder(embedder_files):
    embedder = Embedder(embedder_files)
    assert await embedder.ready(60)
    return embedder


async def test_rows_are_unit_vectors_and_closer_for_closer_meanings(embedder):
    rows = await embedder.embed(["a small dog", "a puppy", "income tax", "", "\ud800" * 9000])

    assert (rows.dtype, rows.shape) == (np.float32, (5, 384))
    assert np.linalg.norm(rows, axis=1) == pytest.approx(1, abs=1e-5)
    assert rows[0] @ rows[1] > rows[0] @ rows[2] + 0.3
    assert (await embedder.embed([])).shape == (0, 384)


async def test_a_vector_does_not_depend_on_the_other_texts(embedder):
    [alone] = await embedder.embed(["a puppy"])
    together = await embedder.embed(["income tax is due in April " * 9, "a puppy"])

    assert (together[1] == alone).all()


async def test_a_sentence_does_not_wait_for_a_long_job(embedder):
    job = asyncio.create_task(embedder.embed(["a long paragraph of notes " * 30] * 500))
    await asyncio.sleep(0)

    await embedder.embed(["a puppy"])

    assert not job.done()
    job.cancel()


async def test_a_failure_is_logged_and_tried_again_later(embedder_files, monkeypatch, caplog):
    def offline(*_):
        raise OSError("no route")

    embedder = Embedder(embedder_files)
    monkeypatch.setattr("bot.embedding.background_load.RETRY_SECONDS", 0)
    with monkeypatch.context() as patch:
        patch.setattr(encoder, "load_encoder", offline)
        assert not await embedder.ready(60)
    assert "words alone: no route" in caplog.text
    with pytest.raises(EmbedderError, match="no route"):
        await embedder.embed(["a puppy"])

    assert await embedder.ready(60)


def test_a_damaged_file_is_downloaded_again(embedder_files, monkeypatch, tmp_path):
    (damaged := tmp_path / "damaged").write_text("half a file")
    real = encoder.hf_hub_download

    def hub(repository, name, force_download=False, **_):
        whole = real(repository, name, cache_dir=embedder_files / "models", local_files_only=True)
        return whole if force_download else str(damaged)

    monkeypatch.setattr(encoder, "hf_hub_download", hub)

    assert encoder.load_encoder(REPOSITORY, WEIGHTS, tmp_path).encode("a puppy").any()


@pytest.mark.parametrize(
    ("enabled", "printed"), [(False, "False []"), (True, "True ['onnxruntime']")]
)
def test_it_imports_only_what_it_needs(embedder_files, enabled, printed):
    script = (
        "import asyncio, pathlib, sys; from bot.embedding.embedder import Embedder;"
        f"embedder = Embedder(pathlib.Path(sys.argv[1]), enabled={enabled});"
        "print(asyncio.run(embedder.ready(60)), sorted({'mem0', 'onnxruntime'} & {*sys.modules}))"
    )
    command = [sys.executable, "-c", script, embedder_files]

    assert subprocess.check_output(command, text=True).strip() == printed
