"""`tutorbot export` and `tutorbot restore`."""

import asyncio
from argparse import Namespace

from adapters.cli.records import require_learner
from adapters.cli.user_option import parse_user
from adapters.cli.wiring import open_tutor
from adapters.relay.local import PLATFORM
from bot.chat.text import clip, counted
from bot.config import Settings, SetupError
from bot.reports.record.archive import open_record, require_empty, write_folder
from bot.reports.record.contents import Record
from bot.reports.record.manifest import RecordError
from bot.reports.record.pages import one_line
from bot.reports.record.writing import latest_timestamp
from bot.services import records, restoring
from bot.services.unit_of_work import UnitOfWork, open_session
from bot.tutor import Tutor


async def export(settings: Settings, arguments: Namespace) -> None:
    """Write a learner's record as a git repository."""
    try:
        require_empty(arguments.folder)
        async with open_tutor(settings) as tutor:
            learner = await require_learner(tutor.deps.store, arguments.user)
            work = UnitOfWork(tutor.deps, learner, learner.last_turn_at, PLATFORM)
            made = await records.export(work)
        await asyncio.to_thread(write_folder, made.files, arguments.folder)
    except RecordError as refusal:
        raise SetupError(str(refusal)) from None
    print(f"Wrote {counted(made.commits, 'commit')} to {arguments.folder}.")


async def restore(settings: Settings, arguments: Namespace) -> None:
    """Add an export to a learner's record, whole or not at all."""
    try:
        record = await asyncio.to_thread(open_record, arguments.folder)
        async with open_tutor(settings) as tutor:
            done = await merge_record(tutor, arguments.user, record)
    except RecordError as refusal:
        raise SetupError(str(refusal)) from None
    name = parse_user(arguments.user).user
    added = f"log entries: {done.entries:,}, memories: {done.memories:,}, courses: {done.courses}"
    news = done.entries or done.memories or done.courses
    print(f"Restored to {name} ({added})." if news else f"{name} already has all of that.")
    for title in done.kept:
        print(f"{name} has another version of {clip(one_line(title), 60)}, which was kept.")
    if done.absent:
        print(f"The history of {counted(done.absent, 'course')} that {name} lacks here is kept.")


async def merge_record(tutor: Tutor, user: str | None, record: Record) -> restoring.Restored:
    # Not the clock, which would keep a script from taking up an old record where it left off.
    at = latest_timestamp(record)
    async with open_session(tutor.deps, parse_user(user), at) as session:
        return await restoring.restore(session.work, record)
