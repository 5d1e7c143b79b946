"""The sending that each token is allowed, as slots of time that workers take in turn."""

import time

from sqlalchemy import Float, bindparam, case
from sqlalchemy.dialects.sqlite import insert

from bot.store.database import Database
from bot.store.schema import budgets

MAX_DEBT = 10
"""Seconds. Sending that did not wait for its slots is not paid for beyond this."""

_now, _gap = bindparam("now", type_=Float), bindparam("gap", type_=Float)
_free = budgets.c.free_at
_slot = case((_free < _now, _now), (_free > _now + MAX_DEBT, _now + MAX_DEBT), else_=_free)
_RESERVE = (
    insert(budgets)
    .values(name=bindparam("token"), free_at=_now + _gap)
    .on_conflict_do_update(budgets.primary_key, set_={"free_at": _slot + _gap})
    .returning(_free)
)


class Budgets:
    """One row a token, holding when its next slot starts."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def reserve(self, token: str, seconds: float) -> float:
        """Take the next slot of this length, and return when it starts, by the real clock."""
        values = {"token": token, "now": time.time(), "gap": seconds}
        [[free_at]] = await self._database.write(_RESERVE, values)
        return float(free_at) - seconds
