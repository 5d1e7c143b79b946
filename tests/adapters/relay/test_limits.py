import asyncio
from datetime import timedelta

import pytest

from adapters.relay.event_limiter import EventLimiter, Refusal
from adapters.relay.relay import Relay, SubmitResult
from adapters.relay.scheduler import run_scheduler
from bot.chat.events import Address, Event, Signal
from bot.config import Limits
from bot.store.inbox import event_key
from tests.rig.world import MONDAY_MORNING

EVE, MAX = Address("far", "", "eve"), Address("far", "", "max")
SMALL = {
    "message_characters": 1000,
    "file_megabytes": 1,
    "learner_events_a_minute": 3,
    "pipe_events_a_minute": 6,
    "memories": 2,
    "waiting_each": 2,
    "waiting_in_all": 3,
    "waiting_files": 2,
}


class Screen:
    name = "far"

    def __init__(self):
        self.shown = []

    async def send(self, message, earlier):
        self.shown.append((message.to, message.blocks[0].text))
        return message.key


@pytest.fixture
def config(config):
    return config.model_copy(update={"limits": Limits(**SMALL)})


@pytest.fixture
async def relay(world, clock):
    relay = Relay(world.tutor, Screen(), clock)
    yield relay
    await relay.close()


def event(who, seconds=0, **more):
    return Event("", MONDAY_MORNING + timedelta(seconds=seconds), who, **more)


def test_a_long_flood_gets_one_reply_and_a_later_one_another():
    limiter = EventLimiter(Limits(), local=False)
    flood = [event(EVE, n / 10) for n in [*range(3000), *range(6000, 6200)]]

    refused = [each for each in flood if limiter.check(each)]
    replies = [each.at for each in refused if limiter.refuse(each, Refusal.LEARNER)]

    assert len(flood) - len(refused) == 6 * 120
    assert replies == [event(EVE, 12).at, event(EVE, 612).at]


def test_five_hundred_players_fit_even_beside_a_flood():
    limiter = EventLimiter(Limits(), local=False)
    flooder, *players = (Address("far", "", f"p{n}", "study") for n in range(501))
    for _ in range(7000):
        limiter.check(event(flooder))

    assert not any(limiter.check(event(player)) for player in players * 10)
    assert Refusal.GROUP in [limiter.check(event(player)) for player in players * 2]
    assert limiter.check(event(players[0].dm)) is None
    assert limiter.check(event(flooder, signal=Signal.UNREACHABLE)) is None


async def test_a_flood_is_refused_once_over_two_workers_and_nobody_else_is(relay, world, clock):
    other = Relay(world.tutor, relay.platform, clock)
    flood = [Event(str(n), clock(), EVE, "hi") for n in range(200)]

    arrivals = await asyncio.gather(*((relay, other)[int(e.id) % 2].submit(e) for e in flood))
    assert await relay.submit(Event("max", clock(), MAX, "hi")) is SubmitResult.NEW
    await other.close()
    await relay.wait_idle()

    assert arrivals.count(SubmitResult.NEW) == 6
    assert await world.store.inbox.progress(flood[-1]) is None
    assert relay.platform.shown.count((EVE, Refusal.LEARNER.value)) == 1
    clock.skip(minutes=1)
    assert await relay.submit(Event("later", clock(), EVE, "hi")) is SubmitResult.NEW


async def test_long_queues_turn_events_away_until_they_drain(relay, world, clock):
    async def arrivals(name):
        await relay.refresh_queue_lengths()
        limiter = relay.limiter
        return [limiter.check(Event(name, clock(), who)) for who in (EVE, MAX)]

    for name in "ab":
        await world.store.inbox.accept(Event(name, clock(), EVE, "hi"))
    assert await arrivals("c") == [Refusal.QUEUE, None]
    await world.store.inbox.accept(Event("d", clock(), MAX, "hi"))
    assert await arrivals("e") == [Refusal.QUEUE, Refusal.QUEUE]

    await relay.sweep()
    await relay.wait_idle()
    async with run_scheduler(world.tutor, [relay], clock), asyncio.timeout(10):
        while relay.limiter.check(Event("f", clock(), EVE)):
            await asyncio.sleep(0.01)


async def test_a_program_studies_at_one_fixed_time_but_cannot_flood(ada, stage, clock):
    await ada.has_a_lesson(misses=2)
    assert sum("done" in line for line in stage.lines) > SMALL["pipe_events_a_minute"]
    for _ in range(8):
        await stage.send(id="0", user="ada", text="again")
    assert not any("refused" in line for line in stage.lines)

    flood = [line for _ in range(10) for line in await stage.send(user="ada", text="/help")]

    assert sum(line.get("text") == Refusal.LEARNER.value for line in flood) == 1
    assert flood[-1]["refused"]
    assert await stage.send(id="0", user="ada", text="x") == [{"done": "0", "duplicate": True}]
    clock.skip(minutes=1)
    assert len(await stage.send(id=flood[-1]["done"], user="ada", text="/help")) > 1


async def test_sizes_and_notes_follow_the_settings(ada):
    await ada.says("x" * 1001)
    assert "1,000 characters" in ada.heard
    await ada.drops("big.csv", b"a,b\n" * 250_001)
    assert "larger than 1 MB" in ada.heard

    for pet in ("axolotls", "bees", "carp"):
        await ada.says(f"/memory add I keep {pet}")
    assert "I can keep 2 notes" in ada.heard
    await ada.presses("See my notes")
    assert ("bees" in ada.heard, "carp" in ada.heard) == (True, False)


async def test_only_a_persons_newest_files_wait(relay, world, clock):
    sent = [Event(str(n), clock(), who, "hi") for n, who in enumerate([MAX, EVE, EVE, EVE])]
    for each in sent:
        await relay.submit(each, b"x")

    kept = [await world.store.inbox.upload(event_key(each)) for each in sent]
    assert kept == [b"x", None, b"x", b"x"]
