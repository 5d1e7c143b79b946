"""Files that were sent to the terminal or the pipe, which get them as paths in the data folder."""

import asyncio
import shutil
from pathlib import Path

from sqlalchemy import select

from bot.store.database import Database
from bot.store.schema import media

_FOLDER = "files"
_KEY_LENGTH = 16


def place_for(key: str, data: Path) -> Path:
    return data / _FOLDER / key[:_KEY_LENGTH]


async def drop_erased(database: Database, data: Path) -> None:
    """Delete the copies of whatever the database has stopped holding, such as an export."""
    # Listed first, so that a file which is sent meanwhile is never taken for an erased one.
    if places := await asyncio.to_thread(lambda: set(data.glob(f"{_FOLDER}/{'?' * _KEY_LENGTH}"))):
        held = {place_for(key, data) for (key,) in await database.rows(select(media.c.key))}
        for place in places - held:
            await asyncio.to_thread(shutil.rmtree, place, ignore_errors=True)
