import asyncio
import json
import os
import sys
from pathlib import Path

import pytest

from adapters.cli.doctor import doctor
from adapters.cli.main import run
from bot.config import Settings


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
