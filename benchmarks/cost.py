"""What a model costs for 10,000 learners, and whether prompts grow with a learner's record.

Run it with `uv run python -m benchmarks.cost`. The prompts are real; the server is a stand-in,
and replies are priced at the mean length of the good ones in `tests/bot/llm/replies/`.
"""

import argparse
import asyncio
import json
import sys
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import yaml

from adapters.cli.wiring import open_tutor
from benchmarks.turn import student_with
from bot.config import Settings
from bot.course.model import Format
from bot.llm.capabilities import REASONING_TOKENS
from bot.llm.tasks import CONVERSE, EXPLAIN, GRADE, REMEMBER
from tests.rig.model_server import Call, ModelServer, says
from tests.rig.pipe_stage import PipeStage
from tests.rig.world import World

CHEAP, STRONG = (1, 5), (3, 15)
"""Dollars a million tokens, in and out."""
TURNS = (
    ("explain", 2, CHEAP),
    ("explain", 1, STRONG),
    ("converse", 1, CHEAP),
    ("remember", 1, CHEAP),
    ("grade", 1, CHEAP),
)
CAPS = {task.purpose: task.max_tokens for task in (EXPLAIN, CONVERSE, REMEMBER, GRADE)}
TOLD = (
    "my goal is to pass the second-year statistics exam in June",
    "I play in a five-a-side football league and follow the scores closely",
    "I mix up the standard deviation and the standard error",
)
GOOD = yaml.safe_load(
    (Path(__file__).parents[1] / "tests/bot/llm/replies/good.yaml").read_text("utf-8")
)
ASKED = (
    "why do I have to work it out that way and not some other way?",
    "why does my way go wrong?",
)
FILLER = (
    "Think about what the measure is meant to tell you, and then look at what every part of the "
    "formula contributes to that. The order matters, because a later step works on whatever an "
    "earlier step has left behind. Try it on a tiny made-up case and watch where things change."
)
"""A reply of about the usual length, so that later prompts carry a real history."""
TOPICS = ("averages", "variance", "z-scores", "standard error")


async def prompts(world: World, model: ModelServer, name: str, topics: int) -> list[Call]:
    """Have a learner who has told the tutor a few things miss, ask and write, on some topics."""
    person, start = world.person(name), len(model.calls)
    for text in TOLD:
        await person.says(f"/memory add {text}")
    for topic in TOPICS[:topics]:
        await person.says("/stop")
        await person.says(f"/learn {topic}")
        await person.answers_wrongly()
        await person.reads_on()
        for text in ASKED:
            model.will("converse", says(f"{len(model.calls)}. {FILLER}"))  # No two may be alike.
            await person.says(text)
        question = await person.reaches(Format.FREE, topic)
        await person.says(question.answer)
    return model.calls[start:]


def tokens(call: Call) -> int:
    import litellm

    schema = litellm.token_counter(text=json.dumps(call.body["response_format"]))
    return litellm.token_counter(messages=call.body["messages"]) + schema


def mean_reply(purpose: str) -> float:
    import litellm

    replies = (case["reply"] for case in GOOD if case["task"] == purpose)
    return mean(litellm.token_counter(text=json.dumps(r, ensure_ascii=False)) for r in replies)


async def measure(folder: Path, answers: int, topics: int) -> bool:
    async with open_tutor(Settings(data_dir=folder), Random(0)) as tutor:
        await student_with(tutor, "new", 20)
        old = await student_with(tutor, "old", answers)
    async with ModelServer() as model:
        limits = model.settings(learner_daily_tokens=10**9)
        world = World(PipeStage(), Settings(data_dir=folder, llm=limits))
        await world.start()
        await world.tutor.deps.memory.sync(wait_seconds=300)
        world.clock.now = old.now
        early, late = [await prompts(world, model, name, topics) for name in ("new", "old")]
        await world.stop()

    usual, worst, totals = 0.0, 0.0, [0.0, 0.0]
    print(
        f"purpose    calls  tokens in at 20 / {answers:5,} answers  out: mean  cap   $ for 10,000"
    )
    for purpose, count, (price_in, price_out) in TURNS:
        calls = [[call for call in each if call.purpose == purpose] for each in (early, late)]
        sizes, out = [mean(map(tokens, each)) for each in calls], mean_reply(purpose)
        cap, largest = CAPS[purpose], max(map(tokens, calls[0] + calls[1]))
        cost = count * (max(sizes) * price_in + out * price_out) / 100
        usual, worst = usual + cost, worst + count * (largest * price_in + cap * price_out) / 100
        totals = [a + count * b for a, b in zip(totals, sizes, strict=True)]
        sent = f"{sizes[0]:16.0f} / {sizes[1]:<14.0f}"
        print(f"{purpose:10} {count:5} {sent} {out:8.0f} {cap:5} {cost:14.2f}")
    thinking = sum(count * REASONING_TOKENS * prices[1] for _, count, prices in TURNS) / 100
    print(f"Dollars a million tokens, in and out: {CHEAP} cheap, {STRONG} strong; no caching")
    print(f"${usual:.0f} at the mean length (at most 140)")
    print(
        f"${worst:.0f} at the caps, and ${worst + thinking:.0f} if all room to reason is used too"
    )
    print(f"prompts after {answers:,} answers are {totals[1] / totals[0]:.3f}× those after 20")
    return usual <= 140


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=2000, help="in the longer record")
    parser.add_argument("--topics", type=int, default=len(TOPICS), help="at most 4")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(measure(Path(scratch), given.answers, given.topics)))
