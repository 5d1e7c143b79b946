"""Add the links on a learning platform's course pages, and the grades that go back to them."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    owner = sa.ForeignKey("classes.id", ondelete="CASCADE")
    assignment = sa.ForeignKey("assignments.id", ondelete="SET NULL")
    op.create_table(
        "resource_links",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("class_id", sa.Text(), owner, nullable=False, index=True),
        sa.Column("registration", sa.Text(), nullable=False),
        sa.Column("platform_id", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("assignment", sa.Text(), assignment, index=True),
        sa.Column("is_picked", sa.Boolean(), nullable=False),
        sa.Column("line_item", sa.Text()),
        sa.Column("line_items", sa.Text()),
    )
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    link = sa.ForeignKey("resource_links.id", ondelete="CASCADE")
    op.create_table(
        "grades",
        sa.Column("learner", sa.Text(), learner, primary_key=True),
        sa.Column("link", sa.Text(), link, primary_key=True),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("passed", sa.Boolean(), nullable=False),
        sa.Column("arrived", sa.Boolean(), nullable=False),
        sa.Column("send_at", sa.DateTime(), index=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=False),
        sa.Column("stamp", sa.DateTime()),
        sa.Index("ix_grades_link", "link"),
    )
