"""Starting, joining and running a class, and who may do which."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.chat.events import Address, Signal
from bot.chat.text import clip, display_name, label_key, plain_words
from bot.learner.class_records import Assignment, ClassMember, ClassRole, Classroom
from bot.reminders import zones
from bot.services import groups, rosters
from bot.services.class_access import as_teacher
from bot.services.class_errors import Cause, ClassError
from bot.services.records import random_code
from bot.services.unit_of_work import UnitOfWork, derived_id, new_id
from bot.store.classes import Wake
from bot.store.corrections import Recheck, Ruling
from bot.store.library import Edition
from bot.teaching.assignments import markable_questions
from bot.understanding.people import people_called

CODE_LENGTH = 9
MAX_NAME = 80
MAX_CLASSES = 100
"""That one person can be in, archived ones aside."""
MAX_MEMBERS = 5000
AT_ONCE = "now"
"""The text of a signal whose person is here, so that quiet hours do not hold it back."""


def written_code(code: str) -> str:
    return "-".join(code[start : start + 3] for start in range(0, CODE_LENGTH, 3))


def real_zone(zone: str | None) -> str | None:
    return zone if zone and zones.exists(zone) else None


async def find(work: UnitOfWork, class_id: str) -> Classroom | None:
    return await work.store.classes.find(id=class_id)


async def of_channel(work: UnitOfWork, channel: str) -> Classroom | None:
    return await work.store.classes.find(room=channel)


async def memberships(work: UnitOfWork) -> list[tuple[Classroom, ClassMember]]:
    """List the learner's classes in the order of joining, archived ones too."""
    return await work.store.classes.memberships(work.learner.id)


async def people(work: UnitOfWork, classroom: Classroom) -> list[ClassMember]:
    """List a class's staff and members. The caller has checked who is asking."""
    return await work.store.classes.members(classroom.id)


async def find_by_code(work: UnitOfWork, text: str) -> Classroom | None:
    """Find a class by its code in any spelling, or by its link."""
    code = label_key(text.rpartition("=")[2]).upper()
    return await work.store.classes.find(code=code) if len(code) == CODE_LENGTH else None


async def create(
    work: UnitOfWork, name: str, person: Address, own_name: str, zone: str | None = None
) -> Classroom:
    """Start a class that the learner teaches."""
    await _check_room_for_another(work)
    classroom = Classroom(new_id(), _clean(name), work.now, _new_code(), zone or work.learner.zone)
    work.changes.classes.classes.append(classroom)
    own_name = own_name or await known_name(work) or "Teacher"
    teacher = ClassMember(
        classroom.id, work.learner.id, display_name(own_name), ClassRole.TEACHER, person, work.now
    )
    work.changes.classes.members.append(teacher)
    return classroom


async def editions(work: UnitOfWork, classroom: Classroom) -> dict[str, Edition]:
    """Return the public courses, and those that a class or its channel has been given."""
    found: dict[str, Edition] = {}
    for scope in classroom.scopes:
        found |= await work.store.library.available_courses(scope)
    return found


def save(work: UnitOfWork, classroom: Classroom) -> Classroom:
    work.changes.classes.classes.append(classroom)
    return classroom


async def bind(work: UnitOfWork, classroom: Classroom, channel: Address) -> Classroom:
    """Make a channel the class's own. The caller has checked that a manager asks."""
    other = await of_channel(work, channel.conversation)
    if other and other.id != classroom.id:
        raise ClassError(Cause.CHANNEL_TAKEN, other.name)
    return save(work, replace(classroom, channel=channel.whole_channel))


async def known_name(work: UnitOfWork) -> str:
    """Return the name that the learner last went by in a class, if any."""
    joined = await memberships(work)
    return joined[-1][1].name if joined else ""


