"""The store's entry point: `open_store`, and the `Store` that it yields."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from bot.chat.events import Event
from bot.chat.messages import Message
from bot.config import Settings
from bot.store import file_copies, migrations, sqlite_file, steps
from bot.store.adapter_records import AdapterRecords
from bot.store.channels import Channels
from bot.store.class_results import ClassResults
from bot.store.classes import Classes
from bot.store.corrections import Corrections
from bot.store.course_drafts import CourseDrafts
from bot.store.database import Database, StoreError
from bot.store.erasure import Erasure
from bot.store.estimates import Estimates
from bot.store.exports import Exports
from bot.store.extraction_queue import ExtractionQueue
from bot.store.facts import Facts
from bot.store.fit_queue import FitQueue
from bot.store.grade_queue import GradeQueue
from bot.store.inbox import Inbox
from bot.store.library import Library
from bot.store.links import Links
from bot.store.outbox import Outbox
from bot.store.pruning import Pruning
from bot.store.queues import Queues
from bot.store.rate_limiter import SharedRateLimiter
from bot.store.records import Records
from bot.store.reminders import Reminders
from bot.store.resource_links import ResourceLinks
from bot.store.rewinding import Rewinding
from bot.store.search_index import SearchIndex
from bot.store.sqlite import FILE, Sqlite
from bot.store.transcripts import Transcripts
from bot.store.usage import Usage
from bot.store.vectors import Vectors
from bot.store.web_tokens import WebTokens


class Store:
    """One attribute for each group of tables. A turn writes only through `commit`."""

    def __init__(self, database: Database, folder: Path) -> None:
        self.database, self._folder = database, folder
        self.inbox = Inbox(database)
        self.outbox = Outbox(database)
        self.queues = Queues(database)
        self.pruning = Pruning(database)
        self.erasure = Erasure(database)
        self.rewinding = Rewinding(database)
        self.records = Records(database)
        self.estimates = Estimates(database)
        self.fit_queue = FitQueue(database)
        self.reminders = Reminders(database)
        self.rate_limiter = SharedRateLimiter(database)
        self.facts = Facts(database)
        self.exports = Exports(database)
        self.vectors = Vectors(database)
        self.channels = Channels(database)
        self.classes = Classes(database)
        self.class_results = ClassResults(database)
        self.course_drafts = CourseDrafts(database)
        self.corrections = Corrections(database)
        self.resource_links = ResourceLinks(database)
        self.grade_queue = GradeQueue(database)
        self.links = Links(database)
        self.adapter_records = AdapterRecords(database)
        self.extraction_queue = ExtractionQueue(database)
        self.web_tokens = WebTokens(database)
        self.transcripts = Transcripts(database)
        self.usage = Usage(database)
        self.library = Library(database)
        self.search_index = SearchIndex(database)

    async def commit(self, step: steps.Step) -> None:
        await self.database.run(partial(steps.write, step=step))
        if step.changes.erase:
            await self.purge_deleted_data()

    async def fail_event(self, event: Event, apology: Sequence[Message]) -> None:
        async with self.database.transaction() as connection:
            await connection.run_sync(steps.fail_event, event, apology)

    async def erase(self, learner: str) -> None:
        """Erase a learner without sending them a message."""
        async with self.database.transaction() as connection:
            await connection.run_sync(steps.erase, learner)
        await self.purge_deleted_data()

    async def purge_deleted_data(self) -> None:
        """Remove what has been deleted from the data folder and the database's files."""
        await file_copies.delete_orphans(self.database, self._folder)
        await self.database.scrub()


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[Store]:
    """Open the store, creating or migrating it as needed. Only one worker migrates at a time."""
    database = _database(settings)
    try:
        async with database.transaction(exclusive=True) as connection:
            await connection.run_sync(migrations.upgrade)
        yield Store(database, settings.data_dir)
    finally:
        await database.close()


def _database(settings: Settings) -> Database:
    folder = settings.data_dir
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise StoreError(f"the data folder {folder} cannot be made: {error.strerror}") from None
    if not settings.database_url:
        sqlite_file.prepare(folder / FILE)
        return Sqlite(folder / FILE)
    from bot.store.postgres import Postgres  # Slow to import, and most never need it.

    return Postgres(settings.database_url.get_secret_value())
