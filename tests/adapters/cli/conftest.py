import asyncio

import pytest

from adapters.cli.main import run


@pytest.fixture
def tutorbot(capsys):
    async def command(*words):
        status = await asyncio.to_thread(run, words)
        return status, *capsys.readouterr()

    return command
