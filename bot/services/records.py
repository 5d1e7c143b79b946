"""A learner's whole record: reporting on it, exporting it, and joining it with another."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING

from bot.authoring.revising import with_unique_name
from bot.chat.events import Address
from bot.chat.text import label_key
from bot.learner.class_records import ClassMember, ClassRole
from bot.learner.knowledge import latest_goal, replay
from bot.reports.progress import Progress, WeakSpots, progress_of, weak_spots_of
from bot.reports.report_data import ReportData, load_report_data
from bot.services import catalog
from bot.services.unit_of_work import UnitOfWork
from bot.store import resource_links, web_tokens
from bot.store.corrections import Recheck
from bot.store.links import LinkCode, LinkCodeOwner

if TYPE_CHECKING:
    from bot.reports.record.exporting import Export

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None can be misread as another.
CODE_LIFETIME = timedelta(minutes=10)
MAX_GUESSES = 5
GUESS_WINDOW = timedelta(hours=1)


class TooManyGuessesError(Exception):
    """The learner has entered too many wrong link codes within the hour."""


async def progress(work: UnitOfWork) -> Progress:
    return await progress_of(work.store, work.learner, work.now)


async def weak_spots(work: UnitOfWork) -> WeakSpots:
    return weak_spots_of(work.learner, await work.courses(), work.now)


async def history(work: UnitOfWork) -> ReportData:
    """Load every answer, for the reports that show what lies behind a figure."""
    return await load_report_data(work.store, work.learner, work.now)


async def is_empty(work: UnitOfWork) -> bool:
    return not await work.store.exports.ids_owned_by(work.learner.id)


async def export(work: UnitOfWork) -> "Export":
    from bot.reports.record.exporting import export_of  # Git is slow to import, and seldom used.

    return await export_of(work.store, work.learner)


async def export_zip(work: UnitOfWork) -> tuple[bytes, int]:
    """Return the export as a zip, and how many commits it has."""
    from bot.reports.record.archive import zipped

    made = await export(work)
    return await asyncio.to_thread(zipped, made.files), made.commits


def erase(work: UnitOfWork) -> None:
    work.changes.erase = True


def random_code(length: int) -> str:
    """Return a code that cannot be guessed, and is easy to read out or type."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def new_link_code(work: UnitOfWork, asked_in: Address) -> str:
    code = random_code(8)
    work.changes.link_code = LinkCode(code, work.now + CODE_LIFETIME, asked_in)
    return code


async def check_link_code(work: UnitOfWork, text: str) -> LinkCodeOwner | None:
    """Return whose code this is. A wrong one counts as a guess."""
    guesses = tuple(at for at in work.learner.link_guesses if work.now - at < GUESS_WINDOW)
    if len(guesses) >= MAX_GUESSES:
        raise TooManyGuessesError
    code = label_key(text).removeprefix("link").upper()
    if not (owner := await work.store.links.find_owner(code, work.now)):
        work.learner = replace(work.learner, link_guesses=(*guesses, work.now))
    return owner


async def share_a_learning_platform(work: UnitOfWork, owner: LinkCodeOwner) -> bool:
    """Tell whether linking would let one person's answers earn two students' grades."""
    accounts = [
        each.workspace
        for learner in (work.learner.id, owner.learner.id)
        for each in await work.store.records.addresses(learner)
        if each.platform == resource_links.PLATFORM
    ]
    return len(accounts) != len(set(accounts))


async def link(work: UnitOfWork, owner: LinkCodeOwner, here: Address) -> None:
    """Merge the code owner's record into this learner's."""
    me, other = work.learner, owner.learner
    log = await work.store.records.log(me.id, other.id)
    knowledge, work.changes.cards = await asyncio.to_thread(replay, log)
    # Reminders, and the zone that they go by, stay as they were on whichever side had them.
    lead = me if me.reminders.to and not other.reminders.to else other
    work.now = max(work.now, other.last_turn_at)
    work.learner = replace(
        lead,
        id=me.id,
        seen=work.now,
        last_turn_at=work.now,
        zone=lead.zone or me.zone or other.zone,
        course=other.course or me.course,
        knowledge=knowledge,
        goal=latest_goal(log),
        guest=me.guest and other.guest,
        seen_keys={**me.seen_keys, **other.seen_keys},
    )
    work.changes.merge_from = owner
    await _merge_classes(work, other.id, [here, owner.link_code.asked_in])
    mine = [each.course for each in (await catalog.owned(work)).values()]
    for each in (await work.store.library.owned(other.id)).values():
        if (course := with_unique_name(each.course, mine)) is not each.course:
            await work.publish(each.id, course)


async def _merge_classes(work: UnitOfWork, other: str, accounts: Sequence[Address]) -> None:
    """Keep the higher role in each class, write to a chat before a page, and count all work."""
    me, store, kept = work.learner.id, work.store.classes, dict[str, ClassMember]()
    chat = next((each for each in accounts if each.platform != web_tokens.PLATFORM), None)
    both = [member for learner in (me, other) for _, member in await store.memberships(learner)]
    for member in sorted(
        both, key=lambda m: (list(ClassRole).index(m.role), not m.agreed, m.joined)
    ):
        is_on_web = member.address.platform == web_tokens.PLATFORM
        address = chat if chat and is_on_web else member.address
        kept.setdefault(member.class_id, replace(member, learner=me, address=address))
    work.changes.classes.members += kept.values()
    courses = {each.course for class_id in kept for each in await store.assignments(class_id)}
    work.changes.corrections.queued += [Recheck(me, course) for course in courses]
