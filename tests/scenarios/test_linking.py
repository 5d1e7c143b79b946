from datetime import date

from bot.learner.knowledge import replay


async def test_linking_merges_two_records_and_loses_nothing(ada, bo, world, clock):
    asked = []
    for person, topic, order in ((ada, "averages", "theory"), (bo, "variance", "pictures")):
        asked += await person.has_a_lesson(topic, misses=1)
        await person.says(f"/memory add {person.name} cycles")
        await person.says(f"{order} first")
        clock.skip(days=1)
    asked += await ada.has_a_lesson("variance")
    await ada.says("/reminders on 19:00 UTC")

    await bo.says(f"link {(await ada.gets_a_link_code()).lower()}")
    await bo.presses("Here")

    await ada.looks_again()
    assert "Linked" in ada.heard
    assert ada.learner == bo.learner
    answers = await bo.answers_given()
    assert [answer.item for answer in answers] == [question.item for question in asked]
    knowledge, cards = replay(answers)
    assert knowledge == bo.learner.knowledge
    assert set(cards.values()) == set(await world.store.records.due_cards(bo.learner.id, date.max))
    await ada.says("/memory")
    assert all(words in ada.heard for words in ("ada cycles", "bo cycles", "pictures first"))
    assert "theory first" not in ada.heard

    await clock.tick_at("2027-01-09T19:00Z")
    assert (len(ada.new_messages), len(bo.new_messages)) == (0, 1)
