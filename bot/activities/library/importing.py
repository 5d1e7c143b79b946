"""A file dropped in a DM, or a topic to write a course on."""

import asyncio
from collections.abc import Sequence

from bot.actions import library as actions
from bot.actions.talk import ReadPhoto
from bot.activities.library import notes_screens, screens
from bot.authoring.importers.deck import AmbiguousError, Deck, UnreadableError
from bot.authoring.reader_process import MAX_THREAD_BYTES
from bot.chat.text import plain_words
from bot.conversation.router import Checkpoint, Checkpoints, NextStep, Outcome, RefusedError, Router
from bot.conversation.turn import Turn
from bot.course.model import Passage
from bot.llm.photos import is_photo
from bot.services import catalog, importing
from bot.store.inbox import event_key
from bot.understanding.pastes import pasted_cards

MAX_TOPIC = 200

router = Router()


@router.on(actions.ExplainImport)
async def explain_import(_: actions.ExplainImport, turn: Turn) -> None:
    megabytes, event = turn.work.settings.limits.file_megabytes, turn.event
    turn.reply(screens.how_to_import(megabytes, event.max_upload, event.origin.name))


@router.on(actions.ReceiveFile)
async def receive_file(_: actions.ReceiveFile, turn: Turn) -> Outcome:
    name = turn.event.file or ""
    if turn.event.file_fault:
        turn.reply(screens.not_fetched(name, turn.event.file_fault))
    elif turn.in_channel:
        turn.reply(screens.FILES_IN_DM)
    elif is_photo(name):
        return NextStep(ReadPhoto())
    else:
        return NextStep(actions.ImportFile(event_key(turn.event), name))
    return None


@router.on(actions.ImportFile)
async def import_file(action: actions.ImportFile, turn: Turn) -> Checkpoints:
    work, name = turn.work, action.filename
    if (content := await importing.uploaded(work, action.upload)) is None:
        raise RefusedError(screens.FILE_GONE)
    if len(content) > MAX_THREAD_BYTES:
        turn.reply(screens.reading_file(name))
        yield Checkpoint()
    try:
        deck = await _read(turn, action, content)
        if deck.guess and not (action.read_as or action.columns):
            turn.reply(screens.confirm_format(action, deck))
            return
        async for checkpoint in _import(turn, deck):
            yield checkpoint
    except AmbiguousError as unclear:
        turn.reply(screens.which_columns(action, unclear))
        return
    except UnreadableError as refusal:
        turn.reply(screens.not_imported(name, str(refusal)))
    work.changes.upload_to_delete = action.upload


@router.on(actions.ImportPaste)
async def import_paste(action: actions.ImportPaste, turn: Turn) -> Outcome:
    if not (cards := pasted_cards(action.text)):
        return NextStep(actions.ReadPastedNotes(action.text))
    edition, previous = await catalog.add_cards(turn.work, "", cards)
    catalog.select(turn.work, edition.id)
    turn.reply(notes_screens.cards_pasted(cards, edition, previous))
    return None


@router.on(actions.ReadPastedNotes)
async def read_pasted_notes(action: actions.ReadPastedNotes, turn: Turn) -> Checkpoints:
    async for checkpoint in _import(turn, await importing.read_pasted_notes(action.text)):
        yield checkpoint


@router.on(actions.ChooseColumns)
async def choose_columns(action: actions.ChooseColumns, turn: Turn) -> Outcome:
    turn.redraw()
    return NextStep(actions.ImportFile(action.upload, action.filename, action.columns))


@router.on(actions.ChooseFormat)
async def choose_format(action: actions.ChooseFormat, turn: Turn) -> Outcome:
    turn.redraw()
    return NextStep(actions.ImportFile(action.upload, action.filename, read_as=action.read_as))


@router.on(actions.CancelImport)
async def cancel_import(action: actions.CancelImport, turn: Turn) -> None:
    if await importing.uploaded(turn.work, action.upload) is None:
        raise RefusedError(screens.FILE_GONE)
    turn.redraw()
    turn.work.changes.upload_to_delete = action.upload
    turn.reply(screens.IMPORT_CANCELLED)


@router.on(actions.UndoImport)
async def undo_import(action: actions.UndoImport, turn: Turn) -> Outcome:
    edition = (await catalog.owned(turn.work)).get(action.course)
    if edition is None or edition.version != action.version:
        raise RefusedError(screens.NOTHING_TO_UNDO)
    if not action.previous:
        return actions.RemoveCourse(action.course, action.version)
    turn.redraw()
    await catalog.revert(turn.work, action.course, action.previous)
    turn.reply(screens.reverted(edition.course))
    return None


