"""The bytes of pictures and documents, stored separately from messages and courses."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.messages import File, Message
from bot.store.database import Database
from bot.store.schema import media

_SUFFIXES = {b"\x89PN": ".png", b"\xff\xd8\xff": ".jpg", b"GIF": ".gif", b"RIF": ".webp"}


async def save(connection: AsyncConnection, owner: str, contents: Mapping[str, bytes]) -> None:
    """Store bytes by their keys."""
    if rows := [{"key": key, "owner": owner, "content": of} for key, of in contents.items()]:
        await connection.execute(insert(media).on_conflict_do_nothing(), rows)


def suffix_of(picture: bytes) -> str:
    return _SUFFIXES.get(picture[:3], "")


def contents_of(message: Message) -> dict[str, bytes]:
    return {file.key: file.content for file in files_of(message) if file.content}


def without_contents(message: Message) -> Message:
    """Return a message without its files' bytes, for storing."""
    return _with_contents(message, {file.key: b"" for file in files_of(message)})


async def load_contents(database: Database, message: Message) -> Message:
    """Return a message with its files' bytes, for sending. Erased files are left out."""
    if not (keys := [file.key for file in files_of(message)]):
        return message
    found = await database.rows(select(media.c.key, media.c.content).where(media.c.key.in_(keys)))
    return _with_contents(message, {row.key: row.content for row in found})


def files_of(message: Message) -> list[File]:
    return [file for block in message.blocks for file in block.files]


def _with_contents(message: Message, contents: Mapping[str, bytes]) -> Message:
    def with_contents(files: tuple[File, ...]) -> tuple[File, ...]:
        return tuple(_with_content(f, contents[f.key]) for f in files if f.key in contents)

    if not files_of(message):
        return message
    return replace(
        message, blocks=tuple(replace(b, files=with_contents(b.files)) for b in message.blocks)
    )


def _with_content(file: File, content: bytes) -> File:
    """Put a file's bytes back. A course's picture has no file extension, so add one."""
    suffix = "" if "." in file.name else suffix_of(content)
    return replace(file, name=file.name + suffix, content=content)
