"""One step of a turn, committed whole or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Executable, bindparam, delete, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.events import Address, Event
from bot.chat.messages import Action, Message
from bot.learner.cards import Card
from bot.learner.evidence import Entry
from bot.learner.facts import Fact
from bot.learner.fitting import ENOUGH, reviews_in
from bot.learner.profile import Learner
from bot.store import (
    courses,
    estimates,
    facts,
    inbox,
    links,
    outbox,
    remarks,
    reminders,
    rooms,
    schema,
)
from bot.store.courses import CourseChanges
from bot.store.database import ConflictError
from bot.store.estimates import Found
from bot.store.inbox import ACTION, ADVANCE, HANDLED, Receipt
from bot.store.records import ADDRESS, CARD, ENTRY, LEARNER, Stored, identity_of, item_of

_SAVE_LEARNER, _SAVE_CONVERSATION = (
    update(table).where(table.c.id == bindparam("key"), table.c.version == bindparam("was"))
    for table in (schema.learners, schema.conversations)
)
_SAVE_LEARNER = _SAVE_LEARNER.values(fit_in=schema.learners.c.fit_in - bindparam("reviews"))
_ADD_EVIDENCE = schema.evidence.insert()
_SAVE_CARDS = (_card := insert(schema.cards)).on_conflict_do_update(
    index_elements=["learner", "course", "item"],
    set_={name: _card.excluded[name] for name in ("due", "suspended", "body")},
)


@dataclass
class Changes:
    """What a step adds, besides the new state of its learner and its conversation."""

    evidence: list[Entry] = field(default_factory=list)
    cards: dict[tuple[str, str], Card] = field(default_factory=dict)
    dropped_cards: list[tuple[str, str]] = field(default_factory=list)
    findings: list[Found] = field(default_factory=list)
    retired_cards: set[tuple[str, str]] = field(default_factory=set)
    """Those of the new cards whose question is in no course here."""
    facts: list[Fact] = field(default_factory=list)
    dropped: list[Fact] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Signals for other conversations."""
    room: rooms.RoomChanges = field(default_factory=rooms.RoomChanges)
    courses: CourseChanges = field(default_factory=CourseChanges)
    spent_upload: str | None = None
    then: Action | None = None
    """What the turn's next step must do, if it has one."""
    said: remarks.Said | None = None
    invitation: links.Invitation | None = None
    absorb: links.Inviter | None = None
    reminder: reminders.Reminder | None = None
    """The reminder that was due, if this step has dealt with it."""
    erase: bool = False
    failed: bool = False


@dataclass(frozen=True)
class Step:
    """Everything that one transaction writes, and what it was worked out from."""

    where: Address
    found: Stored
    receipt: Receipt | None
    learner: Learner | None
    state: str
    changes: Changes
    wake_at: datetime | None = None

    @property
    def stored(self) -> Stored:
        """What the next step of a learner's turn finds, once this one is committed."""
        found = self.found
        return Stored(
            self.learner, found.learner_version + 1, self.state, found.conversation_version + 1
        )


async def write(connection: AsyncConnection, step: Step) -> None:
    """Write a step, or raise `ConflictError` if what it was worked out from has changed."""
    changes = step.changes
    if receipt := step.receipt:
        rest = {"resume": ACTION.dump(changes.then)} if changes.then else HANDLED
        values = {"key": receipt.key, "was": receipt.step, "step": receipt.step + 1}
        await _exactly_one(connection, ADVANCE, {**values, "failed": changes.failed, **rest})
    learner = step.learner.id if step.learner else None
    if step.where.channel:
        await _save_room(connection, step)
    elif step.learner is None:
        return
    elif changes.erase:
        await erase(connection, step.learner.id)
        learner = None
    else:
        await _save_learner(connection, step, step.learner)
        await _save_conversation(connection, step, step.learner.id)
        await save_record(connection, step.learner.id, changes)
    if learner:
        await courses.write(connection, learner, changes.courses)
    if changes.spent_upload:
        await connection.execute(delete(schema.uploads).filter_by(event=changes.spent_upload))
    if changes.events:
        await inbox.add(connection, changes.events)
    if changes.messages:
        expires = changes.reminder.expires if changes.reminder else None
        await outbox.add(
            connection, changes.messages, learner, expires, receipt.key if receipt else None
        )
    # Last, because other learners wait for these rows until the commit.
    await estimates.add(connection, changes.findings)


