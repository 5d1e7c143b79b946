from dataclasses import replace
from html import escape
from pathlib import Path

import pytest

from bot.course.model import Wrong
from tests.rig.questions import outcome, question

pytestmark = pytest.mark.asyncio(loop_scope="module")

JOIN = "SELECT name, pet FROM people LEFT JOIN pets ON owner = id"
UNDONE = Wrong(answer=f"{JOIN} WHERE pet <> 'fish'", misconception="where-undoes-left-join")
PETS = question(
    "sql",
    f"{JOIN} AND pet <> 'fish'",
    tables="CREATE TABLE people (id, name, age); CREATE TABLE pets (owner, pet);",
    data=(
        "INSERT INTO people VALUES (1, 'Ada', 30), (2, 'Bo', 20), (3, 'Cy', 30);"
        "INSERT INTO pets VALUES (1, 'cat'), (2, 'fish');",
        "INSERT INTO people VALUES (1, 'Di', 50), (2, 'Ed', 60);"
        "INSERT INTO pets VALUES (2, 'dog'), (2, 'dog');",
    ),
    wrong=(UNDONE,),
)
BY_AGE = replace(PETS, answer="SELECT name FROM people ORDER BY age", ordered=True, wrong=())
COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"


@pytest.mark.parametrize(
    "typed",
    [
        "select p.name as who, q.pet from people p left join"
        " (select * from pets where pet != 'fish') q on q.owner = p.id order by 1 desc;",
        f"```sql\n{PETS.answer}\n```",
        f"Here you go:\n```{PETS.answer}```\nIs that it?",
        f"`{PETS.answer}`",
        f"{PETS.answer} AND pet <> 'eel; or ray'",
        f"My answer: {PETS.answer}; is that right?",
        f"{JOIN} AND pet <> ‘fish’",
        escape(PETS.answer, quote=False),
        f"\ufeff-- my answer\r\n{PETS.answer};\r\n",
        PETS.answer.replace(" ", "\u00a0"),
    ],
)
async def test_a_query_is_judged_by_its_result_however_it_was_sent(sandbox, typed):
    assert outcome(await sandbox.grade(PETS, typed)) == "correct"


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("VALUES ('Ada', 'cat'), ('Bo', NULL), ('Cy', NULL)", "not other data"),
        ("SELECT name, iif(name = 'Ada', 'cat', NULL) FROM people", "not other data"),
        (PETS.answer.replace("SELECT", "SELECT DISTINCT"), "2 rows, not 3"),
        (
            JOIN,
            "Missing:\n```\nname  pet\nBo    NULL\n```\nNot expected:\n```\nname  pet\nBo    fish",
        ),
        ("SELECT name FROM people", "1 column, not 2"),
        ("SELECT nmae FROM people", "no such column: nmae"),
        (f"{COUNTING} SELECT count(*) FROM n", "ran for too long"),
        (f"{COUNTING} SELECT i, i FROM n", "too much output"),
        ("SELECT zeroblob(2000000000)", "too much memory"),
        (f"{COUNTING} SELECT zeroblob(90000) || i FROM n ORDER BY 1", "too much memory"),
        ("DROP TABLE people", "more than read"),
        ("ATTACH 'made.db' AS other", "more than read"),
        ("VACUUM INTO 'made.db'", "more than read"),
        (f"{PETS.answer}; DELETE FROM pets", "one statement"),
    ],
)
async def test_a_wrong_query_is_told_what_is_wrong(sandbox, typed, notes):
    graded = await sandbox.grade(PETS, typed)
    assert (graded.verdict, graded.known_wrong) == ("incorrect", None)
    assert notes in graded.notes
    assert not Path("made.db").exists()


async def test_a_typical_mistake_is_recognised_by_its_result(sandbox):
    typed = "SELECT name, pet FROM pets, people WHERE id = owner AND pet NOT IN ('fish')"
    assert (await sandbox.grade(PETS, typed)).known_wrong == UNDONE


@pytest.mark.parametrize(
    ("order", "asked_for", "verdict"),
    [
        ("age, name", True, "correct"),
        ("age, name DESC", True, "correct"),
        ("age DESC", True, "incorrect"),
        ("age DESC", False, "correct"),
    ],
)
async def test_order_counts_only_when_asked_for_and_ties_may_fall_either_way(
    sandbox, order, asked_for, verdict
):
    asked = replace(BY_AGE, ordered=asked_for)
    graded = await sandbox.grade(asked, f"SELECT name FROM people ORDER BY {order}")
    assert graded.verdict == verdict


async def test_swapped_columns_are_asked_about_and_talk_is_not_run(sandbox):
    swapped = await sandbox.grade(PETS, PETS.answer.replace("name, pet", "pet, name"))
    assert swapped.ask.endswith("in this order: name, pet?")
    assert await sandbox.grade(PETS, "with a join, maybe?") is None


async def test_a_broken_reference_is_not_held_against_the_learner(sandbox):
    graded = await sandbox.grade(replace(PETS, answer="SELECT x FROM nowhere"), JOIN)
    assert graded.verdict == "unsure"
    assert "the reference fails: no such table" in graded.notes
