import asyncio

import pytest

from adapters.cli.wiring import open_tutor
from adapters.relay.relay import Relay
from bot.activities import routing
from bot.chat.events import Address, Event

EVE = Address("far", "", "eve")

pytestmark = pytest.mark.postgres


async def test_one_learners_turns_are_worked_out_once_and_in_order(
    relay, far, world, clock, monkeypatch
):
    begun, respond = [], routing.respond
    monkeypatch.setattr(routing, "respond", lambda t: begun.append(t.event.text) or respond(t))
    notes = [f"/memory add note number {number}" for number in range(12)]

    async with open_tutor(world.settings) as tutor:
        other = Relay(tutor, far, clock)
        for number, note in enumerate(notes):
            await (relay, other)[number % 2].submit(Event(str(number), clock(), EVE, note))
        await asyncio.gather(relay.settled(), other.close())

    assert begun == notes
    assert len(far.take()) == len(notes)
