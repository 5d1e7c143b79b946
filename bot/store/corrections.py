"""Flags and voids on questions, and the queue of records that they and corrected keys affect."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import (
    CompoundSelect,
    Connection,
    Select,
    Text,
    delete,
    func,
    insert,
    literal,
    select,
    union,
    update,
)

from bot.learner.class_records import ItemKey
from bot.store.database import Database
from bot.store.schema import (
    cards,
    class_answers,
    class_members,
    classes,
    flags,
    members,
    question_flags,
    rechecks,
    rounds,
    voids,
    votes,
)
from bot.store.upserts import upsert

RESCORE = ""
"""In place of an item: only work out the learner's results on the course again."""
MAX_AT_ONCE = 500

People = Select[str] | CompoundSelect[Any]


class Recheck(NamedTuple):
    """One learner's record on one question, to be brought into line."""

    learner: str
    course: str
    item: str = RESCORE


@dataclass(frozen=True)
class Ruling:
    """A question that is voided in a class or a channel, or whose void is lifted."""

    scopes: Sequence[str]
    question: ItemKey
    void: bool


@dataclass
class CorrectionChanges:
    """What a step writes about faulty questions."""

    flags: dict[ItemKey, str] = field(default_factory=dict)
    """The acting learner's notes."""
    dismissed: list[tuple[str, ItemKey]] = field(default_factory=list)
    """The classes and questions whose flags have been dealt with."""
    rulings: list[Ruling] = field(default_factory=list)
    rescored: list[tuple[str, str]] = field(default_factory=list)
    """The classes and courses in which every member's results are to be worked out again."""
    queued: list[Recheck] = field(default_factory=list)
    done: list[int] = field(default_factory=list)


def write(connection: Connection, learner: str, changes: CorrectionChanges) -> None:
    flagged = [
        {"learner": learner, "course": course, "item": item, "note": note}
        for (course, item), note in changes.flags.items()
    ]
    upsert(connection, question_flags, flagged)
    for class_id, (course, item) in changes.dismissed:
        theirs = question_flags.c.learner.in_(_people_in([class_id]))
        connection.execute(delete(question_flags).filter_by(course=course, item=item).where(theirs))
        room = rounds.c.room.in_(select(classes.c.room).filter_by(id=class_id))
        asked = select(rounds.c.id).filter_by(course=course, item=item).where(room)
        connection.execute(delete(flags).where(flags.c.round.in_(asked)))
    for ruling in changes.rulings:
        _rule(connection, ruling)
    for class_id, course in changes.rescored:
        _queue(connection, _people_in([class_id]), course, RESCORE)
    if changes.queued:
        connection.execute(insert(rechecks), [each._asdict() for each in changes.queued])
    for start in range(0, len(changes.done), MAX_AT_ONCE):
        done = changes.done[start : start + MAX_AT_ONCE]
        connection.execute(delete(rechecks).where(rechecks.c.seq.in_(done)))


def after_editing(
    connection: Connection, course: str, edited: Collection[str], rekeyed: Collection[str]
) -> None:
    """Lift the voids and flags on edited questions, and queue the records that need it."""
    for scope, item in connection.execute(
        select(*voids.c["scope", "item"]).filter_by(course=course)
    ).all():
        if item in rekeyed:
            _rule(connection, Ruling([scope], (course, item), void=False))
        elif item in edited:  # It can be asked again, but its answers were to another question.
            connection.execute(delete(voids).filter_by(scope=scope, course=course, item=item))
            _queue(connection, _people_in([scope]), course, RESCORE)
    flagged = union(
        select(question_flags.c.item).filter_by(course=course),
        select(rounds.c.item).join(flags).where(rounds.c.course == course),
    )
    for item in set(connection.scalars(flagged)).intersection(edited):
        connection.execute(delete(question_flags).filter_by(course=course, item=item))
        asked = select(rounds.c.id).filter_by(course=course, item=item)
        connection.execute(delete(flags).where(flags.c.round.in_(asked)))
    for item in rekeyed:
        answered = union(
            select(cards.c.learner).filter_by(course=course, item=item),
            select(class_answers.c.learner).filter_by(course=course, item=item),
            select(votes.c.learner).join(rounds).filter_by(course=course, item=item),
        )
        _queue(connection, answered, course, item)
    if {*edited} - {*rekeyed}:
        in_classes = select(class_answers.c.learner).filter_by(course=course).distinct()
        _queue(connection, in_classes, course, RESCORE)


def _rule(connection: Connection, ruling: Ruling) -> None:
    (course, item), scopes = ruling.question, ruling.scopes
    key = {"course": course, "item": item}
    if ruling.void:
        upsert(connection, voids, [{"scope": scope, **key} for scope in scopes])
    else:
        connection.execute(delete(voids).filter_by(**key).where(voids.c.scope.in_(scopes)))
    was, status = ("closed", "void") if ruling.void else ("void", "closed")
    played = update(rounds).filter_by(status=was, **key).where(rounds.c.room.in_(scopes))
    connection.execute(played.values(status=status))
    _queue(connection, _people_in(scopes), course, item)


def _people_in(scopes: Sequence[str]) -> People:
    return union(
        select(members.c.learner).where(members.c.room.in_(scopes)),
        select(class_members.c.learner).where(class_members.c.class_id.in_(scopes)),
    )


def _queue(connection: Connection, people: People, course: str, item: str) -> None:
    rows = select(people.subquery().c.learner, literal(course, Text), literal(item, Text))
    connection.execute(insert(rechecks).from_select(["learner", "course", "item"], rows))


def scopes_of(learner: Any) -> People:
    """Select the channels and classes whose courses and voids reach a learner."""
    present = class_members.c.has_left.is_(False)
    in_channels = select(members.c.room).where(members.c.learner == learner)
    in_classes = select(class_members.c.class_id).where(class_members.c.learner == learner, present)
    return union(in_channels, in_classes)


class Corrections:
    """Reads the queue, and the voids that reach a learner."""

    def __init__(self, database: Database) -> None:
        self._rows, self._write = database.rows, database.write

    async def drop(self, learner: str) -> None:
        await self._write(delete(rechecks).filter_by(learner=learner), {})

    async def next_learner(self) -> str | None:
        first = select(func.min(rechecks.c.seq)).scalar_subquery()
        rows = await self._rows(select(rechecks.c.learner).where(rechecks.c.seq == first))
        return rows[0].learner if rows else None

    async def queued_for(self, learner: str) -> dict[int, Recheck]:
        rows = await self._rows(select(rechecks).filter_by(learner=learner))
        return {row.seq: Recheck(learner, row.course, row.item) for row in rows}

    async def count_waiting(self, class_id: str) -> int:
        """Count a class's people whose records have yet to be brought into line."""
        waiting = rechecks.c.learner.in_(_people_in([class_id]))
        query = select(func.count(rechecks.c.learner.distinct())).where(waiting)
        return int((await self._rows(query))[0][0])

    async def voided_for(self, learner: str) -> set[ItemKey]:
        query = select(voids.c.course, voids.c.item).where(voids.c.scope.in_(scopes_of(learner)))
        return {(row.course, row.item) for row in await self._rows(query)}
