import asyncio
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

import pytest

from adapters.cli.backup import backup, recover
from bot.config import SetupError
from bot.learner.knowledge import replay
from bot.store.database import StoreError
from tests.rig import databases

FILE = Namespace(file=Path("monday.db"))


async def test_a_backup_taken_mid_lesson_comes_back_and_the_lesson_goes_on(
    world, ada, bo, tmp_path
):
    await ada.says("/memory add I keep axolotls")
    await ada.says("/learn variance")
    await ada.answers_wrongly()
    await ada.reads_on()
    await bo.says("/learn variance")
    log = await world.store.records.log(ada.learner.id)

    taking = asyncio.create_task(backup(world.settings, FILE))
    while not taking.done():
        await (bo.answers_rightly() if bo.state.lesson else bo.says("/help"))
    await taking

    assert [(f.name, f.stat().st_mode & 0o777) for f in tmp_path.glob("*.db*")] == [
        ("monday.db", 0o600)
    ]
    with pytest.raises(StoreError, match="already in use"):
        await recover(world.settings, FILE)
    with databases.on_postgres() if databases.SERVER else nullcontext() as url:
        world.settings = databases.settings_for(tmp_path / "new", url, world.settings)
        await recover(world.settings, FILE)
        await world.restart()

        assert await world.store.records.log(ada.learner.id) == log
        await bo.looks_again()
        assert replay(await world.store.records.log(bo.learner.id))[0] == bo.learner.knowledge
        await ada.answers_rightly()
        assert len(await ada.answers_given()) == 2
        await ada.says("/memory")
        assert "axolotls" in ada.heard


async def test_nothing_is_overwritten_and_a_damaged_backup_is_refused(world, tmp_path):
    await backup(world.settings, FILE)
    whole = FILE.file.read_bytes()

    with pytest.raises(SetupError, match="already exists"):
        await backup(world.settings, FILE)
    for damaged in (whole[: len(whole) // 2], b"", b"question,answer\n" * 100):
        FILE.file.write_bytes(damaged)
        with pytest.raises(StoreError, match=r"monday\.db is not a whole"):
            await recover(world.settings, FILE)

    assert not list(tmp_path.rglob(".tutorbot-*"))
