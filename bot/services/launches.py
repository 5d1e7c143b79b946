"""What a launch from a learning platform does: it makes the class, and puts the person in it.

The platform is the authority on who is in its course, and as what. Callers have verified it.
"""

import json
from dataclasses import dataclass, replace
from datetime import datetime

from bot.chat.events import Address, Signal
from bot.chat.text import display_name, plain_words
from bot.learner.class_records import Assignment, ClassMember, Classroom, Terms
from bot.services import classes, groups, platform_rosters
from bot.services.class_access import membership
from bot.services.platform_rosters import Enrolled
from bot.services.unit_of_work import UnitOfWork, derived_id, new_id
from bot.store import resource_links, web_tokens
from bot.store.classes import Wake
from bot.store.resource_links import ResourceLink


@dataclass(frozen=True)
class Context:
    """A course on a platform. Its id is unique only within its deployment."""

    registration: str
    deployment: str
    id: str
    title: str = ""
    roster_url: str | None = None
    copied_from: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return json.dumps([resource_links.PLATFORM, self.registration, self.deployment, self.id])


@dataclass(frozen=True)
class Link:
    """The link that was followed, as the platform describes it."""

    id: str
    title: str = ""
    assignment: str = ""
    """The one that was picked for it, which after a copy belongs to another class."""
    line_item: str | None = None
    line_items: str | None = None
    due: datetime | None = None


@dataclass(frozen=True)
class Launch:
    """Who has come, and from where. With no `link`, they have come to pick what a link opens."""

    person: Enrolled
    context: Context | None
    link: Link | None
    zone: str | None = None


def registration_of(classroom: Classroom) -> str | None:
    return str(json.loads(classroom.context)[1]) if classroom.context else None


async def arrive(work: UnitOfWork, launch: Launch, here: Address) -> Classroom | None:
    """Bring the class up to date. Return it to its staff, and greet anyone else in the chat."""
    context, role = launch.context, launch.person.role
    classroom = await work.store.classes.find(context=context.key) if context else None
    was = await membership(work, classroom.id) if classroom else None
    if not (context and role) or (classroom and classroom.archived and not role.is_staff):
        if was and was[1].role is not role:
            work.changes.classes.members.append(replace(was[1], has_left=True))
        if launch.link:
            groups.signal(work, here, Signal.LAUNCHED, classroom.id if classroom and role else "")
        return None
    classroom = _updated_class(work, classroom, context, launch.zone if role.is_staff else None)
    member = await _enrol(work, classroom, launch.person, here, was[1] if was else None)
    assignment = None if classroom.archived else await _assignment(work, classroom, context, launch)
    if role.is_staff:
        return classroom
    if launch.link:
        if assignment and launch.link.due:
            await _give_own_date(work, assignment, member, launch.link.due)
        is_first = not was or was[1].role is not role
        about = [classroom.id, assignment.id if assignment else "", "first" * is_first]
        groups.signal(work, here, Signal.LAUNCHED, "/".join(about))
    return None


def _updated_class(
    work: UnitOfWork, old: Classroom | None, context: Context, zone: str | None
) -> Classroom:
    name = display_name(context.title, classes.MAX_NAME) if plain_words(context.title) else "Course"
    new = old or Classroom(new_id(), name, work.now, context=context.key)
    new = replace(
        new,
        zone=new.zone or classes.real_zone(zone),
        roster_url=context.roster_url or new.roster_url,
    )
    return new if new == old else classes.save(work, new)


async def _enrol(
    work: UnitOfWork, classroom: Classroom, person: Enrolled, here: Address, old: ClassMember | None
) -> ClassMember:
    member = old
    if member is None or member.role is not person.role:
        # Someone who has linked a chat account hears from a new class there too.
        addresses = [m.address for _, m in await work.store.classes.memberships(work.learner.id)]
        to = next((each for each in addresses if each.platform != web_tokens.PLATFORM), here)
        member = await classes.join(work, classroom, to, person.name, role=person.role)
    if plain_words(person.name) and member.name != display_name(person.name):
        work.changes.classes.members.append(
            member := replace(member, name=display_name(person.name))
        )
    await platform_rosters.note_arrival(work, member, person)
    return member


async def _assignment(
    work: UnitOfWork, classroom: Classroom, context: Context, launch: Launch
) -> Assignment | None:
    """Return the assignment that the link opens, and note where its grades go."""
    own = await work.store.classes.assignments(classroom.id)
    if not own and (source := await _taught_before(work, context)):
        own = await classes.copy_work(work, source, classroom, None)
    if not (link := launch.link):
        return None
    key = derived_id(classroom.id, link.id)
    old = await work.store.resource_links.get(key)
    known = old or ResourceLink(key, classroom.id, context.registration, link.id)
    found = await _own_version(work, classroom, own, link.assignment) if link.assignment else None
    is_picked = bool(found)
    found = found or next((each for each in own if each.id == known.assignment), None)
    new = replace(
        known,
        title=display_name(link.title, classes.MAX_NAME) if link.title else known.title,
        assignment=found.id if found else None,
        is_picked=is_picked,
        line_item=link.line_item or known.line_item,
        line_items=link.line_items or known.line_items,
    )
    if new != old:
        work.changes.classes.links.append(new)
    # A later date may be one student's, and Canvas gives a teacher the latest of them all.
    if found and link.due and (not found.due or link.due < found.due):
        work.changes.classes.assignments.append(
            found := replace(found, due=link.due, within_days=None)
        )
        work.changes.classes.wakes.append(Wake(classroom.id, work.now))
    return found


async def _taught_before(work: UnitOfWork, context: Context) -> Classroom | None:
    """Find the class that a course was copied from, if the learner is on its staff.

    Any teacher can type a course's id into a link's parameters, so the history proves nothing.
    """
    for earlier in context.copied_from:
        source = await work.store.classes.find(context=replace(context, id=earlier).key)
        if source and (found := await membership(work, source.id)) and found[1].role.is_staff:
            return source
    return None


async def _own_version(
    work: UnitOfWork, classroom: Classroom, own: list[Assignment], picked: str
) -> Assignment | None:
    """Return a class's copy of a picked assignment, making it if its link has been copied."""
    if found := next((each for each in own if each.id == picked), None):
        return found
    original = await work.store.classes.assignment(picked)
    source = await work.store.classes.find(id=original.class_id) if original else None
    if not (original and source and registration_of(source) == registration_of(classroom)):
        return None
    family = original.copy_of or original.id
    is_copied = any(family in (each.id, each.copy_of) for each in own)
    if not is_copied and original.for_everyone and not original.withdrawn:
        own = await classes.copy_work(work, source, classroom, None, original if own else None)
        work.changes.classes.wakes.append(Wake(classroom.id, work.now))
    return next((each for each in own if family in (each.id, each.copy_of)), None)


async def _give_own_date(
    work: UnitOfWork, assignment: Assignment, member: ClassMember, due: datetime
) -> None:
    """Keep a later date that the platform gives one student as their extension."""
    if assignment.due and due > assignment.due:
        old = (await work.store.classes.terms(member.class_id)).get((assignment.id, member.learner))
        if not (old and old.extended_to and old.extended_to >= due):
            terms = Terms(assignment.id, member.learner, bool(old and old.named), due)
            work.changes.classes.terms.append(terms)