@router.on(actions.CreateCourse)
async def create_course(action: actions.CreateCourse, turn: Turn) -> Outcome:
    if not turn.work.settings.llm.model:
        turn.reply(screens.WRITING_NEEDS_MODEL)
    elif not action.text:
        turn.ask(action, screens.WHAT_TOPIC)
    elif len(action.text) > MAX_TOPIC or not plain_words(action.text):
        turn.reply(screens.topic_too_long(MAX_TOPIC))
    else:
        return NextStep(actions.WriteCourse(action.text))
    return None


@router.on(actions.WriteCourse)
async def write_course(action: actions.WriteCourse, turn: Turn) -> Checkpoints:
    try:
        async for checkpoint in _write(turn, action.topic):
            yield checkpoint
    except UnreadableError as refusal:
        turn.reply(screens.not_written(str(refusal)))


@router.on(actions.AskForLessons)
async def ask_for_lessons(action: actions.AskForLessons, turn: Turn) -> Outcome:
    turn.redraw()
    return NextStep(actions.WriteLessons(action.course))


@router.on(actions.WriteLessons)
async def write_lessons(action: actions.WriteLessons, turn: Turn) -> Checkpoints:
    course = (await catalog.get_owned(turn.work, action.course)).course
    try:
        async for checkpoint in _write(turn, course.title, course.passages):
            yield checkpoint
    except UnreadableError as failure:
        turn.reply(notes_screens.not_written(str(failure)))


async def _read(turn: Turn, action: actions.ImportFile, content: bytes) -> Deck:
    if action.read_as != "notes":
        return await turn.work.deps.reader.read(action.filename, content, action.columns or None)
    from bot.authoring.notes.reading import read_as_notes  # Slow to import, and seldom needed.

    return await asyncio.to_thread(read_as_notes, action.filename, content)


async def _import(turn: Turn, deck: Deck) -> Checkpoints:
    """Store what was read. With a model, notes become lessons, but long ones only on request."""
    has_model = deck.is_notes and turn.work.settings.llm.model
    estimate = (
        await importing.estimate_writing(turn.work, deck.course.passages) if has_model else None
    )
    if estimate and not estimate.is_heavy:
        try:
            async for checkpoint in _write(turn, deck.course.title, deck.course.passages):
                yield checkpoint
            return
        except importing.LibraryFullError:
            raise
        except UnreadableError as failure:
            turn.reply(notes_screens.not_written(str(failure)))
    async for checkpoint in _store(turn, deck):
        yield checkpoint
    if estimate and estimate.is_heavy and (course := turn.work.learner.course):
        turn.reply(notes_screens.offer_lessons(course, estimate))


async def _write(turn: Turn, name: str, notes: Sequence[Passage] = ()) -> Checkpoints:
    """Have the model write a course, showing how far it has got, and store it."""
    writing = await importing.start_writing(turn.work, name, notes)
    estimate = await importing.estimate_writing(turn.work, notes)
    status = turn.reply(screens.planning_course(name))
    bill = turn.reply(notes_screens.will_take(estimate))
    yield Checkpoint()
    async for update in writing:
        if isinstance(update, Deck):
            turn.edit(status, screens.WRITTEN)
            turn.edit(bill, notes_screens.took(await importing.spent_since(turn.work, estimate)))
            async for checkpoint in _store(turn, update):
                yield checkpoint
        else:
            turn.edit(status, screens.writing_topic(*update))
            yield Checkpoint()


async def _store_showing_progress(turn: Turn, plan: importing.DeckImport) -> Checkpoints:
    """Store a deck. While notes are indexed, one message shows each tenth that is done."""
    status, shown = None, None
    async for progress in importing.store_in_batches(turn.work, plan):
        if progress is None:
            yield Checkpoint()
        elif (percent := 10 * (10 * progress.done // progress.total)) != shown:
            if status is None:
                status = turn.reply(screens.indexing_notes(percent))
            else:
                turn.edit(status, screens.indexing_notes(percent))
            shown = percent
            yield Checkpoint()
    if status is not None and shown != 100:
        turn.edit(status, screens.indexing_notes(100))


async def _store(turn: Turn, deck: Deck) -> Checkpoints:
    plan = await importing.prepare(turn.work, deck)
    async for _ in _store_showing_progress(turn, plan):
        yield Checkpoint()
    edition = await catalog.get(turn.work, plan.course)
    turn.reply(screens.imported(plan, edition))
    if edition.course.drafts:
        turn.reply(notes_screens.draft_page(edition))
