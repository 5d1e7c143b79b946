"""Several workers with one token."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from adapters.cli.wiring import open_tutor
from adapters.discord import sender
from adapters.discord.client import connected
from adapters.relay.scheduler import run_scheduler
from bot.chat.events import Address, Event
from bot.chat.messages import Block, Kind, Message
from bot.config import DiscordSettings
from tests.rig.discord_loopback import TOKEN, Fault, until


@pytest.fixture
async def worker(far, config):
    async def start(**sharding):
        settings = config.model_copy(update={"discord": DiscordSettings(**sharding)})
        tutor = await running.enter_async_context(open_tutor(settings))
        client = await running.enter_async_context(connected(tutor, TOKEN))
        listening = asyncio.create_task(client.listen())
        running.push_async_callback(asyncio.wait, [listening])
        running.callback(listening.cancel)
        return client

    async with AsyncExitStack() as running:
        yield start


async def test_a_worker_asks_for_its_own_shard(far, worker):
    await worker(shard=2, shards=3)
    await far.connected()

    assert far.identified["shard"] == [2, 3]


@pytest.mark.postgres
async def test_a_worker_with_no_shard_answers_what_another_stored(far, worker, config):
    relay = (await worker(shard="none")).relay
    ada = Address("discord", "", str(far.user("ada")))
    async with open_tutor(config) as other:
        await other.deps.store.inbox.accept(Event("1", relay.clock(), ada, "hi"))

    async with run_scheduler(relay.tutor, [relay]):
        await until(lambda: far.screen("ada"))

    assert far.identified is None


@pytest.mark.postgres
async def test_two_workers_on_one_shard_acknowledge_and_answer_once(far, worker):
    clients = [await worker(), await worker()]
    await far.connected(workers=2)

    for _ in range(5):
        await (await far.command("ada", "help")).acknowledged
    await until(lambda: len(far.screen("ada")) >= 5)
    for client in clients:
        await client.relay.wait_idle()

    assert len(far.sent("POST", "/interactions/*")) == 5
    assert len(far.sent("POST", "/channels/*/messages")) == 5


@pytest.mark.postgres
async def test_a_private_reply_waits_for_another_workers_acknowledgement(far, worker, monkeypatch):
    monkeypatch.setattr(sender, "ACKNOWLEDGING_SECONDS", 0)
    await worker()
    helper = await worker(shard="none")
    await far.connected()
    await far.write("ada", "hi")
    await until(lambda: far.screen("ada"))
    press = await far.press("ada", far.screen("ada")[0].buttons[0])
    await press.acknowledged
    far.faults.append(Fault("POST", "/webhooks/*", 404, {"code": 10015, "message": "Unknown"}))
    to = Address("discord", "", str(far.user("ada")), "1", route=press.payload["token"])

    await helper.relay.platform.send(Message("0" * 20, to, (Block(Kind.NOTICE, "Psst"),)), None)

    assert [body["content"] for body in far.sent("POST", "/webhooks/*")] == ["Psst", "Psst"]
