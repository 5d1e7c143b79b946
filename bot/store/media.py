"""The bytes of pictures and documents, kept apart from the messages and courses that show them."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.messages import File, Message
from bot.store.database import Database
from bot.store.schema import media

_PICTURES = {b"\x89PN": ".png", b"\xff\xd8\xff": ".jpg", b"GIF": ".gif", b"RIF": ".webp"}


async def keep(connection: AsyncConnection, owner: str, contents: Mapping[str, bytes]) -> None:
    """Store bytes by their keys."""
    if rows := [{"key": key, "owner": owner, "content": of} for key, of in contents.items()]:
        await connection.execute(insert(media).on_conflict_do_nothing(), rows)


def suffix_of(picture: bytes) -> str:
    return _PICTURES.get(picture[:3], "")


def contents_of(message: Message) -> dict[str, bytes]:
    return {file.key: file.content for file in files_of(message) if file.content}


def emptied(message: Message) -> Message:
    """Return a message as it is stored."""
    return _with_contents(message, {file.key: b"" for file in files_of(message)})


async def filled(database: Database, message: Message) -> Message:
    """Return a message as it is sent, leaving out any file that has since been erased."""
    if not (keys := [file.key for file in files_of(message)]):
        return message
    found = await database.rows(select(media.c.key, media.c.content).where(media.c.key.in_(keys)))
    return _with_contents(message, {row.key: row.content for row in found})


def files_of(message: Message) -> list[File]:
    return [file for block in message.blocks for file in block.files]


def _with_contents(message: Message, contents: Mapping[str, bytes]) -> Message:
    def refilled(files: tuple[File, ...]) -> tuple[File, ...]:
        return tuple(_filled(f, contents[f.key]) for f in files if f.key in contents)

    if not files_of(message):
        return message
    return replace(
        message, blocks=tuple(replace(b, files=refilled(b.files)) for b in message.blocks)
    )


def _filled(file: File, content: bytes) -> File:
    """Put a file's bytes back. A course's picture has only a key, so gets its type here."""
    suffix = "" if "." in file.name else suffix_of(content)
    return replace(file, name=file.name + suffix, content=content)
