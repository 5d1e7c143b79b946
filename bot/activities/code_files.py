"""An attached file as the answer to a question that asks for code."""

import re
from pathlib import PurePath

from bot.activities import answering
from bot.activities.state import OpenQuestion
from bot.activities.turn import Turn
from bot.chat.text import clip
from bot.course.model import Format
from bot.store.inbox import key_of

_KINDS = {".py": Format.PYTHON, ".sql": Format.SQL}
_NAMES = {Format.PYTHON: "Python", Format.SQL: "SQL"}
# Discord turns a long paste into message.txt, and decks are text files too.
_PLAINLY_CODE = {
    Format.PYTHON: re.compile(rb"^(def|class) \w+.*:\s*$", re.MULTILINE),
    Format.SQL: re.compile(rb"\A\W*(--.*\s+)*(sql\s+)?(select|with)[ \r\n][\s\S]*\sfrom\s", re.I),
}
_GARBLED = re.compile("[\0\ufffd].", re.DOTALL)
_LOOKED_AT = 100_000


async def take(turn: Turn) -> bool:
    """Deal with the event's file if it is code, and tell whether it was."""
    name, suffix = clip(turn.event.file or "", 60), PurePath(turn.event.file or "").suffix.lower()
    kind = _KINDS.get(suffix)
    asked = _waiting(turn, kind)
    if not kind and not (asked and suffix in (".txt", "")):
        return False
    content = (await turn.store.inbox.upload(key_of(turn.event)) or b"")[:_LOOKED_AT]
    if not kind and not (asked and _PLAINLY_CODE[asked.question.kind].search(content[:2000])):
        return False
    turn.changes.spent_upload = key_of(turn.event)
    if not asked:
        turn.tell(
            f"“{name}” looks like {_NAMES[_KINDS[suffix]]}, but no open question asks for it."
        )
    elif turn.event.file_fault:
        turn.tell(f"I couldn't open “{name}”: {turn.event.file_fault}.")
    elif _GARBLED.search(text := content.decode("utf-8-sig", errors="replace")):
        turn.tell(f"“{name}” isn't UTF-8 text. Save it as that, or paste the code here.")
    elif not await answering.attempt(turn, asked, text):
        turn.tell(f"I found no {_NAMES[asked.question.kind]} in “{name}”, so it hasn't counted.")
    return True


def _waiting(turn: Turn, kind: Format | None) -> OpenQuestion | None:
    """Return the question shown last among those that such a file could answer."""
    fitting = [
        asked
        for asked in turn.state.questions
        if asked.stage == "answer" and asked.question.kind in ([kind] if kind else _NAMES)
    ]
    # An answer is given in private, whatever is posted in a channel.
    return None if turn.audience else max(fitting, key=lambda asked: asked.shown_at, default=None)
