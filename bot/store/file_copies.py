"""Copies of sent files in the data folder, for the terminal and the pipe, which need paths."""

import asyncio
import shutil
from pathlib import Path

from sqlalchemy import select

from bot.store.database import Database
from bot.store.schema import media

_FOLDER = "files"
_KEY_LENGTH = 16


def folder_for(key: str, data: Path) -> Path:
    return data / _FOLDER / key[:_KEY_LENGTH]


async def delete_orphans(database: Database, data: Path) -> None:
    """Delete the copies of files that are no longer in the database."""
    # Listed first, so that a file sent meanwhile is not mistaken for an orphan.
    pattern = f"{_FOLDER}/{'?' * _KEY_LENGTH}"
    if folders := await asyncio.to_thread(lambda: set(data.glob(pattern))):
        in_use = {folder_for(key, data) for (key,) in await database.rows(select(media.c.key))}
        for folder in folders - in_use:
            await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)
