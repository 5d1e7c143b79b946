"""The scores that a learning platform is owed: one row for each link and member.

A row holds the latest score, so a change that comes while another waits takes its place.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Connection, false, func, select, update

from bot.learner.class_records import ClassRole
from bot.store.database import Database
from bot.store.schema import assignments, classes, grades, results
from bot.store.schema import class_members as members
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
_THEIRS = (results.c.assignment == links.c.assignment) & (results.c.learner == members.c.learner)
_OWED = grades.join(links).join(members, _GRADED & (members.c.learner == grades.c.learner))
"""The grades of present members. Those of someone who has left wait in case they return."""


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


def queue_results(connection: Connection, learner: str) -> None:
    """Queue each of a learner's scores that has changed. A result that is gone goes as zero."""
    set_in = assignments.join(classes).join(members, members.c.class_id == classes.c.id)
    own = select(assignments.c.id).select_from(set_in)
    own = own.where(members.c.learner == learner, classes.c.context.is_not(None))
    locked = own.order_by(assignments.c.id).with_for_update(read=True, of=assignments)
    if not connection.execute(locked).all():  # `queue_links` says why they are locked.
        return
    queued = (grades.c.link == links.c.id) & (grades.c.learner == learner)
    graded = links.join(members, _GRADED).outerjoin(results, _THEIRS).outerjoin(grades, queued)
    query = select(
        links.c.id, results.c.score, results.c.passed_at, grades.c.score, grades.c.passed
    )
    found = connection.execute(query.select_from(graded).where(members.c.learner == learner))
    changed = [
        _row(learner, link, score, passed_at)
        for link, score, passed_at, *old in found.all()
        if [score or 0, bool(passed_at)] != old
        and (score is not None or old[0] not in (None, NO_SCORE))
    ]
    upsert(connection, grades, changed)


def queue_links(connection: Connection, which: ColumnElement[bool]) -> None:
    """Queue every score of some links' assignments."""
    # Wait for answers that are being written, or their scores could be missed or overwritten.
    linked = select(assignments.c.id).where(
        assignments.c.id.in_(select(links.c.assignment).where(which))
    )
    connection.execute(linked.order_by(assignments.c.id).with_for_update(key_share=True))
    query = select(results.c.learner, links.c.id, results.c.score, results.c.passed_at)
    query = query.select_from(links.join(members, _GRADED).join(results, _THEIRS)).where(which)
    upsert(connection, grades, [_row(*row) for row in connection.execute(query).all()])


def drop_link(connection: Connection, link: str) -> None:
    """Send none of the scores that a link has queued, and leave the platform's marks alone."""
    settled = {"arrived": True, "send_at": None, "problem": "", "score": NO_SCORE}
    connection.execute(update(grades).filter_by(link=link).values(settled))


def _row(
    learner: str, link: str, score: int | None, passed_at: datetime | None
) -> dict[str, object]:
    return {
        "learner": learner,
        "link": link,
        "score": score or 0,
        "passed": bool(passed_at),
        **_WAITING,
    }


class GradeQueue:
    """Hands out the grades that are due, and records what became of each."""

    def __init__(self, database: Database) -> None:
        self._rows, self._write, self._run = database.rows, database.write, database.run

    async def registrations_owed(self, now: datetime) -> list[str]:
        query = select(links.c.registration).select_from(_OWED).where(grades.c.send_at <= now)
        return [row.registration for row in await self._rows(query.distinct())]

    async def due(self, registration: str, now: datetime, limit: int) -> list[Grade]:
        query = select(grades).select_from(_OWED).where(links.c.registration == registration)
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
        query = select(grades).select_from(_OWED).where(links.c.class_id == class_id)
        return [Grade(*row) for row in await self._rows(query.where(grades.c.score != NO_SCORE))]

    async def count_held_up(self, class_id: str) -> int:
        query = select(func.count()).select_from(_OWED).where(links.c.class_id == class_id)
        return int((await self._rows(query.where(grades.c.problem != "")))[0][0])

    async def send_again(self, class_id: str, *, arrived_too: bool) -> None:
        """Queue a class's grades that have not arrived, or all of them."""

        def queue(connection: Connection) -> None:
            if arrived_too:
                queue_links(connection, links.c.class_id == class_id)
            in_class = grades.c.link.in_(select(links.c.id).filter_by(class_id=class_id))
            unsent = update(grades).where(in_class).filter_by(arrived=False)
            connection.execute(unsent.values(_WAITING))

        await self._run(queue)


def _unclaimed_since(grade: Grade) -> ColumnElement[bool]:
    is_it = (grades.c.learner == grade.learner) & (grades.c.link == grade.link)
    return is_it & (grades.c.stamp == grade.stamp)
