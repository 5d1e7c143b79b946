"""Work on a learner's record from the shell, with no chat."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import TypeVar

from bot.activities.state import STATE
from bot.activities.turn import Parts, Turn
from bot.chat.events import Address, Event
from bot.store.database import ConflictError, StoreError
from bot.store.steps import Changes, Step

T = TypeVar("T")


async def run_errand(
    parts: Parts, where: Address, now: datetime, work: Callable[[Turn], Awaitable[T]]
) -> T:
    """Do some work as a learner's turn and commit it. Whatever it says to them is dropped."""
    found = await parts.store.records.load(where)

    async def commit() -> None:
        nonlocal found
        state, changes = STATE.dump(turn.state), replace(turn.changes, messages=[], then=None)
        step = Step(where, found, None, turn.learner, state, changes, turn.state.wake_at)
        try:
            await parts.store.commit(step)
        except ConflictError:
            raise StoreError("the learner was busy in a chat meanwhile; run this again") from None
        found, turn.changes = step.stored, Changes()

    turn = Turn.begin(parts, Event("", now, where), found.learner, Random(), commit)
    if found.state:
        turn.state = STATE.load(found.state)
    result = await work(turn)
    await commit()
    return result
