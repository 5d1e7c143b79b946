"""An attached file as the answer to a question that asks for code."""

import re
from pathlib import PurePath

from bot.actions.library import ReceiveFile
from bot.actions.questions import AnswerWithFile
from bot.activities.questions import screens
from bot.activities.questions.answers import as_answer
from bot.conversation.router import Outcome, Router
from bot.conversation.state import OpenQuestion, State
from bot.conversation.turn import Turn
from bot.course.model import Format
from bot.services import importing
from bot.store.inbox import event_key

MAX_BYTES = 100_000
_KINDS = {".py": Format.PYTHON, ".sql": Format.SQL}
# Discord turns a long paste into message.txt, and decks are text files too.
_PLAINLY_CODE = {
    Format.PYTHON: re.compile(rb"^(def|class) \w+.*:\s*$", re.MULTILINE),
    Format.SQL: re.compile(rb"\A\W*(--.*\s+)*(sql\s+)?(select|with)[ \r\n][\s\S]*\sfrom\s", re.I),
}
_GARBLED = re.compile("[\0\ufffd].", re.DOTALL)

router = Router()


@router.on(AnswerWithFile)
async def answer_with_file(_: AnswerWithFile, turn: Turn) -> Outcome:
    name, upload = turn.event.file or "", event_key(turn.event)
    kind = _KINDS.get(suffix := PurePath(name).suffix.lower())
    # An answer is given in private, whatever is posted in a channel.
    asked = None if turn.in_channel else _waiting_for_code(turn.state, kind)
    if not kind and not (asked and suffix in (".txt", "")):
        return ReceiveFile()
    content = (await importing.uploaded(turn.work, upload) or b"")[:MAX_BYTES]
    if not kind and not (asked and _PLAINLY_CODE[asked.question.kind].search(content[:2000])):
        return ReceiveFile()
    turn.work.changes.upload_to_delete = upload
    if not asked:
        turn.reply(screens.unasked_code(name, _KINDS[suffix]))
    elif turn.event.file_fault:
        turn.reply(screens.unopened_file(name, turn.event.file_fault))
    elif _GARBLED.search(text := content.decode("utf-8-sig", errors="replace")):
        turn.reply(screens.not_utf8(name))
    elif answer := await as_answer(turn.work.deps.sandbox, asked, text):
        return answer
    else:
        turn.reply(screens.no_code(name, asked.question.kind))
    return None


def _waiting_for_code(state: State, kind: Format | None) -> OpenQuestion | None:
    """Return the question shown last among those that such a file could answer."""
    kinds = [kind] if kind else _KINDS.values()
    fitting = [q for q in state.questions if q.stage == "answer" and q.question.kind in kinds]
    return max(fitting, key=lambda asked: asked.shown_at, default=None)
