"""A real tutor and database on some stage, with a clock that tests move."""

from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from random import Random

from adapters.cli.wiring import open_tutor
from bot.services.importing import import_deck
from bot.services.unit_of_work import open_session
from tests.rig import databases
from tests.rig.person import Person

MONDAY_MORNING = datetime(2027, 1, 4, 9, tzinfo=UTC)


class Clock:
    def __init__(self, world):
        self.now, self._world = MONDAY_MORNING, world

    def __call__(self):
        return self.now

    def skip(self, **span):
        """Let time pass with no scheduler running."""
        self.now += timedelta(**span)

    async def tick_at(self, moment):
        self.now = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        for person in self._world.people.values():
            person.looks_away()
        await self._world.stage.tick()
        for person in self._world.people.values():
            await person.looks_again()

    async def advance(self, every=timedelta(hours=1), **span):
        """Let time pass with the scheduler running. Return when each person was written to."""
        end, written = self.now + timedelta(**span), {name: [] for name in self._world.people}
        while self.now < end:
            await self.tick_at(min(self.now + every, end))
            for name, person in self._world.people.items():
                written[name] += [self.now] * len(person.new_messages)
        return written


class World:
    def __init__(self, stage, settings):
        self.stage, self.settings, self.people = stage, settings, {}
        self.clock, self._rng = Clock(self), Random(0)

    @property
    def store(self):
        return self.tutor.deps.store

    def person(self, name):
        return self.people.setdefault(name, Person(self, name))

    async def imports(self, person, deck):
        async with open_session(self.tutor.deps, person.address, self.clock()) as session:
            return await import_deck(session, deck)

    async def start(self):
        await databases.prepare(self.settings)
        self._running = AsyncExitStack()
        self.tutor = await self._running.enter_async_context(open_tutor(self.settings, self._rng))
        await self.stage.start(self.tutor, self.clock)
        self._running.push_async_callback(self.stage.stop)

    async def pause(self):
        await self._running.aclose()

    async def restart(self):
        await self.pause()
        await self.start()

    async def stop(self):
        await self._running.aclose()
        await self.stage.close()

    def stored_bytes(self):
        files = (file for file in self.settings.data_dir.rglob("*") if file.is_file())
        return b"".join(file.read_bytes() for file in files) + databases.rows_of(self.settings)
