import asyncio

import pytest

from adapters.cli.wiring import open_tutor
from adapters.relay.relay import Relay
from bot.chat.events import Address, Event
from bot.dispatch.dispatcher import dispatch

EVE = Address("far", "", "eve")

pytestmark = pytest.mark.postgres


async def test_one_learners_turns_are_worked_out_once_and_in_order(
    relay, far, world, clock, monkeypatch
):
    begun = []
    monkeypatch.setattr(
        "bot.tutor.dispatch", lambda t, *rest: begun.append(t.event.text) or dispatch(t, *rest)
    )
    notes = [f"/memory add note number {number}" for number in range(12)]

    async with open_tutor(world.settings) as tutor:
        other = Relay(tutor, far, clock)
        for number, note in enumerate(notes):
            await (relay, other)[number % 2].submit(Event(str(number), clock(), EVE, note))
        await asyncio.gather(relay.wait_idle(), other.close())

    assert begun == notes
    assert len(far.take()) == len(notes)
