"""Writes one step of a turn in one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import Connection, Executable, bindparam, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from bot.chat.events import Address, Event
from bot.chat.messages import Message, StoredAction
from bot.learner.cards import Card
from bot.learner.evidence import Entry
from bot.learner.facts import Fact
from bot.learner.fitting import MIN_REVIEWS, reviews_in
from bot.learner.profile import Learner
from bot.store import (
    channels,
    class_results,
    classes,
    corrections,
    course_drafts,
    estimates,
    extraction_queue,
    facts,
    inbox,
    library,
    links,
    outbox,
    reminders,
    schema,
    web_tokens,
)
from bot.store.class_results import ResultChanges
from bot.store.classes import ClassChanges
from bot.store.corrections import CorrectionChanges
from bot.store.database import ConflictError
from bot.store.estimates import KeyedUpdate
from bot.store.inbox import ACTION, ADVANCE, HANDLED, EventProgress
from bot.store.library import CourseChanges
from bot.store.records import (
    ADDRESS,
    CARD,
    ENTRY,
    LEARNER,
    ConversationSnapshot,
    address_of,
    identity_of,
    item_of,
)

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
    """What a step writes, besides the learner and the conversation's state."""

    evidence: list[Entry] = field(default_factory=list)
    cards: dict[tuple[str, str], Card] = field(default_factory=dict)
    dropped_cards: list[tuple[str, str]] = field(default_factory=list)
    estimate_updates: list[KeyedUpdate] = field(default_factory=list)
    retired_cards: set[tuple[str, str]] = field(default_factory=set)
    """The keys in `cards` whose question is in no course on this installation."""
    facts: list[Fact] = field(default_factory=list)
    dropped_facts: list[Fact] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Signals for other conversations."""
    channel: channels.ChannelChanges = field(default_factory=channels.ChannelChanges)
    courses: CourseChanges = field(default_factory=CourseChanges)
    draft: course_drafts.StoredDraft | None = None
    classes: ClassChanges = field(default_factory=ClassChanges)
    results: ResultChanges = field(default_factory=ResultChanges)
    corrections: CorrectionChanges = field(default_factory=CorrectionChanges)
    upload_to_delete: str | None = None
    next_action: StoredAction | None = None
    """The action for the turn's next step, if there is one."""
    message_to_extract: extraction_queue.LearnerMessage | None = None
    link_code: links.LinkCode | None = None
    sign_in_link: web_tokens.SignInLink | None = None
    merge_from: links.LinkCodeOwner | None = None
    """The learner to merge into this one."""
    reminder: reminders.Reminder | None = None
    """The reminder that was due, if this step has dealt with it."""
    erase: bool = False
    failed: bool = False

    def drop_class_changes(self) -> None:
        """Forget a request about a class that was refused part of the way through."""
        self.classes, self.courses.shared = ClassChanges(), []

    @property
    def queues_rechecks(self) -> bool:
        fixes = self.corrections
        is_edited = any(each.edited for each in self.courses.published)
        return bool(is_edited or fixes.rulings or fixes.rescored or fixes.queued)


@dataclass(frozen=True)
class Step:
    """Everything that one transaction writes, and the snapshot that it was computed from."""

    address: Address
    snapshot: ConversationSnapshot
    progress: EventProgress | None
    learner: Learner | None
    state: str | None
    """None leaves the conversation as it is."""
    changes: Changes
    wake_at: datetime | None = None

    @property
    def next_snapshot(self) -> ConversationSnapshot:
        """The snapshot that the turn's next step starts from, once this one is committed."""
        after = self.snapshot
        if self.state is not None:
            version = after.conversation_version + 1
            after = ConversationSnapshot(state=self.state, conversation_version=version)
        version = self.snapshot.learner_version + 1
        return replace(after, learner=self.learner, learner_version=version)


def write(connection: Connection, step: Step) -> None:
    """Write a step, or raise `ConflictError` if its snapshot is out of date."""
    changes = step.changes
    if progress := step.progress:
        rest = {"resume": ACTION.dump(changes.next_action)} if changes.next_action else HANDLED
        values = {"key": progress.key, "was": progress.step, "step": progress.step + 1}
        _update_or_conflict(connection, ADVANCE, {**values, "failed": changes.failed, **rest})
    learner = step.learner.id if step.learner else None
    if step.address.channel:
        _save_channel(connection, step)
    elif step.learner is None:
        return
    elif changes.erase:
        erase(connection, step.learner.id)
        learner = None
    else:
        _save_learner(connection, step, step.learner)
        _save_conversation(connection, step, step.learner.id)
        save_record(connection, step.learner.id, changes)
    if learner:
        library.write(connection, learner, changes.courses)
        if changes.draft:
            course_drafts.write(connection, changes.draft)
        classes.write(connection, learner, changes.classes)
        class_results.write(connection, learner, changes.results)
        corrections.write(connection, learner, changes.corrections)
        channels.write_regraded(connection, learner, changes.channel)
    if changes.upload_to_delete:
        connection.execute(delete(schema.uploads).filter_by(event=changes.upload_to_delete))
    if changes.events:
        inbox.add(connection, changes.events)
    if changes.messages:
        expires = changes.reminder.expires if changes.reminder else None
        outbox.add(
            connection, changes.messages, learner, expires, progress.key if progress else None
        )
    # Last, because other learners wait for these rows until the commit.
    estimates.add(connection, changes.estimate_updates)