async def set_aside(connection: AsyncConnection, event: Event, apology: Sequence[Message]) -> None:
    """Give up on an event, reading nothing of its learner's that could be the cause."""
    if await inbox.fail(connection, inbox.key_of(event)) and apology:
        whose = select(schema.identities.c.learner).filter_by(**identity_of(event.origin))
        await outbox.add(connection, apology, await connection.scalar(whose))


async def erase(connection: AsyncConnection, learner: str) -> None:
    """Delete a learner, all that hangs from them, and their events that are still waiting."""
    # Waits for any step of theirs that is being written, whose media would else be left behind.
    await connection.execute(select(schema.learners.c.id).filter_by(id=learner).with_for_update())
    known_as = await connection.execute(select(schema.identities).filter_by(learner=learner))
    senders = [Address(row.platform, row.workspace, row.person).conversation for row in known_as]
    waiting = (schema.inbox.c.platform.is_not(None), schema.inbox.c.sender.in_(senders))
    await connection.execute(update(schema.inbox).where(*waiting).values(HANDLED))
    await connection.execute(delete(schema.uploads).where(schema.uploads.c.sender.in_(senders)))
    await connection.execute(delete(schema.media).filter_by(owner=learner))
    await courses.bequeath(connection, learner)
    await connection.execute(delete(schema.learners).filter_by(id=learner))


async def _save_room(connection: AsyncConnection, step: Step) -> None:
    # A channel never changes a learner's record, beyond starting one for a newcomer.
    if step.learner and not step.found.learner_version and step.where.user:
        await _save_learner(connection, step, step.learner)
    await _save_conversation(connection, step, None)
    await rooms.write(connection, step.where.conversation, step.changes.room)


async def _save_learner(connection: AsyncConnection, step: Step, learner: Learner) -> None:
    agreed = learner.reminders
    row: dict[str, object] = {
        "version": step.found.learner_version + 1,
        "body": LEARNER.dump(learner),
        "remind_on": agreed.to and agreed.to.platform,
        "remind_at": agreed.next_at,
    }
    reviews = reviews_in(step.changes.evidence)
    if was := step.found.learner_version:
        row["reviews"] = reviews
        await _exactly_one(connection, _SAVE_LEARNER, {"key": learner.id, "was": was, **row})
    else:
        row["fit_in"] = ENOUGH - reviews
        await connection.execute(insert(schema.learners), {"id": learner.id, **row})
        identity = {"learner": learner.id, **identity_of(step.where)}
        await connection.execute(insert(schema.identities), identity)


async def _save_conversation(connection: AsyncConnection, step: Step, learner: str | None) -> None:
    where, was = step.where, step.found.conversation_version
    key = where.conversation
    row: dict[str, object] = {
        "version": was + 1,
        "state": step.state,
        "wake_at": step.wake_at,
        "wake_on": step.wake_at and where.platform,
        "wake_to": step.wake_at and ADDRESS.dump(where.room if where.channel else where),
    }
    if was:
        await _exactly_one(connection, _SAVE_CONVERSATION, {"key": key, "was": was, **row})
    else:
        row |= {"id": key, "learner": learner}
        await connection.execute(insert(schema.conversations), row)


async def save_record(connection: AsyncConnection, learner: str, changes: Changes) -> None:
    """Write what hangs from a learner, once their version has been checked."""
    if changes.reminder:
        await reminders.add(connection, learner, changes.reminder)
    if changes.said:
        await remarks.add(connection, learner, changes.said)
    if changes.invitation:
        await links.invite(connection, learner, changes.invitation)
    if changes.absorb:
        await links.absorb(connection, learner, changes.absorb)
    if entries := [
        {"id": e.id, "learner": learner, "kind": e.kind, "at": e.at, "body": ENTRY.dump(e)}
        | {"item": item_of(e)}
        for e in changes.evidence
    ]:
        await connection.execute(_ADD_EVIDENCE, entries)
    if cards := [
        {"learner": learner, "course": course, "item": item}
        | {"due": card.scheduled, "suspended": card.suspended, "body": CARD.dump(card)}
        | {"retired": (course, item) in changes.retired_cards}
        for (course, item), card in changes.cards.items()
    ]:
        await connection.execute(_SAVE_CARDS, cards)
    for course, item in changes.dropped_cards:
        await connection.execute(
            delete(schema.cards).filter_by(learner=learner, course=course, item=item)
        )
    for fact in changes.dropped:
        await facts.remove(connection, learner, fact)
    for fact in changes.facts:
        await facts.add(connection, learner, fact)


async def _exactly_one(
    connection: AsyncConnection, statement: Executable, values: dict[str, object]
) -> None:
    if (await connection.execute(statement, values)).rowcount != 1:
        raise ConflictError("changed since it was read")
