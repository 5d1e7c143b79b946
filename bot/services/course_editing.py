"""A class's teachers editing its courses. Learners see nothing of a draft until it is published."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from uuid import uuid4

from bot.authoring import drafts
from bot.authoring.drafts import Draft, DraftTopic, Problem
from bot.authoring.importers.deck import Deck
from bot.authoring.importers.names import slug
from bot.authoring.solution_checks import failing_solutions
from bot.course.base import Part, validated_copy
from bot.course.model import Item
from bot.learner.class_records import ClassRole, Classroom
from bot.services import assignments, catalog, importing
from bot.services.class_access import as_teacher
from bot.services.class_errors import (
    Cause,
    ClassError,
    CollisionError,
    DraftPart,
    EditedMeanwhileError,
    NotAllowedError,
)
from bot.services.unit_of_work import Session, UnitOfWork
from bot.store.course_drafts import StoredDraft
from bot.store.library import Edition


@dataclass(frozen=True)
class ListedCourse:
    """One of the courses that a class can use."""

    id: str
    title: str
    questions: int | None
    """None if it has never been published."""
    editable: bool
    has_draft: bool
    shared: bool


@dataclass(frozen=True)
class OpenDraft:
    """A course as it is being edited, and as it is published."""

    classroom: Classroom
    draft: Draft
    stored: StoredDraft
    published: Edition | None

    @property
    def id(self) -> str:
        return self.stored.course


async def editable(work: UnitOfWork, classroom: Classroom) -> list[str]:
    """List the ids of the learner's own courses, and of the class's that its teachers own."""
    library, people = work.store.library, await work.store.classes.members(classroom.id)
    owners = {*classroom.scopes, *(m.learner for m in people if m.role is ClassRole.TEACHER)}
    found = [c for c in await _shared(work, classroom) if await library.owner_of(c) in owners]
    return list(dict.fromkeys([*found, *await library.owned(work.learner.id)]))


async def list_courses(work: UnitOfWork, class_id: str) -> list[ListedCourse]:
    """List the courses that a class can use, and its drafts, the editable ones first."""
    classroom = await as_teacher(work, class_id)
    usable, shared = await assignments.assignable(work, classroom), await _shared(work, classroom)
    can_edit = await editable(work, classroom)
    stored = [await work.store.course_drafts.find(each) for each in can_edit]
    draft_titles = {each.course: (await _parsed(each)).title for each in stored if each}
    listed = [
        ListedCourse(
            id=key,
            title=draft_titles.get(key) or usable[key].course.title,
            questions=len(usable[key].course.items) if key in usable else None,
            editable=key in can_edit,
            has_draft=key in draft_titles,
            shared=key in shared,
        )
        for key in {*usable, *draft_titles}
    ]
    return sorted(
        listed, key=lambda each: (not each.editable, not each.shared, each.title.casefold())
    )


async def create(work: UnitOfWork, class_id: str, title: str, copy_of: str | None = None) -> str:
    """Start a course for a class, empty or as a copy of one that it can use. Return its id."""
    classroom, library = await as_teacher(work, class_id), work.store.library
    if len(await editable(work, classroom)) >= importing.MAX_COURSES:
        raise importing.LibraryFullError
    course_id, name = uuid4().hex, slug(title)
    others = await assignments.assignable(work, classroom)
    is_taken = any(name == each.course.name for each in others.values())
    if is_taken or await library.id_of(work.learner.id, name):
        name = f"{name[:50]}-{course_id[:6]}"
    draft = Draft(name=name, title=title)
    if copy_of:
        if copy_of not in others:
            raise ClassError(Cause.UNKNOWN_COURSE)
        draft = validated_copy(
            Draft.of(others[copy_of].course), name=name, title=title, keywords=()
        )
        work.changes.courses.media[course_id] = await work.store.exports.pictures([copy_of])
    work.changes.courses.reserved[course_id] = name
    work.changes.courses.shared.append((course_id, classroom.id))
    await _save(work, StoredDraft(course_id, 0, "", None, None), draft)
    return course_id


async def open_draft(work: UnitOfWork, class_id: str, course: str) -> OpenDraft:
    classroom = await as_teacher(work, class_id)
    if course not in await editable(work, classroom):
        raise NotAllowedError(Cause.NOT_EDITABLE)
    published, stored = (
        await work.store.library.current(course),
        await work.store.course_drafts.find(course),
    )
    if stored:
        return OpenDraft(classroom, await _parsed(stored), stored, published)
    if not published:
        raise ClassError(Cause.COURSE_REMOVED)
    stored = StoredDraft(course, 0, published.version, None, None)
    return OpenDraft(
        classroom, await asyncio.to_thread(Draft.of, published.course), stored, published
    )


def details_version(draft: Draft) -> str:
    return Draft(
        name=draft.name, title=draft.title, description=draft.description, deck=draft.deck
    ).version


async def save_details(
    work: UnitOfWork,
    opened: OpenDraft,
    seen: str | None,
    title: str,
    description: str,
    *,
    deck: bool,
) -> None:
    await _check_unchanged(work, opened, details_version(opened.draft), seen, DraftPart.DETAILS)
    await _edit(
        work, opened, lambda d: validated_copy(d, title=title, description=description, deck=deck)
    )


async def save_topic(
    work: UnitOfWork, opened: OpenDraft, seen: str | None, topic: DraftTopic
) -> None:
    """Add or change a topic. `seen` is the version that was opened, or None to overwrite any."""
    old = opened.draft.topic(topic.id)
    await _check_unchanged(work, opened, _version(old and old.heading), seen, DraftPart.TOPIC)
    await _edit(work, opened, lambda draft: drafts.with_topic(draft, topic))


async def delete_topic(
    work: UnitOfWork, opened: OpenDraft, seen: str | None, topic_id: str
) -> None:
    """Delete a topic. `seen` is its version with its questions, so that no new one goes unseen."""
    if old := opened.draft.topic(topic_id):
        await _check_unchanged(work, opened, old.version, seen, DraftPart.TOPIC)
        await _edit(work, opened, lambda draft: drafts.without_topic(draft, topic_id))


async def move_topic(work: UnitOfWork, opened: OpenDraft, topic_id: str, by: int) -> None:
    if opened.draft.topic(topic_id):
        await _edit(work, opened, lambda draft: drafts.with_topic_moved(draft, topic_id, by))


async def save_question(
    work: UnitOfWork, opened: OpenDraft, seen: str | None, topic_id: str, item: Item
) -> None:
    if not opened.draft.topic(topic_id):
        raise ClassError(Cause.TOPIC_DELETED)
    await _check_unchanged(
        work, opened, _version(_question(opened, item.id)), seen, DraftPart.QUESTION
    )
    for key in (*item.pictures, *item.answer_pictures, *item.audio, *item.answer_audio):
        if not await work.store.exports.picture(opened.id, key):
            raise ClassError(Cause.PICTURE_MISSING)
    await _edit(work, opened, lambda draft: drafts.with_question(draft, topic_id, item))


async def delete_question(
    work: UnitOfWork, opened: OpenDraft, seen: str | None, item_id: str
) -> None:
    if old := _question(opened, item_id):
        await _check_unchanged(work, opened, old.version, seen, DraftPart.QUESTION)
        await _edit(work, opened, lambda draft: drafts.without_question(draft, old))


async def add_picture(work: UnitOfWork, opened: OpenDraft, content: bytes) -> str:
    """Store a picture for the course, and return its key."""
    from bot.authoring.importers import pictures  # Slow to import, and seldom needed.

    try:
        content = await asyncio.to_thread(pictures.validate, content)
    except pictures.PictureError as error:
        raise ClassError(Cause.BAD_PICTURE, error) from None
    key = sha256(content).hexdigest()
    work.changes.courses.media[opened.id] = {key: content}
    return key


async def picture(work: UnitOfWork, class_id: str, course: str, key: str) -> bytes | None:
    """Return a picture of a course that the learner can edit, or None."""
    if course not in await editable(work, await as_teacher(work, class_id)):
        return None
    return await work.store.exports.picture(course, key)


async def add_import(session: Session, opened: OpenDraft, deck: Deck) -> None:
    await _edit(session.work, opened, lambda draft: drafts.with_import(draft, deck.course))
    draft, session.work.changes.draft = session.work.changes.draft, None
    for media in importing.media_batches(deck.media):
        session.work.changes.courses.media[opened.id] = media
        await session.commit()
    session.work.changes.draft = draft


async def check(work: UnitOfWork, draft: Draft) -> list[Problem]:
    """Run all the checks of `tutorbot check`, which includes running the solutions."""
    found = await asyncio.to_thread(drafts.problems, draft)
    return found or drafts.located(draft, await failing_solutions(draft, work.deps.sandbox))


async def publish(work: UnitOfWork, opened: OpenDraft, seen: int | None) -> list[Problem]:
    """Publish a draft, or return what stops that. `seen` is the revision that was read over."""
    if not opened.stored.revision:
        raise ClassError(Cause.NOTHING_TO_PUBLISH)
    await _check_unchanged(work, opened, opened.stored.revision, seen, DraftPart.WHOLE)
    if seen is not None and opened.published and opened.published.version != opened.stored.base:
        raise CollisionError(Cause.PUBLISHED_ELSEWHERE)
    if found := await check(work, opened.draft):
        return found
    await work.publish(
        opened.id, await asyncio.to_thread(lambda: catalog.with_language(opened.draft.finished()))
    )
    work.changes.draft = replace(opened.stored, body=None)
    return []


async def discard(work: UnitOfWork, opened: OpenDraft) -> None:
    work.changes.draft = replace(opened.stored, body=None)
    if not opened.published:
        work.changes.courses.removed.append(opened.id)


async def _shared(work: UnitOfWork, classroom: Classroom) -> list[str]:
    return [c for scope in classroom.scopes for c in await work.store.library.shared_in(scope)]


def _question(opened: OpenDraft, item_id: str) -> Item | None:
    return next((item for _, item in opened.draft.items.values() if item.id == item_id), None)


def _version(part: Part | None) -> str:
    return part.version if part else ""


async def _check_unchanged(
    work: UnitOfWork, opened: OpenDraft, version: object, seen: object, what: DraftPart
) -> None:
    if seen is None or seen == version:
        return
    editor = opened.stored.editor
    member = await work.store.classes.member(opened.classroom.id, editor) if editor else None
    name = member.name if member else ""
    raise EditedMeanwhileError(
        what, name, is_deleted=not version, by_self=editor == work.learner.id
    )


async def _edit(work: UnitOfWork, opened: OpenDraft, change: Callable[[Draft], Draft]) -> None:
    await _save(work, opened.stored, await asyncio.to_thread(change, opened.draft))


async def _save(work: UnitOfWork, stored: StoredDraft, draft: Draft) -> None:
    if sum(len(each.questions) for each in draft.concepts) > drafts.MAX_QUESTIONS:
        raise ClassError(Cause.DRAFT_TOO_LARGE, drafts.MAX_QUESTIONS)
    body = await asyncio.to_thread(draft.model_dump_json, exclude_defaults=True)
    work.changes.draft = replace(stored, editor=work.learner.id, body=body)


async def _parsed(stored: StoredDraft) -> Draft:
    return await asyncio.to_thread(Draft.model_validate_json, stored.body or "")