def fail_event(connection: Connection, event: Event, apology: Sequence[Message]) -> None:
    """Mark an event failed and queue an apology, without decoding data that may be the cause."""
    if inbox.fail(connection, inbox.event_key(event)) and apology:
        learner = select(schema.identities.c.learner).filter_by(**identity_of(event.origin))
        outbox.add(connection, apology, connection.scalar(learner))


def erase(connection: Connection, learner: str) -> None:
    """Delete a learner, all their rows, and their unhandled events."""
    # Wait for any step of theirs that is being written, or its media would be left behind.
    connection.execute(select(schema.learners.c.id).filter_by(id=learner).with_for_update())
    identities = connection.execute(select(schema.identities).filter_by(learner=learner))
    senders = [address_of(row).conversation for row in identities]
    waiting = (schema.inbox.c.platform.is_not(None), schema.inbox.c.sender.in_(senders))
    connection.execute(update(schema.inbox).where(*waiting).values(HANDLED))
    connection.execute(delete(schema.uploads).where(schema.uploads.c.sender.in_(senders)))
    connection.execute(delete(schema.media).filter_by(owner=learner))
    library.release_courses(connection, learner)
    their_classes = classes.of_learner(connection, learner)
    connection.execute(delete(schema.learners).filter_by(id=learner))
    for class_id in their_classes:
        classes.after_erasure(connection, class_id)


def _save_channel(connection: Connection, step: Step) -> None:
    # A channel never changes a learner's record, except to create one for a newcomer.
    if step.learner and not step.snapshot.learner_version and step.address.user:
        _save_learner(connection, step, step.learner)
    _save_conversation(connection, step, None)
    channels.write(connection, step.address.conversation, step.changes.channel)


def _save_learner(connection: Connection, step: Step, learner: Learner) -> None:
    schedule = learner.reminders
    row: dict[str, object] = {
        "version": step.snapshot.learner_version + 1,
        "body": LEARNER.dump(learner),
        "remind_on": schedule.to and schedule.to.platform,
        "remind_at": schedule.next_at,
    }
    reviews = reviews_in(step.changes.evidence)
    if was := step.snapshot.learner_version:
        row["reviews"] = reviews
        _update_or_conflict(connection, _SAVE_LEARNER, {"key": learner.id, "was": was, **row})
    else:
        row["fit_in"] = MIN_REVIEWS - reviews
        connection.execute(insert(schema.learners), {"id": learner.id, **row})
        identity = {"learner": learner.id, **identity_of(step.address)}
        connection.execute(insert(schema.identities), identity)


def _save_conversation(connection: Connection, step: Step, learner: str | None) -> None:
    if step.state is None:
        return
    where, was = step.address, step.snapshot.conversation_version
    key = where.conversation
    row: dict[str, object] = {
        "version": was + 1,
        "state": step.state,
        "wake_at": step.wake_at,
        "wake_on": step.wake_at and where.platform,
        "wake_to": step.wake_at and ADDRESS.dump(where.whole_channel if where.channel else where),
    }
    if was:
        _update_or_conflict(connection, _SAVE_CONVERSATION, {"key": key, "was": was, **row})
    else:
        row |= {"id": key, "learner": learner}
        connection.execute(insert(schema.conversations), row)


def save_record(connection: Connection, learner: str, changes: Changes) -> None:
    """Write a learner's evidence, cards, facts and so on. Check the learner's version first."""
    if changes.reminder:
        reminders.add(connection, learner, changes.reminder)
    if changes.message_to_extract:
        extraction_queue.add(connection, learner, changes.message_to_extract)
    _save_links(connection, learner, changes)
    if entries := [
        {"id": e.id, "learner": learner, "kind": e.kind, "at": e.at, "body": ENTRY.dump(e)}
        | {"item": item_of(e)}
        for e in changes.evidence
    ]:
        connection.execute(_ADD_EVIDENCE, entries)
    if cards := [
        {"learner": learner, "course": course, "item": item}
        | {"due": card.scheduled, "suspended": card.suspended, "body": CARD.dump(card)}
        | {"retired": (course, item) in changes.retired_cards}
        for (course, item), card in changes.cards.items()
    ]:
        connection.execute(_SAVE_CARDS, cards)
    for course, item in changes.dropped_cards:
        connection.execute(
            delete(schema.cards).filter_by(learner=learner, course=course, item=item)
        )
    for fact in changes.dropped_facts:
        facts.remove(connection, learner, fact)
    for fact in changes.facts:
        facts.add(connection, learner, fact)


def _save_links(connection: Connection, learner: str, changes: Changes) -> None:
    if changes.link_code:
        links.save_code(connection, learner, changes.link_code)
    if changes.sign_in_link:
        web_tokens.save_link(connection, learner, changes.sign_in_link)
    if changes.merge_from:
        links.merge_learners(connection, learner, changes.merge_from)


def _update_or_conflict(
    connection: Connection, statement: Executable, values: dict[str, object]
) -> None:
    if connection.execute(statement, values).rowcount != 1:
        raise ConflictError("changed since it was read")
