import asyncio

import pytest

from adapters.relay.local import local_address
from bot.chat.events import Event
from bot.chat.platform import UnreachableError
from bot.learner.knowledge import replay
from bot.store.schema import members


async def played(study, topic="averages", **who):
    await study.hears("mia", f"/quiz {topic} 1", manager=True)
    await study.votes(**who)
    await study.hears("mia", "/quiz stop")


@pytest.mark.parametrize(
    ("words", "terms"),
    [
        ("statistics", (None, 5, None)),
        ("Variance 10 30s", ("variance", 10, 30)),
        ("start me on variance, 4 questions, 20s each", ("variance", 4, 20)),
        ("2 min statistics 3 questions", (None, 3, 120)),
        ("statistics topic=z-scores length=4 time=20", ("z-scores", 4, 20)),
    ],
)
async def test_topic_length_and_time_are_options(study, words, terms):
    await study.hears("ada", f"/quiz {words}")
    chosen = study.room.quiz.settings
    assert (chosen.concept, chosen.length, chosen.seconds) == terms


async def test_two_voters_get_no_split_and_no_second_vote(study):
    await study.hears("ada", "/quiz averages 1")
    await study.votes(right="ada", wrong="bo")
    await study.waits()

    assert study.room.quiz is None
    assert not any(sign in study.text for sign in ("▱", "Why not", "%", "Convince"))


async def test_late_and_double_presses_change_nothing(study, clock, ada, bo):
    await study.hears("ada", "/quiz averages 2")
    key = study.option(study.question.answer)
    await study.press("ada", key)
    await study.press("ada", key)
    assert "already" in study.told("ada")

    clock.skip(minutes=1)
    await study.press("bo", key)

    assert "has closed" in study.told("bo")
    assert (len(await ada.answers_given()), len(await bo.answers_given())) == (1, 0)


async def test_an_answer_that_came_in_time_counts_though_the_timer_rings_first(study, world, ada):
    await study.hears("ada", "/quiz averages 1")
    key, address = study.option(study.question.answer), local_address("ada", "study")
    await world.store.inbox.accept(Event("queued", world.clock(), address, press=key.handle))

    await study.waits()
    await study.waits()

    assert len(await ada.answers_given()) == 1


async def test_the_host_can_pause_skip_and_stop_and_others_cannot(study, clock, bo):
    await study.hears("ada", "/quiz statistics")
    await study.hears("bo", "/quiz statistics")
    assert "already under way" in study.told("bo")
    await study.press("bo", "Stop")
    assert "Only the quiz's host" in study.told("bo")

    await study.press("ada", "Pause")
    await clock.advance(minutes=30)
    await study.press("ada", "Resume")
    assert "closes in 45 s" in study.screen[-1].text

    await study.votes(wrong="bo")
    await study.press("ada", "Skip")
    await study.votes(right="bo")
    await study.press("ada", "Stop")
    assert [answer.right for answer in await bo.answers_given()] == [True]
    assert "🥇 bo · 1 of 1" in study.screen[-1].text


async def test_a_quiz_that_nobody_answers_ends_itself(study):
    await study.hears("ada", "/quiz statistics 20")
    for _ in range(3):
        await study.waits()
    assert "Nobody was answering" in study.screen[-1].text
    assert study.room.wake_at is None


async def test_questions_aim_at_what_the_players_know_least(study, ada):
    await ada.has_a_lesson("averages")
    await ada.says("/learn z-scores")
    await ada.answers_wrongly()

    await study.hears("ada", "/quiz")

    assert study.question.concept == "z-scores"


async def test_speed_only_breaks_ties(study, clock):
    await study.hears("ada", "/quiz averages 2")
    await study.votes(right="cy")
    clock.skip(seconds=5)
    await study.votes(right="bo")
    clock.skip(seconds=30)
    await study.votes(right="ada")
    await study.waits()
    await study.waits()
    await study.votes(right="ada")
    await study.waits()

    assert "🥇 ada · 2 of 2\n🥈 cy · 1 of 2\n🥉 bo · 1 of 2" in study.screen[-1].text


async def test_replaying_cannot_farm_the_board_and_weeks_start_afresh(study, clock):
    for _ in range(2):
        await study.hears("ada", "/quiz averages 30")
        while study.room.quiz:
            if study.room.quiz.round:
                await study.votes(right="ada")
                questions = len(study.room.quiz.asked)
            await study.hears("ada", "/quiz next")
    clock.skip(days=7)

    await study.hears("ada", "/leaderboard")

    assert f"This week\nNo points yet.\n\nAll time\n🥇 ada · {questions}\n" in study.screen[-1].text


async def test_opting_out_and_forgetting_take_a_name_off_the_board(study, world):
    await played(study, right="ada zebedee bo")
    zebedee = world.person("zebedee")

    await study.hears("ada", "/leaderboard off")
    await zebedee.says("/forget")
    await zebedee.presses("confirm")
    await study.hears("bo", "/leaderboard")

    assert "This week · All time\n🥇 bo · 1\nA point" in study.screen[-1].text
    assert b"zebedee" not in world.stored_bytes()


