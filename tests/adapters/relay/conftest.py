import asyncio
from collections import defaultdict

import pytest

from adapters.relay.relay import Relay


class FarEnd:
    name = "far"

    def __init__(self):
        self.got, self.faults, self.tries = asyncio.Queue(), {}, defaultdict(int)
        self.stalls = {}

    async def send(self, message, earlier):
        self.tries[message.to] += 1
        if message.to in self.stalls:
            await self.stalls[message.to].wait()
        if self.faults.get(message.to):
            raise self.faults[message.to].pop()
        self.got.put_nowait(message)
        return message.key

    def take(self):
        return [self.got.get_nowait() for _ in range(self.got.qsize())]


@pytest.fixture
def far():
    return FarEnd()


@pytest.fixture
async def relay(world, clock, far):
    relay = Relay(world.tutor, far, clock)
    yield relay
    await relay.close()
