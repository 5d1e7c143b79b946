from datetime import timedelta

import pytest

from adapters.relay.relay import wall_clock
from adapters.relay.retention import apply_retention
from bot.config import Allowed, SetupError
from tests.rig import slack_payloads as payloads

over_http = pytest.mark.parametrize("stage", ["http"], indirect=True)


async def days_pass(world, days):
    return await apply_retention(world.store, world.settings, wall_clock() + timedelta(days))


@over_http
async def test_an_uninstall_erases_its_workspace_a_week_later(
    stage, far, world, team, ada, bo, study
):
    await ada.says("/memory add I keep axolotls")
    await study.hears("ada", "/assign statistics by 2027-03-01", manager=True)
    await study.hears("ada", "/quiz statistics")
    await study.votes(right="ada")
    await bo.says("/reminders on 19:00 UTC")
    code = await bo.gets_a_link_code()
    stage.team = other = far.workspace("T2")
    await stage.install(other)
    await bo.says(f"/link {code}")
    await bo.says("/memory add I keep bees")

    await stage.happens(payloads.event(team, type="app_uninstalled"))
    await days_pass(world, 6)
    assert b"axolotls" in world.stored_bytes()
    await days_pass(world, 8)

    stored = world.stored_bytes()
    assert b"axolotls" not in stored
    assert f'"{team.id}"'.encode() not in stored
    await bo.says("/memory")
    assert "bees" in bo.heard


@over_http
async def test_installing_again_calls_the_erasure_off(stage, world, team, ada):
    await ada.says("/memory add I keep axolotls")
    await stage.happens(payloads.event(team, type="app_uninstalled"))
    await stage.install(team)

    await days_pass(world, 8)

    assert b"axolotls" in world.stored_bytes()


@over_http
async def test_an_unlisted_workspace_can_neither_install_nor_go_on(stage, far, world, team, ada):
    allowed = Allowed(slack_workspaces="T2")
    world.settings = world.settings.model_copy(update={"allowed": allowed})
    await world.restart()

    await stage.post(payloads.message(team, "ada", "hi"))
    await stage.quiet()
    await ada.looks_again()
    assert ada.learner is None
    for name, status in (("T2", 200), ("T3", 500)):
        far.workspace(name)
        query, cookie = await stage.begin_install()
        assert await stage.finish_install(name, query["state"], cookie) == status
    assert await world.store.adapter_records.get("slack", "installation", "T3") is None


async def test_a_token_for_an_unlisted_workspace_is_refused(world):
    allowed = Allowed(slack_workspaces="T2, T3")
    world.settings = world.settings.model_copy(update={"allowed": allowed})

    with pytest.raises(SetupError, match=r"allowed\.slack_workspaces"):
        await world.restart()
