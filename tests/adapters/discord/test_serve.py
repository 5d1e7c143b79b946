import asyncio
import signal
from argparse import Namespace

import pytest
from discord.gateway import DiscordWebSocket

from adapters.cli import serve
from bot.config import SetupError
from tests.rig.discord_loopback import TOKEN, Loopback, until

pytestmark = pytest.mark.slow

DM_MESSAGES = 1 << 12


async def test_serve_invites_answers_and_stops_cleanly(far):
    child = await far.serve({"TUTORBOT_MEMORY__ENABLED": "false"})
    await far.connected()
    await far.write("ada", "hi")
    await until(lambda: far.screen("ada"))

    child.send_signal(signal.SIGTERM)
    out, errors = await asyncio.wait_for(child.communicate(), 10)

    assert (child.returncode, errors) == (0, b"")
    assert f"client_id={far.backend.application_id}&scope=bot" in out.decode()
    assert far.identified["intents"] == DM_MESSAGES


async def test_a_bad_token_gets_one_line(far, config, monkeypatch, caplog, capsys):
    monkeypatch.setenv("DISCORD_TOKEN", "not.the.token")

    with pytest.raises(SetupError, match="Reset Token") as refusal:
        await serve.serve(config, Namespace())

    [line] = str(refusal.value).splitlines()
    assert "not.the.token" not in line
    assert (caplog.text, *capsys.readouterr()) == ("", "", "")


@pytest.mark.parametrize(
    ("token", "advice"), [(" ", "set DISCORD_TOKEN"), ("two\nlines", "Reset Token")]
)
async def test_a_missing_or_mangled_token_is_never_sent(far, config, monkeypatch, token, advice):
    monkeypatch.setenv("DISCORD_TOKEN", token)

    with pytest.raises(SetupError, match=advice):
        await serve.serve(config, Namespace())

    assert not far.requests


async def test_a_token_that_the_gateway_refuses_gets_the_same_advice(far, config, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    far.gateway_closes_with = 4004

    with pytest.raises(SetupError, match="Reset Token"):
        await serve.serve(config, Namespace())


@pytest.mark.parametrize("down", ["everything", "the gateway"])
async def test_no_network_gets_one_line(far, config, monkeypatch, caplog, down):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0)
    async with Loopback() as gone:
        gateway = DiscordWebSocket.DEFAULT_GATEWAY.with_port(gone.port)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    if down == "everything":
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{gone.port}")

    with pytest.raises(SetupError, match="cannot reach Discord"):
        await serve.serve(config, Namespace())

    assert not caplog.records


async def test_one_platform_failing_does_not_stop_another(far, config, monkeypatch, caplog):
    [discord, *_] = serve.SERVICES
    other = serve.Service("Other", ("OTHER_TOKEN",), discord.module, discord.guide)
    monkeypatch.setattr(serve, "SERVICES", (other, discord))
    monkeypatch.setenv("OTHER_TOKEN", "refused")
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    serving = asyncio.create_task(serve.serve(config, Namespace()))
    await until(lambda: "Other has stopped" in caplog.text)

    await far.connected()
    await far.write("ada", "hi")
    await until(lambda: far.screen("ada"))

    signal.raise_signal(signal.SIGINT)
    await asyncio.wait_for(serving, 10)
