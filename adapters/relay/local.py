"""What the terminal and the pipe share: the same people, and pictures as files."""

import asyncio
from hashlib import sha256
from pathlib import Path

from bot.chat.events import Address
from bot.course.figure import Figure
from bot.reports.drawing import draw

PLATFORM = "local"


def local_address(user: str, channel: str | None = None) -> Address:
    return Address(PLATFORM, "", user, channel)


async def picture_file(figure: Figure, data: Path) -> Path:
    """Draw a figure into the data folder, unless it is there already, and return its path."""
    return await asyncio.to_thread(_save, figure, data / "pictures")


def _save(figure: Figure, folder: Path) -> Path:
    file = folder.resolve() / f"{sha256(repr(figure).encode()).hexdigest()[:16]}.png"
    if not file.exists():
        folder.mkdir(exist_ok=True)
        unfinished = file.with_suffix(".part")
        unfinished.write_bytes(draw(figure))
        unfinished.replace(file)
    return file
