"""Starting and joining a class, who may do what, and setting work."""

import pytest

from tests.rig.classes import does_the_work, gradebook, joins, results, rows_of, starts_a_class

TEACHERS_COMMANDS = (
    "/gradebook",
    "/gradebook canvas",
    "/assign sql Friday",
    "/assign off",
    "/assign extend ada 9 March",
    *(f"/class {verb}" for verb in ("people", "report", "archive", "newcode", "unbind", "bind")),
    *(f"/class {verb} bo" for verb in ("teacher", "assistant", "remove", "rename", "expect")),
    "/class zone Tokyo",
    "/class copy 6 September",
    "/class invite",
)


async def test_joining_says_what_is_shown_and_leaving_hides_it(assigned, code, mia, world):
    cy = world.person("cy")
    await cy.says(f"can I join class {code.lower()} please")
    assert "never see your messages, memories or other study" in cy.heard
    assert "cy" not in await results(mia)

    await cy.presses("confirm")
    assert "capitals is due Friday 8 January at 17:00" in cy.heard
    await does_the_work(cy)
    assert (await results(mia))["cy"] == ("passed", "100")

    await cy.says("/class leave")
    assert "cy" not in await results(mia)
    await cy.says("/learn capitals")
    assert "no course or topic" in cy.heard


@pytest.mark.parametrize("who", ["ada", "rival", "stranger"])
async def test_only_its_teachers_can_see_or_change_a_class(assigned, world, study, mia, who):
    await study.hears("mia", "/class bind", manager=True)
    await starts_a_class(world.person("rival"), "History")
    classroom = (await world.store.classes.memberships(mia.learner.id))[0][0]
    before = (classroom, await world.store.classes.members(classroom.id), await gradebook(mia))

    for command in TEACHERS_COMMANDS:
        await study.hears(who, command)
        assert study.told(who).startswith("Only a"), command
        if who != "rival":
            await world.person(who).says(command)
            assert world.person(who).heard.startswith("Only a"), command
    await mia.says("/class")
    for button in mia.buttons():
        await world.person(who).presses(button)
        assert "someone else's" in world.person(who).heard

    now = await world.store.classes.find(id=classroom.id)
    assert (now, await world.store.classes.members(classroom.id), await gradebook(mia)) == before


async def test_an_assistant_sees_results_and_extends_but_sets_nothing(assigned, mia, bo):
    await mia.says("/class assistant bo")

    assert await results(bo) == {"ada": ("not started", "0")}
    await bo.says("/assign extend ada to Monday")
    assert "ada has until Monday 11 January at 23:59" in bo.heard
    await bo.says("/assign sql Friday")
    assert "Only a class's teachers" in bo.heard


async def test_a_channel_gets_a_class_with_its_first_assignment(study, ada):
    await study.hears("mia", "/assign statistics yesterday", manager=True)
    await study.hears("mia", "/class join")
    assert "What is the class's code" in study.told("mia")

    await study.hears("mia", "/assign statistics 1 March")
    await study.press("ada", "Join")
    await study.hears("max", "/assign statistics 2 March", manager=True)
    await study.hears("max", "/assign joins 3 March")

    assert "Tuesday 2 March" in "".join(seen.text for seen in ada.screen)
    await study.hears("mia", "/gradebook")
    rows = rows_of(study.private("mia")[-1].pictures[0])
    assert [(row["name"], row["due"][:10]) for row in rows] == [
        ("ada", "2027-03-02"),
        ("ada", "2027-03-03"),
    ]
    await study.hears("max", "/gradebook")
    assert study.told("max").startswith("Only a class's teachers")
    await study.hears("max", "/assign")
    assert "Joins, due Wednesday 3 March at 23:59 (UTC).\n0 of 1 passed.\n⏳ ada" in study.told(
        "max"
    )
    assert "statistics" not in study.told("max")


