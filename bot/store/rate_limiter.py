"""A rate limiter that workers share: each send reserves the next time slot for its bot token."""

import time

from sqlalchemy import Float, bindparam, case
from sqlalchemy.dialects.sqlite import insert

from bot.store.database import Database
from bot.store.schema import budgets

MAX_BACKLOG_SECONDS = 10
"""Some sends do not wait for their slot. They can delay the next slot by this much at most."""

_now, _gap = bindparam("now", type_=Float), bindparam("gap", type_=Float)
_free = budgets.c.free_at
_slot = case(
    (_free < _now, _now),
    (_free > _now + MAX_BACKLOG_SECONDS, _now + MAX_BACKLOG_SECONDS),
    else_=_free,
)
_RESERVE = (
    insert(budgets)
    .values(name=bindparam("token"), free_at=_now + _gap)
    .on_conflict_do_update(budgets.primary_key, set_={"free_at": _slot + _gap})
    .returning(_free)
)


class SharedRateLimiter:
    """Stores when each token's next slot starts."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def reserve(self, token: str, seconds: float) -> float:
        """Take the next slot of this length, and return when it starts, by the real clock."""
        values = {"token": token, "now": time.time(), "gap": seconds}
        [[free_at]] = await self._database.write(_RESERVE, values)
        return float(free_at) - seconds
