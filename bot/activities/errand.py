"""Work on a learner's record from the shell, with no chat."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import TypeVar

from bot.activities.state import STATE, State
from bot.activities.turn import Parts, Turn, new_id
from bot.chat.events import Address, Event
from bot.learner.profile import Learner
from bot.store.database import ConflictError, StoreError
from bot.store.records import Stored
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
        try:
            await parts.store.commit(
                Step(where, found, None, turn.learner, state, changes, turn.state.wake_at)
            )
        except ConflictError:
            raise StoreError("the learner was busy in a chat meanwhile; run this again") from None
        found = Stored(
            turn.learner, found.learner_version + 1, state, found.conversation_version + 1
        )
        turn.changes = Changes()

    learner = found.learner or Learner(new_id(), seen=now, latest=now)
    learner = replace(learner, latest=(now := max(now, learner.latest)))
    state = STATE.load(found.state) if found.state else State()
    turn = Turn(parts, Event("", now, where), where, now, Random(), learner, state, commit)
    result = await work(turn)
    await commit()
    return result
