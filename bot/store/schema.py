"""The current tables. Every change here needs a migration."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)

from bot.store.embedding import Embedding


class UtcDateTime(TypeDecorator[datetime]):
    """A time stored in UTC. SQLite would otherwise drop an offset without converting."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class ShortBinary(LargeBinary):
    """Bytes that are no file, so that a move can read many rows of them at once."""


Serial = BigInteger().with_variant(Integer, "sqlite")
metadata = MetaData()


def _learner(*, nullable: bool = False, key: bool = False) -> Column[str]:
    """Return a foreign key to the learner: erasure deletes the row, and a late write fails."""
    owner = ForeignKey("learners.id", ondelete="CASCADE")
    return Column("learner", Text, owner, nullable=nullable, primary_key=key, index=not key)


learners = Table(
    "learners",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("remind_on", Text),
    Column("remind_at", UtcDateTime),
    # The number of reviews left until their FSRS weights are next fitted.
    Column("fit_in", Integer, nullable=False, server_default="150", index=True),
    Index("ix_learners_reminder", "remind_on", "remind_at", "id"),
)

identities = Table(
    "identities",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("workspace", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    _learner(),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    _learner(nullable=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("wake_on", Text),
    Column("wake_at", UtcDateTime),
    Column("wake_to", Text),
    Index("ix_conversations_wake", "wake_on", "wake_at"),
)

evidence = Table(
    "evidence",
    metadata,
    Column("seq", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _learner(),
    Column("kind", Text, nullable=False),
    Column("at", UtcDateTime, nullable=False),
    Column("body", Text, nullable=False),
    # Set only for imported reviews and suspensions, which are read one card at a time.
    Column("item", Text),
    Index("ix_evidence_order", "learner", "at", "seq"),
)

cards = Table(
    "cards",
    metadata,
    _learner(key=True),
    Column("course", Text, primary_key=True),
    Column("item", Text, primary_key=True),
    Column("due", Date),
    Column("retired", Boolean, nullable=False),
    Column("body", Text, nullable=False),
    Column("suspended", Boolean, nullable=False, server_default=false()),
    Index("ix_cards_due", "learner", "retired", "due"),
    Index("ix_cards_item", "course", "item"),
)

facts = Table(
    "facts",
    metadata,
    Column("seq", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _learner(),
    Column("kind", Text, nullable=False),
    Column("slot", Text),
    Column("superseded", Boolean, nullable=False),
    Column("queued", Boolean, nullable=False, index=True),
    Column("body", Text, nullable=False),
    Index("ix_facts_slot", "learner", "superseded", "slot"),
)

vectors = Table(
    "vectors",
    metadata,
    Column("id", Text, primary_key=True),
    _learner(),
    Column("fact", Text, ForeignKey("facts.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("vector", Embedding, nullable=False),
    Column("payload", Text, nullable=False),
)

inbox = Table(
    "inbox",
    metadata,
    Column("seq", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("received", Float, nullable=False),
    Column("step", Integer, nullable=False),
    Column("starts", Integer, nullable=False, server_default="0"),
    Column("failed", Boolean, nullable=False, index=True),
    # The rest is emptied once the event is handled, leaving only enough to recognise a repeat.
    Column("platform", Text, index=True),
    Column("conversation", Text, index=True),
    Column("sender", Text),
    Column("body", Text),
    Column("resume", Text),
)

outbox = Table(
    "outbox",
    metadata,
    Column("seq", Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _learner(nullable=True),
    Column("platform", Text, nullable=False),
    Column("conversation", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("queued", Float, nullable=False),
    Column("held_until", Float, nullable=False),
    Column("expires", UtcDateTime),
    Column("reference", Text),
    Column("replaces", Text, index=True),
    # For a message with buttons, the key of the event that it replies to. Empty if not known.
    Column("event", Text),
    # The first of the messages that Discord and Slack show as one. Their edits have it too.
    Column("bundle", Text, index=True),
    # The class whose people it names. Erasing one of them deletes it.
    Column("names_class", Text, index=True),
    Index("ix_outbox_waiting", "status", "conversation", "seq"),
)

web_tokens = Table(
    "web_tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _learner(),
    Column("kind", Text, nullable=False),
    Column("created", UtcDateTime, nullable=False),
    Column("expires", UtcDateTime),
    # A session also has a public id, its web identity, and perhaps its browser's push subscription.
    Column("session", Text),
    Column("person", Text),
    Column("push", Text),
)

attachments = Table(
    "attachments",
    metadata,
    Column("message", Text, ForeignKey("outbox.id", ondelete="CASCADE"), primary_key=True),
    Column("key", Text, primary_key=True, index=True),
)

reminders = Table(
    "reminders",
    metadata,
    _learner(key=True),
    Column("due", UtcDateTime, primary_key=True, index=True),
    Column("outcome", Text, nullable=False),
    Column("message", Text),
)

budgets = Table(
    "budgets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("free_at", Float, nullable=False),
)

courses = Table(
    "courses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("version", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    UniqueConstraint("owner", "name"),
)

editions = Table(
    "editions",
    metadata,
    Column("course", Text, ForeignKey("courses.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# Its migration adds a full-text index over `tokens`.
excerpts = Table(
    "excerpts",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("course", Text, ForeignKey("courses.id", ondelete="CASCADE"), nullable=False),
    Column("key", Text, nullable=False),
    Column("embed_ahead", Boolean, nullable=False),
    Column("body", Text, nullable=False),
    Column("vector", ShortBinary),
    Column("tokens", Text, nullable=False),
    UniqueConstraint("course", "key"),
)

indexed_courses = Table(
    "indexed_courses",
    metadata,
    Column("course", Text, ForeignKey("courses.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Text, nullable=False),
    Column("method", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("embedded", Boolean, nullable=False),
    Column("vocabulary", Text, nullable=False),
)

estimates = Table(
    "estimates",
    metadata,
    Column("course", Text, ForeignKey("courses.id", ondelete="CASCADE"), primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("shift", Float, nullable=False),
    Column("precision", Float, nullable=False),
)

# In this table and those below, `room` is a channel's conversation key.
shares = Table(
    "shares",
    metadata,
    Column("room", Text, primary_key=True),
    Column("course", Text, ForeignKey("courses.id", ondelete="CASCADE"), primary_key=True),
    Index("ix_shares_course", "course"),
)

members = Table(
    "members",
    metadata,
    _learner(key=True),
    Column("room", Text, primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("seen", UtcDateTime, nullable=False),
    Column("plays", Boolean, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("barred", Boolean, nullable=False, server_default=false()),
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, nullable=False),
    Column("quiz", Text, nullable=False, index=True),
    Column("course", Text, ForeignKey("courses.id", ondelete="CASCADE"), nullable=False),
    Column("item", Text, nullable=False),
    Column("at", UtcDateTime, nullable=False),
    Column("status", Text, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_rounds_item", "room", "course", "item"),
)


def _course() -> Column[str]:
    return Column("course", Text, ForeignKey("courses.id", ondelete="CASCADE"), primary_key=True)


def _round() -> Column[str]:
    return Column("round", Text, ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True)


votes = Table(
    "votes",
    metadata,
    _round(),
    _learner(key=True),
    Column("score", Integer, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_votes_learner", "learner"),
)

flags = Table("flags", metadata, _learner(key=True), _round())

# A `scope` is a channel's conversation key or a class's id, and so is a share's `room`.
voids = Table(
    "voids",
    metadata,
    Column("scope", Text, primary_key=True),
    _course(),
    Column("item", Text, primary_key=True),
)

question_flags = Table(
    "question_flags",
    metadata,
    _learner(key=True),
    _course(),
    Column("item", Text, primary_key=True),
    Column("note", Text, nullable=False),
    Index("ix_question_flags_item", "course", "item"),
)

# Records to bring into line with a course or a class. An empty `item` only scores them again.
rechecks = Table(
    "rechecks",
    metadata,
    Column("seq", Serial, primary_key=True),
    _learner(),
    Column("course", Text, nullable=False),
    Column("item", Text, nullable=False),
)

course_drafts = Table(
    "course_drafts",
    metadata,
    _course(),
    Column("revision", Integer, nullable=False),
    Column("base", Text, nullable=False),
    Column("editor", Text, ForeignKey("learners.id", ondelete="SET NULL"), index=True),
    Column("body", Text, nullable=False),
)

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),
    Column("room", Text, unique=True),
    Column("context", Text, unique=True),
    Column("body", Text, nullable=False),
)


def _class(*, key: bool = False) -> Column[str]:
    owner = ForeignKey("classes.id", ondelete="CASCADE")
    return Column("class_id", Text, owner, nullable=False, primary_key=key, index=not key)


class_members = Table(
    "class_members",
    metadata,
    _learner(key=True),
    _class(key=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("joined", UtcDateTime, nullable=False),
    Column("agreed", Boolean, nullable=False),
    Column("has_left", Boolean, nullable=False),
    # When next to see whether they are owed a message. `wakes` counts the requests for that.
    Column("wake_on", Text, nullable=False),
    Column("wake_at", UtcDateTime),
    Column("wakes", Integer, nullable=False, server_default="0"),
    Index("ix_class_members_class", "class_id"),
    Index("ix_class_members_wake", "wake_on", "wake_at"),
)

rosters = Table(
    "rosters",
    metadata,
    Column("id", Text, primary_key=True),
    _class(),
    _learner(nullable=True),
    Column("body", Text, nullable=False),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", Text, primary_key=True),
    _class(),
    Column("set_by", Text, ForeignKey("learners.id", ondelete="SET NULL"), index=True),
    Column("body", Text, nullable=False),
)


def _assignment() -> Column[str]:
    owner = ForeignKey("assignments.id", ondelete="CASCADE")
    return Column("assignment", Text, owner, nullable=False, primary_key=True)


assignment_terms = Table(
    "assignment_terms",
    metadata,
    _assignment(),
    _learner(key=True),
    Column("named", Boolean, nullable=False),
    Column("extended_to", UtcDateTime),
    Index("ix_assignment_terms_learner", "learner"),
)

assignment_notices = Table(
    "assignment_notices",
    metadata,
    _learner(key=True),
    _assignment(),
    Column("kind", Text, primary_key=True),
    Column("at", UtcDateTime, nullable=False),
    Column("due", UtcDateTime),
)

# This table and the next are stored for speed. A member's log gives the same rows again.
class_answers = Table(
    "class_answers",
    metadata,
    _class(key=True),
    Column("id", Text, primary_key=True),
    _learner(),
    Column("course", Text, nullable=False),
    Column("concept", Text, nullable=False),
    Column("item", Text, nullable=False),
    Column("at", UtcDateTime, nullable=False),
    Column("said", Text, nullable=False),
    Column("is_right", Boolean, nullable=False),
    Column("counts", Boolean, nullable=False),
    Column("is_first", Boolean, nullable=False),
    Column("in_quiz", Boolean, nullable=False),
    Column("misconception", Text),
    Column("tested", Text),
    # Orders a member's answers that share a time, as an exam's do.
    Column("place", Integer, nullable=False),
)

results = Table(
    "results",
    metadata,
    _assignment(),
    _learner(key=True),
    Column("score", Integer, nullable=False),
    Column("passed_at", UtcDateTime),
    Column("carried_over", Boolean, nullable=False),
    Index("ix_results_learner", "learner"),
)

resource_links = Table(
    "resource_links",
    metadata,
    Column("id", Text, primary_key=True),
    _class(),
    Column("registration", Text, nullable=False),
    Column("platform_id", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("assignment", Text, ForeignKey("assignments.id", ondelete="SET NULL"), index=True),
    Column("is_picked", Boolean, nullable=False),
    Column("line_item", Text),
    Column("line_items", Text),
)

grades = Table(
    "grades",
    metadata,
    _learner(key=True),
    Column("link", Text, ForeignKey("resource_links.id", ondelete="CASCADE"), primary_key=True),
    Column("score", Integer, nullable=False),
    Column("passed", Boolean, nullable=False),
    Column("arrived", Boolean, nullable=False),
    # With no time and not arrived, it has been given up on.
    Column("send_at", UtcDateTime, index=True),
    Column("attempts", Integer, nullable=False),
    Column("problem", Text, nullable=False),
    # The timestamp that the last attempt carried. It also names the sender's claim.
    Column("stamp", UtcDateTime),
    Index("ix_grades_link", "link"),
)

links = Table(
    "links",
    metadata,
    Column("code", Text, primary_key=True),
    _learner(),
    Column("expires", UtcDateTime, nullable=False),
    Column("asked_in", Text, nullable=False),
)

adapter_records = Table(
    "adapter_records",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("body", Text, nullable=False),
    Column("expires", Float, index=True),
)

uploads = Table(
    "uploads",
    metadata,
    Column("event", Text, primary_key=True),
    Column("sender", Text, nullable=False, index=True),
    Column("received", Float, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

media = Table(
    "media",
    metadata,
    Column("key", Text, primary_key=True),
    # The id of a learner, a course or a channel. Code that deletes one must delete its media.
    Column("owner", Text, primary_key=True, index=True),
    Column("content", LargeBinary, nullable=False),
)

remarks = Table(
    "remarks",
    metadata,
    Column("seq", Serial, primary_key=True),
    _learner(),
    Column("body", Text, nullable=False),
)

usage = Table(
    "usage",
    metadata,
    Column("day", Date, primary_key=True),
    Column("purpose", Text, primary_key=True),
    Column("model", Text, primary_key=True),
    Column("calls", BigInteger, nullable=False),
    Column("failures", BigInteger, nullable=False),
    Column("tokens_in", BigInteger, nullable=False),
    Column("tokens_out", BigInteger, nullable=False),
    Column("cost", Float, nullable=False),
    Column("unpriced", BigInteger, nullable=False),
)

dropped_replies = Table(
    "dropped_replies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("purpose", Text, primary_key=True),
    Column("cause", Text, primary_key=True),
    Column("replies", BigInteger, nullable=False),
)

spending = Table(
    "spending",
    metadata,
    _learner(key=True),
    Column("day", Date, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
)
