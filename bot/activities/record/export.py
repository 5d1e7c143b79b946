"""Handing a learner their record."""

import asyncio

from bot.activities import menu
from bot.activities.turn import Handlers, Turn
from bot.chat.messages import Action, Block, File, Kind
from bot.chat.text import counted

PART_BYTES = 9_500_000
"""Under Discord's limit, which is the lowest."""
MAX_PARTS = 20
UNLIMITED = "local"
"""The platform whose files are written to disk, so need no cutting up."""
NAME = "tutorbot-record.zip"
ABOUT = (
    "Here's your record, as files that you can read: answers, mastery, traps, roadmap, memories "
    "and your own courses. Start with README.md.\n\n"
    "It's also a git repository, with {commits}. `tutorbot restore` takes it to another "
    "installation."
)


async def _export(turn: Turn, _: Action) -> None:
    # Git and zip are slow to import, and most turns never need them.
    from bot.reports.record.carrying import zipped
    from bot.reports.record.exporting import export_of

    if not await turn.store.holdings.ids_of(turn.learner.id):
        turn.tell("There's nothing in your record yet.", menu.START_A_LESSON)
        return
    export = await export_of(turn.store, turn.learner)
    packed = await asyncio.to_thread(zipped, export.files)
    text = ABOUT.format(commits=f"a commit for each sitting ({export.commits} so far)")
    starts = range(0, len(packed), PART_BYTES)
    if len(starts) == 1 or turn.where.platform == UNLIMITED:
        _send(turn, "📦 Your record", text, File.of(NAME, packed))
    elif len(starts) > MAX_PARTS:
        turn.tell(
            f"Your record is {len(packed) // 10**6} MB, which is too much to send in a chat. "
            "Whoever runs this tutor can give it to you with `tutorbot export`."
        )
    else:
        text += (
            f"\n\nIt comes in {counted(len(starts), 'part')}. Save them together and open the "
            f"first with 7-Zip, or join them with `cat {NAME}.0* > {NAME}`."
        )
        for number, start in enumerate(starts, 1):
            part = File.of(f"{NAME}.{number:03}", packed[start : start + PART_BYTES])
            _send(turn, f"📦 Your record, part {number}", text if number == 1 else "", part)


def _send(turn: Turn, title: str, text: str, file: File) -> None:
    turn.say(Block(Kind.NOTICE, text, title, files=(file,)))


ACTIONS: Handlers = {"export": _export}
