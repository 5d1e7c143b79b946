"""What the teacher's pages show."""

import pytest

from bot.chat.text import clip_prose
from tests.rig.classes import does_the_work, rows_of

pytestmark = pytest.mark.slow


async def test_a_members_page_has_their_assigned_answers_and_no_other_study(mia, ada):
    await ada.has_a_lesson("averages", misses=1)
    await ada.says("/memory add I keep axolotls")
    await mia.assigns()
    await does_the_work(ada, Peru="Cusco")

    [work] = (await mia.get(f"/people/{await mia.person('ada')}/work"))["work"]

    assert (work["cell"]["due"], work["topics"]) == ("2027-01-08T16:00:00Z", [["capitals", 4, 5]])
    assert [each["said"] for each in work["answers"]] == [
        "Cusco",
        "Bamako",
        "Vientiane",
        "Suva",
        "Havana",
    ]
    assert await mia.get("/mistakes") == []
    assert len((await mia.get("/questions"))["questions"]) == 5


async def test_a_members_page_shows_the_numbers_that_they_were_given(world, mia, ada):
    await world.person("mia").says("/assign averages Friday")
    await ada.has_a_lesson("averages", misses=1)

    [work] = (await mia.get(f"/people/{await mia.person('ada')}/work"))["work"]

    drawn = [each.shown for each in await ada.answers_given() if each.drawn]
    assert drawn
    assert {clip_prose(each, 200) for each in drawn} <= {a["question"] for a in work["answers"]}


async def test_a_misconception_is_followed_over_the_weeks(mia, ada, bo, clock):
    await mia.assigns("Introductory statistics", topics=["averages"], due=None, pass_mark=100)
    await ada.says("/learn averages")
    missed = await ada.answers_wrongly()
    await ada.says("/stop")
    [mistake] = await mia.get("/mistakes")
    assert (mistake["key"], mistake["showed"], mistake["holding"]) == (
        missed.tested_misconception,
        1,
        1,
    )

    clock.skip(days=7)
    await mia.send(
        "POST", "/follow-ups", course=mistake["course"], key=mistake["key"], how="assign"
    )
    await ada.says("/assign")
    await ada.presses("Another look")
    asked = await ada.finishes()

    assert {each.tested_misconception for each in asked} == {mistake["key"]}
    [mistake] = await mia.get("/mistakes")
    assert mistake["holding"] == 0
    assert mistake["weeks"] == [
        {"monday": "2027-01-04", "tested": 1, "showed": 1},
        {"monday": "2027-01-11", "tested": 1, "showed": 0},
    ]


async def test_a_new_pass_mark_a_withdrawal_and_an_extension_take_effect(mia, ada, bo, clock):
    path = f"/assignments/{await mia.assigns()}"
    await does_the_work(ada, Peru="Cusco")
    await mia.send("PATCH", path, pass_mark=90)
    await mia.send("PUT", f"{path}/extensions/{await mia.person('bo')}", until="2027-01-20T12:00")
    clock.skip(days=6)
    expected = {"ada": [["in progress", 80, True]], "bo": [["not started", 0, False]]}
    assert await mia.cells() == expected

    await mia.send("PATCH", path, withdrawn=True)
    assert await mia.cells() == {"ada": [], "bo": []}
    assert (await mia.get("/questions"))["questions"] == []
    await mia.send("PATCH", path, withdrawn=False)
    assert await mia.cells() == expected


async def test_a_list_from_a_file_gives_the_downloads_their_ids(mia, ada):
    await mia.assigns(points=20)
    await does_the_work(ada, Peru="Cusco")
    names = "Name;Student ID\nAda;1815\nBo Zoë;1900\n".encode("cp1252")
    await mia.send("POST", "/roster/files?name=list.csv", data=names)
    [_, entry] = (await mia.get("/people"))["roster"]
    await mia.send("PATCH", f"/roster/{entry['id']}", learner=await mia.person("bo"))

    rows = rows_of(await mia.get("/gradebook.csv?layout=moodle"))

    assert [list(row.values()) for row in rows] == [
        ["Ada", "1815", "", "16"],
        ["Bo Zoë", "1900", "", "-"],
    ]


async def test_bad_terms_are_refused_with_their_cause(mia):
    course = await mia.course("capitals")
    for terms, cause in (
        ({"due": "2020-01-01T10:00"}, "has passed"),
        ({"due": "9999-12-31T23:59"}, "the year"),
        ({"pass_mark": 0}, "1% to 100%"),
        ({"within_days": 0}, "from 1 to"),
        ({"topics": ["nothing"]}, "no such topic"),
        ({"people": ["nobody"]}, "not in this class"),
        ({"title": "a\0b"}, "`title`"),
    ):
        assert (
            cause in (await mia.send("POST", "/assignments", 422, course=course, **terms))["error"]
        )
    assert await mia.get("/assignments") == []
