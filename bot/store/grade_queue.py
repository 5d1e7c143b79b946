"""The scores that a learning platform is owed: one row for each link and member.

A row holds the latest score, so a change that comes while another waits takes its place.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Connection, exists, false, func, select, update

from bot.learner.class_records import ClassRole, Result
from bot.store.database import Database
from bot.store.schema import class_members as members
from bot.store.schema import grades, results
from bot.store.schema import resource_links as links
from bot.store.upserts import upsert

AT_ONCE = datetime(1970, 1, 1, tzinfo=UTC)
NO_SCORE = -1
"""In a row that is kept for its timestamp alone, after its link was given another assignment."""
_WAITING = {"arrived": False, "send_at": AT_ONCE, "attempts": 0, "problem": ""}
_GRADED = (
    (members.c.class_id == links.c.class_id)
    & (members.c.role == ClassRole.MEMBER)
    & (members.c.has_left == false())
)


@dataclass(frozen=True)
class Grade:
    """A member's score on a link, as a percentage, and how its delivery stands."""

    learner: str
    link: str
    score: int
    passed: bool
    arrived: bool
    send_at: datetime | None
    attempts: int
    problem: str
    stamp: datetime | None


def queue_results(connection: Connection, learner: str, new: Mapping[str, Result | None]) -> None:
    """Queue the scores that have changed. A result that is gone takes back its points."""
    theirs = (grades.c.link == links.c.id) & (grades.c.learner == learner)
    query = (
        select(links.c.id, links.c.assignment, grades.c.score)
        .select_from(links.join(members, _GRADED).outerjoin(grades, theirs))
        .where(links.c.assignment.in_(new), members.c.learner == learner)
    )
    changed = []
    for link, assignment, old in connection.execute(query).all():
        result = new[assignment]
        if result.score != old if result else old not in (None, NO_SCORE, 0):
            changed.append(_row(learner, link, result))
    upsert(connection, grades, changed)


def queue_links(connection: Connection, which: ColumnElement[bool]) -> None:
    """Queue every score of some links' assignments."""
    theirs = (results.c.assignment == links.c.assignment) & (results.c.learner == members.c.learner)
    graded = links.join(members, _GRADED).join(results, theirs)
    found = connection.execute(select(links.c.id, results).select_from(graded).where(which))
    upsert(connection, grades, [_row(row.learner, row.id, Result(*row[1:])) for row in found.all()])


def drop_link(connection: Connection, link: str) -> None:
    """Send none of the scores that a link has queued, and leave the platform's marks alone."""
    settled = {"arrived": True, "send_at": None, "problem": "", "score": NO_SCORE}
    connection.execute(update(grades).filter_by(link=link).values(settled))


def _row(learner: str, link: str, result: Result | None) -> dict[str, object]:
    score, passed = (result.score, bool(result.passed_at)) if result else (0, False)
    return {"learner": learner, "link": link, "score": score, "passed": passed, **_WAITING}


class GradeQueue:
    """Hands out the grades that are due, and records what became of each."""

    def __init__(self, database: Database) -> None:
        self._rows, self._write, self._run = database.rows, database.write, database.run

    async def registrations_owed(self, now: datetime) -> list[str]:
        query = select(links.c.registration).join(grades).where(grades.c.send_at <= now)
        return [row.registration for row in await self._rows(query.distinct())]

    async def due(self, registration: str, now: datetime, limit: int) -> list[Grade]:
        query = select(grades).join(links).where(links.c.registration == registration)
        query = query.where(grades.c.send_at <= now).order_by(grades.c.send_at).limit(limit)
        return [Grade(*row) for row in await self._rows(query)]

    async def claim(self, grade: Grade, now: datetime, until: datetime) -> Grade | None:
        """Take a grade, and give it a timestamp in a later second than any that it has had.

        Return None if another worker came first. If this one dies, it is due again at `until`.
        """
        stamp = max(now, grade.stamp + timedelta(seconds=1)) if grade.stamp else now
        claim = update(grades).where(_unclaimed_since(grade), grades.c.send_at <= now)
        claim = claim.values(stamp=stamp, send_at=until, attempts=grades.c.attempts + 1, problem="")
        rows = await self._write(claim.returning(*grades.c), {})
        return Grade(*rows[0]) if rows else None

    async def settle(
        self, claimed: Grade, problem: str = "", retry: datetime | None = None
    ) -> None:
        """Record an attempt's outcome, unless the grade has been queued again since."""
        outcome = {"arrived": not problem, "problem": problem, "send_at": retry}
        unchanged = _unclaimed_since(claimed) & (grades.c.send_at == claimed.send_at)
        await self._write(update(grades).where(unchanged).values(outcome), {})

    async def of_class(self, class_id: str) -> list[Grade]:
        """List the grades of a class's present members."""
        query = select(grades).join(links).join(members, _GRADED)
        query = query.where(links.c.class_id == class_id, members.c.learner == grades.c.learner)
        return [Grade(*row) for row in await self._rows(query.where(grades.c.score != NO_SCORE))]

    async def count_held_up(self, class_id: str) -> int:
        query = select(func.count()).select_from(grades.join(links).join(members, _GRADED))
        query = query.where(links.c.class_id == class_id, members.c.learner == grades.c.learner)
        return int((await self._rows(query.where(grades.c.problem != "")))[0][0])

    async def send_again(self, class_id: str, *, arrived_too: bool) -> None:
        """Queue a class's grades that have not arrived, or all of them."""

        def queue(connection: Connection) -> None:
            in_class = grades.c.link.in_(select(links.c.id).filter_by(class_id=class_id))
            theirs = (links.c.id == grades.c.link, members.c.learner == grades.c.learner)
            unsent = update(grades).where(in_class, exists().where(*theirs, _GRADED))
            connection.execute(unsent.filter_by(arrived=False).values(_WAITING))
            if arrived_too:
                queue_links(connection, links.c.class_id == class_id)

        await self._run(queue)


def _unclaimed_since(grade: Grade) -> ColumnElement[bool]:
    is_it = (grades.c.learner == grade.learner) & (grades.c.link == grade.link)
    return is_it & (grades.c.stamp == grade.stamp)
