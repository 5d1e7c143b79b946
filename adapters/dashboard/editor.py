"""The course editor's routes. A change carries the version of the part as it was opened."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, field_validator

from adapters.dashboard import preview
from adapters.dashboard.classes import Created
from adapters.web.context import SignedIn
from adapters.web.routes.media import shown_or_downloaded
from adapters.web.uploads import receiving
from adapters.web.visitor import Id, PathId, Reading, Text, ThisVisitor, Title, as_json
from bot.authoring import drafts
from bot.authoring.drafts import DraftTopic, Problem
from bot.authoring.importers.deck import AmbiguousError
from bot.course.base import Part
from bot.course.model import Item
from bot.services import assignments
from bot.services import course_editing as editing
from bot.services.class_access import as_teacher
from bot.services.course_editing import ListedCourse, OpenDraft
from bot.services.unit_of_work import UnitOfWork

router = APIRouter(prefix="/{class_id}/courses")

MAX_LEFT_OUT = 50
Seen = Annotated[str | None, Field(max_length=40)]
"""A part's version as it was opened: "" if it is new, and null to overwrite whatever is there."""


class NewCourse(BaseModel):
    """A course to start."""

    title: Title
    copy_of: Id | None = None


class DetailsIn(BaseModel):
    """What a course is called, and whether it is flashcards."""

    seen: Seen
    title: Title
    description: Text = ""
    deck: bool = False


class PartIn(BaseModel):
    """A body that holds part of a course."""

    @field_validator("*")
    @classmethod
    def _has_no_nul(cls, value: object) -> object:
        if isinstance(value, Part) and "\\u0000" in value.model_dump_json():
            raise ValueError("it holds a character that cannot be stored")
        return value


class TopicIn(PartIn):
    """A topic, whose questions are ignored."""

    seen: Seen
    topic: DraftTopic


class QuestionIn(PartIn):
    """A question, and the topic that it goes in."""

    seen: Seen
    topic: Id
    question: Item


class PreviewIn(PartIn):
    """A question, and perhaps an answer to try on it."""

    question: Item
    seed: int = 0
    said: str | None = Field(None, max_length=8000)


class PublishIn(BaseModel):
    """The draft's revision as it was read over, or null to publish whatever it now is."""

    seen: int | None


@dataclass(frozen=True)
class Imported:
    """What a file gave, and what was left out of it."""

    format: str
    guess: str
    questions: int
    passages: int
    left_out: list[str]


async def _opened(work: Reading, class_id: PathId, course: PathId) -> OpenDraft:
    return await editing.open_draft(work, class_id, course)


Opened = Annotated[OpenDraft, Depends(_opened)]
Edit = Callable[[Callable[[UnitOfWork, OpenDraft], Awaitable[Any]]], Awaitable[Any]]


async def _editing(visitor: ThisVisitor, class_id: PathId, course: PathId) -> Edit:
    async def edit(change: Callable[[UnitOfWork, OpenDraft], Awaitable[Any]]) -> Any:
        async def apply(work: UnitOfWork) -> Any:
            return await change(work, await editing.open_draft(work, class_id, course))

        return await visitor.does(apply)

    return edit


Editing = Annotated[Edit, Depends(_editing)]


@router.get("")
async def list_courses(work: Reading, class_id: PathId) -> list[ListedCourse]:
    return await editing.list_courses(work, class_id)


@router.post("")
async def start_course(visitor: ThisVisitor, class_id: PathId, new: NewCourse) -> Created:
    return Created(
        await visitor.does(lambda w: editing.create(w, class_id, new.title, new.copy_of))
    )


@router.delete("/{course}", status_code=204)
async def remove_course(visitor: ThisVisitor, class_id: PathId, course: PathId) -> None:
    async def remove(work: UnitOfWork) -> None:
        await assignments.remove_course(work, await as_teacher(work, class_id), course)

    await visitor.does(remove)


@router.get("/{course}/draft")
async def show_draft(opened: Opened) -> Response:
    return await as_json(lambda: _as_edited(opened))


@router.delete("/{course}/draft", status_code=204)
async def discard_draft(edit: Editing) -> None:
    await edit(editing.discard)


@router.put("/{course}/draft/details", status_code=204)
async def save_details(edit: Editing, new: DetailsIn) -> None:
    await edit(
        lambda w, d: editing.save_details(w, d, new.seen, new.title, new.description, deck=new.deck)
    )


@router.put("/{course}/draft/topics", status_code=204)
async def save_topic(edit: Editing, new: TopicIn) -> None:
    await edit(lambda work, draft: editing.save_topic(work, draft, new.seen, new.topic))


