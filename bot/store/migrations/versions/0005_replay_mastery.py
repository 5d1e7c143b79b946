"""Replay every learner's answers into the regression model of mastery."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from bot.learner.knowledge import Knowledge, replay_knowledge
from bot.store.codec import Codec
from bot.store.records import ENTRY

revision = "0005"
down_revision = "0004"

KNOWLEDGE = Codec[Knowledge](Knowledge)
LOG = sa.text(
    "SELECT body FROM evidence WHERE learner = :id"
    " AND kind IN ('answer', 'regrade', 'void', 'adopted') ORDER BY at, seq"
)


def upgrade() -> None:
    # These were on the earlier model's scale. Questions' own difficulties still hold.
    op.execute("DELETE FROM estimates WHERE subject LIKE 'concept %' OR subject LIKE 'momentum %'")
    for learner in op.get_bind().scalars(sa.text("SELECT id FROM learners")).all():
        with suppress(ValueError):  # One damaged row must not block the upgrade.
            _replay(learner)


def _replay(learner: str) -> None:
    connection, key = op.get_bind(), {"id": learner}
    if log := [ENTRY.load(body) for body in connection.scalars(LOG, key)]:
        body = json.loads(
            connection.scalar(sa.text("SELECT body FROM learners WHERE id = :id"), key)
        )
        # The earlier model gave assignments' ticks, which migration 0008 keeps.
        body["learned_before"] = {
            course: [name for name, skill in known["skills"].items() if skill.get("learned")]
            for course, known in body.get("knowledge", {}).items()
        }
        body["knowledge"] = json.loads(KNOWLEDGE.dump(replay_knowledge(log)))
        save = sa.text("UPDATE learners SET body = :body WHERE id = :id")
        connection.execute(save, key | {"body": json.dumps(body)})
