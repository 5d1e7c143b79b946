import pytest_asyncio

from bot.config import Settings
from bot.grading.sandboxed import Sandbox


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def sandbox():
    """It uses the real cache folder, so that a machine builds CPython once and not once a run."""
    sandbox = Sandbox(Settings().cache_dir)
    yield sandbox
    await sandbox.close()
