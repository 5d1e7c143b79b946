"""A database of learners who have each had a lesson, and whose reminders fall due together."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.relay.relay import Relay
from benchmarks.turn import Student
from bot.chat.events import Address
from bot.chat.messages import Message
from bot.tutor import Tutor
from tests.rig.crowd import copy_learner

ANSWERS = 3
FIRST = "first-of-many"


class Nowhere:
    """A Discord that takes every message at once."""

    name = "discord"

    async def send(self, message: Message, earlier: str | None) -> str:
        return ""


def dm(user: str, *, routed: bool = True) -> Address:
    return Address("discord", "", user, route=user if routed else None)


async def populate(tutor: Tutor, users: list[str], due: datetime, *, routed: bool = True) -> None:
    """Have one learner study three days before `due`, and put a copy in each user's place."""
    relay, first = Relay(tutor, Nowhere()), Student(tutor, FIRST)
    first.address, first.now = dm(FIRST, routed=routed), due - timedelta(days=4)
    await first.send(text="/memory add I cycle to work")
    while first.answers < ANSWERS:
        await first.answer()
    await first.send(text="/stop")
    first.now = due - timedelta(hours=1)
    await first.send(text=f"/reminders on {due:%H:%M} UTC")
    await relay.close(60)
    await tutor.parts.memory.catch_up(300)
    store = tutor.parts.store
    await copy_learner(store, first.address, users)
    await store.erase((await store.records.load(first.address)).learner.id)


@contextmanager
def scratch() -> Iterator[Path]:
    """Work in an empty folder, where no setting, token or .env of the developer's is seen."""
    for variable in list(os.environ):
        if variable.startswith(("TUTORBOT_", "DISCORD_", "SLACK_")):
            del os.environ[variable]
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        yield Path(folder)
