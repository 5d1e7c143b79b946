import pytest

from tests.rig.lti import School, register
from tests.rig.lti_platform import Platform
from tests.rig.web_stage import WebStage


@pytest.fixture
def stage(monkeypatch):
    monkeypatch.setattr("adapters.lti.grade_sender.POLL_SECONDS", 0.02)
    return WebStage()


@pytest.fixture
def kind():
    return "canvas"


@pytest.fixture
async def platforms(world):
    """A function that starts a platform."""
    started = []

    async def start(kind, client_id="10001"):
        started.append(await Platform(kind, client_id).start(world.stage.url))
        return started[-1]

    yield start
    for each in started:
        await each.stop()


@pytest.fixture
async def platform(platforms, kind):
    return await platforms(kind)


@pytest.fixture
async def school(world, platform):
    await register(world, platform)
    return School(world, platform)


@pytest.fixture
async def rival(world, platforms):
    """Another school, with the same issuer, and the same ids for its course and its people."""
    await register(world, platform := await platforms("canvas", "20002"))
    return School(world, platform)
