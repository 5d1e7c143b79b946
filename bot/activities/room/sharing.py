"""A member's own course, given to the channel."""

from bot.activities.own.finding import leading
from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.activities.turn import StaleError
from bot.chat.events import Signal
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import counted


async def _share(turn: RoomTurn, action: StoredAction) -> None:
    mine = (await turn.store.library.owned(turn.learner.id)).values()
    if (edition := leading(mine, action.value)[0]) is None:
        names = ", ".join(each.course.title for each in mine)
        raise StaleError(
            f"Name one of your own courses: {names}." if mine else "Send me a file in a DM first."
        )
    if edition.id in await turn.shelf():
        raise StaleError("This channel already has that course.")
    turn.changes.courses.shared[edition.id] = turn.id
    course = edition.course
    size = counted(len(course.items), "card" if course.deck else "question")
    text = f"{size}, now shared here. Play it with `{turn.spell('quiz')} {course.name}`"
    study = Button("Study it in my DM", Role.CONFIRM, StoredAction("share.study", edition.id))
    turn.post(Block(Kind.NOTICE, text, title=f"📚 {course.title}", buttons=(study,)))


async def _unshare(turn: RoomTurn, action: StoredAction) -> None:
    library = turn.store.library
    edition = leading((await turn.shelf()).values(), action.value)[0]
    if edition is None or turn.id not in await library.shared_with(edition.id):
        raise StaleError("No course of that name has been shared here.")
    if edition.id not in await library.owned(turn.learner.id):
        turn.require_manager("remove someone else's course")
    turn.changes.courses.unshared[edition.id] = turn.id
    turn.announce(f"{edition.course.title} has been taken out of this channel.")


async def _study(turn: RoomTurn, action: StoredAction) -> None:
    if action.ref not in await turn.shelf():
        raise StaleError("That course has been taken back.")
    turn.signal(turn.event.origin, Signal.INVITED, action.ref)
    turn.whisper("See you in our DM.")


ACTIONS: RoomHandlers = {"share": _share, "unshare": _unshare, "share.study": _study}
