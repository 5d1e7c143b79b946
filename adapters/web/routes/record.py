"""A learner's progress, memories, export and erasure."""

import asyncio
from datetime import date, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from pydantic import BaseModel, Field, StringConstraints

from adapters.web.context import Session, ThisSite, count_page_request
from adapters.web.routes.media import BYTES, download
from bot.learner.facts import Fact
from bot.learner.mastery import HIGH, WEAK
from bot.reports.progress import Progress
from bot.reports.roadmap_text import readiness_in_words, spans_of_work
from bot.reports.timeline import timeline
from bot.services import goals, memories, records
from bot.services.unit_of_work import UnitOfWork, begin_reading, open_session

router = APIRouter(
    prefix="/api/session/{session_id}", tags=["Record"], dependencies=[Depends(count_page_request)]
)

MemoryId = Annotated[str, Path(pattern=r"^[\w-]{1,64}$")]


class Named(BaseModel):
    """A topic or a misconception."""

    course: str
    name: str


class DayOut(BaseModel):
    """What was known at the end of a day. Its lists follow those of the whole history."""

    day: date
    answers: int = Field(description="How many had been given by then.")
    mastery: list[float | None] = Field(description="Null if not started.")
    misconceptions: list[str | None] = Field(description="`open`, `resolved`, or null if unmet.")


class RoadmapOut(BaseModel):
    """The plan for a goal."""

    goal: str
    exam: date | None
    readiness: str
    days: list[tuple[str, str]] = Field(description="Each run of days, and its work.")


class Overview(BaseModel):
    """Everything on the progress page."""

    topics: list[Named]
    misconceptions: list[Named]
    days: list[DayOut]
    weak_below: float
    strong_from: float
    overdue: int
    due: dict[date, int] = Field(description="Reviews that fall due on each of the next 14 days.")
    roadmap: RoadmapOut | None


class MemoryOut(BaseModel):
    """Something that the tutor remembers in words."""

    id: str
    kind: str
    text: str
    why: str
    at: datetime


class Correction(BaseModel):
    """What a memory should say instead."""

    text: Annotated[
        str,
        StringConstraints(
            strip_whitespace=True, min_length=1, max_length=memories.MAX_NOTE, pattern=r"^[^\x00]*$"
        ),
    ]


async def _reading(site: ThisSite, session: Session) -> UnitOfWork:
    return await begin_reading(site.deps, session.address, site.relay.clock())


Reading = Annotated[UnitOfWork, Depends(_reading)]


@router.get("")
async def progress(work: Reading) -> Progress:
    """Give what `tutorbot progress --json` gives. It changes nothing."""
    return await records.progress(work)


@router.get("/overview")
async def overview(work: Reading) -> Overview:
    """Give mastery and misconceptions for each day so far, the due forecast and the roadmap."""
    data = await records.history(work)
    days, titles = await asyncio.to_thread(timeline, data), data.titles
    topics = list(dict.fromkeys(key for day in days for key in day.mastery))
    traps = list(dict.fromkeys(key for day in days for key in day.misconceptions))
    overdue = sum(count for day, count in data.due.items() if day < data.today)
    return Overview(
        topics=[Named(course=titles.course(key[0]), name=titles.concept(key)) for key in topics],
        misconceptions=[
            Named(course=titles.course(key[0]), name=titles.misconception(key)) for key in traps
        ],
        days=[
            DayOut(
                day=each.day,
                answers=each.answers,
                mastery=[round(each.mastery[k], 3) if k in each.mastery else None for k in topics],
                misconceptions=list(map(each.misconceptions.get, traps)),
            )
            for each in days
        ],
        weak_below=WEAK,
        strong_from=HIGH,
        overdue=overdue,
        due=data.forecast | {data.today: data.forecast[data.today] - overdue},
        roadmap=await _roadmap(work),
    )


@router.get("/memories")
async def list_memories(work: Reading) -> list[MemoryOut]:
    """List what the tutor remembers in words."""
    return [MemoryOut.model_validate(vars(each)) for each in await memories.listed(work)]


@router.put("/memories/{memory}", status_code=204)
async def correct_memory(
    site: ThisSite, session: Session, memory: MemoryId, to: Correction
) -> None:
    """Replace a memory. Its replacement has a new id."""
    async with open_session(site.deps, session.address, site.relay.clock()) as opened:
        if wish := await memories.correct(opened.work, await _find(opened.work, memory), to.text):
            memories.keep_wish(opened.work, wish)


@router.delete("/memories/{memory}", status_code=204)
async def delete_memory(site: ThisSite, session: Session, memory: MemoryId) -> None:
    """Delete a memory."""
    async with open_session(site.deps, session.address, site.relay.clock()) as opened:
        memories.delete(opened.work, await _find(opened.work, memory))


@router.get("/export", response_class=Response, responses=BYTES)
async def export(site: ThisSite, work: Reading) -> Response:
    """Give the whole record as a zip."""
    site.exports.count(work.learner.id)
    zipped, _ = await records.export_zip(work)
    return download("tutorbot-record.zip", zipped)


@router.delete("/record", status_code=204)
async def erase(site: ThisSite, session: Session, request: Request, response: Response) -> None:
    """Erase the learner, on every platform. This cannot be undone."""
    async with open_session(site.deps, session.address, site.relay.clock()) as opened:
        records.erase(opened.work)
    site.forget_session(request, response)
    await site.hub.announce(session.person)


async def _find(work: UnitOfWork, memory: str) -> Fact:
    for fact in await memories.find(work, [memory]):
        return fact
    raise HTTPException(404, "there is no such memory")


async def _roadmap(work: UnitOfWork) -> RoadmapOut | None:
    if not (goal := goals.active(work)):
        return None
    ready = await goals.readiness_for(
        work, goal.concepts, await goals.cards_on(work, goal.concepts)
    )
    days = spans_of_work(await goals.planned_days(work), await work.courses(), work.today)
    return RoadmapOut(
        goal=goal.text, exam=goal.exam, readiness=readiness_in_words(ready), days=list(days)
    )
