from datetime import timedelta

import pytest


async def test_confidence_is_asked_before_the_verdict(ada, clock):
    await ada.has_a_lesson()
    clock.skip(days=3)
    await ada.says("/review")

    question = await ada.answers_rightly(confidence=None)

    labels = [button.label for button in ada.buttons("confidence")]
    assert labels == ["No idea", "Shaky", "Fairly sure", "Certain"]
    assert "✅" not in ada.heard
    await ada.presses("Certain")
    assert question.solution in ada.heard


async def test_a_confident_error_comes_back_in_the_sitting_and_days_later(ada, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 19:00 UTC")
    clock.skip(days=3)
    await ada.says("/review")
    missed = await ada.answers_wrongly(confidence="Certain")

    assert (await ada.finishes())[-1].item == missed.item

    await clock.tick_at("2027-01-10T19:00Z")
    assert ada.open_question.item == missed.item


async def test_a_snoozed_reminder_returns_in_an_hour_and_a_paused_one_in_a_week(ada, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 7pm london")
    await clock.tick_at("2027-01-07T19:00Z")

    await ada.presses("Snooze")
    written = await clock.advance(hours=2, every=timedelta(minutes=30))
    assert [f"{moment:%H:%M}" for moment in written["ada"]] == ["20:00"]

    await ada.presses("Pause")
    clock.skip(hours=-2)
    written = await clock.advance(days=8, every=timedelta(days=1))
    assert [moment.day for moment in written["ada"]] == [15]


@pytest.mark.old_buttons
async def test_a_reminder_and_an_unfinished_lesson_each_keep_their_question(ada, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 19:00 UTC")
    await ada.says("/learn")
    await ada.reads_on()
    in_lesson, give_up = ada.open_question, ada.button("reveal")

    await clock.tick_at("2027-01-07T19:00Z")
    reminded = await ada.answers_rightly()
    await ada.presses(give_up)

    assert [a.item for a in (await ada.answers_given())[-2:]] == [reminded.item, in_lesson.item]


async def test_nobody_is_written_to_without_consent(ada, bo, clock):
    await ada.has_a_lesson()
    await bo.has_a_lesson()
    await bo.says("/reminders on 19:00 UTC")

    await clock.tick_at("2027-01-07T19:00Z")

    assert (len(ada.new_messages), len(bo.new_messages)) == (0, 1)
