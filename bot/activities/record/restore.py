"""Adding an exported record to whatever a learner already has. Nothing of theirs is lost."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from bot.activities.turn import Turn
from bot.course.model import Course, pictures_in
from bot.learner.evidence import Entry
from bot.learner.facts import Fact
from bot.learner.knowledge import latest_goal, replay
from bot.learner.profile import Pace
from bot.reminders import zones
from bot.reports.record.contents import MARK, Profile, Record, original
from bot.reports.record.manifest import DamagedError
from bot.store.records import CARD, LEARNER

_RANDOM = re.compile(r"[0-9a-f]{12}4[0-9a-f]{19}")
"""A version 4 UUID, which is what a learner's own course is given."""


@dataclass(frozen=True)
class Restored:
    """What was new to the learner."""

    entries: int
    memories: int
    courses: int
    kept: Sequence[str]
    """The titles of courses that they already had in another version, which stays."""
    absent: int
    """How many of the courses in their evidence they do not have here."""


async def restore(turn: Turn, record: Record) -> Restored:
    """Merge a record in. Doing so again changes nothing."""
    if record.profile.zone is not None and not zones.exists(record.profile.zone):
        raise DamagedError("profile.yaml", "names a time zone that is not known")
    held = await turn.store.holdings.ids_of(turn.learner.id)
    record = await _under_free_ids(turn, record, held)
    shelf = {name: edition.course for name, edition in (await turn.shelf()).items()}
    courses = {name: course for name, course in record.courses.items() if name not in shelf}
    kept = [c.title for name, c in record.courses.items() if shelf.get(name, c) != c]
    for name, course in courses.items():
        shelf[name] = await _publish(turn, name, course, record)

    turn.changes.evidence = [entry for entry in record.log if entry.id not in held]
    log = [*await turn.store.records.long_log(turn.learner.id), *turn.changes.evidence]
    _settle(turn, record.profile)
    await asyncio.to_thread(_replay, turn, sorted(log, key=lambda entry: entry.at))
    turn.changes.retired_cards = {
        (course, item)
        for course, item in turn.changes.cards
        if course not in shelf or item not in shelf[course].items
    }
    turn.changes.facts = await _newer(turn, [m for m in record.memories if m.id not in held])
    absent = {course for course, _ in turn.changes.cards} - shelf.keys()
    added = (len(turn.changes.evidence), len(turn.changes.facts), len(courses))
    return Restored(*added, kept, len(absent))


async def _under_free_ids(turn: Turn, record: Record, held: set[str]) -> Record:
    """Match ids to those that the learner holds, and mark any that are somebody else's."""
    mine = {original(name): name for name in sorted(held, reverse=True)}
    ids = [name for name in record.ids if name not in held]
    taken = await turn.store.holdings.taken(ids)
    # Any other id could be one that a course offered here later derives from its name.
    taken |= {name for name in record.courses.keys() - held if not _RANDOM.fullmatch(name)}
    names = {name: f"{name}{MARK}{turn.learner.id}" for name in taken}
    names |= {name: mine[name] for name in ids if name in mine}
    return await asyncio.to_thread(record.renamed, names)


async def _publish(turn: Turn, name: str, course: Course, record: Record) -> Course:
    library, changes = turn.store.library, turn.changes.courses
    beside = {each.edition.course.name for each in changes.published}
    for number in count(1):
        called = course.name if number == 1 else f"{course.name[:50]}-{number}"
        if called not in beside and await library.id_of(turn.learner.id, called) in (None, name):
            break
    if called != course.name:
        title = f"{course.title[:190]} ({number})"
        course = Course(**dict(course) | {"name": called, "title": title})
    changes.published.append(await library.prepare(name, course))
    shown = pictures_in(course) & record.pictures.keys()
    changes.media[name] = {key: record.pictures[key] for key in shown}
    return course


def _replay(turn: Turn, log: Sequence[Entry]) -> None:
    latest = max(turn.learner.latest, log[-1].at) if log else turn.learner.latest
    try:
        knowledge, turn.changes.cards = replay(log)
        goal = latest_goal(log)
        turn.learner = replace(turn.learner, knowledge=knowledge, goal=goal, latest=latest)
        # Extreme numbers can replay to ones that could be stored, and never read again.
        LEARNER.load(LEARNER.dump(turn.learner))
        for card in turn.changes.cards.values():
            CARD.load(CARD.dump(card))
    except (ValueError, ArithmeticError, LookupError):
        raise DamagedError("evidence", "holds values that no tutor could have written") from None


def _settle(turn: Turn, profile: Profile) -> None:
    """Take the export's settings wherever the learner has made no choice of their own."""
    learner, reminders = turn.learner, turn.learner.reminders
    if reminders.hour is None:
        quiet = {"quiet_from": profile.quiet_from, "quiet_until": profile.quiet_until}
        chosen = any(getattr(reminders, end) != getattr(Profile, end) for end in quiet)
        reminders = replace(reminders, hour=profile.reminder_hour)
        reminders = reminders if chosen else replace(reminders, **quiet)  # type: ignore[arg-type]
    usual = learner.pace.daily == Pace.daily
    turn.learner = replace(
        learner,
        zone=learner.zone or profile.zone,
        course=learner.course or profile.course,
        reminders=reminders,
        pace=replace(learner.pace, daily=profile.new_cards_a_day) if usual else learner.pace,
    )


async def _newer(turn: Turn, memories: Sequence[Fact]) -> list[Fact]:
    """Leave out memories that something the learner already has would have superseded."""
    standing = {fact.slot: fact.at for fact in await turn.store.facts.held(turn.learner.id)}
    return [m for m in memories if not m.slot or m.slot not in standing or m.at > standing[m.slot]]
