"""Outgoing messages. They are kept after delivery, because they hold their buttons' actions.

The replies that one step sends to a DM form a bundle, which a platform may show as one message.
"""

import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from pydantic import ValidationError
from sqlalchemy import Connection, Text, bindparam, delete, func, literal_column, select, update

from bot.chat.events import Address
from bot.chat.messages import Block, Message
from bot.store import media, reminders
from bot.store.codec import Codec
from bot.store.database import Database
from bot.store.reminders import Outcome
from bot.store.schema import attachments, outbox

log = logging.getLogger(__name__)

MESSAGE = Codec[Message](Message)

# A literal, because a cached plan for a parameter would scan every message ever sent.
IS_WAITING = outbox.c.status == literal_column("'waiting'")
_BY_KEY = select(outbox.c.body, outbox.c.learner, outbox.c.reference).where(
    outbox.c.id == bindparam("key")
)
_FIRST = select(func.min(outbox.c.seq)).where(IS_WAITING, outbox.c.conversation == bindparam("key"))
_QUEUE_LENGTH = select(func.count()).where(IS_WAITING, outbox.c.conversation == bindparam("key"))
# Only a conversation's first waiting message can be claimed, which keeps its messages in order.
_CLAIM = (
    update(outbox)
    .where(outbox.c.seq == _FIRST.scalar_subquery(), outbox.c.held_until <= bindparam("now"))
    .values(held_until=bindparam("until"), attempts=outbox.c.attempts + 1)
    .returning(
        *outbox.c["id", "body", "attempts", "learner", "expires", "status", "bundle", "queued"],
        _QUEUE_LENGTH.correlate(None).scalar_subquery().label("queue"),
    )
)
_BUNDLE = (
    select(*outbox.c["id", "replaces", "body", "status", "queued", "reference"])
    .where(outbox.c.bundle == bindparam("key"))
    .order_by(outbox.c.seq)
)
_parent = outbox.alias("parent")
_PARENTS_BUNDLE = select(_parent.c.bundle).where(_parent.c.id == bindparam("parent", type_=Text))
_ADD = outbox.insert().values(
    bundle=func.coalesce(_PARENTS_BUNDLE.scalar_subquery(), bindparam("own_bundle", type_=Text))
)
_ATTACH = attachments.insert()
# Many votes make many edits of one message, and only the last is worth sending.
_DELETE_SUPERSEDED_EDITS = delete(outbox).where(
    IS_WAITING,
    outbox.c.conversation == bindparam("audience"),
    outbox.c.replaces == bindparam("of"),
    outbox.c.attempts == 0,
)
_UPDATE = update(outbox).where(outbox.c.id == bindparam("key"))
_UPDATE_ALL = update(outbox).where(outbox.c.id.in_(bindparam("keys", expanding=True)))
_DELETE = delete(outbox).where(outbox.c.id == bindparam("key"))


@dataclass(frozen=True)
class ClaimedMessage:
    """A message that one sender has claimed."""

    message: Message
    attempts: int
    original_reference: str | None
    """For an edit, the platform's reference to the original."""
    learner: str | None
    expires: datetime | None
    """Set only if it is part of a reminder."""
    last_in_queue: bool
    """Whether nothing was queued behind it when it was claimed."""
    merged: tuple[str, ...] = ()
    """The keys of the other waiting messages that `message` shows too."""

    @property
    def delete_after_sending(self) -> bool:
        """Whether it is for a person with no record, such as an erased one, so must not be kept."""
        return not self.learner and bool(self.message.to.user)


def add(
    connection: Connection,
    messages: Sequence[Message],
    learner: str | None,
    expires: datetime | None = None,
    event: str | None = None,
) -> None:
    """Queue messages. A message to a whole channel has no learner, so it survives erasure."""
    for message in messages:
        if message.replaces and not message.to.user:
            connection.execute(
                _DELETE_SUPERSEDED_EDITS, {"audience": message.to.audience, "of": message.replaces}
            )
        media.save(connection, learner or message.to.conversation, media.contents_of(message))
    common = {"expires": expires, "queued": time.time()}
    rows = [
        _row(message, learner if message.to.user else None, event) | bundle | common
        for message, bundle in zip(messages, _bundles(messages, learner, expires), strict=True)
    ]
    connection.execute(_ADD, rows)
    if files := {(each.key, file.key) for each in messages for file in media.files_of(each)}:
        connection.execute(_ATTACH, [{"message": m, "key": key} for m, key in files])


def _bundles(
    messages: Sequence[Message], learner: str | None, expires: datetime | None
) -> Iterator[dict[str, str | None]]:
    """Yield for each message the one whose bundle it joins, and its bundle if that has none."""
    first: dict[Address, str] = {}
    for message in messages:
        # The others are not stored whole once sent, or cannot be edited.
        can_bundle = learner and not (message.to.channel or message.discard_text)
        if not can_bundle or message.replaces:
            own = None
        elif message.under or expires:  # Each reminder has its own outcome.
            own = message.key
        else:
            own = first.setdefault(message.to, message.key)
        yield {"parent": message.replaces or message.under, "own_bundle": own}


def _row(message: Message, learner: str | None, event: str | None) -> dict[str, object]:
    return {
        "id": message.key,
        "learner": learner,
        "platform": message.to.platform,
        "conversation": message.to.audience,
        "replaces": message.replaces,
        "names_class": message.names_class,
        "event": event if any(message.buttons) else None,
        "body": MESSAGE.dump(media.without_contents(message)),
        "status": "waiting",
        "attempts": 0,
        "held_until": 0,
    }


