import asyncio
import json
import os
import sys
from pathlib import Path

import pytest

from adapters.cli.doctor import doctor
from adapters.cli.main import run
from bot.config import Settings
from tests.rig.model_server import Raw

pytestmark = pytest.mark.slow


@pytest.fixture
def environment(model, monkeypatch):
    monkeypatch.setenv("TUTORBOT_MEMORY__ENABLED", "false")
    for name, value in model.settings().items():
        monkeypatch.setenv(f"TUTORBOT_LLM__{name.upper()}", value)


@pytest.mark.parametrize(
    ("fault", "status", "line"),
    [(None, 0, "ok   Strong model"), ("401", 1, "FIX  Model: the key was refused")],
)
async def test_the_doctor_says_what_to_fix(environment, model, capsys, fault, status, line):
    model.fault = fault

    assert await doctor(Settings(), None) == status

    report = capsys.readouterr().out
    assert line in report
    assert "ok   Database" in report


async def test_a_key_in_the_settings_file_is_refused(capsys):
    Path("config.yaml").write_text("llm:\n  api_key: sk-secret\n")

    assert await asyncio.to_thread(run, ["doctor"]) == 1

    assert "sk-secret" not in capsys.readouterr().err


async def traced(model, **variables):
    """Say one thing to a real process, and return the traces that it exports."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from adapters.cli.main import main; main()", "pipe"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | variables,
    )
    out, _ = await child.communicate(b'{"id": "1", "user": "ada", "text": "axolotls"}\n')
    assert json.loads(out.splitlines()[0])["text"] == "Quite so."
    return b"".join(model.traces)


async def test_traces_leave_learners_text_out(environment, model):
    traces = await traced(
        model, TUTORBOT_LLM__TRACING="opentelemetry", OTEL_EXPORTER_OTLP_ENDPOINT=model.url
    )
    assert b"cheap" in traces
    assert b"axolotls" not in traces


async def test_langfuse_gets_the_text_only_on_request(environment, model):
    keys = {"LANGFUSE_PUBLIC_KEY": "p", "LANGFUSE_SECRET_KEY": "s", "LANGFUSE_HOST": model.url}
    traces = await traced(
        model, TUTORBOT_LLM__TRACING="langfuse", TUTORBOT_LLM__TRACE_TEXT="true", **keys
    )
    assert b"axolotls" in traces


async def test_the_providers_own_error_is_kept_without_the_key(
    environment, model, monkeypatch, capsys
):
    monkeypatch.setenv("TUTORBOT_LLM__API_KEY", "hunter2-secret")
    model.fault, model.error = "429", "No credit is left for hunter2-secret. Top it up."

    await doctor(Settings(), None)

    assert "it said: No credit is left for [key]. Top it up." in capsys.readouterr().out


async def test_a_providers_error_that_quotes_the_learner_is_cut_there(ada, model, caplog):
    said = "why is my axolotl named after a standard deviation?"
    model.fault, model.error = "400", f"Bad input near: {said}"

    await ada.says(said)

    assert "Bad input near" in caplog.text
    assert "axolotl" not in caplog.text


@pytest.mark.parametrize(
    ("limits", "effort", "has_room"),
    [
        ({"model": "openai/gpt-5-mini"}, "low", True),
        ({"model": "openai/gpt-4o-mini"}, None, False),
        ({"model": "openai/unlisted"}, None, True),
        ({"model": "openai/unlisted", "reasoning_effort": "medium"}, "medium", True),
    ],
)
async def test_a_model_that_may_reason_gets_low_effort_and_room(ada, model, effort, has_room):
    await ada.says("why do we divide by n - 1?")

    body = model.last("converse").body
    assert body.get("reasoning_effort") == effort
    assert ((body.get("max_tokens") or body["max_completion_tokens"]) > 3000) == has_room


async def test_a_reply_cut_short_is_asked_for_with_more_room_and_its_drop_is_counted(
    ada, model, capsys
):
    model.will("converse", *[Raw("A sample is", finish="length")] * 2)

    await ada.says("why do we divide by n - 1?")

    first, second = (call.body["max_tokens"] for call in model.calls)
    assert second > first
    assert "huddles closer to its own mean" in ada.heard
    await asyncio.to_thread(run, ["usage", "--days", "30000"])
    assert ["converse", "cut_short", "1"] in map(str.split, capsys.readouterr().out.splitlines())


@pytest.mark.parametrize("name", ["anthropic/claude-haiku-4-5", "ollama_chat/unlisted"])
async def test_litellm_asks_for_nothing_but_the_completion(name):
    """A child records every name that it looks up, and each path asked of its own server."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.rig.lone_call", name),
        stdout=asyncio.subprocess.PIPE,
        cwd=Path(__file__).parents[3],
    )
    seen = json.loads((await child.communicate())[0])

    assert seen["hosts"] in ([], ["127.0.0.1"])
    assert seen["paths"] == ["/v1/messages" if "claude" in name else "/api/chat"]
    assert "thinking" not in seen["body"]
    assert ("cache_control" in json.dumps(seen["body"])) == ("claude" in name)
