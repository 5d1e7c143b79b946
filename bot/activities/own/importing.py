"""A file dropped in a DM, or a topic to write a course on."""

from pathlib import PurePath

from bot.activities.own import shelving
from bot.activities.own.keeping import keep
from bot.activities.own.preview import preview
from bot.activities.turn import Handlers, StaleError, Turn
from bot.authoring.apart import SMALL
from bot.authoring.importers.deck import AmbiguousError, Deck, NeedsModelError, UnreadableError
from bot.authoring.writing import write_course
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, plain_words
from bot.store.inbox import key_of

MAX_TOPIC = 200
HOW = (
    "Drop a file into this chat, and you can study it in seconds.\n\n"
    "• Anki: .apkg, .colpkg or a text export\n"
    "• Tables: .csv, .tsv, .xlsx, or a Quizlet export\n"
    "• Quizzes: Moodle GIFT or Aiken, trivia .yaml\n"
    "• Obsidian cards, or a tutorbot course\n"
    "• Notes or a PDF, if I have a language model\n\n"
    "Up to {} MB. Send it again after editing, and I'll update the cards."
)
NO_MODEL = "Whoever runs me hasn't set one up. A table of questions and answers works without."


def arrived(turn: Turn) -> None:
    """Take note of a file. It is read in a step of its own, since that may take a while."""
    name = turn.event.file or ""
    if turn.event.file_fault:
        turn.tell(f"I couldn't fetch “{clip(name, 60)}”: {turn.event.file_fault.rstrip('.')}.")
    elif turn.audience:
        turn.tell("Send me files in our DM. They stay private there until you share them.")
    else:
        turn.changes.then = StoredAction("import.read", f"{key_of(turn.event)}/{name}")


async def written(turn: Turn, name: str, document: str) -> Deck:
    """Have the model write a course, showing how far it has got."""
    if not await turn.model.is_open():
        raise UnreadableError("The language model is resting, or has had its share for today.")
    shown = turn.tell(f"✍️ Planning “{clip(name, 60)}”. This takes a minute or two.")
    await turn.flush()

    async def report(place: int, of: int, title: str) -> None:
        text = f"✍️ Writing and checking topic {place} of {of}: {title}"
        turn.say(Block(Kind.NOTICE, text), replacing=shown)
        await turn.flush()

    deck = await write_course(turn.model, name, document, report)
    checked = "✍️ Written by a model and checked by a second solve. It can still be wrong."
    turn.say(Block(Kind.NOTICE, checked), replacing=shown)
    return deck


async def from_notes(turn: Turn, name: str, notes: NeedsModelError) -> Deck:
    if not turn.parts.settings.llm.model:
        raise UnreadableError(f"{notes} {NO_MODEL}")
    return await written(turn, PurePath(name).stem or "Notes", notes.text)


async def _read(turn: Turn, action: StoredAction) -> None:
    key, _, name = action.ref.partition("/")
    if (content := await turn.store.inbox.upload(key)) is None:
        raise StaleError("That file has been dealt with, or has lapsed. Send it again if need be.")
    if len(content) > SMALL:
        turn.tell(f"Reading “{clip(name, 60)}”…")
        await turn.flush()
    try:
        try:
            deck = await turn.parts.reader.read(name, content, action.value or None)
        except NeedsModelError as notes:
            deck = await from_notes(turn, name, notes)
        turn.say(preview(await keep(turn, deck)))
    except AmbiguousError as unclear:
        ways = (
            Button(label, Role.CONFIRM, StoredAction("import.columns", action.ref, columns))
            for label, columns in unclear.choices
        )
        turn.tell(f"{unclear}", *ways)
        return
    except UnreadableError as refusal:
        turn.tell(f"Nothing was imported from “{clip(name, 60)}”. {refusal}")
    turn.changes.spent_upload = key


async def _columns(turn: Turn, action: StoredAction) -> None:
    turn.redraw()
    turn.changes.then = StoredAction("import.read", action.ref, action.value)


async def _undo(turn: Turn, action: StoredAction) -> None:
    course, version = action.ref.split("/")
    now = (await turn.store.library.owned(turn.learner.id)).get(course)
    if now is None or now.version != version:
        raise StaleError("That course has changed since, so there's nothing to undo.")
    turn.redraw()
    if action.value:
        await turn.publish(course, (await turn.store.library.edition(course, action.value)).course)
        turn.tell(f"{now.course.title} is back as it was.")
    else:
        shelving.remove(turn, now)


async def _how(turn: Turn, _: StoredAction) -> None:
    how = HOW.format(turn.parts.settings.limits.file_megabytes)
    turn.say(Block(Kind.NOTICE, how, title="📥 Bring your own material"))


async def _create(turn: Turn, action: StoredAction) -> None:
    if not turn.parts.settings.llm.model:
        turn.tell(f"Writing a course needs a language model. {NO_MODEL}")
    elif topic := action.value or turn.typed(action, "What should the course be about?"):
        if len(topic) > MAX_TOPIC or not plain_words(topic):
            turn.tell(f"Name the topic in up to {MAX_TOPIC} characters. Send notes as a file.")
        else:
            turn.changes.then = StoredAction("create.write", value=topic)


async def _write(turn: Turn, action: StoredAction) -> None:
    try:
        turn.say(preview(await keep(turn, await written(turn, action.value, ""))))
    except UnreadableError as refusal:
        turn.tell(f"No course was made. {refusal}")


ACTIONS: Handlers = {
    "import": _how,
    "import.read": _read,
    "import.columns": _columns,
    "import.undo": _undo,
    "create": _create,
    "create.write": _write,
}
