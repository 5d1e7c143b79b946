"""How it is going: one picture, a few lines, and buttons to what lies behind them."""

import asyncio
import re

from bot.activities import menu
from bot.activities.record import changes, digest, proof
from bot.activities.turn import Handlers, Turn
from bot.chat.messages import Block, Button, File, Kind, Role, StoredAction
from bot.chat.text import plain_words
from bot.reports.calibration import rated
from bot.reports.dashboard import draw_progress
from bot.reports.studies import Studies, studies_of
from bot.reports.telling import standing

_DIGEST = re.compile(r"(?:weekly )?digest ?(on|off|)")
_PICTURE = "Charts of mastery by topic, mastery over time, and the reviews due in two weeks"


async def _progress(turn: Turn, action: StoredAction) -> None:
    words = plain_words(action.value)
    if asked := _DIGEST.fullmatch(words):
        await digest.choose(turn, StoredAction("progress.digest", value=asked[1]))
        return
    studies = await studies_of(turn.store, turn.learner, turn.now)
    named = [
        key
        for key in studies.mastery
        if words and f" {words} " in f" {plain_words(studies.titles.concept(key))} "
    ]
    if not studies.answers and not studies.due:
        turn.tell("Nothing to show yet. One lesson will change that.", menu.START_A_LESSON)
    elif named:
        await proof.show_topic(turn, studies, named[0])
    elif words:
        await changes.compare(turn, studies, action.value)
    else:
        picture = File.of("progress.png", await asyncio.to_thread(draw_progress, studies), _PICTURE)
        text, buttons = await asyncio.to_thread(standing, studies), _buttons(turn, studies)
        turn.say(Block(Kind.NOTICE, text, "📈 Your progress", buttons=buttons, files=(picture,)))


def _buttons(turn: Turn, studies: Studies) -> tuple[Button, ...]:
    behind = (
        ("Topics", "progress.topics", studies.mastery),
        ("Traps", "progress.traps", studies.ledger),
        ("Confidence", "progress.confidence", rated(studies.answers)),
        ("What's due", "progress.due", studies.due),
        ("What changed", "progress.changes", studies.answers),
        ("Weekly digest", "progress.digest", studies.answers),
    )
    return (
        changes.way_on(turn, studies),
        *(Button(label, Role.MENU, StoredAction(name)) for label, name, any_ in behind if any_),
    )


ACTIONS: Handlers = {"progress": _progress}
