"""What everyone's answers say about each course. No row here names a learner."""

from collections.abc import Sequence

from sqlalchemy import Float, Text, bindparam, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.learner.difficulty import UNMEASURED, Estimate, Finding, Measures
from bot.store.database import Database
from bot.store.schema import courses, estimates

Found = tuple[str, str, Finding]
"""A finding, after its course and its subject."""

_READ = select(estimates.c.subject, estimates.c.shift, estimates.c.precision).where(
    estimates.c.course == bindparam("course"),
    estimates.c.subject.in_([bindparam(name) for name in Measures._fields]),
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


async def add(connection: AsyncConnection, found: Sequence[Found]) -> None:
    """Count some findings. Everyone locks rows in one order, so that nobody deadlocks."""
    if rows := [
        {"of": course, "about": subject, "pull": finding.pull, "gained": finding.precision}
        for course, subject, finding in sorted(found)
        if finding.precision
    ]:
        await connection.execute(_ADD, rows)


class Estimates:
    """Reading the estimates."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def measures(self, course: str, subjects: Sequence[str]) -> Measures:
        values = {"course": course, **dict(zip(Measures._fields, subjects, strict=True))}
        rows = await self._database.rows(_READ, values)
        held = {subject: Estimate(shift, 1 / precision) for subject, shift, precision in rows}
        return Measures(*(held.get(subject, UNMEASURED) for subject in subjects))
