"""Real sockets and real time."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing

import pytest

from adapters.cli.wiring import open_tutor
from adapters.discord import receiver
from adapters.discord.client import connected
from bot.chat.events import Address
from bot.chat.messages import Block, Kind, Message
from bot.chat.platform import BusyError
from tests.rig.discord_loopback import TOKEN, Fault, until

MESSAGES = "/channels/*/messages"


@pytest.fixture
async def tutor(config):
    async with open_tutor(config) as tutor:
        yield tutor


@asynccontextmanager
async def running(tutor, far):
    async with connected(tutor, TOKEN) as client:
        listening = asyncio.create_task(client.listen())
        await far.connected()
        try:
            yield client
        finally:
            listening.cancel()
            await asyncio.wait([listening])


@pytest.fixture
async def client(tutor, far):
    async with running(tutor, far) as client:
        yield client


async def greeted(far, client):
    await far.write("ada", "hi")
    await until(lambda: far.screen("ada"))
    await client.relay.wait_idle()
    return far.screen("ada")[0].buttons[0]


def notice(far, text):
    to = Address("discord", "", str(far.user("ada")))
    return Message("0" * 20, to, (Block(Kind.NOTICE, text),))


async def test_a_press_is_stored_before_it_is_acknowledged(far, client, tutor, monkeypatch):
    start, accept, early = await greeted(far, client), tutor.deps.store.inbox.accept, []

    async def slowly(event):
        await asyncio.sleep(0.2)
        early.append(len(far.sent("POST", "/interactions/*")))
        return await accept(event)

    monkeypatch.setattr(tutor.deps.store.inbox, "accept", slowly)
    await (await far.press("ada", start)).acknowledged

    assert early == [0]


@pytest.mark.sqlite
async def test_a_locked_database_delays_no_acknowledgement(far, client, config):
    start = await greeted(far, client)
    [file] = config.data_dir.glob("*-wal")

    with closing(sqlite3.connect(str(file).removesuffix("-wal"))) as other:
        other.execute("BEGIN IMMEDIATE")
        sent = [await far.press("ada", start), await far.command("bo", "help")]
        await asyncio.wait_for(asyncio.gather(*(each.acknowledged for each in sent)), 3)
        assert len(far.screen("ada")) == 1

    await until(lambda: len(far.screen("ada")) > 1)
    await until(lambda: any("/reminders" in seen.text for seen in far.screen("bo")))


async def test_a_slow_turn_is_acknowledged_and_shows_typing(far, client, tutor, monkeypatch):
    start, handle, go = await greeted(far, client), tutor.handle, asyncio.Event()
    assert not far.sent("POST", "/channels/*/typing")

    async def stalled(event):
        await go.wait()
        await handle(event)

    monkeypatch.setattr(receiver, "SLOW_SECONDS", 0.05)
    monkeypatch.setattr(tutor, "handle", stalled)
    await asyncio.wait_for((await far.press("ada", start)).acknowledged, 1)
    await until(lambda: far.sent("POST", "/channels/*/typing"))

    go.set()
    await until(lambda: len(far.screen("ada")) > 1)


async def test_a_repeated_event_is_answered_once(far, client):
    written = await far.write("ada", "hi")
    command = await far.command("ada", "help")
    await far.dispatch("INTERACTION_CREATE", command.payload)
    await until(lambda: far.sent("DELETE", "/webhooks/*") and len(far.screen("ada")) == 2)

    await far.dispatch("MESSAGE_CREATE", written)
    await far.dispatch("INTERACTION_CREATE", command.payload)
    await far.write("ada", "/learn beekeeping")
    await until(lambda: "beekeeping" in far.screen("ada")[-1].text)

    assert len(far.screen("ada")) == 3


async def test_a_message_whose_reply_was_lost_is_not_doubled_after_a_restart(far, tutor):
    long = notice(far, "word " * 900)
    far.faults.append(Fault("POST", MESSAGES, 503, {}, carried_out=True))
    async with connected(tutor, TOKEN) as client:
        with pytest.raises(Exception, match="503"):
            await client.relay.platform.send(long, None)
    assert len(far.screen("ada")) == 1

    async with connected(tutor, TOKEN) as client:
        await client.relay.platform.send(long, None)

    assert "".join(seen.text for seen in far.screen("ada")).count("word") == 900


async def test_a_short_rate_limit_is_sat_out_and_a_long_one_is_handed_back(far, client):
    far.faults += [Fault("POST", MESSAGES, 429, {"retry_after": wait}) for wait in (90, 0.1)]
    with pytest.raises(BusyError) as busy:
        await client.relay.platform.send(notice(far, "hello"), None)
    assert busy.value.seconds == 90

    began = time.monotonic()
    await client.relay.platform.send(notice(far, "hello"), None)

    assert time.monotonic() - began >= 0.1
    assert len(far.screen("ada")) == 1


async def test_stopping_finishes_the_turn_in_hand(far, tutor, monkeypatch):
    handle = tutor.handle

    async def slowly(event):
        await asyncio.sleep(0.2)
        await handle(event)

    monkeypatch.setattr(tutor, "handle", slowly)
    async with running(tutor, far):
        await (await far.command("ada", "help")).acknowledged

    assert ["/reminders" in seen.text for seen in far.screen("ada")] == [True]
