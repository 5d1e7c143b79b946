"""When a class writes first."""

from collections import Counter

from tests.rig.classes import does_the_work, joins


def times(written):
    return [f"{each:%a %H:%M}" for each in written]


async def test_those_who_have_not_passed_are_reminded_and_the_teacher_gets_a_digest(
    code, mia, ada, bo, clock
):
    await mia.says("/assign capitals 11 January 17:00")
    await does_the_work(ada)

    written = await clock.advance(days=9)

    assert {name: times(at) for name, at in written.items()} == {
        "mia": ["Mon 17:00"],
        "ada": [],
        "bo": ["Thu 19:00", "Sun 19:00"],
    }
    assert "1 of 2 passed.\n\nNot started: bo" in mia.screen[-1].text


async def test_a_due_date_takes_the_days_one_reminder(code, mia, ada, clock):
    await ada.has_a_lesson("averages", misses=2)
    await ada.says("/reminders on 08:00 UTC")
    await mia.says("/assign capitals Thursday")
    await mia.says("/assign joins Thursday")

    written = (await clock.advance(days=5))["ada"]

    assert set(Counter(each.date() for each in written).values()) == {1}
    assert {each.hour for each in written} == {8}
    [due] = [seen.text for seen in ada.screen if "Due soon" in seen.text]
    assert "capitals is due" in due
    assert "Joins is due" in due


async def test_news_waits_out_quiet_hours_and_reminders_obey_off(code, mia, ada, bo, clock):
    await ada.says("/reminders on 19:00 Los Angeles")
    await bo.says("/reminders off")
    ada.looks_away()
    await mia.says("/assign capitals 11 January")
    assert ada.heard == ""
    assert "New in Geography" in bo.screen[-1].text

    written = await clock.advance(days=8)

    assert times(written["ada"]) == ["Mon 16:00", "Fri 03:00", "Mon 03:00"]
    assert written["bo"] == []


async def test_a_span_runs_from_each_persons_joining(code, mia, world, clock):
    await mia.says("/assign capitals within 3 days")
    await clock.advance(days=2)
    await joins(cy := world.person("cy"), code)
    assert "due Saturday 9 January at 09:00" in cy.heard

    assert times((await clock.advance(days=5))["mia"]) == ["Thu 09:00", "Sat 09:00"]


async def test_a_large_class_hears_at_the_next_tick(code, mia, ada, clock, monkeypatch):
    monkeypatch.setattr("bot.services.assignments.TOLD_AT_ONCE", 1)
    await mia.says("/assign capitals Friday")

    assert times((await clock.advance(hours=2))["ada"]) == ["Mon 10:00"]
