"""The answers and results that a class may see. A member's own steps are their only writer."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, false, func, select, true

from bot.learner.class_records import ClassAnswer, ClassRole, Result
from bot.store import grade_queue
from bot.store.database import Database
from bot.store.schema import assignments, classes, question_flags, results, rounds, votes
from bot.store.schema import class_answers as answers
from bot.store.schema import class_members as members
from bot.store.upserts import upsert

_SHARING = (
    (members.c.role == ClassRole.MEMBER)
    & (members.c.agreed == true())
    & (members.c.has_left == false())
)
_ANSWERS = select(*(answers.c[each.name] for each in fields(ClassAnswer)))
_theirs = (members.c.class_id == answers.c.class_id) & (members.c.learner == answers.c.learner)


class AnswerCount(NamedTuple):
    """How many members gave one first answer to a question."""

    course: str
    item: str
    is_right: bool
    said: str
    misconception: str | None
    in_quiz: bool
    people: int


@dataclass
class ResultChanges:
    """What a step writes of the acting learner's results."""

    cleared: set[tuple[str, str]] = field(default_factory=set)
    """The classes and courses whose stored answers give way to those below."""
    answers: list[ClassAnswer] = field(default_factory=list)
    results: dict[str, Result | None] = field(default_factory=dict)
    """By assignment. None means that it has not been started after all."""


def write(connection: Connection, learner: str, changes: ResultChanges) -> None:
    for class_id, course in changes.cleared:
        old = delete(answers).filter_by(learner=learner, class_id=class_id, course=course)
        connection.execute(old)
    upsert(connection, answers, [vars(each) for each in changes.answers])
    upsert(connection, results, [vars(each) for each in changes.results.values() if each])
    for assignment in (key for key, result in changes.results.items() if not result):
        connection.execute(delete(results).filter_by(assignment=assignment, learner=learner))
    if changes.results or changes.cleared:
        grade_queue.queue_results(connection, learner)


class ClassResults:
    """Reads answers and results, of one learner or of one class."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    async def answers_of(self, class_id: str, learner: str, course: str) -> list[ClassAnswer]:
        query = _ANSWERS.filter_by(learner=learner, course=course)
        # Appending an empty string makes SQLite go by the learner, and not by the whole class.
        query = query.where(answers.c.class_id + "" == class_id).order_by(answers.c.place)
        return [ClassAnswer(*row) for row in await self._rows(query)]

    async def results_of(self, learner: str) -> dict[str, Result]:
        rows = await self._rows(select(results).filter_by(learner=learner))
        return {row.assignment: Result(*row) for row in rows}

    async def results_in(self, class_id: str) -> dict[tuple[str, str], Result]:
        """Return a class's results, by assignment and learner."""
        query = select(results).join(assignments).where(assignments.c.class_id == class_id)
        rows = await self._rows(query)
        return await asyncio.to_thread(lambda: {(row[0], row[1]): Result(*row) for row in rows})

    async def quiz_answers(self, learner: str) -> dict[str, str]:
        """Return the class in whose channel each of a learner's quiz answers was given, by quiz."""
        query = (
            select(rounds.c.quiz, classes.c.id)
            .select_from(votes.join(rounds).join(classes, classes.c.room == rounds.c.room))
            .where(votes.c.learner == learner)
        )
        return {row.quiz: row.id for row in await self._rows(query)}

    async def telling_answers(self, class_id: str) -> list[ClassAnswer]:
        """List a class's answers that are wrong or that test a misconception, oldest first."""
        telling = answers.c.tested.is_not(None) | (answers.c.is_right == false())
        query = _ANSWERS.join(members, _theirs).where(self._shared(class_id), telling)
        rows = await self._rows(query.order_by(answers.c.at, answers.c.place))
        return await asyncio.to_thread(lambda: [ClassAnswer(*row) for row in rows])

    async def right_answers(self, class_id: str, items: Collection[str]) -> list[ClassAnswer]:
        query = _ANSWERS.join(members, _theirs).where(self._shared(class_id))
        query = query.where(answers.c.item.in_(items), answers.c.is_right == true())
        rows = await self._rows(query)
        return await asyncio.to_thread(lambda: [ClassAnswer(*row) for row in rows])

    async def first_answers(self, class_id: str) -> list[AnswerCount]:
        kinds = answers.c["course", "item", "is_right", "said", "misconception", "in_quiz"]
        query = select(*kinds, func.count()).select_from(answers.join(members, _theirs))
        query = query.where(self._shared(class_id), answers.c.is_first == true())
        rows = await self._rows(query.group_by(*kinds))
        return await asyncio.to_thread(lambda: [AnswerCount(*row) for row in rows])

    async def flags(self, class_id: str) -> list[tuple[str, str, str]]:
        """List the course, question and note of each flag from a class's people, with no names."""
        query = (
            select(*question_flags.c["course", "item", "note"])
            .join(members, members.c.learner == question_flags.c.learner)
            .where(members.c.class_id == class_id, members.c.has_left == false())
        )
        return [(row.course, row.item, row.note) for row in await self._rows(query)]

    @staticmethod
    def _shared(class_id: str) -> ColumnElement[bool]:
        return (answers.c.class_id == class_id) & _SHARING
