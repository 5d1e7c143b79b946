import pytest

from tests.rig.discord_child import point_at
from tests.rig.discord_loopback import Loopback
from tests.rig.discord_stage import DiscordStage


@pytest.fixture
def stage():
    return DiscordStage()


@pytest.fixture
async def far(monkeypatch):
    async with Loopback() as loopback:
        point_at(loopback.port, monkeypatch.setattr)
        yield loopback
