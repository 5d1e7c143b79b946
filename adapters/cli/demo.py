"""`tutorbot demo`: a learner with three weeks of history."""

import sys
from argparse import Namespace
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from adapters.cli.demo_learner import DemoLearner
from adapters.cli.export import merge_record
from adapters.cli.user_option import parse_user
from adapters.cli.wiring import open_tutor
from adapters.relay.relay import wall_clock
from bot.config import MemorySettings, Settings, SetupError
from bot.learner.evidence import Answer
from bot.memory.statements import NOTE_PREFIX
from bot.reports.record.contents import Record, original, record_of

NAME = "demo"


async def demo(settings: Settings, arguments: Namespace) -> None:
    """Create a demo learner by simulating real lessons."""
    user, last = arguments.user or NAME, _last_day(arguments.until)
    if sys.stderr.isatty():
        print("Playing three weeks of lessons…", file=sys.stderr)
    record = await simulate_record(settings, arguments.seed, last)
    async with open_tutor(settings) as tutor:
        store = tutor.deps.store
        if learner := (await store.records.load(parse_user(user))).learner:
            existing = set(map(original, await store.exports.ids_owned_by(learner.id)))
            if existing - set(record.ids):
                raise SetupError(f"`{user}` already has another record: choose a new --user")
        await merge_record(tutor, user, record)
    answers = [entry for entry in record.log if isinstance(entry, Answer)]
    days = len({answer.day for answer in answers})
    print(f"{user} gave {len(answers)} answers on {days} days, up to {last}. To look around:")
    print(f"  tutorbot --user {user}    then /progress\n  tutorbot export --user {user} DIR")


async def simulate_record(settings: Settings, seed: int, last: date) -> Record:
    """Simulate in an empty installation, so that settings and other learners have no effect."""
    with TemporaryDirectory() as scratch:
        # Unlike the constructor, this takes nothing from the environment.
        defaults = Settings.model_construct(
            data_dir=Path(scratch),
            cache_dir=settings.cache_dir,
            memory=MemorySettings(enabled=False),
        )
        async with open_tutor(defaults, Random(seed)) as tutor:
            learner = await DemoLearner(tutor, Random(seed)).study_until(last)
            record = await record_of(tutor.deps.store, learner)
    return _with_seeded_ids(record, f"{seed} {last}")


def _with_seeded_ids(record: Record, seed: str) -> Record:
    runs = [run for each in (*record.log, *record.memories) if (run := getattr(each, "run", ""))]
    slots = (memory.slot or "" for memory in record.memories)
    notes = [slot.removeprefix(NOTE_PREFIX) for slot in slots if slot.startswith(NOTE_PREFIX)]
    random_ids = dict.fromkeys([*record.ids, *runs, *notes])
    names = {
        old: sha256(f"{seed} {n}".encode()).hexdigest()[:20] for n, old in enumerate(random_ids)
    }
    return record.renamed(names)


def _last_day(given: str | None) -> date:
    try:
        day = date.fromisoformat(given) if given else wall_clock().date() - timedelta(days=1)
    except ValueError:
        day = date.min
    if not 2000 <= day.year < 2999:
        raise SetupError(f"--until: `{given}` is not a date like 2027-01-24")
    return day
