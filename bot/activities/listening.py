"""Working out what typed text is: a command, an answer, a button's label, or talk."""

import re
from difflib import get_close_matches

from bot.activities import answering, menu, wishes
from bot.activities.turn import Turn, label_key
from bot.chat.commands import COMMANDS, command
from bot.chat.events import MAX_TEXT
from bot.chat.messages import BUTTON_ID, Action, Role
from bot.chat.text import clip
from bot.course.model import Format
from bot.grading.remarks import Remark, plain_words, remark

_COMMAND = re.compile(r"(/?)([^\W\d]\w*)[.!]?(?:\s+(.*))?", re.DOTALL)
_GO_ON = {"ok", "okay", "next", "go", "go on", "continue", "yes", "got it", "start", "ready"}


async def listen(turn: Turn, awaited: Action | None) -> Action | None:
    """Deal with typed text, or return the action that it stands for."""
    text = turn.event.text.strip()
    if len(turn.event.text) > MAX_TEXT:
        turn.tell(
            f"That's more than I can read at once. Please keep it to {MAX_TEXT:,} characters."
        )
        return None
    if text.startswith("/"):
        return _command(text) or _unknown_command(turn, text)
    asked = turn.state.question(turn.state.focus)
    unanswered = asked if asked and asked.stage == "answer" and not awaited else None
    # Any word could be the answer to a question in words, so there it is never a command.
    in_words = unanswered and unanswered.question.kind in (Format.TEXT, Format.FREE)
    if in_words and (hint := _label(turn, text)) and label_key(text) == "hint":
        return hint
    if unanswered and await answering.attempt(turn, unanswered, text):
        return None
    if action := _command(text) or _label(turn, text):
        return action
    if awaited and remark(text) is None:
        return awaited
    if wishes.take(turn, text):
        return None
    if asked:
        answering.nudge(turn, asked, text)
        return None
    return await _talk(turn, text)


def _command(text: str) -> Action | None:
    found = _COMMAND.fullmatch(text)
    if not found or not (known := COMMANDS.get(found[2].casefold())):
        return None
    # Without a slash, "forget it" and "stop that" are talk.
    if found[3] and not found[1] and not known.argument:
        return None
    return command(known.name, found[3] or "")


def _label(turn: Turn, text: str) -> Action | None:
    pressed = turn.state.offered.get(label_key(text)) if label_key(text) else None
    return Action("press", pressed) if pressed else None


def _unknown_command(turn: Turn, text: str) -> Action | None:
    name = text[1:].partition(" ")[0].casefold()
    close = get_close_matches(name[:30], COMMANDS, n=1)
    tip = f"Did you mean {turn.spell(close[0])}?" if close else f"{turn.spell('help')} lists them."
    turn.tell(f"I have no command called “{clip(name, 30)}”. {tip}")
    return None


async def _talk(turn: Turn, text: str) -> Action | None:
    onward = [
        pressed
        for pressed in turn.state.offered.values()
        if (parts := BUTTON_ID.fullmatch(pressed)) and parts["role"] == Role.CONTINUE
    ]
    reading = turn.state.lesson.reading if turn.state.lesson else None
    if onward and plain_words(text) in _GO_ON and (reading or not turn.learner.course):
        return command("learn") if reading and reading.show.rate else Action("press", onward[-1])
    said = remark(text)
    if said is Remark.GREETING or not turn.learner.course:
        await menu.greet(turn)
    elif said is Remark.PLEASANTRY:
        turn.tell("Any time. 🙂")
    else:
        text = "I didn't catch that." if said is Remark.EMPTY else "I can't chat freely here."
        turn.tell(f"{text} Here's what we can do.", *await menu.ways_on(turn))
    return None
