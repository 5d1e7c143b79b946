"""`tutorbot setup`: ask for tokens and a model, check each one, and write `.env`."""

import json
import logging
import os
import shlex
from argparse import Namespace
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dotenv import dotenv_values
from pydantic import SecretStr

from adapters.cli import env_file, setup_checks
from adapters.cli.prompts import ask, choose, confirm
from adapters.cli.serve import SERVICES, env_value
from adapters.slack.manifest import app_manifest
from bot.config import ModelSettings, Settings, SetupError, load_settings

ENV_FILE = Path(".env")

WELCOME = """\
This connects the tutor to Discord, Slack and a language model. You can skip any of them,
and run it again later. What works is saved in {path}"""
DISCORD_STEPS = """
1. Open https://discord.com/developers/applications, choose New Application and name it.
2. Under Bot, choose Reset Token and copy the token. Leave the privileged intents off.
"""
SLACK_APP_STEPS = """
1. Open https://api.slack.com/apps, choose Create New App, then From a manifest. Pick your
   workspace, and replace the JSON there with this:

{manifest}

2. Under Basic Information, at App-Level Tokens, generate a token with the scope
   connections:write. It starts with xapp-.
"""
SLACK_BOT_STEPS = """
3. Under Install App, install it and copy the Bot User OAuth Token. It starts with xoxb-.
"""


@dataclass(frozen=True)
class ModelHost:
    """Where a model runs. `prefix` is LiteLLM's name for the protocol that it speaks."""

    label: str
    name_question: str
    prefix: str = ""
    address: str = ""
    key_question: str = ""


MODEL_HOSTS = {
    "1": ModelHost(
        "A hosted provider, such as Anthropic, OpenAI or Google",
        "Provider and model, such as anthropic/claude-haiku-4-5",
        key_question="API key (hidden)",
    ),
    "2": ModelHost(
        "Ollama", "Model, such as llama3.2", prefix="ollama_chat/", address="http://127.0.0.1:11434"
    ),
    "3": ModelHost(
        "Another server with OpenAI's API, such as llama-server",
        "Model, as the server names it",
        prefix="openai/",
        address="http://127.0.0.1:8080/v1",
        key_question="API key (hidden; Enter for none)",
    ),
}


async def setup(settings: Settings, arguments: Namespace) -> int:
    """Go through each part, saving it as soon as it works."""
    logging.getLogger("bot").setLevel("ERROR")  # The checks report the same problems.
    env_file.check_writable(ENV_FILE)
    print(WELCOME.format(path=Path.cwd() / ENV_FILE))
    try:
        welcomes = [await _set_up_discord(settings), await _set_up_slack(settings)]
        await _set_up_model(settings.llm, arguments.config)
    except (EOFError, KeyboardInterrupt) as stop:
        print("Stopped. What was saved is kept; run `tutorbot setup` again for the rest.")
        return 1 if isinstance(stop, EOFError) else 130
    _print_next_steps([welcome for welcome in welcomes if welcome], arguments.config)
    return 0


async def _set_up_discord(settings: Settings) -> str:
    """Return where the bot is on Discord, or nothing if it is not set up."""
    print("\n== Discord (1 of 3) ==")
    check, welcome = partial(setup_checks.discord_token, settings), ""
    if token := env_value("DISCORD_TOKEN"):
        print("A token is already set.")
        welcome = await _report(check(token))
    if not await confirm("Replace the token?" if token else "Set up Discord?"):
        return welcome
    print(DISCORD_STEPS)
    if not (accepted := await _ask_for_token("Bot token", check)):
        return welcome
    _save({"DISCORD_TOKEN": accepted.token})
    return accepted.welcome


async def _set_up_slack(settings: Settings) -> str:
    """Return where the bot is on Slack, or nothing if it is not set up."""
    print("\n== Slack (2 of 3) ==")
    check_app = setup_checks.slack_app_token
    check_bot = partial(setup_checks.slack_bot_token, settings)
    app_token, bot_token, welcome = env_value("SLACK_APP_TOKEN"), env_value("SLACK_BOT_TOKEN"), ""
    question = "Set up Slack?"
    if app_token and bot_token:
        print("Both tokens are already set.")
        welcome = await _report(check_app(app_token)) and await _report(check_bot(bot_token))
        question = "Replace the tokens?"
    elif env_value("SLACK_SIGNING_SECRET"):
        print("Slack is already set up over HTTP, for many workspaces.")
        question = "Turn that off, and serve one workspace instead?"
    if not await confirm(question):
        return welcome
    print(SLACK_APP_STEPS.format(manifest=json.dumps(app_manifest(None))))
    if not (app := await _ask_for_token("App-level token", check_app)):
        return welcome
    print(SLACK_BOT_STEPS)
    if not (bot := await _ask_for_token("Bot token", check_bot)):
        print("Slack needs both tokens, so neither was saved.")
        return welcome
    _save({"SLACK_APP_TOKEN": app.token, "SLACK_BOT_TOKEN": bot.token})
    return bot.welcome


