"""`tutorbot backup` and `tutorbot recover`."""

from argparse import Namespace
from pathlib import Path

from bot.chat.text import counted
from bot.config import Settings, SetupError
from bot.store import backups
from bot.store.sqlite import FILE


async def backup(settings: Settings, arguments: Namespace) -> None:
    """Write everything to one new file. The tutor may keep serving meanwhile."""
    _check_paths(settings, arguments.file)
    learners = await backups.back_up(settings, arguments.file)
    print(f"Backed up {counted(learners, 'learner')} to {arguments.file}.")


async def recover(settings: Settings, arguments: Namespace) -> None:
    """Load a backup into the configured database, which must be unused."""
    if not arguments.file.is_file():
        raise SetupError(f"there is no file {arguments.file}")
    learners = await backups.recover(settings, arguments.file)
    print(f"Recovered {counted(learners, 'learner')}. Every table's count and checksum match.")
    print("Anyone who was erased after this backup was taken must be erased again.")


def _check_paths(settings: Settings, file: Path) -> None:
    if file.exists():
        raise SetupError(f"{file} already exists; name a new file")
    if not file.parent.is_dir():
        raise SetupError(f"there is no folder {file.parent}")
    if not settings.database_url and not (settings.data_dir / FILE).is_file():
        raise SetupError(
            f"there is nothing to back up in {settings.data_dir}; set TUTORBOT_DATA_DIR"
        )
