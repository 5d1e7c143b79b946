from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.conversation.screens import LAST_REMINDER, WELCOME_BACK


@pytest.mark.parametrize(
    ("hour", "start", "local_times"),
    [
        ("19:00", "2027-03-26T23:00Z", ["27 19:00", "28 19:00"]),
        ("02:30", "2027-03-26T23:00Z", ["27 02:30", "28 03:30"]),
        ("02:30", "2027-10-29T23:00Z", ["30 02:30", "31 02:30"]),
    ],
)
async def test_a_reminder_keeps_its_local_hour_across_a_clock_change(
    ada, clock, hour, start, local_times
):
    await ada.has_a_lesson()
    clock.now = datetime.fromisoformat(start)
    await ada.says(f"/reminders on {hour} Berlin")

    written = await clock.advance(hours=46, every=timedelta(minutes=30))

    berlin = ZoneInfo("Europe/Berlin")
    assert [f"{at.astimezone(berlin):%d %H:%M}" for at in written["ada"]] == local_times


async def test_ignored_reminders_back_off_then_stop_until_the_learner_is_back(ada, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 09:00 UTC")

    written = await clock.advance(days=60, every=timedelta(days=1))

    assert [moment.day for moment in written["ada"]] == [6, 7, 9, 13, 20]
    assert LAST_REMINDER in ada.screen[-1].text
    await ada.says("hi")
    assert len((await clock.advance(days=1, every=timedelta(days=1)))["ada"]) == 1


async def test_after_downtime_there_is_one_kind_message_and_a_capped_sitting(ada, clock):
    for topic in ("averages", "variance", "z-scores", "standard-error", "confidence-intervals"):
        await ada.has_a_lesson(topic)
    await ada.says("/reminders on 19:00 UTC")
    clock.now = datetime(2027, 6, 1, 2, tzinfo=UTC)

    written = await clock.advance(hours=24)

    assert written["ada"] == [datetime(2027, 6, 1, 19, tzinfo=UTC)]
    assert WELCOME_BACK in ada.screen[-1].text
    assert (await ada.progress()).due > 10
    assert len(await ada.finishes()) == 10


async def test_changing_the_hour_does_not_bring_a_second_reminder_that_day(ada, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 10:00 UTC")
    await clock.tick_at("2027-01-07T10:00Z")
    await ada.says("/reminders on 15:00")

    assert (await clock.advance(hours=12))["ada"] == []


async def test_a_late_or_snoozed_reminder_keeps_quiet_hours(ada, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 21:30 UTC")

    await clock.tick_at("2027-01-07T22:10Z")
    assert not ada.new_messages

    await clock.tick_at("2027-01-08T21:30Z")
    await ada.presses("Snooze")
    assert "tomorrow at 21:30" in ada.heard


async def test_turning_them_off_is_obeyed_and_not_asked_again(ada, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 19:00 UTC")
    await ada.says("/reminders off")
    await ada.has_a_lesson()

    assert not ada.buttons("confirm")
    assert (await clock.advance(days=4))["ada"] == []


async def test_an_answer_left_without_a_confidence_still_counts(ada, clock):
    before = len(await ada.has_a_lesson())
    clock.skip(days=3)
    await ada.says("/review")
    await ada.answers_rightly(confidence=None)

    await ada.says("/stop")

    [answer] = (await ada.answers_given())[before:]
    assert (answer.right, answer.confidence) == (True, None)
