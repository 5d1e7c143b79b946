"""What counts towards a pass."""

from tests.rig.classes import CAPITALS, deck_of, does_the_work, gradebook, results

LONG = "Because of a long story that nobody could be asked to type out word for word at all."


async def test_an_assigned_card_is_tested_before_it_is_shown(assigned, mia, ada, bo):
    await does_the_work(ada, Cuba="Paris")
    await bo.says("/learn capitals")
    await bo.says("/stop")
    await bo.says("/review")

    assert "You've passed capitals" in "".join(seen.text for seen in ada.screen)
    assert bo.open_question
    assert "→" not in bo.heard
    assert await results(mia) == {"ada": ("passed", "80"), "bo": ("not started", "0")}


async def test_a_key_that_was_just_shown_counts_only_hours_later(assigned, mia, ada, clock):
    await ada.presses("Start")
    for _ in CAPITALS:
        await ada.says("I don't know")
    await ada.finishes()
    assert "They can count again today from 17:00" in ada.heard
    assert (await results(mia))["ada"] == ("in progress", "0")

    clock.skip(hours=8)
    await does_the_work(ada)

    assert (await results(mia))["ada"] == ("passed", "100")


async def test_disputes_undos_hints_and_quotes_earn_nothing(assigned, mia, ada):
    await ada.says("what is the capital of Cuba?")
    assert "Havana" in ada.heard
    await ada.says("/learn capitals")
    await ada.says("Quito")
    await ada.presses("I was right")
    assert "Your assignment keeps my mark" in ada.heard
    await ada.says("Timbuktu")
    await ada.says("/undo")
    await ada.says("Bamako")
    await ada.says("hint please")
    await ada.says("Vientiane")
    assert "You had help" in ada.heard
    await ada.finishes()

    assert (await results(mia))["ada"] == ("in progress", "20")


async def test_a_later_miss_takes_no_pass_away_and_nor_does_a_new_card(assigned, mia, ada, clock):
    await does_the_work(ada)
    clock.skip(days=30)
    await ada.says("/review")
    await ada.answers_wrongly()
    await mia.drops("capitals.csv", deck_of(CAPITALS | {"Chad": "N'Djamena", "Togo": "Lome"}))

    [row, _] = await gradebook(mia)
    assert (row["status"], row["score"], row["late"]) == ("passed", "100", "no")


async def test_work_from_before_an_assignment_was_set_does_not_count(assigned, mia, ada, clock):
    await does_the_work(ada)
    clock.skip(days=365)
    await mia.says("/assign capitals Friday")

    own = [(r["assignment"], r["status"]) for r in await gradebook(mia) if r["name"] == "ada"]
    assert own == [("capitals", "passed"), ("capitals (2)", "not started")]
    await does_the_work(ada)
    assert "passed capitals (2)" in "".join(seen.text for seen in ada.screen)


async def test_a_deck_that_cannot_be_graded_says_so(code, mia):
    await mia.drops("essays.csv", f"front,back\nWhy?,{LONG}\nHow so?,{LONG}\n".encode())
    await mia.says("/assign essays Friday")
    assert "can't be graded, so I haven't assigned it" in mia.heard

    await mia.drops("mixed.csv", f"front,back\nWhy?,{LONG}\nCapital of Peru?,Lima\n".encode())
    await mia.says("/assign mixed Friday")
    assert "80% of 1 question." in mia.heard
    assert "left out 1 question that can't be graded" in mia.heard


async def test_a_topic_is_taught_and_then_passed_on_five_questions(code, mia, ada):
    await mia.says("/assign averages tomorrow 100%")
    await ada.presses("Start")
    assert ada.state.lesson
    await ada.finishes()
    while "passed" not in ada.heard:
        await ada.presses("Go on")
        await ada.finishes()

    assert (await results(mia))["ada"] == ("passed", "100")


async def test_a_linked_accounts_work_counts(assigned, mia, ada, world, clock):
    other = world.person("ada2")
    await other.says(f"/link {await ada.gets_a_link_code()}")
    await does_the_work(other)

    assert (await results(mia))["ada"] == ("passed", "100")


async def test_an_assignment_is_what_to_work_on_next(assigned, ada):
    await ada.says("what should I work on next?")
    assert "This assignment comes first" in ada.heard

    await ada.presses("Start")

    assert ada.state.sitting.assignment