async def join(
    work: UnitOfWork,
    classroom: Classroom,
    person: Address,
    name: str,
    *,
    agreed: bool = True,
    role: ClassRole | None = None,
) -> ClassMember:
    """Join a class, or agree to what it shows. Someone who comes back keeps their dates.

    A learning platform's class takes only people whose `role` that platform has given.
    """
    store = work.store.classes
    if classroom.archived and not (role and role.is_staff):
        raise ClassError(Cause.CLOSED_TO_JOINING, classroom.name)
    if classroom.context and not role:
        raise ClassError(Cause.JOINED_BY_LAUNCH, classroom.name)
    old = await store.member(classroom.id, work.learner.id)
    if is_new := old is None or old.has_left:
        await _check_room_for_another(work)
        if len(await store.members(classroom.id)) >= MAX_MEMBERS:
            raise ClassError(Cause.CLASS_FULL, MAX_MEMBERS)
    label = f"{(role or ClassRole.MEMBER).capitalize()} {work.learner.id[-4:]}"
    name = display_name(name or await known_name(work) or label)
    member = ClassMember(classroom.id, work.learner.id, name, ClassRole.MEMBER, person, work.now)
    if old:
        member = replace(member, joined=old.joined) if is_new else old
    agreed = agreed or bool(old and old.agreed and not is_new)
    member = replace(member, agreed=agreed, role=role or member.role)
    work.changes.classes.members.append(member)
    if old and is_new:
        await catch_up(work, member)
    if not classroom.context:
        await rosters.claim(work, member)
    # A span from joining gives the staff another date to hear about.
    staff = [each for each in await store.members(classroom.id) if each.role.is_staff] * is_new
    work.changes.classes.wakes += [
        Wake(classroom.id, work.now, m.learner) for m in (member, *staff)
    ]
    return member


async def catch_up(work: UnitOfWork, member: ClassMember) -> None:
    """Have the results of someone who is back worked out again, as keys may have changed."""
    courses = {each.course for each in await work.store.classes.assignments(member.class_id)}
    work.changes.corrections.queued += [Recheck(member.learner, course) for course in courses]


def tell_now(work: UnitOfWork, member: ClassMember) -> None:
    """Have someone who is here sent whatever their classes owe them."""
    groups.signal(work, member.address, Signal.CLASS, AT_ONCE)


async def remove(work: UnitOfWork, member: ClassMember) -> None:
    """Take someone out of a class. Its staff no longer see anything of theirs."""
    await _check_another_teacher(work, member)
    work.changes.classes.members.append(replace(member, has_left=True))


async def set_role(work: UnitOfWork, class_id: str, learner: str, role: ClassRole) -> ClassMember:
    if (await as_teacher(work, class_id)).context:
        raise ClassError(Cause.ROLES_FROM_PLATFORM)
    member = await present_member(work, class_id, learner)
    if role is not ClassRole.TEACHER:
        await _check_another_teacher(work, member)
    # Staff never agreed to have their answers seen.
    agreed = member.agreed and (role.is_staff or not member.role.is_staff)
    work.changes.classes.members.append(member := replace(member, role=role, agreed=agreed))
    work.changes.classes.wakes.append(Wake(class_id, work.now, learner))
    return member


async def rename_self(work: UnitOfWork, member: ClassMember, name: str) -> ClassMember:
    if not plain_words(name):
        raise ClassError(Cause.BLANK_PERSON_NAME)
    work.changes.classes.members.append(member := replace(member, name=display_name(name)))
    await rosters.claim(work, member)
    return member


async def present_member(work: UnitOfWork, class_id: str, learner: str) -> ClassMember:
    member = await work.store.classes.member(class_id, learner)
    if member is None or member.has_left:
        raise ClassError(Cause.NOT_A_MEMBER)
    return member


def find_person(among: Sequence[ClassMember], text: str) -> ClassMember:
    """Find the one person whom a name, part of one, or a mention stands for."""
    if len(found := people_called(among, text)) == 1:
        return found[0]
    if not text.strip():
        raise ClassError(Cause.NOBODY_NAMED)
    if found:
        raise ClassError(Cause.AMBIGUOUS_PERSON, clip(text, 40), len(found))
    raise ClassError(Cause.UNKNOWN_PERSON, clip(text, 40))


