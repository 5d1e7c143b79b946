"""The messages that classes owe someone: new work, reminders of it, and a teacher's digests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.learner.class_records import (
    Assignment,
    ClassMember,
    ClassRole,
    Classroom,
    Enrolment,
    Notice,
    NoticeKind,
    Status,
)
from bot.reminders import deadlines
from bot.reports.class_insights import CommonMistake
from bot.reports.gradebook import Cell, Gradebook
from bot.services import class_reports, homework, reminders
from bot.services.homework import Standing
from bot.services.unit_of_work import UnitOfWork
from bot.store.classes import Sleep

BETWEEN_DIGESTS = timedelta(days=1)
"""For a span from joining, where each member has a date of their own."""

Sent = Mapping[tuple[str, NoticeKind], Notice]


@dataclass(frozen=True)
class Digest:
    """How an assignment stands for those who have passed it, or whose time is up."""

    classroom: Classroom
    assignment: Assignment
    cells: list[tuple[ClassMember, Cell]]
    with_longer: int
    """How many others have not passed, and still have time."""
    not_joined: int
    mistake: CommonMistake | None


@dataclass
class Owed:
    """What to send now."""

    assigned: list[Standing] = field(default_factory=list)
    moved: list[Standing] = field(default_factory=list)
    due_soon: list[Standing] = field(default_factory=list)
    digests: list[Digest] = field(default_factory=list)


async def take_owed(work: UnitOfWork, *, is_here: bool) -> Owed:
    """Return what is owed, note it as sent, and set when to look again."""
    store, owed = work.store.classes, Owed()
    wakes, sent = await store.wakes(work.learner.id), await store.notices(work.learner.id)
    later: dict[str, list[datetime]] = {class_id: [] for class_id in wakes}
    unpassed = [each for each in await homework.standings(work) if not each.is_passed]
    for each in unpassed:
        told = sent.get((each.assignment.id, NoticeKind.ASSIGNED))
        if not told or told.due != each.due:
            # With no time zone to go by, night here may be noon for them.
            has_zone = work.learner.zone or each.classroom.zone
            at = (
                _when_awake(work, each.classroom, work.now)
                if has_zone and not is_here
                else work.now
            )
            if at > work.now:
                later[each.classroom.id].append(at)
            else:
                (owed.moved if told else owed.assigned).append(each)
                _note(work, each.assignment, NoticeKind.ASSIGNED, each.due)
    if not (owed.assigned or owed.moved):
        owed.due_soon = [
            s for s in unpassed if (then := _remind_at(work, s, sent)) and then <= work.now
        ]
    for each in owed.due_soon:
        _note(work, each.assignment, NoticeKind.REMINDER, each.due)
    if not is_here and (written := [*owed.assigned, *owed.moved, *owed.due_soon]):
        today = work.now.astimezone(_zone(work, written[0].classroom)).date()
        reminders.reschedule(work, replace(work.learner.reminders, last_sent=today))
    sent = {**sent, **{(n.assignment, n.kind): n for n in work.changes.classes.notices}}
    for each in unpassed:
        later[each.classroom.id] += filter(None, [_remind_at(work, each, sent)])
    for enrolment in await work.enrolments():
        if enrolment.member.role is ClassRole.TEACHER:
            later[enrolment.classroom.id] += await _take_digests(work, enrolment, sent, owed)
    work.changes.classes.sleeps += [
        Sleep(class_id, count, min(later[class_id], default=None))
        for class_id, count in wakes.items()
    ]
    return owed


async def note_as_told(work: UnitOfWork, shown: Sequence[Standing]) -> None:
    """Note that the learner has been shown some assignments, so that none is announced as new."""
    sent = await work.store.classes.notices(work.learner.id)
    for each in shown:
        told = sent.get((each.assignment.id, NoticeKind.ASSIGNED))
        if not told or told.due != each.due:
            _note(work, each.assignment, NoticeKind.ASSIGNED, each.due)


def _remind_at(work: UnitOfWork, standing: Standing, sent: Sent) -> datetime | None:
    settings, key = work.learner.reminders, standing.assignment.id
    told = [sent[key, kind].at for kind in NoticeKind if (key, kind) in sent]
    if not (standing.due and told and (standing.agreed or settings.to)):
        return None
    zone, hour = _zone(work, standing.classroom), settings.hour or work.settings.reminders.hour
    return deadlines.next_reminder(settings, zone, hour, standing.due, max(told), work.now)


async def _take_digests(
    work: UnitOfWork, enrolment: Enrolment, sent: Sent, owed: Owed
) -> list[datetime]:
    """Add the digests that are due, and return the times of those to come."""
    classroom, later = enrolment.classroom, []
    book = await class_reports.gradebook(work, classroom)
    for assignment in book.assignments:
        last = sent.get((assignment.id, NoticeKind.DIGEST))
        since = last.at if last else enrolment.member.joined
        own_dates = (cell.due for _, cell in book.column(assignment.id))
        dates = [d for d in ([assignment.due] if assignment.due else own_dates) if d and d > since]
        if not dates:
            continue
        rested = since + BETWEEN_DIGESTS if last and not assignment.due else since
        if (at := _when_awake(work, classroom, max(min(dates), rested, work.now))) > work.now:
            later.append(at)
            continue
        owed.digests.append(await _digest(work, book, assignment))
        _note(work, assignment, NoticeKind.DIGEST, assignment.due)
        later += [date for date in dates if date > work.now]
    return later


async def _digest(work: UnitOfWork, book: Gradebook, assignment: Assignment) -> Digest:
    def is_up(cell: Cell) -> bool:
        return cell.status is Status.PASSED or cell.due is None or cell.due <= work.now

    column = book.column(assignment.id)
    cells = [(member, cell) for member, cell in column if is_up(cell)]
    longer = len(column) - len(cells)
    mistakes = await class_reports.common_mistakes(work, book.classroom.id)
    asked = set(assignment.questions)
    own = (m for m in mistakes if m.course == assignment.course and asked.intersection(m.questions))
    mistake = next((each for each in own if each.holding), None)
    return Digest(book.classroom, assignment, cells, longer, len(book.absent), mistake)


def _zone(work: UnitOfWork, classroom: Classroom) -> ZoneInfo:
    return work.learner.tzinfo if work.learner.zone else classroom.tzinfo


def _when_awake(work: UnitOfWork, classroom: Classroom, moment: datetime) -> datetime:
    return deadlines.outside_quiet_hours(work.learner.reminders, _zone(work, classroom), moment)


def _note(work: UnitOfWork, assignment: Assignment, kind: NoticeKind, due: datetime | None) -> None:
    work.changes.classes.notices.append(Notice(assignment.id, work.learner.id, kind, work.now, due))
