"""Working out what typed text is: a command, an answer, a button's label, or talk."""

import re
from difflib import get_close_matches

from bot.activities import answering, menu, talk, wishes
from bot.activities.turn import Turn
from bot.chat.commands import COMMANDS, command
from bot.chat.messages import Action, Role, has_role
from bot.chat.text import clip, label_key, plain_words
from bot.course.model import Format
from bot.grading.remarks import Remark, remark
from bot.learner.evidence import Confidence

_COMMAND = re.compile(r"(/?)([^\W\d]\w*)[.!]?(?:\s+(.*))?", re.DOTALL)
_SENTENCE = re.compile(r"(?i)(me|us|a|an|some|is|was|went)\b")
_GO_ON = {"ok", "okay", "next", "go", "go on", "continue", "yes", "got it", "start", "ready"}


async def listen(turn: Turn, awaited: Action | None) -> Action | None:
    """Deal with typed text, or return the action that it stands for."""
    text = turn.event.text.strip()
    if len(turn.event.text) > (most := turn.parts.settings.limits.message_characters):
        turn.tell(f"That's more than I can read at once. Please keep it to {most:,} characters.")
        return None
    if text.startswith("/"):
        return _command(text) or _unknown_command(turn, text)
    asked = turn.state.question(turn.state.focus)
    unanswered = asked if asked and asked.stage == "answer" and not awaited else None
    # Any word could be the answer to a question in words, so there it is never a command.
    in_words = unanswered and unanswered.question.kind in (Format.TEXT, Format.FREE, Format.RECALL)
    if in_words and (hint := _label(turn, text)) and label_key(text) in ("hint", "showanswer"):
        return hint
    if unanswered and await answering.attempt(turn, unanswered, text):
        return None
    can_talk = remark(text) in (None, Remark.QUESTION) and not turn.state.exam
    goal_text = awaited and awaited.name in ("plan.new", "create") and " " in text
    if action := _label(turn, text) if goal_text else _command(text) or _label(turn, text):
        return action
    if awaited and _is_reply(awaited, text):
        turn.replying = True
        return awaited
    if wishes.take(turn, text):
        return None
    if meant := _doubt(turn, text) or (None if asked else _onward(turn, text)):
        return meant
    if can_talk and await turn.model.is_open():
        turn.changes.then = Action("talk")
    else:
        _small_talk(turn, text)
    return None


def _is_reply(awaited: Action, text: str) -> bool:
    """Tell a reply from a remark. A new card may well be a question, and a date "no idea"."""
    said, activity = remark(text), awaited.name.partition(".")[0]
    taken = {Remark.QUESTION: ("cards", "create", "plan"), Remark.DONT_KNOW: ("plan",)}
    return said is None or activity in taken.get(said, ())


def _command(text: str) -> Action | None:
    found = _COMMAND.fullmatch(text)
    if not found or not (known := COMMANDS.get(found[2].casefold())):
        return None
    # Without a slash, "forget it" and "quiz me on variance" are talk.
    if found[3] and not found[1] and (not known.argument or _SENTENCE.match(found[3])):
        return None
    return command(known.name, found[3] or "")


def _label(turn: Turn, text: str) -> Action | None:
    pressed = turn.state.offered.get(label_key(text)) if label_key(text) else None
    return Action("press", pressed) if pressed else None


def _doubt(turn: Turn, text: str) -> Action | None:
    """Take "idk" and the like as a confidence button, when the learner was asked how sure."""
    asked, lesson = turn.state.question(turn.state.focus), turn.state.lesson
    reading = lesson.reading if lesson else None
    rating = asked.stage == "confidence" if asked else reading and reading.show.rate
    words = set(plain_words(text).split())
    if not rating or remark(text) is not Remark.DONT_KNOW or words & {"skip", "pass"}:
        return None
    return _label(turn, (Confidence.SHAKY if "sure" in words else Confidence.NO_IDEA).label)


def _unknown_command(turn: Turn, text: str) -> Action | None:
    name = text[1:].partition(" ")[0].casefold()
    close = get_close_matches(name[:30], COMMANDS, n=1)
    tip = f"Did you mean {turn.spell(close[0])}?" if close else f"{turn.spell('help')} lists them."
    turn.tell(f"I have no command called “{clip(name, 30)}”. {tip}")
    return None


def _onward(turn: Turn, text: str) -> Action | None:
    """Take "ok" and the like as the continue button, where that is plainly what is meant."""
    buttons = [
        pressed for pressed in turn.state.offered.values() if has_role(pressed, Role.CONTINUE)
    ]
    reading = turn.state.lesson.reading if turn.state.lesson else None
    if buttons and plain_words(text) in _GO_ON and (reading or not turn.learner.course):
        return command("learn") if reading and reading.show.rate else Action("press", buttons[-1])
    return None


def _small_talk(turn: Turn, text: str) -> None:
    said = remark(text)
    if turn.state.focus:
        talk.without_a_model(turn)
    elif said is Remark.GREETING or not turn.learner.course:
        menu.greet(turn)
    elif said is Remark.PLEASANTRY:
        turn.tell("Any time. 🙂")
    elif said is Remark.EMPTY:
        turn.tell("I didn't catch that. Here's what we can do.", *menu.ways_on(turn))
    else:
        talk.without_a_model(turn)
