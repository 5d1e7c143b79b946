"""Keeping a class's people in line with those of its course on a learning platform."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.chat.text import clip, display_name, plain_words
from bot.learner.class_records import ClassMember, ClassRole, RosterEntry
from bot.services import classes
from bot.services.class_errors import Cause, ClassError
from bot.services.unit_of_work import UnitOfWork, derived_id

MAX_ID = 200


@dataclass(frozen=True)
class Enrolled:
    """Someone as a platform describes them. With no `role`, they are not in its course."""

    subject: str
    role: ClassRole | None
    name: str = ""
    email: str = ""
    student_id: str = ""


async def note_arrival(work: UnitOfWork, member: ClassMember, person: Enrolled) -> None:
    """Put a student who has launched on the roster, or take off one who is now staff."""
    old = await work.store.classes.roster_entry(derived_id(member.class_id, person.subject))
    if member.role is ClassRole.MEMBER:
        new = _entry(member.class_id, old, replace(person, name=member.name), member.learner)
        work.changes.classes.roster += [new] * (new != old)
    elif old:
        work.changes.classes.dropped_from_roster.append(old.id)


async def synchronise(
    work: UnitOfWork,
    class_id: str,
    registration: str,
    listed: Sequence[Enrolled],
    at: datetime,
    *,
    has_launched: bool,
) -> None:
    """Apply a course's whole roster, as it was at some moment. Whoever is not in it has left.

    `has_launched` says that the platform has just vouched for the learner who asks.
    """
    if not (active := {each.subject: each for each in listed if each.role}):
        raise ClassError(Cause.EMPTY_PLATFORM_ROSTER)
    store, changes = work.store.classes, work.changes.classes
    learners = await work.store.resource_links.learners(class_id, registration)
    members = {each.learner: each for each in await store.members(class_id, left_too=True)}
    entries = {each.subject: each for each in await store.roster(class_id) if each.subject}
    for subject in active.keys() | entries.keys() | learners.keys():
        person, old = active.get(subject), entries.get(subject)
        member = members.get(learners.get(subject, ""))
        # Site administrators and test students launch without being enrolled.
        if member and (
            (has_launched and not person and member.learner == work.learner.id)
            or member.role is ClassRole.PREVIEW
            or (not person and member.joined > at)
        ):
            continue
        if member and (new := _as_listed(member, person, old)) != member:
            changes.members.append(new)
            if member.has_left and not new.has_left:
                await classes.catch_up(work, new)
        if person and person.role is ClassRole.MEMBER:
            entry = _entry(class_id, old, person, member.learner if member else None)
            if entry != old:
                (changes.roster if member else changes.not_launched).append(entry)
        elif old and person:
            changes.dropped_from_roster.append(old.id)
        elif old and not old.has_left:
            changes.roster.append(replace(old, has_left=True))


def _as_listed(
    member: ClassMember, person: Enrolled | None, old: RosterEntry | None
) -> ClassMember:
    # A teacher who becomes a student must first be told, at a launch, what is seen of them.
    if not (person and person.role) or (member.role.is_staff and not person.role.is_staff):
        return replace(member, has_left=True)
    is_back = bool(old and old.has_left)
    return replace(member, role=person.role, has_left=member.has_left and not is_back)


def _entry(
    class_id: str, old: RosterEntry | None, person: Enrolled, learner: str | None
) -> RosterEntry:
    key = derived_id(class_id, person.subject)
    old = old or RosterEntry(key, class_id, f"Student {key[-4:]}", subject=person.subject)
    return replace(
        old,
        name=display_name(person.name) if plain_words(person.name) else old.name,
        email=clip(person.email, MAX_ID) or old.email,
        student_id=clip(person.student_id, MAX_ID) or old.student_id,
        has_left=False,
        learner=learner,
    )
