"""A channel's leaderboard."""

from datetime import datetime, time, timedelta

from bot.activities.room.ending import MEDALS
from bot.activities.room.turn import RoomHandlers, RoomTurn
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import plain_words

PLACES = 10


async def _leaderboard(turn: RoomTurn, action: StoredAction) -> None:
    wish = plain_words(action.value)
    if wish in ("off", "hide", "leave", "out", "opt out", "optout"):
        turn.update_member(hidden=True)
        back = Button("Put me back", Role.MENU, StoredAction("leaderboard", value="on"))
        turn.whisper(
            "You're off this channel's boards and podiums. Your answers still count.", back
        )
        return
    if wish in ("on", "show", "join", "in", "opt in", "optin"):
        turn.update_member(hidden=False)
        turn.whisper("You're on this channel's boards and podiums.")
        return
    monday = turn.today - timedelta(days=turn.today.weekday())
    spans = {"This week": datetime.combine(monday, time(), turn.clock), "All time": None}
    boards = {}
    for heading, since in spans.items():
        leaders = await turn.store.rooms.board(turn.id, since, PLACES)
        marks = [*MEDALS, *(f"{place}." for place in range(4, PLACES + 1))]
        lines = [f"{mark} {name} · {n}" for mark, (name, n) in zip(marks, leaders, strict=False)]
        boards[heading] = "\n".join(lines) or "No points yet."
    if boards["This week"] == boards["All time"]:
        boards = {"This week · All time": boards["All time"]}
    block = Block(
        Kind.NOTICE,
        "\n\n".join(f"{heading}\n{board}" for heading, board in boards.items()),
        title="🏆 Leaderboard",
        why="A point for each right answer, unless you've had that question in the last 30 days.",
        buttons=(Button("Leave me off", Role.MENU, StoredAction("leaderboard", value="off")),),
    )
    # Many people press the button under one podium, and one copy in the channel is enough.
    (turn.whisper if turn.event.press else turn.post)(block)


ACTIONS: RoomHandlers = {"leaderboard": _leaderboard}
