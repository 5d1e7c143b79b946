"""Reading what a quiz should be on, and how long it should be."""

import re

from bot.activities import choosing
from bot.activities.room.state import Terms
from bot.activities.room.turn import RoomTurn
from bot.chat.text import clip
from bot.reminders.unclear import UnclearError
from bot.store.library import Edition

MAX_LENGTH = 30
SECONDS = range(5, 24 * 3600 + 1)
_UNIT = "s|secs?|seconds?|m|mins?|minutes?|h|hours?"
_TIME = re.compile(rf"\b(?:(?:time[=: ]+)?(\d{{1,6}}) ?({_UNIT})|time[=: ]+(\d{{1,6}}))\b")
_LENGTH = re.compile(r"(?<!\S)(?:length[=: ]+)?(\d{1,6})(?: ?(?:q|questions?))?(?![^\s,])")
_FILLER = re.compile(r"^(?:(?:start|begin|new|now|me|us|on|about)(?: |$))+|,? ?\b(?:each|please)$")


async def read_terms(turn: RoomTurn, text: str) -> tuple[Terms, Edition]:
    """Read a course or topic, a length and a time, in any order and all optional."""
    shelf, words, seconds, length = await turn.shelf(), text.casefold(), None, Terms.length
    if found := _TIME.search(words):
        seconds = int(found[1] or found[3]) * {"s": 1, "m": 60, "h": 3600}[(found[2] or "s")[0]]
        words = words.replace(found[0], " ", 1)
        if seconds not in SECONDS:
            raise UnclearError("A question can stay open from 5 seconds to 24 hours.")
    # The number in "chapter 3" is part of a name.
    names = {name.casefold() for e in shelf.values() for name in (e.course.name, e.course.title)}
    if words.strip().replace(" ", "-") not in names and (counts := list(_LENGTH.finditer(words))):
        length, words = int(counts[-1][1]), words[: counts[-1].start()] + words[counts[-1].end() :]
        if not 1 <= length <= MAX_LENGTH:
            raise UnclearError(f"A quiz can have 1 to {MAX_LENGTH} questions.")
    words = re.sub(r"\b(topic|course)[=:]", " ", words).strip(" ,")
    if words.replace(" ", "-") not in names:
        words = _FILLER.sub("", " ".join(words.split()))
    edition, concept = await named_course(turn, words)
    return Terms(edition.id, concept.id if concept else None, length, seconds), edition


async def named_course(turn: RoomTurn, words: str) -> choosing.Choice:
    """Find a course of this channel's. With no name it is the last one, or the asker's own."""
    shelf = await turn.shelf()
    likely = (turn.room.course, turn.learner.course, *reversed(list(shelf)))
    latest = next((course for course in likely if course in shelf), None)
    if choice := choosing.meant(shelf.values(), words, latest):
        return choice
    raise UnclearError(
        f"This channel has no course or topic called “{clip(words, 60)}”. It has: "
        f"{', '.join(edition.course.name for edition in shelf.values())}. "
        f"To add one of your own, use {turn.spell('courses share NAME')} here."
    )
