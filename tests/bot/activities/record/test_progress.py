from datetime import timedelta

import pytest

from bot.reports.dashboard import trend
from bot.reports.report_data import load_report_data


@pytest.fixture
async def week(ada, clock):
    """A lesson on Monday 4 January, and a review with one confident miss on Thursday."""
    await ada.has_a_lesson("averages", misses=1)
    clock.skip(days=3)
    await ada.says("/review")
    missed = await ada.answers_wrongly(confidence="Certain")
    await ada.finishes()
    clock.skip(days=4)
    return missed


async def test_a_newcomer_is_offered_a_lesson_instead_of_an_empty_picture(ada):
    await ada.says("/progress")
    assert (ada.screen[-1].pictures, ada.buttons()[0].label) == ((), "Start a lesson")


async def test_each_figure_leads_to_its_evidence(ada, week, world, clock):
    answers, report = await ada.answers_given(), await ada.progress()
    await ada.says("/progress")
    assert f"{len(answers)} answers on 2 days" in ada.heard
    assert f"Due for review: {report.due} today" in ada.heard

    await ada.presses("Confidence")
    await ada.presses("When certain")
    assert "0 of 1 right" in ada.heard
    assert f"Answer: {week.answer}" in ada.heard

    await ada.presses("What's due")
    assert f"Today: {report.due}\n↳ Mean and median {report.due}" in ada.heard

    await ada.presses("Topics")
    await ada.presses("Mean and median")
    pages = ada.heard
    while more := [button for button in ada.buttons() if button.label.startswith("More")]:
        await ada.presses(more[0])
        pages += ada.heard
    assert f"Mastery is {report.concepts[0].mastery:.0%}" in pages
    assert (pages.count("✅"), pages.count("❌")) == (len(answers) - 2, 2)

    line = trend(await load_report_data(world.store, ada.learner, clock()))
    assert (line.labels[0], len(line.points)) == ("4 Jan", 8)
    assert line.points[-1] == [report.concepts[0].mastery]


async def test_evidence_does_not_give_an_open_question_away(ada, week):
    await ada.says("/review")
    assert ada.open_question.item == week.item

    await ada.says("/progress mean")

    assert "is open just now" in ada.heard
    assert f"Answer: {week.answer}" not in ada.heard


async def test_any_two_dates_can_be_compared(ada, week):
    answers = await ada.answers_given()
    thursday = sum(answer.day.day == 7 for answer in answers)
    expected = {
        "4 jan to 4 jan": f"{len(answers) - thursday} answers on 1 day",
        "from 2027-01-05 until Jan 7": f"{thursday} answers on 1 day",
        "7 Jan–5 Jan": "From 5 Jan to 7 Jan",
        "what changed since friday?": "(faded)",
        "1 Jan 1900": "new → ",
        "since 20 January": "still to come",
        "4 Jan to Smarch": "can't read “to Smarch”",
        "since 3 Jan to 5 Jan to 7 Jan": "can't read",
    }
    for typed, heard in expected.items():
        await ada.says(f"/progress {typed}")
        assert heard in ada.heard

    await ada.presses("Other dates", "11/12 to 5 Jan")
    await ada.presses("11 December 2026")
    assert "From 11 Dec to 5 Jan" in ada.heard


async def test_the_digest_needs_consent_to_reminders_as_well(ada, week, clock):
    await ada.says("/progress digest on")
    assert "only write first when reminders are on" in ada.heard

    await clock.tick_at("2027-01-18T19:00Z")
    assert not ada.new_messages

    await ada.says("/reminders on 19:00 UTC")
    await ada.says("/reminders pause 3d")
    await clock.tick_at("2027-01-19T19:00Z")
    assert not ada.new_messages


async def test_the_digest_takes_the_place_of_one_reminder_a_week(ada, week, clock):
    await ada.says("/reminders on 19:00 UTC")
    await ada.says("/progress digest on")
    await ada.says("/review")
    reviewed = len(await ada.finishes())

    await clock.tick_at("2027-01-18T23:30Z")
    assert not ada.new_messages, "after downtime it waits, and not into quiet hours"
    await clock.tick_at("2027-01-19T19:00Z")
    [digest] = ada.new_messages
    assert f"since 11 Jan\n{reviewed} answer" in digest.text
    assert await clock.advance(hours=4, every=timedelta(minutes=30)) == {"ada": []}

    await clock.tick_at("2027-01-20T19:00Z")
    assert "digest" not in ada.heard
    await ada.presses("Stop the digest")
    await clock.tick_at("2027-01-27T19:00Z")
    assert "⏰ Review" in ada.heard
