"""A photo of notes or of handwritten working, read by a model that sees."""

import asyncio

from bot.actions.talk import OfferSupport, ReadPhoto, TalkWithModel
from bot.activities.talk import dialogue_screens as screens
from bot.chat.text import paragraphs
from bot.conversation.router import NextStep, Outcome, RefusedError, Router
from bot.conversation.turn import Turn
from bot.llm.errors import ModelError
from bot.llm.photos import PhotoError, as_jpeg
from bot.llm.tasks import READ_PHOTO
from bot.services import importing
from bot.store.inbox import event_key
from bot.understanding.distress import speaks_of_self_harm

router = Router()


@router.on(ReadPhoto)
async def read_photo(_: ReadPhoto, turn: Turn) -> Outcome:
    """Show what the model reads. Working, or a photo with a caption, is then talked over."""
    work, caption = turn.work, turn.event.text.strip()
    work.changes.upload_to_delete = upload = event_key(turn.event)
    if not work.settings.llm.model:
        raise RefusedError(screens.NO_MODEL_FOR_PHOTOS)
    if not await work.deps.model.sees():
        raise RefusedError(screens.MODEL_CANNOT_SEE)
    if not await work.model.is_available():
        raise RefusedError(screens.MODEL_RESTING)
    try:
        photo = await asyncio.to_thread(as_jpeg, await importing.uploaded(work, upload) or b"")
        read = await work.model.ask(READ_PHOTO, {"caption": caption}, photo=photo)
    except (PhotoError, ModelError) as error:
        raise RefusedError(screens.unreadable_photo(str(error))) from None
    if speaks_of_self_harm(read.text):
        return OfferSupport()
    if read.kind == "other" or not read.text:
        raise RefusedError(screens.NO_WRITING)
    turn.reply(screens.transcript(read.text, is_notes=read.kind == "notes"))
    if read.kind == "notes" and not caption:
        return None
    return NextStep(
        TalkWithModel(paragraphs(caption, f"(From a photo)\n{read.text}"), is_step=True)
    )
