"""Working out what typed text is: a command, an answer, a button's label, or talk."""

import re
from difflib import get_close_matches

from bot.activities import answering, materials, small_talk, wishes
from bot.activities.turn import Turn
from bot.chat.commands import COMMANDS, command
from bot.chat.messages import Role, StoredAction, has_role
from bot.chat.text import clip, label_key, plain_words
from bot.course.model import Format
from bot.grading.remarks import Remark, remark
from bot.learner.evidence import Confidence

_COMMAND = re.compile(r"(/?)([^\W\d]\w*)[.!]?(?:\s+(.*))?", re.DOTALL)
_SENTENCE = re.compile(r"(?i)(me|us|a|an|some|is|was|went)\b")
_GO_ON = {"next", "go", "go on", "continue", "carry on", "start", "ready"}
_AGREE = {"ok", "okay", "yes", "got it"}
_SKIP = {"skip", "pass"}


async def listen(turn: Turn, awaited: StoredAction | None) -> StoredAction | None:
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
    can_talk = remark(text) in (None, Remark.QUESTION, Remark.LOST) and not turn.state.exam
    goal_text = awaited and awaited.name in ("plan.new", "create") and " " in text
    if action := _label(turn, text) if goal_text else _command(text) or _label(turn, text):
        return action
    if awaited and _is_reply(awaited, text):
        turn.replying = True
        return awaited
    if wishes.take(turn, text):
        return None
    if meant := await _implied(turn, text):
        return meant
    if can_talk and await turn.model.is_open():
        turn.changes.then = StoredAction("talk")
    else:
        await small_talk.reply(turn)
    return None


def _is_reply(awaited: StoredAction, text: str) -> bool:
    """Tell a reply from a remark. A new card may well be a question, and a date "no idea"."""
    said, activity = remark(text), awaited.name.partition(".")[0]
    taken = {Remark.QUESTION: ("cards", "create", "plan"), Remark.DONT_KNOW: ("plan",)}
    return said is None or activity in taken.get(said, ())


def _command(text: str) -> StoredAction | None:
    found = _COMMAND.fullmatch(text)
    if not found or not (known := COMMANDS.get(found[2].casefold())):
        return None
    # Without a slash, "forget it" and "quiz me on variance" are talk.
    if found[3] and not found[1] and (not known.argument or _SENTENCE.match(found[3])):
        return None
    return command(known.name, found[3] or "")


def _label(turn: Turn, text: str) -> StoredAction | None:
    # The last button to say "Continue" may be long past, so that word is read for its sense.
    key = label_key(text)
    pressed = turn.state.offered.get(key) if key not in ("", "continue") else None
    return StoredAction("press", pressed) if pressed else None


async def _implied(turn: Turn, text: str) -> StoredAction | None:
    """Take "idk", "ok" and the like as a button, where that is plainly what is meant."""
    doubt, words = _doubt(text), plain_words(text)
    if asked := turn.state.question(turn.state.focus):
        rating = asked.stage == "confidence"
        return _label(turn, doubt.label) if rating and doubt is not None else None
    if (current := turn.state.lesson) and (reading := current.reading):
        edition = await turn.store.library.edition(current.course, current.edition)
        # Halfway through an example, what they don't know is the next step.
        stuck = remark(text) is Remark.DONT_KNOW and materials.has_more_steps(edition, reading)
        if stuck or words in _GO_ON | _AGREE | _SKIP:
            return materials.onward(edition, reading).action
        return None if doubt is None else materials.rating(reading, doubt)
    onward = [each for each in turn.state.offered.values() if has_role(each, Role.CONTINUE)]
    if words in _GO_ON or (words in _AGREE and not turn.learner.course):
        return StoredAction("press", onward[-1]) if onward else None
    return None


def _doubt(text: str) -> Confidence | None:
    words = plain_words(text)
    if remark(text) not in (Remark.DONT_KNOW, Remark.LOST) or _SKIP & set(words.split()):
        return None
    return Confidence.SHAKY if "sure" in words else Confidence.NO_IDEA


def _unknown_command(turn: Turn, text: str) -> StoredAction | None:
    name = text[1:].partition(" ")[0].casefold()
    close = get_close_matches(name[:30], COMMANDS, n=1)
    tip = f"Did you mean {turn.spell(close[0])}?" if close else f"{turn.spell('help')} lists them."
    turn.tell(f"I have no command called “{clip(name, 30)}”. {tip}")
    return None
