import socket
from contextlib import asynccontextmanager
from datetime import timedelta

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from adapters.monitoring.endpoints import serve_monitoring
from adapters.monitoring.metrics import Metrics
from bot.chat.events import Event
from bot.config import Monitoring
from bot.store.database import StoreError
from bot.store.usage import ModelUsage


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as other_worker:
        yield other_worker.getsockname()[1]


@pytest.fixture
def config(config, taken):
    return config.model_copy(update={"monitoring": Monitoring(port=taken)})


@asynccontextmanager
async def watching(world, relays):
    metrics = Metrics(world.tutor, ["local", "slack"], relays)
    metrics.time_turns(world.stage.pipe.relay)
    async with (
        serve_monitoring(world.tutor, metrics, lambda: bool(relays)) as port,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session,
    ):

        async def get(path):
            async with session.get(path) as response:
                return response.status, await response.text()

        yield get


def samples(text):
    return {
        (sample.name.removeprefix("tutorbot_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


async def test_metrics_tell_of_turns_queues_reminders_cost_and_what_is_down(
    world, ada, bo, clock, monkeypatch
):
    monkeypatch.setattr("adapters.monitoring.metrics.wall_clock", clock)
    async with watching(world, [world.stage.pipe.relay]) as get:
        await ada.says("/reminders on 19:00 UTC")
        await clock.tick_at("2027-01-04T19:00Z")
        clock.now += timedelta(days=1)
        await world.store.inbox.accept(Event("waiting", clock(), bo.address, "hi"))
        use = ModelUsage("explain", "small", 2, 1, 30, 12, 0.25, 0)
        await world.store.usage.add(clock().date(), ada.learner.id, use)

        _, text = await get("/metrics")

    figures = samples(text)
    assert figures["turn_seconds_count", "local"] == 1
    assert figures["queue_length", "local", "events"] == 1
    assert figures["queue_age_seconds", "local", "events"] > 0
    assert figures["queue_length", "local", "reminders"] == 1
    assert figures["reminders", "needless"] == 1
    assert figures["model_cost_dollars_total", "small", "explain"] == 0.25
    assert [key[1] for key, down in figures.items() if key[0] == "degraded" and down] == ["slack"]


async def test_it_is_ready_only_with_a_platform_and_the_database(world, monkeypatch):
    async def down(*_):
        raise StoreError("it is shut")

    async with watching(world, relays := []) as get:
        assert (await get("/readyz"))[0] == 503
        relays.append(world.stage.pipe.relay)
        assert (await get("/readyz"))[0] == 200

        monkeypatch.setattr(world.store.database, "rows", down)

        assert await get("/readyz") == (503, "the database does not answer\n")
        assert (await get("/healthz"))[0] == 200
        assert samples((await get("/metrics"))[1])["degraded", "database"] == 1


async def test_with_no_port_to_be_had_it_goes_on(world, monkeypatch, caplog):
    monkeypatch.setattr("adapters.monitoring.endpoints.PORTS_TRIED", 1)

    async with serve_monitoring(world.tutor, Metrics(world.tutor, [], []), bool) as port:
        assert port is None

    assert "without health and metrics" in caplog.text
