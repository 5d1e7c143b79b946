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


async def test_assignments_are_whole_courses_and_are_withdrawn_one_by_one(study):
    await study.hears("mia", "/assign joins friday", manager=True)
    assert "/assign sql 2027-01-08" in study.told("mia")
    await study.hears("mia", "/assign python friday", manager=True)
    await study.hears("mia", "/assign sql 2027-01-08", manager=True)
    await study.hears("mia", "/assign off python", manager=True)
    await study.hears("mia", "/assign")
    assert "Nobody has accepted" in study.told("mia")

    await study.press("bo", "Accept")
    await study.hears("bo", "/assign")

    assert len(study.room.assignments) == 1
    assert "SQL for interviews, due Friday 8 January. You've accepted" in study.told("bo")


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
