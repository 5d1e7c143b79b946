import re

from tests.rig.classes import CAPITALS, deck_of


async def test_a_manager_is_told_what_a_schedule_replaces_moves_and_ends(study):
    await study.hears("mia", "/quiz schedule daily at noon Berlin joins", manager=True)
    assert "A quiz on Joins: every day at 12:00 (Berlin time)" in study.screen[-1].text

    await study.hears("mia", "/quiz schedule Fri 9am sql", manager=True)
    assert "It replaces this. A quiz on Joins" in study.told("mia")
    await study.hears("mia", "/quiz daily 10:00 Tokyo sql", manager=True)
    assert "has moved. A quiz on SQL for interviews: Fridays at 09:00 (Tokyo" in study.told("mia")
    await study.hears("mia", "/quiz daily off", manager=True)
    assert "Ended. A question of the day" in study.told("mia")
    assert [each.settings.daily for each in study.room.schedules] == [False]


async def test_a_scheduled_quiz_waits_for_people_to_gather_but_not_through_downtime(study, clock):
    await study.hears("mia", "/quiz schedule Mon 18:00 UTC statistics", manager=True)
    await study.waits()
    assert "closes in 180 s" in study.screen[-1].text
    await study.votes(right="ada")
    clock.skip(seconds=1)
    await study.votes(right="bo")

    await clock.tick_at("2027-01-05T03:00Z")

    assert "ended it here" in study.screen[-1].text
    assert "🥈 bo · 1 of 1\nTies went to the quicker" in study.screen[-1].text


async def test_a_report_gives_the_case_against_a_question(study, monkeypatch):
    monkeypatch.setattr("bot.activities.classes.screens.draw_bars", lambda *_: b"chart")
    await study.hears("mia", "/quiz joins 1", manager=True)
    key = study.question.answer.replace("`", "")
    await study.votes(wrong="ada bo cy di ed")
    await study.waits()

    await study.hears("mia", "/report", manager=True)

    assert f"Key: {key}\n0 of 5 were right. Most chose “" in study.told("mia")
    assert "left out 4 topics" in study.told("mia")
    assert "`" not in study.told("mia")


async def test_a_course_with_nothing_to_ask_is_refused_and_its_schedule_ends(study, ada):
    await ada.drops("essays.csv", f"front,back\nWhy?,{'Because of it all. ' * 20}\n".encode())
    await study.hears("ada", "/courses share essays")

    await study.hears("ada", "/quiz essays")
    assert "nothing on that for a channel" in study.told("ada")
    await study.hears("mia", "/quiz daily 10:00 UTC essays", manager=True)
    await study.waits()

    assert "I've ended this" in study.screen[-1].text
    assert study.room.wake_at is None


async def test_a_teacher_limits_who_hosts_and_shares_and_removes_a_course(study, ada):
    await ada.drops("capitals.csv", deck_of(CAPITALS))
    await study.hears("ada", "/courses share capitals")
    await study.hears("mia", "/class new Geography", manager=True)
    await study.press("bo", "Join")
    await study.hears("mia", "/class teacher bo")

    for command in ("/quiz hosts teachers", "/quiz sharing managers", "/courses unshare capitals"):
        await study.hears("bo", command)
    assert "has been taken out" in study.screen[-1].text
    for command in (
        "/quiz joins",
        "/courses share capitals",
        "/quiz hosts anyone",
        "/leaderboard reset",
    ):
        await study.hears("ada", command)
        assert study.told("ada").startswith("Only a manager")
    await study.hears("bo", "/quiz joins")
    assert study.room.quiz


async def test_a_board_leaves_out_the_decks_owner_and_whom_a_manager_takes_off(study, ada, clock):
    async def board():
        await study.hears("mia", "/leaderboard")
        return re.findall(r"(\w+) · 1", study.screen[-1].text)

    await ada.drops("capitals.csv", deck_of(CAPITALS))
    await study.hears("ada", "/courses share capitals")
    await study.hears("ada", "/quiz capitals 1")
    await study.votes(right="ada bo")
    clock.skip(seconds=1)
    await study.votes(right="cy")
    await study.waits()
    assert "ada" not in study.screen[-1].text
    assert await board() == ["bo", "cy"]

    await study.hears("mia", "/leaderboard remove @bo", manager=True)
    await study.hears("bo", "/leaderboard on")
    assert await board() == ["cy"]
    await study.hears("mia", "/leaderboard restore bo")
    assert await board() == ["bo", "cy"]
    await study.hears("mia", "/leaderboard reset")
    assert await board() == []


async def test_a_quiz_on_no_such_course_says_so(study):
    await study.hears("ada", "/quiz bio")

    assert "no course or topic called “bio”" in study.told("ada")
    assert study.screen == []


async def test_a_question_of_the_day_stays_open_until_the_next(study, clock):
    await study.hears("mia", "/quiz daily 10:00 UTC joins all day", manager=True)
    await clock.tick_at("2027-01-04T10:00:20Z")
    await clock.tick_at("2027-01-05T09:50Z")
    await study.hears("ada", "/leaderboard")
    first = study.question
    await study.votes(right="ada bo", wrong="cy di")

    await study.waits()

    assert "2 of 4 were right" in study.screen[-2].text
    assert study.question.item != first.item
    assert "closes tomorrow at 10:00" in study.screen[-1].text
