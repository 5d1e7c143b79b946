from bot.reports.overview import overview
from tests.rig.stage import SeenButton


async def test_a_code_works_once_and_not_late(ada, bo, world, clock):
    late = await ada.gets_a_link_code()
    clock.skip(minutes=11)
    await bo.says(f"/link {late}")
    assert "out of date" in bo.heard

    code = await ada.gets_a_link_code()
    await ada.says(f"/link {code}")
    assert "came from here" in ada.heard
    await bo.says(f"/link {code}")
    assert "Linked" in bo.heard

    cy = world.person("cy")
    await cy.says(f"/link {code}")
    assert cy.learner.id != bo.learner.id


async def test_guesses_are_limited(ada, bo, clock):
    for guess in range(5):
        await bo.says(f"/link AAAA-AAA{guess}")

    await bo.says(f"/link {await ada.gets_a_link_code()}")
    assert "too many" in bo.heard

    clock.skip(hours=1)
    await bo.says(f"/link {await ada.gets_a_link_code()}")
    assert "Linked" in bo.heard


async def test_an_open_question_outlives_linking_and_erasure_takes_both(ada, bo, world):
    await ada.says("/learn statistics")
    await ada.reads_on()
    give_up = ada.button("reveal")
    await bo.says(f"/link {await ada.gets_a_link_code()}")

    await ada.presses(give_up)
    assert len(await bo.answers_given()) == 1

    await bo.says("/forget")
    await bo.presses("Erase")
    await ada.looks_again()
    assert ada.learner is None
    assert b'"ada"' not in world.stored_bytes()


async def test_the_overview_stores_nothing_and_its_buttons_work(ada, world, clock):
    [welcome] = await overview(world.store, ada.address, clock())
    await ada.looks_again()
    assert ada.learner is None

    await ada.presses(SeenButton("Start", "continue", welcome.buttons[0].id))
    await ada.has_a_lesson(misses=1)
    clock.skip(days=1)

    today, mastery, traps, reminders = await overview(world.store, ada.address, clock())
    assert today.text == "1 question due for review."
    assert "Mean and median" in mastery.text
    assert (await ada.progress()).misconceptions[0].name in traps.text
    assert reminders.text == "Off."
