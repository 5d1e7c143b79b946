"""The records of a class: its people, its assignments, and its members' results on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.chat.events import Address

PASS_MARK = 80

ItemKey = tuple[str, str]
"""A course's id, and the id of a question in it."""


class ClassRole(StrEnum):
    """What someone is in a class."""

    TEACHER = "teacher"
    ASSISTANT = "assistant"
    """Sees results and gives extensions, and changes nothing else."""
    MEMBER = "member"
    PREVIEW = "preview"
    """A learning platform's test student, who does the work and is in no gradebook."""

    @property
    def is_staff(self) -> bool:
        return self in (ClassRole.TEACHER, ClassRole.ASSISTANT)


class Status(StrEnum):
    """How far a member is with an assignment."""

    NOT_STARTED = "not started"
    IN_PROGRESS = "in progress"
    PASSED = "passed"


class NoticeKind(StrEnum):
    """Why the tutor writes to someone about an assignment."""

    ASSIGNED = "assigned"
    REMINDER = "reminder"
    DIGEST = "digest"


@dataclass(frozen=True)
class Classroom:
    """A class. Its code, its channel and its course on a learning platform are the ways in."""

    id: str
    name: str
    created: datetime
    code: str | None = None
    zone: str | None = None
    archived: datetime | None = None
    channel: Address | None = None
    context: str | None = None
    """The key of its course on a learning platform."""
    roster_url: str | None = None
    """Where that platform lists the course's people."""

    @property
    def tzinfo(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")

    @property
    def room(self) -> str | None:
        """Its channel's conversation key."""
        return self.channel.conversation if self.channel else None

    @property
    def scopes(self) -> list[str]:
        """The keys under which courses are shared with it, and questions are voided in it."""
        return [self.id, self.room] if self.room else [self.id]


@dataclass(frozen=True)
class ClassMember:
    """One person in one class. Someone who has left keeps this row, and is shown to nobody."""

    class_id: str
    learner: str
    name: str
    role: ClassRole
    address: Address
    joined: datetime
    agreed: bool = True
    """If not, they were promised that whoever assigns sees only whether they have finished."""
    has_left: bool = False


@dataclass(frozen=True)
class RosterEntry:
    """Someone who is expected to join, and the ids by which a school knows them."""

    id: str
    class_id: str
    name: str
    student_id: str = ""
    email: str = ""
    canvas_id: str = ""
    section: str = ""
    subject: str = ""
    """Their id on the learning platform that listed them."""
    has_left: bool = False
    learner: str | None = None


@dataclass(frozen=True)
class Terms:
    """How an assignment applies to one member."""

    assignment: str
    learner: str
    named: bool = False
    extended_to: datetime | None = None


@dataclass(frozen=True)
class Assignment:
    """Questions to pass, by a moment or within some days of joining."""

    id: str
    class_id: str
    title: str
    course: str
    set_at: datetime
    topics: tuple[str, ...] = ()
    """Empty for the whole course."""
    questions: tuple[str, ...] = ()
    """Those that it was set with, so that adding to the course takes away nobody's pass."""
    narrowed: bool = False
    """Whether those are only some of its topics' questions."""
    due: datetime | None = None
    within_days: int | None = None
    pass_mark: int = PASS_MARK
    points: float = 100
    for_everyone: bool = True
    withdrawn: bool = False
    copy_of: str | None = None
    """The first of the assignments that it was copied from."""
    set_by: str | None = None

    def is_for(self, member: ClassMember, terms: Terms | None) -> bool:
        is_named = bool(terms and terms.named)
        return not (self.withdrawn or member.role.is_staff) and (self.for_everyone or is_named)

    def due_for(self, member: ClassMember, terms: Terms | None) -> datetime | None:
        if terms and terms.extended_to:
            return max(terms.extended_to, self.due or terms.extended_to)
        if self.within_days:
            return max(member.joined, self.set_at) + timedelta(days=self.within_days)
        return self.due


@dataclass(frozen=True)
class ClassAnswer:
    """An answer as a class sees it: as it was first marked, or as a corrected key marks it."""

    id: str
    class_id: str
    learner: str
    course: str
    concept: str
    item: str
    at: datetime
    said: str
    is_right: bool
    counts: bool
    """Whether it was unaided, and marked by code or the model."""
    is_first: bool
    """Whether it is this member's first answer to the question."""
    in_quiz: bool
    misconception: str | None
    tested: str | None
    """The misconception that the question tests."""
    place: int
    """Its order among the member's answers on the course."""


@dataclass(frozen=True)
class Result:
    """A member's standing on an assignment that they have started."""

    assignment: str
    learner: str
    score: int
    """A percentage."""
    passed_at: datetime | None
    carried_over: bool = False
    """Whether it was finished before the assignment belonged to a class, and so stays passed."""


def status_of(result: Result | None) -> Status:
    if result is None:
        return Status.NOT_STARTED
    return Status.PASSED if result.passed_at else Status.IN_PROGRESS


def is_late(result: Result | None, due: datetime | None, now: datetime) -> bool:
    """Tell whether the date went by before the assignment was passed."""
    if due is None or (result and result.carried_over):
        return False
    return (result.passed_at if result and result.passed_at else now) > due


@dataclass(frozen=True)
class Notice:
    """The last message of one kind about an assignment, and the due time that it gave."""

    assignment: str
    learner: str
    kind: NoticeKind
    at: datetime
    due: datetime | None


@dataclass(frozen=True)
class Enrolment:
    """A class as one of its people has it."""

    classroom: Classroom
    member: ClassMember
    assignments: tuple[Assignment, ...]
    """Those that are set for them."""
    terms: Mapping[str, Terms]
    voided: frozenset[ItemKey]

    def due(self, assignment: Assignment) -> datetime | None:
        return assignment.due_for(self.member, self.terms.get(assignment.id))
