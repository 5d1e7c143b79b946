"""A class's list of expected names, and which member each of them is."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.learner.class_records import ClassMember, Classroom, RosterEntry
from bot.services.class_access import as_teacher
from bot.services.class_errors import Cause, ClassError
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.understanding.rosters import Listed, name_key, read_roster

MAX_NAMES = 5000
MAX_BYTES = 10_000_000


def text_of(name: str, content: bytes) -> str:
    """Return the text of a file of names, or raise `ClassError` or `UnreadableError`."""
    from bot.authoring.importers.upload import Upload  # Slow to import, and seldom needed.

    if content.startswith((b"PK", b"\xd0\xcf\x11\xe0", b"%PDF")) and b"\0" in content:
        raise ClassError(Cause.ROSTER_NOT_TEXT)
    if len(content) > MAX_BYTES:
        raise ClassError(Cause.ROSTER_FILE_TOO_LARGE, MAX_BYTES // 10**6)
    return Upload(name, content).text.replace("\0", "")


async def list_entries(work: UnitOfWork, classroom: Classroom) -> list[RosterEntry]:
    """List a class's expected names. The caller has checked who is asking."""
    return await work.store.classes.roster(classroom.id)


async def add_names(work: UnitOfWork, class_id: str, text: str) -> list[RosterEntry]:
    """Add to the list, and return all of it. Someone who is on it already is updated."""
    await as_teacher(work, class_id)
    if text.count("\n") > 4 * MAX_NAMES:
        raise ClassError(Cause.TOO_MANY_NAMES, MAX_NAMES)
    if not (listed := await asyncio.to_thread(read_roster, text)):
        raise ClassError(Cause.NO_NAMES)
    old = await work.store.classes.roster(class_id)
    entries = {entry.id: entry for entry in old}
    known = {key: entry.id for entry in old for key in _keys(entry)}
    for each in listed:
        # Namesakes with different ids are two people.
        same = (entries[known[key]] for key in _keys(each) if key in known)
        entry = next((e for e in same if not _differ(e, each)), RosterEntry(new_id(), class_id, ""))
        entries[entry.id] = replace(entry, **{f: v for f, v in vars(each).items() if v})
        known |= dict.fromkeys(_keys(each), entry.id)
    if len(entries) > MAX_NAMES:
        raise ClassError(Cause.TOO_MANY_NAMES, MAX_NAMES)
    matched = _matched(list(entries.values()), await work.store.classes.members(class_id))
    work.changes.classes.roster += matched
    return matched


async def claim(work: UnitOfWork, member: ClassMember) -> None:
    """Match someone who has joined, or changed their name, to the one entry that fits."""
    before = await work.store.classes.roster(member.class_id)
    after = _matched(before, [member])
    work.changes.classes.roster += [
        new for old, new in zip(before, after, strict=True) if new != old
    ]


async def match(work: UnitOfWork, class_id: str, entry_id: str, learner: str | None) -> None:
    """Say which member an entry is, or that it is none."""
    entries = await _with_entry(work, class_id, entry_id)
    if learner and learner not in {m.learner for m in await work.store.classes.members(class_id)}:
        raise ClassError(Cause.NOT_A_MEMBER)
    work.changes.classes.roster += [
        replace(each, learner=learner if each.id == entry_id else None)
        for each in entries
        if each.id == entry_id or (learner and each.learner == learner)
    ]


async def drop(work: UnitOfWork, class_id: str, entry_id: str) -> None:
    await _with_entry(work, class_id, entry_id)
    work.changes.classes.dropped_from_roster.append(entry_id)


async def _with_entry(work: UnitOfWork, class_id: str, entry_id: str) -> list[RosterEntry]:
    await as_teacher(work, class_id)
    entries = await work.store.classes.roster(class_id)
    if all(each.id != entry_id for each in entries):
        raise ClassError(Cause.UNKNOWN_ROSTER_ENTRY)
    return entries


def _keys(person: Listed | RosterEntry) -> list[str]:
    """List what someone may be known by, the surest first."""
    return [
        key for each in (person.student_id, person.email, person.name) if (key := name_key(each))
    ]


def _differ(entry: RosterEntry, listed: Listed) -> bool:
    ids = (entry.student_id, listed.student_id)
    if all(ids):
        return ids[0].casefold() != ids[1].casefold()
    return bool(entry.email and listed.email and entry.email.casefold() != listed.email.casefold())


def _matched(entries: Sequence[RosterEntry], members: Sequence[ClassMember]) -> list[RosterEntry]:
    """Pair entries and members that have no partner, where a name fits one of each."""
    taken = {entry.learner for entry in entries}
    free = [each for each in members if each.learner not in taken and not each.role.is_staff]
    bearers = Counter(name_key(each.name) for each in free)
    by_name = {name_key(each.name): each.learner for each in free}
    listings = Counter(key for entry in entries for key in set(_keys(entry)))

    def partner(entry: RosterEntry) -> str | None:
        fitting = (key for key in _keys(entry) if bearers[key] == listings[key] == 1)
        return entry.learner or next((by_name[key] for key in fitting), None)

    return [entry if entry.subject else replace(entry, learner=partner(entry)) for entry in entries]
