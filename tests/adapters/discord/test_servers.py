from datetime import timedelta

import pytest

from adapters.discord.servers import SERVER_NOT_ALLOWED, ServerTracker
from adapters.relay.relay import wall_clock
from adapters.relay.retention import apply_retention
from bot.config import Allowed
from bot.store.erasure import Group


@pytest.fixture
def server(world, stage):
    stage.channel("study")
    return str(stage._server.id)


async def allow(world, *servers):
    allowed = Allowed(discord_servers=list(servers))
    world.settings = world.settings.model_copy(update={"allowed": allowed})
    await world.restart()


async def test_only_members_of_a_listed_server_are_taught_in_dms(world, stage, server, ada, bo):
    stage.member("ada")
    await allow(world, "1", server)

    await ada.says("hi")
    for text in ("hi", "hello?"):
        await bo.says(text)

    assert "I'm your tutor" in ada.heard
    assert ["certain servers" in seen.text for seen in bo.screen] == [True]
    assert bo.learner is None


async def test_an_unlisted_server_is_told_so(world, server, study):
    await allow(world, "1")

    await study.hears("ada", "/quiz statistics")

    assert (study.told("ada"), study.screen, study.room) == (SERVER_NOT_ALLOWED, [], None)


async def test_a_server_that_removes_the_bot_is_erased_but_not_its_people(
    world, stage, server, study, ada, monkeypatch
):
    await ada.says("/memory add I keep axolotls")
    await study.hears("ada", "/quiz statistics")
    await study.votes(right="ada")
    servers, erasure = ServerTracker(stage.client, world.store.erasure), world.store.erasure
    with_us = [{"id": server, "name": "Study group"}]

    async def listed(*_, **__):
        return list(with_us)

    monkeypatch.setattr(stage.client.http, "get_guilds", listed)
    await erasure.mark_uninstalled(Group("discord", server), wall_clock())
    await servers.check(wall_clock())
    assert await erasure.uninstalled() == {}

    with_us.clear()
    await servers.check(wall_clock())
    await apply_retention(world.store, world.settings, wall_clock() + timedelta(days=8))

    stored = world.stored_bytes()
    assert stage.channel_id("study").encode() not in stored
    assert b"axolotls" in stored
