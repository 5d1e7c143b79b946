from bot.learner.evidence import Confidence


async def test_a_lesson_is_remembered_and_comes_back_as_a_review(ada, world, clock):
    await ada.says("hi")
    await ada.presses("Start")
    await ada.presses("statistics")
    assert "The plan" in ada.heard
    missed = await ada.answers_wrongly()
    await ada.finishes()
    await ada.presses("Remind me")
    await ada.says("Berlin")
    assert "tomorrow at 19:00 (Berlin time)" in ada.heard

    await world.restart()
    await clock.tick_at("2027-01-06T18:05Z")

    assert len(ada.new_messages) == 1
    assert ada.open_question.item == missed.item
    assert ada.open_question.prompt in ada.heard

    await ada.answers_wrongly(confidence="Certain")
    assert (await ada.answers_given())[-1].confidence is Confidence.CERTAIN

    await ada.says("/learn")
    [trap] = (await ada.progress()).misconceptions
    assert trap.name in ada.heard
    assert ada.open_question.tested_misconception == missed.tested_misconception
    assert ada.open_question.item != missed.item
