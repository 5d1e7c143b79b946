"""Handing over a file of any size."""

from bot.activities.turn import Turn
from bot.chat.messages import Block, File, Kind
from bot.chat.text import counted

PART_BYTES = 9_500_000
"""Under Discord's limit, which is the lowest."""
MAX_PARTS = 20
UNLIMITED = "local"
"""The platform whose files are written to disk, so need no cutting up."""


def send_file(turn: Turn, title: str, text: str, name: str, content: bytes) -> None:
    """Send a file whole, or in parts, or else say that it is too large."""
    starts = range(0, len(content), PART_BYTES)
    if len(starts) == 1 or turn.where.platform == UNLIMITED:
        turn.say(Block(Kind.NOTICE, text, title, files=(File.of(name, content),)))
    elif len(starts) > MAX_PARTS:
        turn.tell(
            f"That's {len(content) // 10**6} MB, which is too much to send in a chat. "
            "Whoever runs this tutor can give it to you with `tutorbot export`."
        )
    else:
        text += (
            f"\n\nIt comes in {counted(len(starts), 'part')}. Save them together and join them "
            f"with 7-Zip, or with `cat {name}.0* > {name}`."
        )
        for number, start in enumerate(starts, 1):
            part = File.of(f"{name}.{number:03}", content[start : start + PART_BYTES])
            first = text if number == 1 else ""
            turn.say(Block(Kind.NOTICE, first, f"{title}, part {number}", files=(part,)))
