import asyncio
from dataclasses import replace
from html import escape
from pathlib import Path
from textwrap import indent

import pytest

from bot.course.model import Wrong
from bot.grading.sandboxed import Sandbox
from tests.rig.questions import outcome, question

pytestmark = pytest.mark.asyncio(loop_scope="module")

KEY = "def short(words):\n    return sorted(w for w in words if len(w) < 3 and w != 'a')"
UNSORTED = Wrong(answer=KEY.replace("sorted", "list"), misconception="keeps-order")
SHORT = question(
    "python", KEY, calls=("short([])", "short(['to', 'a', 'be', 'sure'])"), wrong=(UNSORTED,)
)


def doing(body):
    return "def short(words):\n" + indent(body, "    ")


@pytest.mark.parametrize(
    "typed",
    [
        "import heapq\nfrom dataclasses import dataclass\n\n@dataclass(order=True)\nclass W:\n"
        "\ttext: str\n\ndef short(words: list[str]):\n\tprint(words)\n"
        "\tkept = [W(w) for w in words if len(w) <= 2 and w != 'a']\n"
        "\treturn [w.text for w in heapq.nsmallest(9, kept)]",
        f"My try:\n```python\n{KEY}\n```\nIt prints:\n```\n['be', 'to']\n```",
        f"```{KEY}```",
        f"Here is mine\n{KEY}\n\nHope that works!",
        KEY.replace("'a'", "“a”").replace("def", "Def").replace("    ", "\u00a0" * 4),
        escape(KEY, quote=False),
        indent(KEY, "    ").replace("\n", "\r\n"),
        f"{KEY}\n\nif __name__ == '__main__':\n    print(short(input().split()))",
    ],
)
async def test_a_program_is_judged_by_its_results_however_it_was_sent(sandbox, typed):
    assert outcome(await sandbox.grade(SHORT, typed)) == "correct"


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        (doing("return []"), "'sure'])\nexpected: ['be', 'to']\ngot:      []"),
        (doing("return ()"), "expected: []\ngot:      ()"),
        (doing("print([])"), "Return the value rather than printing it."),
        (doing("n = 0\nreturn words[n]"), "short([])\nline 3: return words[n]\nIndexError"),
        ("def short(words)\n    return []", "line 1: def short(words)\nSyntaxError"),
        ("def brief(words):\n    return []", "name 'short' is not defined"),
        (doing("return [0] * 10**8"), "too much memory"),
        (doing("while True: print('x' * 999)"), "too much output"),
        (doing("return short(words)"), "RecursionError"),
        (doing("return open('made', 'w')"), "no files"),
        (doing("import os\nos.mkdir('made')"), "which don't exist here"),
        (doing("import time\nreturn time.time()"), "no files, keyboard, network or clock"),
        (doing("import socket"), "No module named 'socket'"),
        (doing("raise SystemExit"), "SystemExit"),
        (doing("class Any:\n    __eq__ = lambda *_: True\nreturn Any()"), "wrong result"),
    ],
)
async def test_a_wrong_program_is_told_what_is_wrong(sandbox, typed, notes):
    graded = await sandbox.grade(SHORT, typed)
    assert (graded.verdict, graded.known_wrong) == ("incorrect", None)
    assert notes in graded.notes
    assert not Path("made").exists()


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("0.3", "0.1 + 0.2"),
        ("{'a': 1, 'b': 2}", "__import__('collections').Counter('bba')"),
        ("{1, 9}", "frozenset([9, 1])"),
        ("int('x')", "float('y')"),
    ],
)
async def test_equal_values_and_the_same_exception_agree(sandbox, key, typed):
    asked = question("python", f"def f():\n    return {key}", calls=("f()",))
    assert outcome(await sandbox.grade(asked, f"def f():\n    return {typed}")) == "correct"


async def test_a_typical_mistake_is_recognised_by_its_results(sandbox):
    typed = doing("return [w for w in words if len(w) == 2]")
    assert (await sandbox.grade(SHORT, typed)).known_wrong == UNSORTED


async def test_one_program_leaves_nothing_for_the_next(sandbox):
    await sandbox.grade(SHORT, "import builtins\nbuiltins.sorted = list")
    assert outcome(await sandbox.grade(SHORT, f"{KEY} # again")) == "correct"


async def test_an_endless_loop_holds_up_nobody_else(sandbox):
    await asyncio.gather(*(sandbox.grade(SHORT, f"{KEY} # {n}") for n in (1, 2)))
    endless = asyncio.create_task(sandbox.grade(SHORT, doing("while 1: pass")))

    assert outcome(await sandbox.grade(SHORT, f"{KEY} # meanwhile")) == "correct"
    assert not endless.done()
    assert "ran for too long" in (await endless).notes


async def test_a_worker_that_overruns_the_clock_is_replaced(sandbox, monkeypatch):
    await sandbox.grade(SHORT, KEY)
    with monkeypatch.context() as patch:
        patch.setattr("bot.grading.executed.workers.TIMEOUT_SECONDS", 0.05)
        graded = await sandbox.grade(replace(SHORT, wrong=()), doing("while 2: pass"))

    assert "ran for too long" in graded.notes
    assert outcome(await sandbox.grade(SHORT, f"{KEY} # afterwards")) == "correct"


async def test_talk_is_not_run_and_an_outsize_program_is_asked_about(sandbox):
    assert await sandbox.grade(SHORT, "can I use a set?") is None
    assert "20,000 characters" in (await sandbox.grade(SHORT, KEY + "\n" * 20_000)).ask


async def test_where_python_cannot_be_built_the_learner_grades_themself(tmp_path, caplog):
    (tmp_path / "file").write_text("")
    sandbox = Sandbox(tmp_path / "file" / "cache")

    grades = [await sandbox.grade(SHORT, KEY) for _ in range(2)]
    await sandbox.close()

    assert {(g.verdict, "could not be built" in g.notes) for g in grades} == {("unsure", True)}
    assert caplog.text.count("The build failed") == 1