async def test_voiding_repairs_scores_and_every_record(study, world, ada, bo, clock):
    await played(study, right="ada", wrong="bo")
    await study.press("bo", "Flag")
    await study.hears("mia", "/report")
    assert "🚩 Flagged." in study.told("mia")
    assert "5 or more people" in study.told("mia")

    await study.press("mia", study.button("Void", "mia"))
    await study.hears("mia", "/leaderboard")

    assert "ada" not in study.screen[-1].text
    clock.skip(days=30)
    for person in (ada, bo):
        progress = await person.progress()
        assert (progress.answers, progress.due, progress.misconceptions) == (0, 0, ())
        assert replay(await world.store.records.log(person.learner.id)) == ({}, {})
    assert await world.store.facts.current(bo.learner.id) == []


async def test_a_schedule_keeps_its_zone_skips_downtime_and_stops_when_ignored(study, clock):
    await study.hears("ada", "/quiz daily weekdays 18:00 Berlin statistics")
    assert "Only a manager" in study.told("ada")
    await study.hears("mia", "/quiz daily Mon-Fri 6pm New York statistics", manager=True)
    assert study.room.wake_at.isoformat() == "2027-01-04T23:00:00+00:00"

    await clock.tick_at("2027-01-09T12:00Z")
    assert "Question of the day" not in study.text
    await study.hears("mia", "/quiz schedule")
    for _ in range(6):
        await study.waits()

    assert study.text.count("Question of the day") == 3
    assert "stopped this schedule" in study.screen[-1].text
    assert study.room.wake_at is None


async def test_a_named_role_has_a_managers_rights(study, stage):
    await study.hears("mia", "/quiz role @Teachers", manager=True)
    await stage.send(user="tom", channel="study", text="/report", roles=["teachers"])
    await stage.send(user="ada", channel="study", text="/report", roles=["students"])
    assert ("0 players" in study.told("tom"), "0 players" in study.told("ada")) == (True, False)


async def test_the_host_hears_when_the_tutor_cannot_write(study, stage, monkeypatch):
    async def refusing(message, earlier, send=stage.pipe.send):
        if not message.to.user:
            raise UnreachableError("no permission")
        return await send(message, earlier)

    monkeypatch.setattr(stage.pipe, "send", refusing)
    await study.hears("ada", "/quiz statistics")

    assert "can't write in that channel" in study.told("ada")
    assert study.room.quiz is None


async def test_edits_that_pile_up_are_merged(study, stage, world, monkeypatch):
    await study.hears("ada", "/quiz averages")
    key, relay, release = study.option(study.question.answer), stage.pipe.relay, asyncio.Event()

    async def slow(message, earlier, send=stage.pipe.send):
        if not message.to.user:
            await release.wait()
        return await send(message, earlier)

    monkeypatch.setattr(stage.pipe, "send", slow)
    for n in range(12):
        voter = local_address(f"p{n}", "study")
        await relay.submit(Event(f"vote-{n}", world.clock(), voter, press=key.handle))
        await relay.wait_idle(voter)
    release.set()
    await relay.wait_idle()

    assert sum("replaces" in line for line in stage.lines) == 2
    assert "12 answered" in study.screen[0].text


async def test_a_host_need_not_wait_and_a_double_press_moves_on_once(study):
    await study.hears("ada", "/quiz averages 30")
    assert "1 of 30" not in study.text
    await study.votes(wrong="ada")

    for label, phase in (("Close now", "reading"), ("Next now", "voting")):
        button = study.button(label)
        await study.press("ada", button)
        await study.press("ada", button)
        assert study.room.quiz.phase == phase
        assert "moved on" in study.told("ada")
    await study.votes(right="ada")
    await study.hears("ada", "/quiz next")
    await study.hears("ada", "/quiz pause")
    await study.hears("ada", "/quiz resume")
    assert "3 of" in study.screen[-1].text
    await study.hears("ada", "/quiz end")

    assert "Question 2 follows in" in study.screen[1].text
    assert "Hardest question" in study.screen[-1].text


async def test_a_typed_split_shows_the_key_though_nobody_gave_it(study):
    await study.hears("ada", "/quiz averages 30")
    while study.question.options:
        await study.hears("ada", "/quiz skip")
    key = study.question.answer
    for user in ("ada", "bo", "cy"):
        await study.press(user, "Type answer", "-987654")
    await study.waits()

    assert f"0 ✅ {key}\n▰▰▰▰▰ 3 · Something else" in study.screen[-1].text


@pytest.mark.parametrize("stored_earlier", [False, True])
async def test_a_name_cannot_reorder_or_garble_the_board(study, world, stored_earlier):
    name = "\u202eev\x9be\u2066\x7f"
    await study.hears("ada", "/quiz statistics")
    await study.votes(right=name)
    if stored_earlier:
        await world.store.database.write(members.update(), {"name": name})
    await study.hears("ada", "/quiz stop")
    await study.hears("ada", "/leaderboard")

    assert all("eve" in seen.text for seen in study.screen[-2:])
    assert not set(study.text) & set("\u202e\x9b\u2066\x7f")
