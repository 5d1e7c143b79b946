"""Real Mem0 and its real embedder, which is downloaded into the user's cache on the first run."""

import asyncio
import sys
from dataclasses import replace

import pytest

from bot.config import Settings
from bot.embedding.embedder import Embedder
from bot.learner.facts import FactKind
from bot.memory.memory import Memory
from bot.store.facts import QueuedFact


@pytest.fixture
def config(embedder_files):
    return Settings()


async def in_mem0(world, person):
    memory = world.tutor.deps.memory
    assert await memory.ready(wait_seconds=60)
    await memory.sync()
    found = await asyncio.to_thread(
        memory.mem0.get_all, filters={"user_id": person.learner.id}, top_k=99
    )
    return found["results"]


async def test_every_kind_of_fact_reaches_mem0_with_its_source_and_outlives_a_restart(ada, world):
    await ada.says("my goal is to pass")
    await ada.says("shorter")
    await ada.has_a_lesson(misses=1)
    await in_mem0(world, ada)
    await world.restart()

    held = {each["metadata"]["kind"]: each["metadata"] for each in await in_mem0(world, ada)}

    assert set(held) == {"goal", "preference", "episode", "mastery", "misconception"}
    first = (await ada.answers_given())[0]
    source = {"course": first.course, "run": first.run, "evidence": [first.id]}
    source |= {"platform": "local", "at": first.at.isoformat()}
    assert held["misconception"].items() >= source.items()


async def test_what_is_superseded_or_deleted_leaves_mem0(ada, world):
    for text in ("examples first", "/memory add I cycle", "theory first", "/memory delete 2"):
        await ada.says(text)
        held = await in_mem0(world, ada)

    assert [each["memory"] for each in held] == ["Prefers theory first."]


async def test_a_lesson_recalls_the_learners_own_note_on_its_topic(ada, bo, world):
    await bo.says("/memory add variance and standard deviation baffle me")
    await ada.says("/memory add I mix up spread and standard deviation")
    await ada.says("/memory add my cat is called Biscuit")
    await in_mem0(world, ada)

    await ada.says("/learn variance")

    assert "I mix up spread" in ada.heard
    assert "Biscuit" not in ada.heard
    assert "baffle" not in ada.heard


async def test_erasure_takes_mem0s_copy_and_a_late_write_does_not_bring_it_back(ada, world):
    await ada.says("/memory add I keep axolotls")
    await in_mem0(world, ada)
    memory, erased = world.tutor.deps.memory, ada.learner.id
    [fact] = await world.store.facts.current(erased)

    await ada.says("/forget")
    await ada.presses("confirm")
    await asyncio.to_thread(
        memory._sync_fact, QueuedFact(erased, fact, superseded=False, mem0_id=None)
    )

    assert await memory.search(erased, "axolotls", list(FactKind), 5, world.clock()) == []
    assert b"axolotls" not in world.stored_bytes()


async def test_with_mem0_down_lessons_go_on_and_writes_wait(ada, world, tmp_path, caplog):
    (tmp_path / "not-a-folder").touch()
    broken = Memory(world.store, Embedder(tmp_path / "not-a-folder"), tmp_path / "not-a-folder")
    world.tutor.deps = replace(world.tutor.deps, memory=broken)
    assert not await broken.ready(wait_seconds=120)
    await ada.says("/memory add I cycle")

    assert len(await ada.has_a_lesson()) >= 3
    await ada.says("/memory")
    assert "I cycle" in ada.heard
    assert "Memory search is off" in caplog.text

    await world.restart()
    assert "I cycle" in [each["memory"] for each in await in_mem0(world, ada)]


async def test_telemetry_is_off_and_litellm_is_not_needed(world):
    assert await world.tutor.deps.memory.ready(wait_seconds=60)
    assert sys.modules["mem0.memory.telemetry"].MEM0_TELEMETRY is False
    assert "mem0.llms.litellm" not in sys.modules


async def test_linking_brings_both_sides_memories_under_one_learner(ada, bo, world):
    await ada.says("/memory add I cycle")
    await bo.says("/memory add I swim")
    await in_mem0(world, ada)

    await bo.says(f"/link {await ada.gets_a_link_code()}")

    assert {each["memory"] for each in await in_mem0(world, bo)} == {"I cycle", "I swim"}


async def test_of_two_like_memories_the_older_weighs_less(ada, world, clock):
    await ada.says("/memory add I find variance hard")
    clock.skip(days=200)
    await ada.says("/memory add I find variance and spread quite hard")
    await in_mem0(world, ada)

    search = world.tutor.deps.memory.search
    found = await search(ada.learner.id, "I find variance hard", [FactKind.NOTE], 2, clock())

    assert ["spread" in fact.text for fact in found] == [True, False]