class Outbox:
    """The queue of outgoing messages. Claims use the real clock, not an event's time."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: str) -> tuple[Message, str | None] | None:
        """Return a message and the learner whom it was for."""
        for row in await self._database.rows(_BY_KEY, {"key": key}):
            return MESSAGE.load(row.body), row.learner
        return None

    async def conversations_waiting(self, platform: str) -> list[str]:
        """List the conversations whose next message is neither claimed nor postponed."""
        query = (
            select(outbox.c.conversation)
            .where(IS_WAITING, outbox.c.platform == platform)
            .group_by(outbox.c.conversation)
            .having(func.max(outbox.c.held_until) <= time.time())
        )
        return [row.conversation for row in await self._database.rows(query)]

    async def claim(
        self, conversation: str, seconds: float, *, merge: bool = False
    ) -> ClaimedMessage | None:
        """Claim a conversation's next message, so that no other sender takes it for `seconds`.

        With `merge`, what is returned is the whole of its bundle, as one message or one edit.
        """
        now = time.time()
        values = {"key": conversation, "now": now, "until": now + seconds}
        row = next(iter(await self._database.write(_CLAIM, values)), None)
        if not row or row.status != "waiting":  # Another sender has just finished with it.
            return None
        try:
            message = MESSAGE.load(row.body)
            if merge and row.bundle:
                message, earlier, merged = await self._merged(message, row.bundle, row.queued)
            else:
                earlier, merged = await self._reference(message.replaces), ()
        except ValidationError:
            log.error("A stored message cannot be read, and is set aside")
            async with self._database.transaction() as connection:
                await connection.execute(_UPDATE, {"key": row.id, "status": "failed"})
                await connection.run_sync(
                    reminders.set_outcome, row.learner, [row.id], Outcome.FAILED
                )
            return None
        message = await media.load_contents(self._database, message)
        if message.follows:
            message = replace(message, followed=await self._reference(message.follows))
        is_last = row.queue == 1 + len(merged)
        return ClaimedMessage(
            message, row.attempts, earlier, row.learner, row.expires, is_last, merged
        )

    async def record_result(
        self,
        claimed: ClaimedMessage,
        status: Literal["sent", "failed", "expired"],
        reference: str | None = None,
    ) -> None:
        """Record how a delivery ended, and where the platform put the message."""
        message = claimed.message
        if claimed.delete_after_sending:
            await self._database.write(_DELETE, {"key": message.key})
            if not message.discard_text:
                await self._database.scrub()
            return
        keys = [message.key, *claimed.merged]
        values = {"keys": keys, "status": status, "reference": reference}
        if message.discard_text:
            blocks = tuple(Block(b.kind, "", buttons=b.buttons) for b in message.blocks)
            values["body"] = MESSAGE.dump(replace(message, blocks=blocks))
        moved = message.replaces and reference and reference != claimed.original_reference
        drops_files = message.discard_text and media.files_of(message)
        if not (moved or claimed.expires or drops_files):
            await self._database.write(_UPDATE_ALL, values)
            return
        async with self._database.transaction() as connection:
            await connection.execute(_UPDATE_ALL, values)
            if drops_files:
                await connection.execute(delete(attachments).filter_by(message=message.key))
            if claimed.expires and claimed.learner:
                await connection.run_sync(
                    reminders.set_outcome, claimed.learner, [message.key], Outcome(status)
                )
            if moved:
                await connection.execute(_UPDATE, {"key": message.replaces, "reference": reference})

    async def postpone(self, claimed: ClaimedMessage, seconds: float, *, counts: bool) -> None:
        """Release a message, to be retried after `seconds`. `counts` uses up an attempt."""
        values = {"held_until": time.time() + seconds, "attempts": claimed.attempts - (not counts)}
        await self._database.write(_UPDATE, {"key": claimed.message.key, **values})

    async def fail_conversation(self, claimed: ClaimedMessage) -> None:
        """Fail a message and drop those behind it, as platforms penalise each refused request."""
        await self.record_result(claimed, "failed")
        behind = (IS_WAITING, outbox.c.conversation == claimed.message.to.audience)
        async with self._database.transaction() as connection:
            deleted = await connection.scalars(delete(outbox).where(*behind).returning(outbox.c.id))
            if claimed.learner:
                await connection.run_sync(
                    reminders.set_outcome, claimed.learner, deleted.all(), Outcome.FAILED
                )

    async def has_messages_since(self, audience: str, since: float) -> bool:
        """Return whether a message has been queued for an audience since a time."""
        query = select(outbox.c.seq).where(
            outbox.c.status.in_(("waiting", "sent")),
            outbox.c.conversation == audience,
            outbox.c.queued >= since,
        )
        return bool(await self._database.rows(query.limit(1)))

    async def count_failed(self) -> int:
        query = select(func.count()).where(outbox.c.status == "failed")
        return int((await self._database.rows(query))[0][0])

    async def _reference(self, key: str | None) -> str | None:
        found = await self._database.rows(_BY_KEY, {"key": key}) if key else ()
        return found[0].reference if found else None

    async def _merged(
        self, first: Message, bundle: str, queued: float
    ) -> tuple[Message, str | None, tuple[str, ...]]:
        """Return a bundle as it stands after one step, its reference, and that step's other keys.

        Later steps are left out, so that a retry sends just what the first try did. So is any
        message that has been pruned, which an edit then takes off the screen too.
        """
        rows = await self._database.rows(_BUNDLE, {"key": bundle})
        rows = [row for row in rows if row.status != "waiting" or row.queued == queued]
        latest = {row.replaces or row.id: row.body for row in rows}
        blocks = tuple(block for body in latest.values() for block in MESSAGE.load(body).blocks)
        message = replace(first, blocks=blocks, replaces=None if first.key == bundle else bundle)
        reference = next((row.reference for row in reversed(rows) if row.reference), None)
        others = tuple(row.id for row in rows if row.status == "waiting" and row.id != first.key)
        return message, reference, others
