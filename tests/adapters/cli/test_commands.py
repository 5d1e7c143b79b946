import json
from pathlib import Path

import pytest

from adapters.cli.user_option import user_option
from bot.authoring.loading import BUNDLED
from bot.chat.events import Address, Event
from bot.services.sign_in import admit_guest


async def test_progress_keeps_its_contract(ada, tutorbot):
    asked = await ada.has_a_lesson("averages", misses=1)

    reports = [
        json.loads((await tutorbot("progress", "--user", "ada", "--at", at, "--json"))[1])
        for at in ("2027-01-04T10:00:00Z", "2027-02-04")
    ]

    assert [(each["answers"], each["due"]) for each in reports] == [
        (len(asked), 0),
        (len(asked),) * 2,
    ]
    [today], [later] = (report["concepts"] for report in reports)
    assert today["id"] == "averages"
    assert later["mastery"] < today["mastery"]
    [trap] = reports[0]["misconceptions"]
    assert (trap["id"], trap["status"]) == (asked[0].tested_misconception, "open")


async def test_an_operator_can_erase_a_learner(world, tutorbot):
    await world.person("zebulon").says("/memory add I keep axolotls")

    assert (await tutorbot("forget", "--user", "zebulon"))[0] == 0

    assert b"axolotls" not in world.stored_bytes()
    assert b"zebulon" not in world.stored_bytes()


async def test_check_passes_a_sound_course(tutorbot):
    status, out, _ = await tutorbot("check", str(BUNDLED / "sql"))
    assert (status, "sql: 5 concepts" in out) == (0, True)


@pytest.mark.parametrize(
    ("words", "variables", "cause"),
    [
        ("progress --user nobody", {}, "no learner `nobody`"),
        ("progress --at soon", {}, "--at"),
        ("check missing.yaml", {}, "missing.yaml:1: cannot be read"),
        ("pipe", {"TUTORBOT_COURSES_DIR": "nowhere"}, "there is no folder nowhere"),
        ("check bad.yaml", {}, "bad.yaml:2: `title` must be text"),
        ("pipe", {"TUTORBOT_DATA_DIR": "bad.yaml/data"}, "data folder"),
        ("pipe", {"TUTORBOT_DATA_DIR": "."}, "not a database"),
        ("pipe --config none.yaml", {}, "none.yaml: cannot be read"),
    ],
)
@pytest.mark.sqlite
async def test_a_refusal_is_one_line_that_names_the_cause(
    tutorbot, monkeypatch, words, variables, cause
):
    Path("bad.yaml").write_text(
        "name: bad\ntitle: {a: b}\nconcepts: [{id: a, title: A, questions: [{id: q, kind: "
        "text, prompt: Q, answer: A}]}]\n"
    )
    Path("tutorbot.db").write_text("This is not what SQLite expects. " * 9)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    status, out, err = await tutorbot(*words.split())

    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


async def test_forgetting_a_group_needs_its_whole_name_and_takes_nobody_else(tutorbot, ada, world):
    await ada.says("hi")
    theirs = Address("slack", "T1", "U1")
    await world.tutor.handle(Event("1", world.clock(), theirs, "hi"))

    for name in ("discord:", "local:", "T1", "slack:T2"):
        assert (await tutorbot("forget", "--group", name))[0] == 1
    assert await tutorbot("forget", "--group", "slack:T1") == (0, "Erased slack:T1.\n", "")

    assert (await world.store.records.load(theirs)).learner is None
    assert (await world.store.records.load(ada.address)).learner


@pytest.mark.parametrize(
    "name", ["discord:42", "slack:T1:U1", "local:discord:42", f"web:{'a' * 20}"]
)
async def test_a_pipe_user_named_like_another_account_can_be_erased(tutorbot, world, name):
    await world.person(name).says("/help")

    status, _, err = await tutorbot("forget", "--user", name)
    assert (status, f"`local:{name}`" in err) == (1, True)

    assert await tutorbot("forget", "--user", f"local:{name}") == (0, f"Erased {name}.\n", "")


async def test_a_web_guest_can_be_erased_by_the_name_that_commands_print(tutorbot, world, clock):
    guest = (await admit_guest(world.tutor.deps, clock())).session.address

    assert (await tutorbot("forget", "--user", user_option(guest)))[0] == 0
    assert (await world.store.records.load(guest)).learner is None


async def test_a_name_that_merely_starts_with_local_is_taken_as_it_is(tutorbot, world):
    await world.person("local:ada").says("/help")

    assert await tutorbot("forget", "--user", "local:ada") == (0, "Erased local:ada.\n", "")
