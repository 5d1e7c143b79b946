import pytest

from tests.rig.slack_stage import SlackHttpStage, SlackStage


@pytest.fixture
def stage(request, monkeypatch):
    """Socket Mode, unless a test names its modes."""
    monkeypatch.setattr("adapters.slack.delivery.PICTURE_WAITS", (0, 0))
    return {"socket": SlackStage, "http": SlackHttpStage}[getattr(request, "param", "socket")]()


@pytest.fixture
def team(world):
    return world.stage.team


@pytest.fixture
def far(world):
    return world.stage.far
