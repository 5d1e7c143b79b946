"""From any file to a deck: which reader takes it."""

from collections.abc import Callable

from bot.authoring.importers import delimited, limits
from bot.authoring.importers.deck import Deck, UnreadableError, listing
from bot.authoring.importers.upload import Upload

__all__ = ["listing", "read"]


def read(
    name: str,
    content: bytes,
    columns: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Deck:
    """Read a file's cards, or raise `UnreadableError`. Slow: call it off the event loop.

    `columns` names a table's question and answer columns, and `progress` is told how many of how
    many rows or cards are done.
    """
    limits.check_size(len(content), limits.FILE_BYTES, "for a file")
    upload = Upload(name, content, columns, progress)
    if not upload.ends_in("csv", "tsv", "txt"):
        raise UnreadableError("The file is the wrong type.")
    return delimited.read(upload)
