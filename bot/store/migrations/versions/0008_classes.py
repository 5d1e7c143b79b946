"""Add classes, and make one of each channel that has assignments."""

import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Json = dict[str, Any]
Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MEMBERS = sa.table(
    "members",
    *map(sa.column, ("learner", "room", "name", "address")),
    sa.column("seen", sa.DateTime()),
)


def upgrade() -> None:
    op.add_column("outbox", sa.Column("names_class", sa.Text()))
    op.create_index("ix_outbox_names_class", "outbox", ["names_class"])
    op.add_column(
        "members", sa.Column("barred", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    _create_correction_tables()
    tables = {table.name: table for table in _create_class_tables()}
    op.execute(
        "INSERT INTO voids SELECT DISTINCT room, course, item FROM rounds WHERE status = 'void'"
    )
    channels = sa.text("SELECT id, state FROM conversations WHERE learner IS NULL")
    for room, state in op.get_bind().execute(channels).all():
        rows: list[tuple[str, Json]] = []
        with suppress(ValueError, LookupError):  # One damaged row must not block the upgrade.
            rows = list(_class_of(room, json.loads(state)))
        for table, row in rows:
            op.get_bind().execute(tables[table].insert(), row)
    op.drop_table("assignees")


def _class_of(room: str, state: Json) -> Iterator[tuple[str, Json]]:
    """Yield a channel's rows. Those who accepted have agreed to show only whether they finished."""
    if not state.get("assignments"):
        return
    people = {r.learner: r for r in op.get_bind().execute(MEMBERS.select().filter_by(room=room))}
    now = max((row.seen for row in people.values()), default=datetime.now(UTC).replace(tzinfo=None))
    class_id, code = (
        uuid4().hex[-20:],
        "".join(secrets.choice("23456789ABCDEFGH") for _ in range(9)),
    )
    platform, workspace, _, channel = json.loads(room)
    address = {"platform": platform, "workspace": workspace, "user": None, "channel": channel}
    address["slash"] = "/tutor " if platform == "slack" else "/"
    body: Json = {"id": class_id, "name": "Study group", "created": f"{now}Z", "code": code}
    body |= {"zone": state.get("zone"), "channel": address}
    yield "classes", {"id": class_id, "code": code, "room": room, "body": json.dumps(body)}
    roles = {each["by"]: "teacher" for each in state["assignments"] if each["by"] in people}
    for old in state["assignments"]:
        if not (course := _course(old["course"])):
            continue
        zone = ZoneInfo(state.get("zone") or "UTC")
        due = datetime.combine(date.fromisoformat(old["due"]), time(23, 59), zone).astimezone(UTC)
        body = {"id": old["id"], "class_id": class_id, "title": course["title"]}
        body |= {"course": old["course"], "set_at": f"{now}Z", "due": due.isoformat()}
        body |= {"topics": list(course["sizes"])}
        row = {"id": old["id"], "class_id": class_id, "body": json.dumps(body)}
        yield "assignments", row | {"set_by": old["by"] if old["by"] in people else None}
        for learner, record in _accepted(old["id"]):
            if learner not in people:
                continue
            roles.setdefault(learner, "member")
            key = {"assignment": old["id"], "learner": learner}
            yield "assignment_terms", key | {"named": True}
            told = {"kind": "assigned", "at": now, "due": due.replace(tzinfo=None)}
            yield "assignment_notices", key | told
            if _has_finished(old["course"], course, record):
                yield "results", key | {"score": 100, "passed_at": now, "carried_over": True}
    for learner, role in roles.items():
        dm = json.loads(people[learner].address) | dict.fromkeys(("channel", "thread", "route"))
        row = {"learner": learner, "class_id": class_id, "name": people[learner].name, "role": role}
        row |= {"address": json.dumps(dm), "joined": now, "wake_on": platform, "wake_at": now}
        yield "class_members", row | {"agreed": role == "teacher", "has_left": False}


def _course(course: str) -> Json | None:
    """Read a stored course's title, whether it is a deck, and its number of questions by topic."""
    query = sa.text(
        "SELECT body FROM editions JOIN courses ON id = course AND courses.version = "
        "editions.version"
        " WHERE id = :id"
    )
    if not (body := op.get_bind().scalar(query, {"id": course})):
        return None
    head, *parts = (part.split("\n") for part in body.split("\n\n"))
    sizes = {json.loads(lines[0])["id"]: len(lines) - 1 for lines in parts}
    return {"deck": False, **json.loads(head[0]), "sizes": sizes}


def _accepted(assignment: str) -> list[tuple[str, Json]]:
    query = "SELECT id, body FROM assignees JOIN learners ON id = learner WHERE assignment = :id"
    rows = op.get_bind().execute(sa.text(query), {"id": assignment})
    return [(learner, json.loads(body)) for learner, body in rows]


def _has_finished(course_id: str, course: Json, learner: Json) -> bool:
    """Apply the rule by which the tick was given."""
    skills = learner.get("knowledge", {}).get(course_id, {}).get("skills", {})
    if course["deck"]:
        return all(skills.get(c, {}).get("answers", 0) >= n for c, n in course["sizes"].items())
    learned = {concept for concept, skill in skills.items() if skill.get("learned")}
    return learned | {*learner.get("learned_before", {}).get(course_id, ())} >= {*course["sizes"]}


def _owner(name: str, table: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def _key(name: str, table: str) -> sa.Column[str]:
    return _owner(name, table, primary_key=True)


def _person(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), sa.ForeignKey("learners.id", ondelete="SET NULL"), index=True)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _create_correction_tables() -> None:
    op.create_table(
        "voids",
        sa.Column("scope", sa.Text(), primary_key=True),
        _key("course", "courses"),
        sa.Column("item", sa.Text(), primary_key=True),
    )
    op.create_table(
        "question_flags",
        _key("learner", "learners"),
        _key("course", "courses"),
        sa.Column("item", sa.Text(), primary_key=True),
        *_required(sa.Text(), "note"),
        sa.Index("ix_question_flags_item", "course", "item"),
    )
    op.create_table(
        "rechecks",
        sa.Column("seq", Serial, primary_key=True),
        _owner("learner", "learners", nullable=False, index=True),
        *_required(sa.Text(), "course", "item"),
    )
    op.create_table(
        "course_drafts",
        _key("course", "courses"),
        *_required(sa.Integer(), "revision"),
        *_required(sa.Text(), "base"),
        _person("editor"),
        *_required(sa.Text(), "body"),
    )


def _create_class_tables() -> Iterator[sa.Table]:
    yield op.create_table(
        "classes",
        sa.Column("id", sa.Text(), primary_key=True),
        *(sa.Column(name, sa.Text(), unique=True) for name in ("code", "room", "context")),
        *_required(sa.Text(), "body"),
    )
    yield op.create_table(
        "class_members",
        _key("learner", "learners"),
        _key("class_id", "classes"),
        *_required(sa.Text(), "name", "role", "address"),
        *_required(sa.DateTime(), "joined"),
        *_required(sa.Boolean(), "agreed", "has_left"),
        *_required(sa.Text(), "wake_on"),
        sa.Column("wake_at", sa.DateTime()),
        sa.Column("wakes", sa.Integer(), nullable=False, server_default="0"),
        sa.Index("ix_class_members_class", "class_id"),
        sa.Index("ix_class_members_wake", "wake_on", "wake_at"),
    )
    yield op.create_table(
        "rosters",
        sa.Column("id", sa.Text(), primary_key=True),
        _owner("class_id", "classes", nullable=False, index=True),
        _owner("learner", "learners", index=True),
        *_required(sa.Text(), "body"),
    )
    yield op.create_table(
        "assignments",
        sa.Column("id", sa.Text(), primary_key=True),
        _owner("class_id", "classes", nullable=False, index=True),
        _person("set_by"),
        *_required(sa.Text(), "body"),
    )
    yield op.create_table(
        "assignment_terms",
        _key("assignment", "assignments"),
        _key("learner", "learners"),
        *_required(sa.Boolean(), "named"),
        sa.Column("extended_to", sa.DateTime()),
        sa.Index("ix_assignment_terms_learner", "learner"),
    )
    yield op.create_table(
        "assignment_notices",
        _key("learner", "learners"),
        _key("assignment", "assignments"),
        sa.Column("kind", sa.Text(), primary_key=True),
        *_required(sa.DateTime(), "at"),
        sa.Column("due", sa.DateTime()),
    )
    yield op.create_table(
        "class_answers",
        _key("class_id", "classes"),
        sa.Column("id", sa.Text(), primary_key=True),
        _owner("learner", "learners", nullable=False, index=True),
        *_required(sa.Text(), "course", "concept", "item"),
        *_required(sa.DateTime(), "at"),
        *_required(sa.Text(), "said"),
        *_required(sa.Boolean(), "is_right", "counts", "is_first", "in_quiz"),
        sa.Column("misconception", sa.Text()),
        sa.Column("tested", sa.Text()),
        *_required(sa.Integer(), "place"),
    )
    yield op.create_table(
        "results",
        _key("assignment", "assignments"),
        _key("learner", "learners"),
        *_required(sa.Integer(), "score"),
        sa.Column("passed_at", sa.DateTime()),
        *_required(sa.Boolean(), "carried_over"),
        sa.Index("ix_results_learner", "learner"),
    )
