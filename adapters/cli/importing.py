"""`tutorbot import`."""

import asyncio
import json
import sys
from argparse import Namespace
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from adapters.cli.user_option import parse_user
from adapters.cli.wiring import open_tutor
from adapters.relay.relay import wall_clock
from bot.activities.library.screens import import_totals, left_out
from bot.authoring.importers import limits
from bot.authoring.importers.deck import (
    AmbiguousError,
    Deck,
    NeedsModelError,
    UnreadableError,
    deck_to_json,
)
from bot.authoring.importers.reading import read
from bot.config import Settings, SetupError
from bot.services import importing
from bot.services.unit_of_work import open_session


async def import_file(settings: Settings, arguments: Namespace) -> None:
    """Make a file a learner's private course, or with `--dry-run` only say what it holds."""
    file: Path = arguments.file
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            found = await asyncio.to_thread(_read, file, arguments.columns, bar)
            if isinstance(found, Deck) and arguments.dry_run:
                deck, stored = found, None
            else:
                stored = await _store(settings, arguments, found, bar)
                deck = stored.deck
    except AmbiguousError as unclear:
        ways = " or ".join(f"--columns {columns}" for _, columns in unclear.choices)
        raise SetupError(f"{file}: {unclear} Use {ways}") from None
    except UnreadableError as refusal:
        raise SetupError(f"{file}: {refusal}") from None
    if arguments.json:
        json.dump(deck_to_json(deck), sys.stdout)
        print()
    else:
        after = f"Study it with: /learn {deck.course.name}" if stored else "Nothing was stored."
        totals = import_totals(deck, stored.difference if stored else None)
        print("\n\n".join([totals, *left_out(deck), after]))


def _read(file: Path, columns: str | None, bar: Progress) -> Deck | NeedsModelError:
    if not file.is_file():
        raise UnreadableError("There is no such file.")
    limits.check_size(file.stat().st_size, limits.FILE_BYTES, "for a file")
    task = bar.add_task("Reading", total=None)
    try:
        return read(
            file.name,
            file.read_bytes(),
            columns,
            lambda n, of: bar.update(task, completed=n, total=of),
        )
    except NeedsModelError as notes:
        return notes


async def _store(
    settings: Settings, arguments: Namespace, found: Deck | NeedsModelError, bar: Progress
) -> importing.DeckImport:
    if isinstance(found, NeedsModelError) and (arguments.dry_run or not settings.llm.model):
        remedy = "A dry run calls none." if settings.llm.model else "Set TUTORBOT_LLM__MODEL."
        raise UnreadableError(f"{found} {remedy}")

    address, filename = parse_user(arguments.user), arguments.file.name
    async with (
        open_tutor(settings) as tutor,
        open_session(tutor.deps, address, wall_clock()) as session,
    ):
        bar.add_task("Storing" if isinstance(found, Deck) else "Writing", total=None)
        if isinstance(found, NeedsModelError):
            name = importing.title_of_notes(filename)
            writing = await importing.start_writing(session.work, name, found.text)
            [found] = [update async for update in writing if isinstance(update, Deck)]
        return await importing.import_deck(session, found)
