"""Add columns and a table for the values that queries used to look for inside JSON bodies."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

PAGE = 1000

Row = dict[str, Any]


def upgrade() -> None:
    op.add_column("evidence", sa.Column("item", sa.Text()))
    op.add_column(
        "cards", sa.Column("suspended", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("outbox", sa.Column("event", sa.Text()))
    op.create_table(
        "attachments",
        sa.Column(
            "message", sa.Text(), sa.ForeignKey("outbox.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("key", sa.Text(), primary_key=True, index=True),
    )
    _fill_items()
    _fill_suspended()
    _fill_attachments()
    _fill_events()


def _fill_items() -> None:
    for page in _pages("evidence", "seq", "kind IN ('imported_reviews', 'suspension')"):
        rows = [row | {"item": body.get("item")} for row, body in page]
        _execute("UPDATE evidence SET item = :item WHERE seq = :seq", rows)


def _fill_suspended() -> None:
    for page in _pages("cards", "learner, course, item", "due IS NULL"):
        _execute(
            "UPDATE cards SET suspended = true"
            " WHERE learner = :learner AND course = :course AND item = :item",
            [row for row, body in page if body.get("suspended")],
        )


def _fill_attachments() -> None:
    for page in _pages("outbox", "id", "true"):
        rows = [
            row | {"key": file["key"]}
            for row, body in page
            for block in body.get("blocks", ())
            for file in block.get("files", ())
        ]
        _execute("INSERT INTO attachments VALUES (:id, :key) ON CONFLICT DO NOTHING", rows)


def _fill_events() -> None:
    """Mark each message with buttons that may be the reply to an upload. Nothing says which is."""
    after_an_upload = (
        "EXISTS (SELECT 1 FROM uploads"
        " WHERE uploads.sender = outbox.conversation AND uploads.received <= outbox.queued)"
    )
    for page in _pages("outbox", "seq", after_an_upload):
        _execute(
            "UPDATE outbox SET event = '' WHERE seq = :seq",
            [row for row, body in page if any(b.get("buttons") for b in body.get("blocks", ()))],
        )


def _pages(table: str, key: str, condition: str) -> Iterator[list[tuple[Row, Row]]]:
    """Yield the matching rows a page at a time, each as its key columns and its decoded body."""
    columns: list[sa.ColumnClause[Any]] = [sa.column(name) for name in key.split(", ")]
    query = sa.select(*columns, sa.column("body")).select_from(sa.table(table))
    query = query.where(sa.text(condition)).order_by(*columns).limit(PAGE)
    page = op.get_bind().execute(query).all()
    while page:
        yield [(row._asdict(), _decode(row.body)) for row in page]
        rest = query.where(sa.tuple_(*columns) > tuple(page[-1][:-1]))
        page = op.get_bind().execute(rest).all()


def _decode(body: str) -> Row:
    try:
        decoded = json.loads(body)
    except ValueError:  # One damaged row must not block the upgrade.
        return {}
    return decoded if isinstance(decoded, dict) else {}


def _execute(statement: str, rows: list[Row]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)
