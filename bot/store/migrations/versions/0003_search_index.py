"""Add the excerpts of courses, with a full-text index. The tutor fills them as it runs."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

FULL_TEXT_INDEX = {
    "sqlite": (
        "CREATE VIRTUAL TABLE excerpt_tokens USING fts5(tokens, content='excerpts',"
        " content_rowid='id', tokenize='ascii', detail='none', columnsize=0)",
        "CREATE TRIGGER excerpt_added AFTER INSERT ON excerpts BEGIN"
        " INSERT INTO excerpt_tokens (rowid, tokens) VALUES (new.id, new.tokens); END",
        "CREATE TRIGGER excerpt_deleted AFTER DELETE ON excerpts BEGIN"
        " INSERT INTO excerpt_tokens (excerpt_tokens, rowid, tokens)"
        " VALUES ('delete', old.id, old.tokens); END",
    ),
    # With fastupdate, every search would read through everybody's recent entries.
    "postgresql": (
        "CREATE INDEX excerpt_tokens ON excerpts"
        " USING gin (array_to_tsvector(string_to_array(tokens, ' '))) WITH (fastupdate = off)",
    ),
}


def upgrade() -> None:
    op.create_table(
        "excerpts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column(
            "course", sa.Text(), sa.ForeignKey("courses.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("embed_ahead", sa.Boolean(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("vector", sa.LargeBinary()),
        sa.Column("tokens", sa.Text(), nullable=False),
        sa.UniqueConstraint("course", "key"),
    )
    op.create_table(
        "indexed_courses",
        sa.Column(
            "course", sa.Text(), sa.ForeignKey("courses.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("method", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("embedded", sa.Boolean(), nullable=False),
        sa.Column("vocabulary", sa.Text(), nullable=False),
    )
    for statement in FULL_TEXT_INDEX[op.get_bind().dialect.name]:
        op.execute(statement)
