import asyncio

import pytest

from adapters.relay.scheduler import run_scheduler
from bot.chat.events import Address, Event
from bot.chat.platform import BusyError
from bot.store import outbox

EVE, MAX = Address("far", "", "eve"), Address("far", "", "max")


@pytest.mark.parametrize("fault", [BusyError(1), ConnectionError()])
async def test_a_failed_send_is_retried_in_order_and_holds_up_nobody_else(
    relay, clock, monkeypatch, fault
):
    relay.platform.faults[EVE] = [fault]
    await relay.submit(Event("1", clock(), EVE, "/learn statistics"))
    await relay.submit(Event("2", clock(), MAX, "hi"))
    await relay.wait_idle()
    assert relay.platform.got.get_nowait().to == MAX
    assert relay.platform.got.empty()

    later = outbox.time.time() + 5
    monkeypatch.setattr(outbox.time, "time", lambda: later)
    await relay.sweep()
    await relay.wait_idle()

    kinds = [relay.platform.got.get_nowait().blocks[0].kind for _ in range(2)]
    assert kinds == ["notice", "explanation"]


async def test_the_scheduler_takes_up_an_event_that_was_acknowledged_but_not_handled(
    relay, world, clock
):
    await world.store.inbox.accept(Event("1", clock(), EVE, "hi"))

    async with run_scheduler(world.tutor, [relay], clock):
        message = await asyncio.wait_for(relay.platform.got.get(), 30)

    assert "I'm your tutor" in message.blocks[0].text


async def test_the_scheduler_reminds_only_on_its_own_platforms(relay, ada, world, clock):
    await ada.has_a_lesson()
    await ada.says("/reminders on 09:00 UTC")
    clock.skip(days=3)

    ada.looks_away()
    async with run_scheduler(world.tutor, [relay], clock):
        await asyncio.sleep(0.1)
    await ada.looks_again()
    assert ada.open_question is None

    async with run_scheduler(world.tutor, [world.stage.pipe.relay], clock), asyncio.timeout(30):
        while not ada.new_messages:
            await asyncio.sleep(0.02)
    assert "Review 1" in ada.heard


@pytest.mark.parametrize("loop_turns", range(4))
async def test_the_scheduler_stops_quietly_at_any_moment(relay, world, clock, caplog, loop_turns):
    async with run_scheduler(world.tutor, [relay], clock):
        for _ in range(loop_turns):
            await asyncio.sleep(0)
    await asyncio.sleep(0.01)

    assert not [each for each in caplog.records if each.levelname == "ERROR"]
