import gc
import logging
import os
import subprocess
import sys

import pytest
from hypothesis import settings

from bot.config import Settings
from bot.embedding.embedder import WEIGHTS
from bot.store.sqlite import PRAGMAS
from tests.rig import databases
from tests.rig.channel import Channel
from tests.rig.pipe_stage import PipeStage
from tests.rig.world import World

# Tests start many processes, and without bytecode each would compile the libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    needs_a_server = [item for item in items if item.get_closest_marker("postgres")]
    if not databases.SERVER and needs_a_server:
        config.hook.pytest_deselected(items=needs_a_server)
        items[:] = [item for item in items if item not in needs_a_server]


def pytest_sessionfinish():
    databases.drop_template()


def pytest_collection_finish():
    # Otherwise every full collection walks all that the libraries made as they were imported.
    gc.freeze()


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """Keep the developer's settings, tokens and data out of every test."""
    for name in list(os.environ):
        if name.startswith(("TUTORBOT_", "DISCORD_", "SLACK_")):
            monkeypatch.delenv(name)
    monkeypatch.setattr("adapters.relay.dispatcher.EDIT_SECONDS", 0)
    # Waiting for the disk guards only against a power cut, which no test stages.
    monkeypatch.setitem(PRAGMAS, "synchronous", "OFF")
    for ours in ("adapters", "bot"):  # A command that an earlier test ran may have set them.
        logging.getLogger(ours).setLevel(logging.NOTSET)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TUTORBOT_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("TUTORBOT_PACE__DISCORD", "0")
    monkeypatch.setenv("TUTORBOT_PACE__SLACK", "0")
    monkeypatch.setenv("TUTORBOT_MONITORING__ENABLED", "false")
    monkeypatch.setenv("TUTORBOT_LIMITS__LEARNER_EVENTS_A_MINUTE", "0")  # Test clocks stand still.


@pytest.fixture(autouse=True)
def _own_database(_own_environment, monkeypatch, request):
    if not databases.SERVER or request.node.get_closest_marker("sqlite"):
        yield
        return
    with databases.on_postgres(migrated=True) as url:
        monkeypatch.setenv("TUTORBOT_DATABASE_URL", url)
        yield


@pytest.fixture(scope="session")
def embedder_files():
    """Fetch the model in another process, since this one may connect to loopback alone."""
    cache = Settings().cache_dir
    if not any(cache.glob(f"models/**/{WEIGHTS}")):
        fetch = (
            "import asyncio, pathlib, sys; from bot.embedding.embedder import Embedder;"
            "sys.exit(not asyncio.run(Embedder(pathlib.Path(sys.argv[1])).ready(600)))"
        )
        subprocess.run([sys.executable, "-c", fetch, cache], check=True)
    return cache


@pytest.fixture
def config():
    """Mem0 takes seconds to load, so only the tests of memory turn it on."""
    return Settings(memory={"enabled": False})


@pytest.fixture
def stage():
    return PipeStage()


@pytest.fixture
async def world(stage, config):
    world = World(stage, config)
    await world.start()
    yield world
    await world.stop()


@pytest.fixture
def ada(world):
    return world.person("ada")


@pytest.fixture
def bo(world):
    return world.person("bo")


@pytest.fixture
def clock(world):
    return world.clock


@pytest.fixture
def study(world):
    return Channel(world, "study")
