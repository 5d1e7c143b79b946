import asyncio
import json
import signal
from argparse import Namespace

import pytest

from adapters.cli import serve
from adapters.cli.main import run
from adapters.slack.manifest import SCOPES
from bot.chat.commands import COMMANDS
from bot.config import SetupError
from tests.rig import slack_payloads as payloads
from tests.rig.discord_child import point_at
from tests.rig.discord_loopback import TOKEN, Loopback, until
from tests.rig.slack_loopback import Fault, SlackLoopback
from tests.rig.slack_workspace import SCOPES_NEEDED

pytestmark = pytest.mark.slow


@pytest.fixture
async def slack(monkeypatch):
    async with SlackLoopback() as slack:
        for name, token in slack.tokens.items():
            monkeypatch.setenv(name, token)
        yield slack


async def test_one_process_serves_both_and_outlives_either(slack, config, monkeypatch, caplog):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("adapters.slack.socket_mode.PING_SECONDS", 0.2)
    # People copy all of an app's credentials, and Bolt takes these two as a call for OAuth.
    monkeypatch.setenv("SLACK_CLIENT_ID", "1.2")
    monkeypatch.setenv("SLACK_CLIENT_SECRET", "unused")
    team = slack.team
    async with Loopback() as discord:
        point_at(discord.port, monkeypatch.setattr)
        serving = asyncio.create_task(serve.serve(config, Namespace()))
        await asyncio.gather(discord.connected(20), slack.connected(20))

        await discord.write("ada", "/link")
        await until(lambda: discord.screen("ada"))
        code = discord.screen("ada")[0].text.partition("link ")[2][:9]
        await slack.deliver(payloads.command(team, "ada", f"link {code}"))
        await until(lambda: "Linked" in discord.screen("ada")[-1].text)
        await until(lambda: team.screen(team.dm("ada")))
        assert caplog.text == ""

        team.token = "replaced"
        await slack.deliver(payloads.event(team, type="app_uninstalled"))
        await until(lambda: "Slack has stopped" in caplog.text)
        await discord.write("bo", "hi")
        await until(lambda: discord.screen("bo"))

        signal.raise_signal(signal.SIGINT)
        await asyncio.wait_for(serving, 10)


@pytest.mark.parametrize(
    ("variable", "value", "advice"),
    [
        ("SLACK_BOT_TOKEN", "xoxb-wrong", "refused SLACK_BOT_TOKEN"),
        ("SLACK_BOT_TOKEN", "xapp-1", "starts with xoxb-"),
        ("SLACK_APP_TOKEN", "xapp-wrong", "refused SLACK_APP_TOKEN"),
        ("SLACK_APP_TOKEN", "", "set SLACK_BOT_TOKEN and SLACK_APP_TOKEN"),
    ],
)
async def test_a_bad_token_gets_one_line(
    slack, config, monkeypatch, caplog, variable, value, advice
):
    monkeypatch.setenv(variable, value)

    with pytest.raises(SetupError, match=advice) as refusal:
        await serve.serve(config, Namespace())

    assert "wrong" not in str(refusal.value)
    assert caplog.text == ""


async def test_an_outage_at_the_start_gets_one_line(slack, config):
    slack.faults.append(Fault("auth.test", 503, "service_unavailable"))

    with pytest.raises(SetupError, match="cannot reach Slack"):
        await serve.serve(config, Namespace())


def test_the_manifest_lists_every_command_and_only_the_scopes_in_use(capsys):
    assert run(["slack", "manifest"]) == 0

    manifest = json.loads(capsys.readouterr().out)
    [command] = manifest["features"]["slash_commands"]
    assert all(name in command["usage_hint"] for name in COMMANDS)
    assert manifest["settings"]["socket_mode_enabled"]
    for_events = {"im:history", "channels:read", "groups:read"}
    assert set(SCOPES) == {*SCOPES_NEEDED.values(), "commands", "files:read", *for_events}


def test_the_manifest_for_http_has_the_public_address(capsys):
    assert run(["slack", "manifest", "--url", "https://tutor.example/"]) == 0
    assert capsys.readouterr().out.count('"https://tutor.example/slack/') == 4

    assert run(["slack", "manifest", "--url", "tutor.example"]) == 1
    assert "HTTPS" in capsys.readouterr().err