async def test_a_twelfth_assignment_drops_none(code, mia, world):
    statistics = next(
        e
        for e in (await world.store.library.available_courses()).values()
        if e.course.name == "statistics"
    )
    for concept in statistics.course.concepts[:12]:
        await mia.says(f"/assign {concept.title} by 1 March")

    assert {row["assignment"] for row in await gradebook(mia)} == {
        c.title for c in statistics.course.concepts[:12]
    }


async def test_work_for_named_people_reaches_only_them(code, mia, ada, bo):
    ada.looks_away()
    await mia.says("/assign SQL for interviews within 2 weeks for Bo")
    await mia.says("/assign capitals Friday for Zed")

    assert "Nobody in this class is called “Zed”" in mia.heard
    assert "SQL for interviews is due Monday 18 January at 09:00" in bo.screen[-1].text
    assert ada.heard == ""
    assert [row["name"] for row in await gradebook(mia)] == ["bo"]


async def test_expected_names_show_who_is_missing_and_fill_the_other_layouts(assigned, mia, ada):
    await mia.says("/class expect\n=Ada Lovelace, 1815, ada@example.org\nCy Young, 1867")
    await ada.says("/class name Lovelace, Ada")
    await does_the_work(ada, Cuba="Paris")

    await mia.says("/class people")
    assert "Not joined (1): Cy Young" in mia.heard
    blank = {"ID": "", "SIS User ID": "", "SIS Login ID": "", "Section": ""}
    assert await gradebook(mia, "canvas") == [
        {"Student": "Points Possible", **blank, "capitals": "100"},
        {"Student": "bo", **blank, "capitals": ""},
        {
            "Student": "'=Ada Lovelace",
            **blank,
            "SIS User ID": "1815",
            "SIS Login ID": "ada@example.org",
            "capitals": "80",
        },
    ]
    assert [list(row.values()) for row in await gradebook(mia, "moodle")] == [
        ["'=Ada Lovelace", "1815", "ada@example.org", "80"]
    ]


async def test_a_teacher_of_two_classes_is_asked_which(code, mia):
    await starts_a_class(mia, "History")
    await mia.says("/assign joins Friday")
    await mia.presses("Geography")

    assert "Set for everyone in Geography" in mia.heard


async def test_an_archived_class_is_frozen_and_closed(assigned, code, mia, ada, world):
    await mia.says("/class archive")
    await does_the_work(ada)
    await world.person("cy").says(f"/class join {code}")

    assert "has been archived" in world.person("cy").heard
    assert await world.clock.advance(days=5) == {"mia": [], "ada": [], "bo": [], "cy": []}
    assert [(row["status"], row["late"]) for row in await gradebook(mia)] == [
        ("not started", "no")
    ] * 2


async def test_erasure_reaches_a_class_and_what_its_teacher_was_sent(assigned, code, mia, world):
    zebulon = world.person("zebulon")
    await mia.says("/class expect Zebulon, 424242, zq@example.org")
    await joins(zebulon, code)
    await does_the_work(zebulon, Peru="Axolotlville")
    await mia.says("/class people")
    await mia.says("/gradebook")
    sent = list(world.settings.data_dir.rglob("*.csv"))

    await zebulon.says("/forget")
    await zebulon.presses("confirm")

    assert sent
    for trace in (b"zebulon", b"Zebulon", b"424242", b"Axolotlville"):
        assert trace not in world.stored_bytes()


async def test_a_class_closes_when_its_last_teacher_is_erased(assigned, mia, ada, bo, world):
    for person in (mia, ada, bo):
        await person.says("/forget")
        await person.presses("confirm")
        if person is mia:
            await ada.says("/assign")
            assert "Nothing is assigned" in ada.heard

    assert b'"name":"Geography"' not in world.stored_bytes()
    assert b"Vientiane" not in world.stored_bytes()