async def _set_up_model(current: ModelSettings, config: Path | None) -> None:
    print("\n== A language model (3 of 3) ==")
    if current.model:
        print(f"{current.model} is already set.")
    else:
        print("The tutor teaches without one. With one, learners can talk a problem over.")
    if not await confirm("Replace it?" if current.model else "Set up a model?"):
        return
    if not (chosen := await _ask_for_model(current)):
        print("Skipped.")
        return
    _save(
        {
            "TUTORBOT_LLM__MODEL": chosen.model or "",
            "TUTORBOT_LLM__API_BASE": chosen.api_base or "",
            "TUTORBOT_LLM__API_KEY": chosen.api_key.get_secret_value() if chosen.api_key else "",
        }
    )
    address = load_settings(config).llm.api_base
    if address and not env_value("TUTORBOT_LLM__API_BASE"):
        file = config or "config.yaml"
        print(f"FIX  Remove `llm.api_base` from {file}, or calls and the key go to {address}.")
    if strong := current.strong_model:
        print(f"The strong model, {strong}, shares this key and address: see `tutorbot doctor`.")


async def _ask_for_model(current: ModelSettings) -> ModelSettings | None:
    print("", *(f"{number}. {host.label}" for number, host in MODEL_HOSTS.items()), "", sep="\n")
    if not (number := await choose("Where does it run? (Enter to skip)", MODEL_HOSTS)):
        return None
    host = MODEL_HOSTS[number]
    name, address = "", host.address
    while name := await ask(host.name_question, default=name):
        address = address and await ask("Address", default=address)
        key = host.key_question and await ask(host.key_question, hidden=True)
        chosen = current.model_copy(
            update={
                "model": host.prefix + name.removeprefix(host.prefix),
                "api_base": address or None,
                "api_key": SecretStr(key) if key else None,
            }
        )
        if await _report(setup_checks.model(chosen)):
            return chosen
        if not await confirm("Try again?", default=True):
            break
    return None


@dataclass(frozen=True)
class Accepted:
    """A token that works, and what its check said."""

    token: str
    welcome: str


async def _ask_for_token(label: str, check: Callable[[str], Awaitable[str]]) -> Accepted | None:
    while token := await ask(f"{label} (hidden; Enter to skip)", hidden=True):
        if welcome := await _report(check(token)):
            return Accepted(token, welcome)
    print("Skipped.")
    return None


async def _report(check: Awaitable[str]) -> str:
    """Print a check's outcome. Return what it said, or nothing if it failed."""
    print("Checking…", flush=True)
    try:
        said = await check
    except SetupError as error:
        print(f"FIX  {setup_checks.cause_of(error)}")
        return ""
    print(f"ok   {said}")
    return said


def _save(values: Mapping[str, str]) -> None:
    """Write `.env`, and warn of any variable from the shell that will override it."""
    before = dotenv_values(ENV_FILE, encoding="utf-8-sig")
    env_file.update(ENV_FILE, values)
    print(f"Saved in {ENV_FILE}, which only you can read.")
    for name, value in values.items():
        if os.environ.get(name) not in (None, before.get(name), value):
            print(f"FIX  Your shell also sets {name}, and that overrides {ENV_FILE}; unset it.")
        os.environ[name] = value


def _print_next_steps(welcomes: list[str], config: Path | None) -> None:
    command = f"tutorbot --config {shlex.quote(str(config))}" if config else "tutorbot"
    if "UV_RUN_RECURSION_DEPTH" in os.environ:  # `uv run` sets it.
        command = f"uv run {command}"
    print("\n== Next ==")
    over_http = any(service.disabled_by and all(service.tokens) for service in SERVICES)
    if not (welcomes or over_http):
        print(f"No chat platform is connected. For a lesson in this terminal, run: {command}")
        return
    for welcome in welcomes:
        print(welcome)
    print(f"\nThe bot answers only while it runs. Start it in this folder: {command} serve")
    print("Then send it a direct message that says hi.")
