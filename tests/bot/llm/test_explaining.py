import asyncio
import json
from datetime import date

import pytest

from adapters.cli.main import run
from bot.authoring.bundled import bundled_courses
from bot.course.model import Format
from tests.rig.model_server import FAULTS

pytestmark = pytest.mark.slow


def blocks(*texts):
    return {"blocks": [{"kind": "explanation", "text": text} for text in texts]}


def authored(person):
    statistics = next(course for course in bundled_courses() if course.name == "statistics")
    return statistics.misconceptions[person.state.lesson.reading.show.misconception].explanation


async def test_a_mistake_is_explained_from_the_course_the_answer_and_memories(ada, model):
    await ada.says("/learn variance")
    await ada.reads_on()
    await ada.says("/memory add I coach netball")
    assert model.calls == []

    missed = await ada.answers_wrongly()

    call, source = model.last("explain"), authored(ada)
    assert source in call.given["source"]
    assert call.given["mistake"]["question"] == " ".join(missed.prompt.split())
    assert call.given["mistake"]["answered"] == (await ada.answers_given())[-1].said
    assert call.given["memories"] == ["I coach netball"]
    assert "Put anew" in ada.heard
    await ada.presses("The course's wording")
    assert source in ada.heard


async def test_the_verdict_and_each_block_go_out_before_the_model_has_finished(ada, model):
    await ada.says("/learn averages")
    await ada.reads_on()
    first = "The mean and the median are averages: sort the values, or add the total of each group."
    model.will("explain", blocks(first, "Then try the mean again."))
    seen_midway = []

    async def look():
        async with asyncio.timeout(10):
            while first not in ada.heard:
                await asyncio.sleep(0.01)
        seen_midway.append(ada.heard)

    model.midway = look
    await ada.presses("reveal")

    assert "The answer is" in seen_midway[0]
    assert "Then try" not in seen_midway[0]
    assert "Then try" in ada.heard


async def test_the_strong_model_follows_low_confidence_and_a_second_failed_explanation(
    ada, bo, model
):
    await ada.says("/learn averages")
    await ada.answers_wrongly()
    await ada.presses("Shaky")
    assert [call.model for call in model.calls] == ["cheap", "strong"]

    await bo.says("/learn averages")
    for _ in range(3):
        await bo.answers_wrongly()
    assert [call.model for call in model.calls[2:]] == ["cheap", "strong"]


async def test_a_review_that_code_can_grade_calls_no_model_until_asked(ada, model, clock):
    await ada.has_a_lesson("variance", misses=1)
    clock.skip(days=1)
    model.calls.clear()
    await ada.says("/review")
    assert (await ada.answers_wrongly()).kind is not Format.FREE
    assert model.calls == []

    await ada.presses("Explain")

    assert "Put anew" in ada.heard


@pytest.mark.parametrize("fault", FAULTS)
async def test_every_fault_ends_in_authored_text_and_then_a_pause(ada, bo, model, world, fault):
    await bo.says("why is the sky blue?")  # The first call is slow, and must not meet the time-out.
    if fault in ("hang", "drip"):
        client = world.tutor.deps.model
        client.settings = client.settings.model_copy(update={"timeout_seconds": 0.5})
    model.fault = fault
    await ada.says("/learn averages")
    await ada.answers_wrongly()
    assert authored(ada) in ada.heard

    await ada.reads_on()
    question = ada.open_question
    for _ in range(4):
        await ada.says("why is that so?")
        assert "still open" in ada.heard

    assert ada.open_question == question
    assert len(await ada.answers_given()) == 1
    assert sum(use.failures for use in await world.store.usage.since(date.min)) == 3


@pytest.mark.parametrize(
    "text",
    [
        "the mean of the values " * 12,
        "{source} See https://example.com",
        "{source} You have mastered this.",
        "{source} So 160 ÷ 5 = 35.",
    ],
)
async def test_a_reply_that_is_faulty_twice_is_not_sent(ada, model, text):
    await ada.says("/learn averages")
    await ada.reads_on()
    source = "The mean is the total of the values, and the median is the middle one in each group."
    model.will("explain", *[blocks(text.format(source=source))] * 2)

    await ada.presses("reveal")

    assert text.format(source=source).strip() not in ada.heard
    assert "Five friends" in ada.heard


@pytest.mark.parametrize(
    ("limits", "calls"), [({"learner_daily_tokens": 200}, 4), ({"daily_tokens": 300}, 3)]
)
async def test_budgets_stop_calls_for_the_day_and_usage_is_reported(
    ada, bo, model, clock, calls, capsys
):
    for person in (ada, bo):
        for _ in range(3):
            await person.says("bananas")
    assert len(model.calls) == calls

    clock.skip(days=1)
    await bo.says("bananas")

    await asyncio.to_thread(run, ["usage", "--json", "--days", "30000"])
    [use] = json.loads(capsys.readouterr().out)["usage"]
    assert (use["purpose"], use["calls"], use["tokens_in"]) == (
        "converse",
        calls + 1,
        100 * (calls + 1),
    )
