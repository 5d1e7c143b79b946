"""Erasing a learner at their own request."""

from bot.activities.turn import Handlers, StaleError, Turn, new_id
from bot.chat.messages import Button, Role, StoredAction
from bot.chat.text import paragraphs


async def _ask(turn: Turn, _: StoredAction) -> None:
    turn.state.erasure = request = new_id()
    library = turn.store.library
    private, shared = list[str](), list[str]()
    for edition in (await library.owned(turn.learner.id)).values():
        (shared if await library.shared_with(edition.id) else private).append(edition.course.title)
    parts = (
        "This erases your answers, progress, memories and reminders, and can't be undone.",
        f"Your private courses go too, with their pictures: {', '.join(private)}." * bool(private),
        f"What you shared passes to its group: {', '.join(shared)}." * bool(shared),
    )
    turn.tell(
        paragraphs(*parts),
        Button("Erase everything", Role.CONFIRM, StoredAction("forget.confirm", request)),
        Button("Keep it", Role.CANCEL, StoredAction("forget.cancel", request)),
    )


async def _confirm(turn: Turn, action: StoredAction) -> None:
    _take_request(turn, action)
    turn.changes.erase = True
    turn.tell("Done. I hold nothing about you now. Say hi if you ever want a fresh start.")


async def _cancel(turn: Turn, action: StoredAction) -> None:
    _take_request(turn, action)
    turn.redraw()
    turn.tell("Nothing was erased.")


def _take_request(turn: Turn, action: StoredAction) -> None:
    if turn.state.erasure != action.ref:
        raise StaleError("That request has lapsed, and nothing was erased.")
    turn.state.erasure = None


ACTIONS: Handlers = {"forget": _ask, "forget.confirm": _confirm, "forget.cancel": _cancel}
