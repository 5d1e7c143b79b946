"""A database of learners who have each had a lesson, and whose reminders fall due together."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from sqlalchemy import delete, select

from adapters.relay.relay import Relay
from benchmarks.turn import Student
from bot.chat.events import Address, Event
from bot.chat.messages import Message
from bot.store.schema import outbox
from bot.store.store import Store
from bot.tutor import Tutor
from tests.rig.crowd import copy_learner

ANSWERS, MESSAGES_KEPT = 3, 5
DUE = datetime(2027, 1, 4, 19, tzinfo=UTC)


class Nowhere:
    """A platform that takes every message at once."""

    def __init__(self, name: str = "discord") -> None:
        self.name = name

    async def send(self, message: Message, earlier: str | None) -> str:
        return ""


def dm(user: str) -> Address:
    return Address("discord", "", user, route=user)


class Regular(Student):
    """A student who comes through a relay, and waits for the whole reply."""

    def __init__(self, relay: Relay, user: str) -> None:
        super().__init__(relay.tutor, user)
        self.relay, self.address, self.turns = relay, dm(user), 0
        self.now = relay.clock()

    async def send(self, **what: str) -> float:
        self.turns, start = self.turns + 1, time.perf_counter()
        await self.relay.submit(Event(uuid4().hex, self.now, self.address, **what))
        await self.relay.wait_idle(self.address)
        return time.perf_counter() - start


async def populate(tutor: Tutor, users: list[Address], due: datetime) -> None:
    """Have the first user study three days before `due`, and give the others a copy of it."""
    relay, first = Relay(tutor, Nowhere(users[0].platform)), Student(tutor, "first")
    first.address, first.now = users[0], due - timedelta(days=4)
    await first.send(text="/memory add I cycle to work")
    while first.answers < ANSWERS:
        await first.answer()
    await first.send(text="/stop")
    first.now = due - timedelta(hours=1)
    await first.send(text=f"/reminders on {due:%H:%M} UTC")
    await relay.close(60)
    await tutor.deps.memory.sync(300)
    await drop_old_messages(tutor.deps.store, first.address)
    await copy_learner(tutor.deps.store, first.address, [each.user for each in users[1:]])


async def drop_old_messages(store: Store, address: Address, kept: int = MESSAGES_KEPT) -> None:
    """Keep only someone's last few messages, so that copies of them stay small."""
    theirs = outbox.c.conversation == address.conversation
    latest = select(outbox.c.seq).where(theirs).order_by(outbox.c.seq.desc()).limit(kept)
    await store.database.write(delete(outbox).where(theirs, outbox.c.seq.not_in(latest)), {})


@contextmanager
def scratch() -> Iterator[Path]:
    """Work in an empty folder, where no setting, token or .env of the developer's is seen."""
    for variable in list(os.environ):
        if variable.startswith(("TUTORBOT_", "DISCORD_", "SLACK_")):
            del os.environ[variable]
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        yield Path(folder)
