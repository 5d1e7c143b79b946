"""A database for each test, copied from one that is already migrated and has the courses."""

from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.cli.wiring import bundled_courses
from bot.store.store import open_store

_template = bytearray()


async def prepare(settings):
    file = settings.data_dir / "tutorbot.db"
    if file.exists():
        return
    if not _template:
        with TemporaryDirectory() as folder:
            async with open_store(Path(folder)) as store:
                await store.library.offer(bundled_courses())
            _template.extend(Path(folder, file.name).read_bytes())
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_template)
