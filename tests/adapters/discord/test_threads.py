import pytest


@pytest.fixture
def thread(world, stage):
    """Put the channel that the `study` fixture plays in inside another."""
    parent, backend = stage.channel("lounge"), stage.env.backend
    made = backend.create_thread(parent.id, "study", backend.bot_user.id)
    stage.adopt("study", parent.threads[0])
    return f"/channels/{made.id}/messages"


async def test_a_quiz_in_a_thread_outlasts_its_being_archived(stage, study, thread, ada):
    await study.hears("ada", "/quiz averages 1")
    await study.votes(right="ada")
    stage.env.inject_error("PATCH", f"{thread}/*", status=400, code=50083)

    await study.waits()

    assert "🥇 ada" in study.screen[-1].text
    assert len(await ada.answers_given()) == 1
    assert not any(seen.buttons for seen in stage.channel_screen("lounge"))


async def test_whoever_asked_hears_that_a_thread_is_locked(stage, study, thread, world):
    stage.env.inject_error("POST", thread, status=403, code=160005, times=None)

    await study.hears("ada", "/quiz averages")
    world.clock.skip(seconds=1)
    await study.hears("bo", "/leaderboard")
    for user in ("ada", "bo"):
        assert "can't write in that channel" in study.told(user)


async def test_a_manager_hears_by_dm_that_a_schedule_has_failed(stage, study, thread):
    await study.hears("mia", "/quiz schedule Fri 18:00 UTC", manager=True)
    stage.env.inject_error("POST", thread, status=404, code=10003)

    await study.waits()

    assert "a channel where you set up a quiz" in stage.screen("mia")[-1].text
