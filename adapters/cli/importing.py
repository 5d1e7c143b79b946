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
from bot.activities.library.notes_screens import not_written, took, will_take
from bot.activities.library.screens import import_totals, left_out, stated_guess
from bot.authoring.importers import limits
from bot.authoring.importers.deck import (
    AmbiguousError,
    Deck,
    UnreadableError,
    deck_to_json,
)
from bot.authoring.importers.reading import read
from bot.config import Settings, SetupError
from bot.services import corrections, importing
from bot.services.unit_of_work import UnitOfWork, open_session

_IF_NOTES = "If the file holds notes, drop it into a chat, which offers to take it as notes."


async def import_file(settings: Settings, arguments: Namespace) -> None:
    """Make a file a learner's private course, or with `--dry-run` only say what it holds."""
    file: Path = arguments.file
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            deck, stored = await asyncio.to_thread(_read, file, arguments.columns, bar), None
            if not arguments.dry_run:
                stored = await _store(settings, arguments.user, deck, bar)
                deck = stored.deck
    except AmbiguousError as unclear:
        ways = " or ".join(f"--columns {columns}" for _, columns in unclear.choices)
        raise SetupError(f"{file}: {unclear} Use {ways}") from None
    except UnreadableError as refusal:
        raise SetupError(f"{file}: {refusal}") from None
    guess = [f"{stated_guess(deck)} {_IF_NOTES}"] if deck.guess else []
    if arguments.json:
        for line in guess:
            print(line, file=sys.stderr)
        json.dump(deck_to_json(deck), sys.stdout)
        print()
    else:
        after = f"Study it with: /learn {deck.course.name}" if stored else "Nothing was stored."
        totals = import_totals(deck, stored)
        print("\n\n".join([totals, *guess, *left_out(deck), after]))


def _read(file: Path, columns: str | None, bar: Progress) -> Deck:
    if not file.is_file():
        raise UnreadableError("There is no such file.")
    limits.check_size(file.stat().st_size, limits.FILE_BYTES, "for a file")
    task = bar.add_task("Reading", total=None)
    return read(
        file.name, file.read_bytes(), columns, lambda n, of: bar.update(task, completed=n, total=of)
    )


async def _store(settings: Settings, user: str, deck: Deck, bar: Progress) -> importing.DeckImport:
    async with open_tutor(settings) as tutor:
        async with open_session(tutor.deps, parse_user(user), wall_clock()) as session:
            if deck.is_notes and settings.llm.model:
                bar.add_task("Writing", total=None)
                deck = await _write_lessons(session.work, deck)
            bar.add_task("Storing", total=None)
            stored = await importing.import_deck(session, deck)
        await corrections.catch_up(tutor.deps)
        return stored


async def _write_lessons(work: UnitOfWork, notes: Deck) -> Deck:
    """Have the model write a course from notes. If it fails, say so and return the notes."""
    estimate = await importing.estimate_writing(work, notes.course.passages)
    print(will_take(estimate), file=sys.stderr)
    try:
        writing = await importing.start_writing(work, notes.course.title, notes.course.passages)
        [written] = [update async for update in writing if isinstance(update, Deck)]
    except UnreadableError as failure:
        print(not_written(str(failure)), file=sys.stderr)
        written = notes
    print(took(await importing.spent_since(work, estimate)), file=sys.stderr)
    return written
