"""A class's results by member and assignment, and the files that other gradebooks import."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.learner.class_records import (
    Assignment,
    ClassMember,
    ClassRole,
    Classroom,
    Result,
    RosterEntry,
    Status,
    Terms,
    is_late,
    status_of,
)
from bot.reports.spreadsheets import NO_GRADE, as_csv

ONLY_A_TICK = "shares only whether it is finished"

Rows = Iterator[Sequence[object]]


@dataclass(frozen=True, slots=True)
class Cell:
    """One member on one assignment. With no `score`, only whether they passed may be shown."""

    status: Status
    score: int | None = None
    late: bool = False
    due: datetime | None = None
    passed_at: datetime | None = None
    extended: bool = False


@dataclass(frozen=True)
class Row:
    """A member, their entry in the list of expected names, and their cells by assignment."""

    member: ClassMember
    entry: RosterEntry | None
    cells: Mapping[str, Cell]


@dataclass(frozen=True)
class Gradebook:
    """What one viewer may see of a class's results."""

    classroom: Classroom
    assignments: Sequence[Assignment]
    rows: Sequence[Row]
    absent: Sequence[RosterEntry]
    """Those who are expected, and have not joined."""
    is_for_staff: bool

    def column(self, assignment: str) -> list[tuple[ClassMember, Cell]]:
        return [(row.member, row.cells[assignment]) for row in self.rows if assignment in row.cells]


@dataclass(frozen=True)
class ClassData:
    """All that a gradebook is made from. `terms` and `results` are by assignment and learner."""

    classroom: Classroom
    members: Sequence[ClassMember]
    roster: Sequence[RosterEntry]
    assignments: Sequence[Assignment]
    terms: Mapping[tuple[str, str], Terms]
    results: Mapping[tuple[str, str], Result]


def gradebook_for(data: ClassData, viewer: str, now: datetime) -> Gradebook:
    """Build what someone may see. Unless they are staff, that is the ticks on what they set."""
    is_staff = any(each.learner == viewer and each.role.is_staff for each in data.members)
    shown = [a for a in data.assignments if not a.withdrawn and (is_staff or a.set_by == viewer)]
    now = min(now, data.classroom.archived or now)

    def cells(member: ClassMember) -> Iterator[tuple[str, Cell]]:
        for assignment in shown:
            key = (assignment.id, member.learner)
            terms, result = data.terms.get(key), data.results.get(key)
            if not assignment.is_for(member, terms):
                continue
            if is_staff and member.agreed:
                yield assignment.id, cell_of(result, assignment.due_for(member, terms), terms, now)
            elif assignment.set_by == viewer and (member.agreed or (terms and terms.named)):
                has_passed = result and result.passed_at
                yield assignment.id, Cell(Status.PASSED if has_passed else Status.IN_PROGRESS)

    entries = {entry.learner: entry for entry in data.roster} if is_staff else {}
    members = [each for each in data.members if each.role is ClassRole.MEMBER]
    rows = [Row(each, entries.get(each.learner), dict(cells(each))) for each in members]
    here = {each.learner for each in data.members}
    absent = [e for e in data.roster if is_staff and e.learner not in here and not e.has_left]
    return Gradebook(data.classroom, shown, rows, absent, is_staff)


def cell_of(
    result: Result | None, due: datetime | None, terms: Terms | None, now: datetime
) -> Cell:
    score, passed_at = (result.score, result.passed_at) if result else (0, None)
    extended = bool(terms and terms.extended_to)
    return Cell(status_of(result), score, is_late(result, due, now), due, passed_at, extended)


def gradebook_csv(book: Gradebook, layout: str) -> bytes:
    """Write a gradebook in one of the `LAYOUTS`."""
    return as_csv(LAYOUTS[layout](book))


def is_known_to_moodle(row: Row) -> bool:
    return bool(row.entry and (row.entry.student_id or row.entry.email))


def _plain(book: Gradebook) -> Rows:
    def local(moment: datetime | None) -> str:
        return moment.astimezone(book.classroom.tzinfo).isoformat(" ", "minutes") if moment else ""

    yield (
        "name",
        "student id",
        "email",
        "assignment",
        "status",
        "score",
        "late",
        "due",
        "passed at",
        "note",
    )
    for row in book.rows:
        ids = (row.entry.student_id, row.entry.email) if row.entry else ("", "")
        for assignment in book.assignments:
            if not (cell := row.cells.get(assignment.id)):
                continue
            lead = (row.member.name, *ids, assignment.title, cell.status)
            if cell.score is None:
                yield (*lead, "", "", "", "", ONLY_A_TICK)
            else:
                times, note = (local(cell.due), local(cell.passed_at)), "extended" * cell.extended
                yield (*lead, cell.score, "yes" if cell.late else "no", *times, note)


def _canvas(book: Gradebook) -> Rows:
    titles = [each.title for each in book.assignments]
    yield ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles)
    yield ("Points Possible", "", "", "", "", *(f"{each.points:g}" for each in book.assignments))
    for row in book.rows:
        e = row.entry or RosterEntry("", "", row.member.name)
        yield (e.name, e.canvas_id, e.student_id, e.email, e.section, *_points(book, row, ""))


def _moodle(book: Gradebook) -> Rows:
    """Leave out anyone with no id or email, since one unknown learner fails the whole import."""
    yield ("Full name", "ID number", "Email address", *(each.title for each in book.assignments))
    for row in filter(is_known_to_moodle, book.rows):
        if e := row.entry:
            yield (e.name, e.student_id, e.email, *_points(book, row, NO_GRADE))


def _points(book: Gradebook, row: Row, blank: str) -> Iterator[str]:
    for assignment in book.assignments:
        cell = row.cells.get(assignment.id)
        if cell and cell.score is not None and cell.status is not Status.NOT_STARTED:
            yield f"{round(cell.score * assignment.points / 100, 2):g}"
        else:
            yield blank


LAYOUTS: Mapping[str, Callable[[Gradebook], Rows]] = {
    "plain": _plain,
    "canvas": _canvas,
    "moodle": _moodle,
}
