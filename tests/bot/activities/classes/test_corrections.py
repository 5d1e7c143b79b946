"""Flags, voids and corrected keys."""

import pytest

from bot.learner.knowledge import replay
from tests.rig.classes import CAPITALS, deck_of, does_the_work, results

FAULTY = CAPITALS | {"Cuba": "Santiago"}
DOUBLING = """
name: doubling
title: Doubling
concepts:
  - id: doubling
    title: Doubling
    questions:
      - id: twice
        kind: number
        draw: {{n: {{from: 11, to: 99}}}}
        prompt: "Twice {{n}}?"
        answer: {key}
"""


@pytest.fixture
async def faulty(code, mia, study):
    await mia.drops("capitals.csv", deck_of(FAULTY))
    await study.hears("mia", "/class bind", manager=True)
    await mia.says("/assign capitals Friday 100%")


async def marks(person):
    return [each.right for each in await person.answers_given() if "Cuba" in each.shown]


async def is_in_line(world, person):
    await person.looks_again()
    knowledge, cards = replay(await world.store.records.log(person.learner.id))
    [course] = knowledge
    stored = await world.store.records.cards_in(person.learner.id, course)
    return knowledge == person.learner.knowledge and stored == {k[1]: c for k, c in cards.items()}


async def test_a_corrected_key_regrades_every_record(faulty, mia, ada, bo, world, clock):
    await does_the_work(ada, Cuba="Havana")
    await does_the_work(bo)
    assert await results(mia) == {"ada": ("in progress", "80"), "bo": ("passed", "100")}
    clock.skip(days=9)

    await mia.drops("capitals.csv", deck_of(CAPITALS))

    assert await results(mia) == {"ada": ("passed", "100"), "bo": ("in progress", "80")}
    assert (await marks(ada), await marks(bo)) == ([True], [False])
    assert await is_in_line(world, ada)
    assert await is_in_line(world, bo)
    await ada.says("/assign")
    assert "passed, with 100%" in ada.heard


async def test_a_flag_from_a_dm_leads_to_a_void_which_a_fix_lifts(faulty, mia, ada, world):
    await does_the_work(ada, Cuba="Havana")
    await ada.presses("Flag")
    await ada.presses("Say what", "It is Havana!")
    await mia.says("/class report")
    assert "Key: Santiago\n🚩 1. 0 of 1 were right. 1 said “Havana”.\n“It is Havana!”" in mia.heard

    await mia.presses("Void")
    assert await marks(ada) == []
    assert (await results(mia))["ada"] == ("passed", "100")
    await ada.says("/learn capitals")
    assert ada.state.sitting is None

    await mia.drops("capitals.csv", deck_of(CAPITALS))
    assert await marks(ada) == [True]
    assert await is_in_line(world, ada)
    assert (await ada.progress()).answers == 5
    await mia.says("/class report")
    assert "🚩" not in mia.heard


async def test_a_channels_void_reaches_dms_and_a_fix_mends_its_board(study, mia, ada, bo):
    await mia.drops("cuba.csv", deck_of({"Cuba": "Santiago"}))
    await study.hears("mia", "/courses share cuba", manager=True)
    await study.hears("bo", "/leaderboard")
    await bo.says("/learn cuba")
    await bo.presses("I know it")
    await bo.says("Havana")
    await study.hears("mia", "/quiz cuba 1")
    await study.press("ada", "Type answer", "Havana")
    await study.waits()

    await study.press("mia", "Flag")
    await study.press("mia", study.button("Void it", "mia"))
    assert (await marks(ada), await marks(bo)) == ([], [])

    await mia.drops("cuba.csv", deck_of({"Cuba": "Havana"}))
    assert (await marks(ada), await marks(bo)) == ([True], [True])
    await study.hears("bo", "/leaderboard")
    assert "🥇 ada · 1" in study.screen[-1].text
    await study.hears("mia", "/quiz cuba 1")
    assert study.question.answer == "Havana"


async def test_an_answer_to_a_question_asked_before_the_fix_is_regraded(faulty, mia, ada):
    await ada.says("/learn capitals")
    while "Cuba" not in ada.open_question.prompt:
        await ada.answers_rightly()
    await mia.drops("capitals.csv", deck_of(CAPITALS))

    await ada.says("Havana")

    assert (await results(mia))["ada"] == ("passed", "100")


async def test_a_templates_answers_are_regraded_with_their_own_numbers(code, mia, ada):
    await mia.drops("doubling.yaml", DOUBLING.format(key="3 * n").encode())
    await mia.says("/assign doubling Friday")
    await ada.presses("Start")
    await ada.says(str(2 * int(ada.open_question.prompt[6:8])))
    assert (await results(mia))["ada"] == ("in progress", "0")

    await mia.drops("doubling.yaml", DOUBLING.format(key="2 * n").encode())

    assert (await results(mia))["ada"] == ("passed", "100")


async def test_rewording_a_private_card_leaves_its_history_alone(ada):
    await ada.drops("cuba.csv", deck_of({"Cuba": "Havana"}))
    await ada.starts_the_deck()
    await ada.says("Havana")

    await ada.drops("cuba.csv", deck_of({"Cuba": "La Habana"}))

    assert await marks(ada) == [True]


async def test_a_common_mistake_can_be_assigned_or_quizzed_with_one_button(
    faulty, mia, ada, bo, study
):
    await does_the_work(ada, Peru="Cusco")
    await does_the_work(bo, Peru="cusco")
    await mia.says("/class report")
    assert "“Cusco” for “Capital of Peru?”, whose key is “Lima”\n2 of 2 showed it" in mia.heard
    assign, quiz = mia.buttons()

    await mia.presses(assign)
    await mia.presses(quiz)
    await study.hears("ada", "/leaderboard")

    assert "Another look: capitals is due Monday 11 January" in ada.screen[-1].text
    assert study.question.prompt == "Capital of Peru?"
