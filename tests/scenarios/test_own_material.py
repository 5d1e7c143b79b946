CAPITALS = b"Question,Answer\nFrance,Paris\nSpain,Madrid\nItaly,\nPeru,Lima\nChad,N'Djamena\n"


async def test_a_dropped_file_is_previewed_studied_and_reviewed(ada, clock):
    await ada.drops("capitals.csv", CAPITALS)
    assert "4 cards" in ada.heard
    assert "line 4: the answer is empty" in ada.heard

    await ada.presses("Start")
    missed = await ada.answers_wrongly()
    asked = await ada.finishes()
    assert [question.answer for question in asked] == ["Madrid", "Lima", "N'Djamena", "Paris"]

    await ada.says("/reminders on 19:00 UTC")
    await clock.tick_at("2027-01-05T19:00Z")
    assert ada.open_question.item == missed.item


async def test_a_shared_deck_is_played_with_options_from_itself(ada, study):
    await ada.drops("capitals.csv", CAPITALS)
    await study.hears("bo", "/quiz capitals")
    assert "no course or topic" in study.told("bo")

    await study.hears("ada", "/courses share capitals")
    await study.hears("bo", "/quiz capitals")

    assert sorted(study.question.options) == ["Lima", "Madrid", "N'Djamena", "Paris"]