def rename(work: UnitOfWork, classroom: Classroom, name: str) -> Classroom:
    return save(work, replace(classroom, name=_clean(name)))


def replace_code(work: UnitOfWork, classroom: Classroom) -> Classroom:
    return save(work, replace(classroom, code=classroom.code and _new_code()))


def set_archived(work: UnitOfWork, classroom: Classroom, *, archived: bool) -> Classroom:
    """Freeze a class's results and free its channel, or open it again."""
    work.changes.classes.wakes.append(Wake(classroom.id, work.now))
    if archived:
        return save(work, replace(classroom, archived=classroom.archived or work.now, channel=None))
    return save(work, replace(classroom, archived=None))


async def copy(
    work: UnitOfWork, old: Classroom, name: str, starts: date, started: date | None = None
) -> tuple[Classroom, list[Assignment]]:
    """Make a class for a new term, with the same staff, courses and assignments, and no members.

    Due dates move by as much as `starts` is after `started`, the day the old class was made.
    """
    await _check_room_for_another(work)
    new = save(work, Classroom(new_id(), _clean(name), work.now, _new_code(), old.zone))
    everyone = await people(work, old)
    work.changes.classes.members += [
        replace(each, class_id=new.id, joined=work.now) for each in everyone if each.role.is_staff
    ]
    work.changes.classes.wakes.append(Wake(new.id, work.now))
    shift = starts - (started or old.created.astimezone(old.tzinfo).date())
    return new, await copy_work(work, old, new, shift)


async def copy_work(
    work: UnitOfWork,
    old: Classroom,
    new: Classroom,
    shift: timedelta | None,
    only: Assignment | None = None,
) -> list[Assignment]:
    """Give a class another's courses, voids and assignments. No `shift` drops the dates."""

    def shifted(due: datetime | None) -> datetime | None:
        return due.astimezone(old.tzinfo) + shift if due and shift is not None else None

    store = work.store
    shared = await store.library.shared_in(old.id)
    work.changes.courses.shared += [(c, new.id) for c in shared if not only or c == only.course]
    voided = await store.classes.voided(old.scopes)
    work.changes.corrections.rulings += [Ruling([new.id], each, void=True) for each in voided]
    copies = [
        replace(
            each,
            id=derived_id(new.id, each.id),
            class_id=new.id,
            set_at=work.now,
            due=shifted(each.due),
            questions=each.questions if each.narrowed else await _questions_now(work, each),
            copy_of=each.copy_of or each.id,
        )
        for each in ([only] if only else await store.classes.assignments(old.id))
        if each.for_everyone and not each.withdrawn
    ]
    work.changes.classes.assignments += copies
    return copies


async def _questions_now(work: UnitOfWork, old: Assignment) -> tuple[str, ...]:
    edition = await work.store.library.current(old.course)
    has_model = bool(work.settings.llm.model)
    found = edition and markable_questions(edition.course, old.topics, has_model=has_model)
    return found or old.questions


def _new_code() -> str:
    return random_code(CODE_LENGTH)


def _clean(name: str) -> str:
    if not plain_words(name):
        raise ClassError(Cause.BLANK_CLASS_NAME)
    return display_name(name, MAX_NAME)


async def _check_room_for_another(work: UnitOfWork) -> None:
    if sum(not classroom.archived for classroom, _ in await memberships(work)) >= MAX_CLASSES:
        raise ClassError(Cause.TOO_MANY_CLASSES, MAX_CLASSES)


async def _check_another_teacher(work: UnitOfWork, member: ClassMember) -> None:
    everyone = await work.store.classes.members(member.class_id)
    if [each.learner for each in everyone if each.role is ClassRole.TEACHER] == [member.learner]:
        raise ClassError(Cause.LAST_TEACHER)