async def test_a_newcomer_is_invited_and_nothing_of_them_is_stored(study, stage, world):
    await study.hears("mia", "/class new Geography", manager=True)
    await stage.send(user="newbie", channel="study", joined=True)

    assert "This channel has a class, Geography" in study.told("newbie")
    assert (await world.store.records.load(stage.address("newbie"))).learner is None
    await study.press("newbie", study.button("About joining", "newbie"))
    await study.press("newbie", study.button("Join", "newbie"))
    assert "You're in Geography" in study.told("newbie")


@pytest.mark.parametrize("text", ["class starts at nine", "assign a value to x"])
async def test_a_sentence_is_not_taken_for_a_command(code, mia, text):
    await mia.says(text)

    assert "I don't know “/class" not in mia.heard
    assert "due date" not in mia.heard


async def test_a_teachers_own_sentences_reach_the_right_page(code, mia, ada):
    await mia.says("please assign capitals to my class by Friday")
    assert "Set your class “capitals by Friday”?" in mia.heard
    await mia.presses("Assign it")
    await does_the_work(ada)

    for sentence, reply in (
        ("who hasn't done the homework?", "⏳ bo"),
        ("how is my class doing?", "✅ ada"),
        ("who hasn't joined my class yet?", "Members (2)"),
    ):
        await mia.says(sentence)
        assert reply in mia.heard, sentence
    await mia.says("show me the gradebook")
    assert b"ada,,,capitals,passed" in mia.screen[-1].pictures[0]
    await ada.says("show me the gradebook")
    assert "capitals: passed" in ada.heard


async def test_a_manager_who_does_not_teach_cannot_withdraw_a_teachers_work(study):
    await study.hears("mia", "/assign joins Friday", manager=True)
    await study.hears("max", "/assign variance Friday", manager=True)

    await study.hears("max", "/assign off joins", manager=True)
    assert "someone else set" in study.told("max")
    await study.hears("max", "/assign off", manager=True)

    await study.hears("mia", "/assign", manager=True)
    assert "Joins" in study.told("mia")
    assert "Variance" not in study.told("mia")


async def test_a_typed_yes_joins_and_assigns_and_a_no_does_neither(code, mia, world):
    cy = world.person("cy")

    for reply, is_done in (("no", False), ("yes", True)):
        await mia.says("could you assign capitals to my class by Friday?")
        await mia.says(reply)
        await cy.says(f"join class {code}")
        await cy.says(reply)

        assert ("You're in Geography" in cy.heard) == is_done
        assert bool(await gradebook(mia)) == is_done


@pytest.mark.parametrize(
    "wish", ["set an assignment for my class", "I want to give my students some homework"]
)
@pytest.mark.parametrize("details", ["capitals by Friday", "assign the capitals deck for Friday"])
async def test_a_teacher_who_names_no_work_is_asked_for_it(code, mia, wish, details):
    await mia.says(wish)
    assert "What shall I set" in mia.heard

    await mia.says(details)
    assert len(await gradebook(mia)) == 2


async def test_a_teacher_who_wants_another_class_is_asked_its_name(code, mia):
    await mia.says("set up a class for next term")
    await mia.says("Spring geography")

    assert "People join by sending me" in mia.heard
    assert code not in mia.heard


@pytest.mark.parametrize(
    "when", ["Friday", "by next Monday at 5pm", "within 14 days", "Capitals for Ada on Friday"]
)
async def test_work_with_no_date_is_set_once_the_date_is_given(code, mia, when):
    await mia.says("/assign capitals for ada")
    assert "When is it due?" in mia.heard

    await mia.says(when)
    assert len(await gradebook(mia)) == 1


async def test_cancel_is_not_taken_for_a_name(mia):
    await mia.says("/class new")
    await mia.says("Cancel")
    await mia.says("/class")

    assert "You aren't in a class" in mia.heard


async def test_a_question_about_classes_in_code_starts_none(ada):
    await ada.says("how do I create a class in Python?")

    assert "What is the class called?" not in ada.heard
    assert "You aren't in a class" not in ada.heard
