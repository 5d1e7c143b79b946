import asyncio
import os
from argparse import Namespace
from io import StringIO
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.console import Console

from adapters.cli.terminal import capture_stderr, chat
from adapters.terminal.chat import GOODBYE, run_chat
from adapters.terminal.keyboard import line_editor
from bot.chat.messages import Block, File, Kind, Message
from bot.config import SetupError
from bot.course.model import Format
from tests.rig.terminal_stage import TerminalStage


@pytest.fixture
def stage():
    return TerminalStage()


async def test_piped_input_is_greeted_and_enter_goes_on(config, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", StringIO("#7\nexamples first\n/learn variance\n\n\n"))

    await chat(config, Namespace(user="ada"))

    shown = capsys.readouterr().out
    assert "[1] Start   [2] Help" in shown
    assert "There's no button #7" in shown
    assert [shown.count(words) for words in ("✏️ Worked example", "Step 1", "Step 2")] == [1, 1, 1]
    assert shown.endswith(f"{GOODBYE}\n")


async def test_another_platforms_account_is_refused(config):
    with pytest.raises(SetupError, match="account on Discord"):
        await chat(config, Namespace(user="discord:12"))


async def test_a_number_is_the_answer_and_the_question_is_not_printed_again(ada):
    question = await ada.reaches(Format.NUMBER)

    await ada.says("2")

    assert (await ada.answers_given())[-1].said == "2"
    assert question.prompt not in ada.heard


async def test_an_answers_form_takes_lines_until_an_empty_one(ada, stage):
    await ada.reaches(Format.NUMBER)
    answers = len(await ada.answers_given())

    for line in ("#1", "", "#1", "I think it's", "12345"):
        await ada.says(line)
    assert len(await ada.answers_given()) == answers
    await ada.says("")

    assert "12345" in (await ada.answers_given())[answers].said


@pytest.mark.parametrize("leave", ["\x03", "\x04", "/quit\r"])
async def test_a_paste_is_one_message_and_leaving_is_clean(ada, stage, leave):
    window = stage.window("ada")
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text(f"/memory add \x1b[200~one\r\rtwo\x1b[201~\x1b\rthree\r/memory\r{leave}")
        await run_chat(window, line_editor(window), Console(file=StringIO()))
    stage.forget_window("ada")

    assert "📝 one\n\ntwo\nthree" in ada.screen[-1].text
    assert window.output.getvalue().endswith(f"{GOODBYE}\n")


async def test_a_reminder_arrives_at_an_idle_prompt_and_only_ones_own(ada, bo, stage, clock, world):
    for person in (ada, bo):
        await person.says("/learn variance")
        await person.answers_wrongly()
        await person.says("/stop")
        await person.says("/reminders on 19:00 UTC")
    await stage.window("bo").relay.close()
    stage.forget_window("bo")
    window = stage.window("ada")
    clock.skip(days=3, hours=10)

    async def idle():
        async with asyncio.timeout(10):
            while "Snooze" not in window.output.getvalue():
                await asyncio.sleep(0.01)
        raise EOFError

    await run_chat(window, idle, Console(file=StringIO()))
    stage.forget_window("ada")

    assert window.output.getvalue().count("Snooze") == 1
    assert await world.store.outbox.conversations_waiting("local") == [bo.address.conversation]


async def test_a_file_goes_in_as_bytes_and_one_that_comes_out_is_saved(ada, stage, monkeypatch):
    window, sent = stage.window("ada"), []
    submit = window.relay.submit
    monkeypatch.setattr(window.relay, "submit", lambda *what: sent.append(what) or submit(*what))

    await stage.attach("ada", "my cards.csv", b"France,Paris\n")
    await ada.says("/import nowhere.csv")
    block = Block(Kind.NOTICE, "Yours.", files=(File.of("record.zip", b"PK"),))
    await window.send(Message("key", ada.address, (block,)), None)

    assert [(event.file, event.file_fault, upload) for event, upload in sent] == [
        ("my cards.csv", "", b"France,Paris\n"),
        ("nowhere.csv", "there is no such file", None),
    ]
    assert Path(ada.screen[-1].text.partition("File: ")[2]).read_bytes() == b"PK"


def test_the_log_waits_until_the_chat_is_over(capfd, monkeypatch):
    with open(2, "w", closefd=False) as stderr, monkeypatch.context() as patch:
        patch.setattr("sys.stderr", stderr)
        with capture_stderr():
            os.write(2, b"from a library\n")
            assert capfd.readouterr().err == ""

    assert capfd.readouterr().err == "from a library\n"
