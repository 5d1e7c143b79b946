"""Difficulty estimates for each course, pooled from all answers. No row names a learner."""

from collections.abc import Sequence

from sqlalchemy import Float, Text, bindparam, null, select, union_all
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.learner.cards import Card
from bot.learner.difficulty import UNMEASURED, Estimate, Finding, Measures, subjects
from bot.learner.evidence import Answer
from bot.store.database import Database
from bot.store.records import CARD
from bot.store.schema import cards, courses, estimates

EstimateUpdate = tuple[str, str, Finding]
"""A course, a subject, and what one answer shows about that subject's difficulty."""

_READ = union_all(
    select(estimates.c.subject, estimates.c.shift, estimates.c.precision).where(
        estimates.c.course == bindparam("course"),
        estimates.c.subject.in_([bindparam(name) for name in (*Measures._fields, "again")]),
    ),
    select(cards.c.body, null(), null()).where(
        *(cards.c[name] == bindparam(f"card_{name}") for name in ("learner", "course", "item"))
    ),
)
_pull, _gained = bindparam("pull", type_=Float), bindparam("gained", type_=Float)
_prior = 1 / UNMEASURED.doubt
# This is `Estimate.after`, done by the database so that no worker overwrites another's finding.
# Selecting from the courses skips one that was removed while its question was open.
_ADD = (
    insert(estimates)
    .from_select(
        ["course", "subject", "shift", "precision"],
        select(
            courses.c.id,
            bindparam("about", type_=Text),
            _pull / (_prior + _gained),
            _prior + _gained,
        ).where(courses.c.id == bindparam("of")),
    )
    .on_conflict_do_update(
        index_elements=["course", "subject"],
        set_={
            "shift": estimates.c.shift + _pull / (estimates.c.precision + _gained),
            "precision": estimates.c.precision + _gained,
        },
    )
)


async def add(connection: AsyncConnection, updates: Sequence[EstimateUpdate]) -> None:
    """Apply updates to the estimates, in sorted order so that workers cannot deadlock."""
    if rows := [
        {"of": course, "about": subject, "pull": finding.pull, "gained": finding.precision}
        for course, subject, finding in sorted(updates)
        if finding.precision
    ]:
        await connection.execute(_ADD, rows)


class Estimates:
    """Reads the estimates."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def around(self, learner: str, answer: Answer) -> tuple[Card | None, dict[str, Estimate]]:
        """Return an answer's card and its estimates by subject, in one query for speed."""
        values = dict(zip(Measures._fields, subjects(answer, again=False), strict=True))
        values |= {"course": answer.course, "again": subjects(answer, again=True)[0]}
        values |= {"card_learner": learner, "card_course": answer.course, "card_item": answer.item}
        rows = await self._database.rows(_READ, values)
        card = next((CARD.load(body) for body, _, precision in rows if not precision), None)
        return card, {
            name: Estimate(shift, 1 / precision) for name, shift, precision in rows if precision
        }
