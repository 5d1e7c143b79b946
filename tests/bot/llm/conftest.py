"""These tests run real LiteLLM against a loopback server."""

import asyncio
import sys

import pytest

from bot.config import Settings
from tests.rig.model_server import ModelServer


@pytest.fixture
async def model():
    async with ModelServer() as server:
        yield server
        # LiteLLM keeps connections and a logging task, which belong to this test's event loop.
        if litellm := sys.modules.get("litellm"):
            from litellm.litellm_core_utils.logging_worker import GLOBAL_LOGGING_WORKER

            await asyncio.sleep(0.01)
            await GLOBAL_LOGGING_WORKER.flush()
            await GLOBAL_LOGGING_WORKER.stop()
            for client in litellm.in_memory_llm_clients_cache.cache_dict.values():
                await client.close()
            litellm.in_memory_llm_clients_cache.flush_cache()


@pytest.fixture
def limits():
    return {}


@pytest.fixture
def config(model, limits):
    return Settings(memory={"enabled": False}, llm=model.settings(**limits))
