"""One step of a turn, committed whole or not at all."""

from dataclasses import dataclass, field

from sqlalchemy import Executable, bindparam, delete, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.events import Address
from bot.chat.messages import Action, Message
from bot.learner.cards import Card
from bot.learner.evidence import Entry
from bot.learner.facts import Fact
from bot.learner.profile import Learner
from bot.store import facts, links, media, remarks, schema
from bot.store.database import ConflictError
from bot.store.inbox import ACTION, ADVANCE, HANDLED, Receipt
from bot.store.outbox import row_for
from bot.store.records import CARD, ENTRY, LEARNER, Stored, identity_of

_SAVE_LEARNER, _SAVE_CONVERSATION = (
    update(table).where(table.c.id == bindparam("key"), table.c.version == bindparam("was"))
    for table in (schema.learners, schema.conversations)
)
_ADD_EVIDENCE, _ADD_MESSAGES = schema.evidence.insert(), schema.outbox.insert()
_SAVE_CARDS = (_card := insert(schema.cards)).on_conflict_do_update(
    index_elements=["learner", "course", "item"],
    set_={"due": _card.excluded.due, "body": _card.excluded.body},
)


@dataclass
class Changes:
    """What a step adds, besides the new state of its learner and its conversation."""

    evidence: list[Entry] = field(default_factory=list)
    cards: dict[tuple[str, str], Card] = field(default_factory=dict)
    facts: list[Fact] = field(default_factory=list)
    dropped: list[Fact] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    then: Action | None = None
    """What the turn's next step must do, if it has one."""
    said: remarks.Said | None = None
    invitation: links.Invitation | None = None
    absorb: links.Inviter | None = None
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


async def write(connection: AsyncConnection, step: Step) -> None:
    """Write a step, or raise `ConflictError` if what it was worked out from has changed."""
    changes = step.changes
    if receipt := step.receipt:
        rest = {"resume": ACTION.dump(changes.then)} if changes.then else HANDLED
        values = {"key": receipt.key, "was": receipt.step, "step": receipt.step + 1}
        await _exactly_one(connection, ADVANCE, {**values, "failed": changes.failed, **rest})
    if step.learner is None:
        return
    learner = step.learner.id
    if changes.erase:
        await erase(connection, learner)
    else:
        await _save_states(connection, step, step.learner)
        await _save_record(connection, learner, changes)
    if changes.messages:
        owner = None if changes.erase else learner
        await connection.execute(_ADD_MESSAGES, [row_for(each, owner) for each in changes.messages])
        for each in changes.messages:
            await media.keep(connection, learner, media.contents_of(each))


async def erase(connection: AsyncConnection, learner: str) -> None:
    """Delete a learner, all that hangs from them, and their events that are still waiting."""
    known_as = await connection.execute(select(schema.identities).filter_by(learner=learner))
    senders = [Address(row.platform, row.workspace, row.person).conversation for row in known_as]
    waiting = (schema.inbox.c.platform.is_not(None), schema.inbox.c.sender.in_(senders))
    await connection.execute(update(schema.inbox).where(*waiting).values(HANDLED))
    await connection.execute(delete(schema.uploads).where(schema.uploads.c.sender.in_(senders)))
    await connection.execute(delete(schema.media).filter_by(owner=learner))
    await connection.execute(delete(schema.learners).filter_by(id=learner))


async def _save_states(connection: AsyncConnection, step: Step, learner: Learner) -> None:
    reminders = learner.reminders
    row: dict[str, object] = {
        "version": step.found.learner_version + 1,
        "body": LEARNER.dump(learner),
        "remind_on": reminders.to and reminders.to.platform,
        "remind_at": reminders.next_at,
    }
    if was := step.found.learner_version:
        await _exactly_one(connection, _SAVE_LEARNER, {"key": learner.id, "was": was, **row})
    else:
        await connection.execute(insert(schema.learners), {"id": learner.id, **row})
        identity = {"learner": learner.id, **identity_of(step.where)}
        await connection.execute(insert(schema.identities), identity)

    key, was = step.where.conversation, step.found.conversation_version
    row = {"version": was + 1, "state": step.state}
    if was:
        await _exactly_one(connection, _SAVE_CONVERSATION, {"key": key, "was": was, **row})
    else:
        row |= {"id": key, "learner": learner.id}
        await connection.execute(insert(schema.conversations), row)


async def _save_record(connection: AsyncConnection, learner: str, changes: Changes) -> None:
    if changes.said:
        await remarks.add(connection, learner, changes.said)
    if changes.invitation:
        await links.invite(connection, learner, changes.invitation)
    if changes.absorb:
        await links.absorb(connection, learner, changes.absorb)
    if entries := [
        {"id": e.id, "learner": learner, "kind": e.kind, "at": e.at, "body": ENTRY.dump(e)}
        for e in changes.evidence
    ]:
        await connection.execute(_ADD_EVIDENCE, entries)
    if cards := [
        {"learner": learner, "course": course, "item": item}
        | {"due": card.due, "retired": False, "body": CARD.dump(card)}
        for (course, item), card in changes.cards.items()
    ]:
        await connection.execute(_SAVE_CARDS, cards)
    for fact in changes.dropped:
        await facts.remove(connection, learner, fact)
    for fact in changes.facts:
        await facts.add(connection, learner, fact)


async def _exactly_one(
    connection: AsyncConnection, statement: Executable, values: dict[str, object]
) -> None:
    if (await connection.execute(statement, values)).rowcount != 1:
        raise ConflictError("changed since it was read")
