"""The gradebook, one member's work, the class's mistakes, and each question's results."""

import asyncio
import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel

from adapters.web.routes.media import download
from adapters.web.visitor import Id, PathId, Reading, ThisVisitor, as_json
from bot.chat.text import clip_prose
from bot.course.model import Item
from bot.learner.class_records import Status
from bot.reports.class_insights import CommonMistake, QuestionResult
from bot.reports.gradebook import Cell, Gradebook, gradebook_csv, is_known_to_moodle
from bot.services import class_reports, corrections, course_editing, follow_ups
from bot.services.class_access import as_staff, as_teacher
from bot.services.class_reports import AssignmentWork
from bot.services.unit_of_work import UnitOfWork

router = APIRouter(prefix="/{class_id}")

MAX_ANSWERS = 200


class FollowUp(BaseModel):
    """What to do about a mistake."""

    course: Id
    key: Id
    how: Literal["assign", "quiz"]


class RulingIn(BaseModel):
    """What to do about a question that looks faulty."""

    course: Id
    item: Id
    ruling: Literal["void", "restore", "dismiss"]


@dataclass(frozen=True)
class RowOut:
    """A member. Each cell is a status, a score and whether it is late, or null if not set."""

    id: str
    name: str
    student_id: str
    agreed: bool
    in_moodle: bool
    cells: list[tuple[Status, int | None, bool] | None]


@dataclass(frozen=True)
class GradebookOut:
    """The ids and titles of the assignments, and a row for each member."""

    assignments: list[tuple[str, str]]
    rows: list[RowOut]
    absent: int


@dataclass(frozen=True)
class AnswerOut:
    """One answer to an assigned question."""

    at: datetime
    question: str
    said: str
    is_right: bool
    counts: bool
    misconception: str


@dataclass(frozen=True)
class WorkOut:
    """One member on one assignment. Each topic has its title, its points and its most."""

    id: str
    title: str
    cell: Cell
    topics: list[tuple[str, int, int]]
    answers: list[AnswerOut]


@dataclass(frozen=True)
class MemberOut:
    """A member's work."""

    name: str
    work: list[WorkOut]


@dataclass(frozen=True)
class QuestionsOut:
    """The questions, which of them look broken, and the courses that the visitor can edit."""

    questions: list[QuestionResult]
    suspect: int
    editable: list[str]


@router.get("/gradebook")
async def show_gradebook(work: Reading, class_id: PathId) -> Response:
    book = await class_reports.gradebook(work, await as_staff(work, class_id))
    return await as_json(lambda: _gradebook(book))


@router.get("/gradebook.csv")
async def download_gradebook(
    work: Reading, class_id: PathId, layout: Literal["plain", "canvas", "moodle"] = "plain"
) -> Response:
    book = await class_reports.gradebook(work, await as_staff(work, class_id))
    name = "gradebook.csv" if layout == "plain" else f"gradebook-{layout}.csv"
    return download(name, await asyncio.to_thread(gradebook_csv, book, layout))


@router.get("/people/{learner}/work")
async def show_work(work: Reading, class_id: PathId, learner: PathId) -> MemberOut:
    member, done = await class_reports.work_of(work, class_id, learner)
    return MemberOut(member.name, [_work(each) for each in done])


@router.get("/mistakes")
async def list_mistakes(work: Reading, class_id: PathId) -> list[CommonMistake]:
    return await class_reports.common_mistakes(work, class_id)


@router.post("/follow-ups", status_code=204)
async def follow_up(visitor: ThisVisitor, class_id: PathId, wanted: FollowUp) -> None:
    async def act(work: UnitOfWork) -> None:
        how = follow_ups.quiz if wanted.how == "quiz" else follow_ups.assign
        await how(work, class_id, wanted.course, wanted.key)

    await visitor.does(act)


@router.get("/questions")
async def list_questions(work: Reading, class_id: PathId) -> Response:
    found = await class_reports.question_results(work, class_id)
    editable = await course_editing.editable(work, await as_staff(work, class_id))
    return await as_json(lambda: QuestionsOut(found, sum(q.looks_broken for q in found), editable))


@router.post("/rulings", status_code=204)
async def rule(visitor: ThisVisitor, class_id: PathId, given: RulingIn) -> None:
    async def apply(work: UnitOfWork) -> None:
        classroom, question = await as_teacher(work, class_id), (given.course, given.item)
        if given.ruling == "dismiss":
            corrections.dismiss_flags(work, classroom, question)
        else:
            await corrections.rule_in_class(work, classroom, question, void=given.ruling == "void")

    await visitor.does(apply)


def _gradebook(book: Gradebook) -> GradebookOut:
    def brief(cell: Cell | None) -> tuple[Status, int | None, bool] | None:
        return (cell.status, cell.score, cell.late) if cell else None

    rows = [
        RowOut(
            id=row.member.learner,
            name=row.member.name,
            student_id=row.entry.student_id if row.entry else "",
            agreed=row.member.agreed,
            in_moodle=is_known_to_moodle(row),
            cells=[brief(row.cells.get(each.id)) for each in book.assignments],
        )
        for row in book.rows
    ]
    return GradebookOut(
        [(each.id, each.title) for each in book.assignments], rows, len(book.absent)
    )


def _work(of: AssignmentWork) -> WorkOut:
    course, names = of.course, {key: each.name for key, each in of.course.misconceptions.items()}
    topics = [
        (course.by_id[t.concept].title, of.score.by_topic[t.concept], t.needed) for t in of.targets
    ]
    answers = [
        AnswerOut(
            at=each.at,
            question=clip_prose(of.prompts.get(each.id) or _as_written(item), 200),
            said=each.said,
            is_right=each.is_right,
            counts=each.counts,
            misconception=names.get(each.misconception or "", ""),
        )
        for each in of.answers[-MAX_ANSWERS:]
        for item in [course.items[each.item][1]]
    ]
    return WorkOut(of.assignment.id, of.assignment.title, of.cell, topics, answers)


def _as_written(item: Item) -> str:
    """Return a question's prompt, with “…” in place of each number that a template draws."""
    return re.sub(r"\{[^{}]*\}", "…", item.prompt) if item.draw else item.prompt
