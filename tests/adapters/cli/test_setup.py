"""`tutorbot setup`, through the real clients against loopback servers."""

import asyncio
import json
import os
import stat
from argparse import Namespace
from io import StringIO
from pathlib import Path
from unittest.mock import patch

import pytest
from dotenv import dotenv_values, load_dotenv
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.plain_text import PlainTextOutput

from adapters.cli import env_file
from adapters.cli.prompts import ask
from adapters.cli.setup import setup as run_setup
from adapters.slack.manifest import app_manifest
from bot.config import load_settings
from tests.bot.llm import conftest as llm_fixtures
from tests.rig.discord_child import point_at
from tests.rig.discord_loopback import TOKEN, Loopback
from tests.rig.slack_loopback import APP_TOKEN, Fault, SlackLoopback

pytestmark = pytest.mark.slow

ENV = Path(".env")
model = llm_fixtures.model


@pytest.fixture
async def discord(monkeypatch):
    async with Loopback() as server:
        point_at(server.port, monkeypatch.setattr)
        yield server


@pytest.fixture
async def slack():
    async with SlackLoopback() as server:
        yield server


@pytest.fixture
def setup(capsys, monkeypatch, discord, slack, model):
    """Runs on the test's own loop, where the `model` fixture can close LiteLLM's connections."""
    monkeypatch.setenv("OPENAI_BASE_URL", f"{model.url}/v1")

    async def answer(*lines, status=0):
        monkeypatch.setattr("sys.stdin", StringIO("".join(f"{line}\n" for line in lines)))
        with patch.dict(os.environ):
            load_dotenv(ENV)
            ended = await run_setup(load_settings(), Namespace(config=None))
        out, err = capsys.readouterr()
        assert ended == status, out + err
        return out + err

    return answer


async def test_everything_is_checked_and_saved_in_private(setup, discord, slack, model):
    said = await setup(
        *("y", TOKEN),
        *("y", APP_TOKEN, slack.team.token),
        *("y", "3", "local", f"{model.url}/v1", "sk-secret"),
    )

    assert dotenv_values(ENV) == slack.tokens | {
        "DISCORD_TOKEN": TOKEN,
        "TUTORBOT_LLM__MODEL": "openai/local",
        "TUTORBOT_LLM__API_BASE": f"{model.url}/v1",
        "TUTORBOT_LLM__API_KEY": "sk-secret",
    }
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600
    assert f"oauth2/authorize?client_id={discord.backend.application_id}" in said
    assert json.dumps(app_manifest(None)) in said
    assert not any(secret in said for secret in (TOKEN, *slack.tokens.values(), "sk-secret"))
    assert not Path("data").exists()


async def test_skipping_everything_writes_nothing(setup):
    assert "No chat platform is connected" in await setup("", "maybe", "y", "", "n")
    assert not ENV.exists()


async def test_a_bad_discord_token_gets_its_cause_and_another_try(setup):
    said = await setup("y", "1" * 19, "tok en", "wrong.token", f'DISCORD_TOKEN="{TOKEN}"', "", "")

    for cause in ("the Application ID", "no spaces", "Discord refused the token"):
        assert cause in said
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\n"


async def test_each_slack_token_is_checked_as_it_is_pasted(setup, slack):
    slack.faults.append(Fault("auth.test", retry_after=7))

    said = await setup("", "y", slack.team.token, "xapp-2", APP_TOKEN, "xoxb-2", "xoxb-2", "", "")

    for cause in ("that is a bot token", "connections:write", "in 7 s", "invalid_auth", "neither"):
        assert cause in said
    assert not ENV.exists()


async def test_a_refused_key_is_not_saved(setup, model):
    model.fault = "401"

    said = await setup("", "", "y", "1", "openai/cheap", "sk-wrong", "y", "", "sk-wrong", "n")

    assert said.count("the key was refused") == 2
    assert not ENV.exists()


async def test_a_hosted_model_does_not_inherit_a_servers_address(setup, model):
    ENV.write_text(f"TUTORBOT_LLM__MODEL=openai/local\nTUTORBOT_LLM__API_BASE={model.url}/old\n")
    Path("config.yaml").write_text(f"llm:\n  api_base: {model.url}/older\n")

    said = await setup("", "", "y", "1", "openai/cheap", "sk-new")

    assert ENV.read_text() == "TUTORBOT_LLM__MODEL=openai/cheap\nTUTORBOT_LLM__API_KEY=sk-new\n"
    assert "Remove `llm.api_base` from config.yaml" in said


async def test_a_second_run_shows_the_link_and_changes_nothing(setup):
    ENV.write_text(f"DISCORD_TOKEN='{TOKEN}'")

    assert "oauth2/authorize" in await setup("", "", "")
    assert ENV.read_text() == f"DISCORD_TOKEN='{TOKEN}'"


async def test_stopping_keeps_what_was_saved_and_an_override_is_named(setup, slack, monkeypatch):
    monkeypatch.setenv("SLACK_APP_TOKEN", "xapp-stale")

    said = await setup("", "y", APP_TOKEN, slack.team.token, status=1)

    assert "Your shell also sets SLACK_APP_TOKEN" in said
    assert dotenv_values(ENV) == slack.tokens


async def test_a_file_that_cannot_be_saved_is_refused_before_any_question(tutorbot):
    ENV.mkdir()

    status, out, err = await tutorbot("setup")

    assert (status, out) == (1, "")
    assert ".env is not a file" in err


async def test_a_secret_is_not_shown_at_a_terminal(monkeypatch):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    screen = StringIO()
    with create_pipe_input() as keys, create_app_session(keys, PlainTextOutput(screen)):
        keys.send_text("secret\r")
        assert await asyncio.wait_for(ask("Token", hidden=True), 10) == "secret"

    assert "Token: ******" in screen.getvalue()


def test_the_rest_of_an_existing_file_is_kept():
    Path("real").write_text('\ufeff# Ours\n\nexport A=old\nB="two\nlines"\nA=older\nGONE=1\nC=3')
    ENV.symlink_to("real")

    env_file.update(ENV, {"A": "new", "GONE": "", "D": "it's#\\"})

    assert Path("real").read_text().startswith('# Ours\n\nexport A=new\nB="two\nlines"\nC=3\n')
    assert dotenv_values(ENV) == {"A": "new", "B": "two\nlines", "C": "3", "D": "it's#\\"}
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600
