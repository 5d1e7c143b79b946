"""`tutorbot move`: migrate a SQLite installation to PostgreSQL."""

from argparse import Namespace

from bot.config import Settings, SetupError
from bot.store import moving
from bot.store.sqlite import FILE
from bot.store.store import open_store


async def move(settings: Settings, _: Namespace) -> None:
    """Copy the data folder's database to the one that TUTORBOT_DATABASE_URL names."""
    file, local = settings.data_dir / FILE, settings.model_copy(update={"database_url": None})
    if not settings.database_url:
        raise SetupError("set TUTORBOT_DATABASE_URL to the PostgreSQL database to move into")
    if not file.is_file():
        raise SetupError(f"there is no {file} to move; set TUTORBOT_DATA_DIR to its folder")
    async with open_store(local):
        pass
    # The last connection to close removes the WAL file, so another process has this one open.
    if file.with_name(f"{FILE}-wal").exists():
        raise SetupError(f"{file} is in use; stop tutorbot first, or new answers would stay behind")
    async with open_store(local) as old, open_store(settings) as new:
        await moving.move(old.database, new.database, _report)
    print(f"Moved to {new.database.name}. Every table's count and checksum match.")
    print(f"{file} is as it was. Erasure will not reach it, so delete it once all is well.")


def _report(table: str, rows: int) -> None:
    print(f"{table:<16} {rows:>12,}", flush=True)
