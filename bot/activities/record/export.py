"""Handing a learner their record."""

import asyncio

from bot.activities import menu
from bot.activities.sending import send_file
from bot.activities.turn import Handlers, Turn
from bot.chat.messages import StoredAction

NAME = "tutorbot-record.zip"
ABOUT = (
    "Here's your record, as files that you can read: answers, mastery, traps, roadmap, memories "
    "and your own courses. Start with README.md.\n\n"
    "It's also a git repository, with {commits}. `tutorbot restore` takes it to another "
    "installation."
)


async def _export(turn: Turn, _: StoredAction) -> None:
    # Git and zip are slow to import, and most turns never need them.
    from bot.reports.record.carrying import zipped
    from bot.reports.record.exporting import export_of

    if not await turn.store.holdings.ids_of(turn.learner.id):
        turn.tell("There's nothing in your record yet.", menu.START_A_LESSON)
        return
    export = await export_of(turn.store, turn.learner)
    packed = await asyncio.to_thread(zipped, export.files)
    text = ABOUT.format(commits=f"a commit for each sitting ({export.commits} so far)")
    send_file(turn, "📦 Your record", text, NAME, packed)


ACTIONS: Handlers = {"export": _export}
