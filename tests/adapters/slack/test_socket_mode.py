import asyncio

import pytest

from bot.config import SetupError
from tests.rig import slack_payloads as payloads
from tests.rig.slack_loopback import Fault


@pytest.fixture(autouse=True)
def _quick_pings(monkeypatch):
    monkeypatch.setattr("adapters.slack.socket_mode.PING_SECONDS", 0.2)


async def test_it_reconnects_however_the_socket_ends(far, ada):
    for how in ("warning", "close", "silence"):
        far.faults.append(Fault("apps.connections.open", 503, "fatal_error", how == "silence"))
        before = far.socket

        await far.drop_socket(how)
        await far.connected(20)
        await ada.says("/help")

        assert far.socket is not before
        assert ada.heard


async def test_being_removed_from_the_workspace_ends_it_with_one_line(stage, team):
    team.token = "replaced"

    await stage.deliver(payloads.event(team, type="app_uninstalled"))

    with pytest.raises(SetupError, match="was removed"):
        await asyncio.wait_for(stage.listening, 20)