@router.delete("/{course}/draft/topics/{topic}", status_code=204)
async def delete_topic(edit: Editing, topic: PathId, seen: str | None = None) -> None:
    await edit(lambda work, draft: editing.delete_topic(work, draft, seen, topic))


@router.post("/{course}/draft/topics/{topic}/moves", status_code=204)
async def move_topic(edit: Editing, topic: PathId, by: Annotated[int, Query(ge=-1, le=1)]) -> None:
    await edit(lambda work, draft: editing.move_topic(work, draft, topic, by))


@router.put("/{course}/draft/questions", status_code=204)
async def save_question(edit: Editing, new: QuestionIn) -> None:
    await edit(lambda w, draft: editing.save_question(w, draft, new.seen, new.topic, new.question))


@router.delete("/{course}/draft/questions/{item}", status_code=204)
async def delete_question(edit: Editing, item: PathId, seen: str | None = None) -> None:
    await edit(lambda work, draft: editing.delete_question(work, draft, seen, item))


@router.post("/{course}/draft/previews")
async def preview_question(work: Reading, opened: Opened, tried: PreviewIn) -> preview.Preview:
    return await preview.preview(work, opened.draft, tried.question, tried.seed, tried.said)


@router.post("/{course}/draft/checks")
async def check_draft(work: Reading, opened: Opened) -> list[Problem]:
    return await editing.check(work, opened.draft)


@router.post("/{course}/draft/publications")
async def publish_draft(edit: Editing, given: PublishIn) -> list[Problem]:
    problems: list[Problem] = await edit(
        lambda work, draft: editing.publish(work, draft, given.seen)
    )
    return problems


@router.post("/{course}/draft/files", response_model=None)
async def import_file(
    visitor: ThisVisitor,
    session: SignedIn,
    request: Request,
    opened: Opened,
    name: Annotated[str, Query(max_length=200)],
    columns: Annotated[str | None, Query(max_length=200)] = None,
) -> Imported | JSONResponse:
    async with receiving(visitor.site, session, request) as content:
        try:
            deck = await visitor.site.deps.reader.read(name, content, columns)
        except AmbiguousError as unclear:
            return JSONResponse({"error": str(unclear), "choices": unclear.choices}, 422)
        async with visitor.writing() as writing:
            now = await editing.open_draft(writing.work, opened.classroom.id, opened.id)
            await editing.add_import(writing, now, deck)
    left_out = [f"{each.where}: {each.reason}" for each in (*deck.skipped, *deck.warnings)]
    if left_out[MAX_LEFT_OUT:]:
        left_out[MAX_LEFT_OUT:] = [f"… and {len(left_out) - MAX_LEFT_OUT:,} more"]
    size = len(deck.course.items) + len(deck.course.drafts)
    return Imported(deck.format, deck.guess, size, len(deck.course.passages), left_out)


@router.post("/{course}/pictures/files")
async def add_picture(
    visitor: ThisVisitor, session: SignedIn, request: Request, opened: Opened
) -> Created:
    async with receiving(visitor.site, session, request) as content:
        return Created(await visitor.does(lambda work: editing.add_picture(work, opened, content)))


@router.get("/{course}/pictures/{key}")
async def picture(
    work: Reading,
    class_id: PathId,
    course: PathId,
    key: Annotated[str, Path(pattern="^[0-9a-f]{64}$")],
) -> Response:
    if not (content := await editing.picture(work, class_id, course, key)):
        raise HTTPException(404, "this course has no such picture")
    return shown_or_downloaded("picture", content)


def _as_edited(opened: OpenDraft) -> dict[str, object]:
    """Return a draft in the course format, with each part's version."""

    def fields(part: Part, *without: str) -> dict[str, object]:
        return part.model_dump(
            mode="json", by_alias=True, exclude_defaults=True, exclude={*without}
        )

    draft, published = opened.draft, opened.published
    topics = [
        {
            "fields": fields(topic, "questions"),
            "seen": topic.heading.version,
            "seen_whole": topic.version,
            "questions": [
                {"fields": fields(each), "seen": each.version} for each in topic.questions
            ],
        }
        for topic in draft.concepts
    ]
    return {
        "title": draft.title,
        "description": draft.description,
        "deck": draft.deck,
        "passages": len(draft.passages),
        "seen": editing.details_version(draft),
        "revision": opened.stored.revision,
        "is_published": bool(published),
        "difference": drafts.difference(draft, published.course if published else None),
        "problems": drafts.problems(draft),
        "topics": topics,
    }
