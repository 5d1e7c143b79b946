"""Runs every benchmark at a tiny size, to show that it still works. Its figures mean nothing.

Run it with `.ci/benchmarks [NAME ...]`. A benchmark reports a missed target by `sys.exit(True)`,
which passes here. Any other failing exit, a traceback or a hang does not.
"""

import argparse
import asyncio
import os
import pkgutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from benchmarks import fixtures
from benchmarks.population import scratch
from tests.rig.model_server import ModelServer

ROOT = Path(__file__).parents[1]
AT_ONCE, TIMEOUT_SECONDS = 3, 300  # Several spend much of their time waiting.

# The slowest come first. Files are those of `fixtures.py`, or are under {here}.
FLAGS = {
    "scale": "--database sqlite --learners 1000 --timings 3 --samples 2 --spell 2 --turns 8",
    "simulator": "--seeds 2 --size 0.02",
    "imports": ". --cards 100 --diagrams 1 --formats apkg",
    "startup": "--rounds 1",
    "gradebook": "--members 20 --assignments 2 --originals 2 --samples 1 --presses 2",
    "crowd": "--players 5",
    "cost": "--answers 20 --topics 1",
    "evaluate": "{here}/short_answers/development.jsonl --rows 3",
    "asking": "articles.json --passages 5 --pages 10 --cards 20",
    "memory": "--learners 1",
    "presses": "--learners 3",
    "recall": "--set development --learners 1",
    "turn": "--answers 20 --samples 3",
    "understanding": "--set development --each 1",
    "decks": "--cards 500 --samples 3",
    "grading": "{here}/short_answers/development.jsonl",
    "repeats": "--courses statistics --abilities middling --seeds 1 --days 1",
    "web": "--streams 4 --samples 3",
    "storage": "--days 2",
    "reimport": "--cards 1000 --rounds 1",
    "record": "--cards 400",
    "sitting": "deck.csv --cards 12",
    "languages": "",
    "forgetting": "reviews.csv",
    "tracing": "answers.csv answers.csv --predictions predictions.txt --mastery mastery.txt",
    "fit_mastery": "answers.csv",
}
RUN_BY_CI = {"faults"}
"""These have checks that must hold at any size, so `.ci/run` runs them itself."""
NOT_BENCHMARKS = {"fixtures", "population", "scores", "smoke", "venues"}

RUN_MODULE = """
import runpy, sys
try:
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
except SystemExit as end:
    if end.code is not True:
        raise
"""
TRACEBACKS = ("Traceback (most recent call last)", '"traceback": [')


def unlisted() -> list[str]:
    """Return the modules that nothing would run."""
    script = (ROOT / ".ci/run").read_text()
    in_ci = {name for name in RUN_BY_CI if f"-m benchmarks.{name} " in script}
    modules = {module.name for module in pkgutil.iter_modules([str(ROOT / "benchmarks")])}
    return sorted(modules - FLAGS.keys() - in_ci - NOT_BENCHMARKS)


async def run(name: str, variables: dict[str, str], verbose: bool) -> bool:
    """Run one benchmark, and show its output if it fails."""
    flags = [flag.format(here=ROOT / "benchmarks") for flag in FLAGS[name].split()]
    began, output = time.monotonic(), Path(f"{name}.log")
    with output.open("wb") as file:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", RUN_MODULE, f"benchmarks.{name}", *flags),
            env=os.environ | {"PYTHONPATH": str(ROOT)} | variables,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=file,
            stderr=file,
            start_new_session=True,
        )
    try:
        status = await asyncio.wait_for(child.wait(), TIMEOUT_SECONDS)
        problem = f"exit status {status}" if status else ""
    except TimeoutError:
        problem = "did not finish"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)  # And any server that it left behind.
    said = output.read_text(errors="replace")
    if not problem and any(mark in said for mark in TRACEBACKS):
        problem = "logged a traceback"
    seconds = time.monotonic() - began
    print(
        f"{'FAIL' if problem else 'ok':5}{name:14}{seconds:4.0f} s  {problem}".rstrip(), flush=True
    )
    if problem or verbose:
        print(said, flush=True)
    return not problem


async def run_all(names: list[str], verbose: bool) -> bool:
    places = asyncio.Semaphore(AT_ONCE)
    async with ModelServer() as model:
        with_model = {f"TUTORBOT_LLM__{k.upper()}": v for k, v in model.settings().items()}

        async def in_turn(name: str) -> bool:
            async with places:
                return await run(name, with_model if name == "evaluate" else {}, verbose)

        return all(await asyncio.gather(*map(in_turn, names)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: all")
    parser.add_argument("--verbose", action="store_true", help="show what each one prints")
    given = parser.parse_args()
    if unknown := set(given.names) - FLAGS.keys():
        parser.error(f"{min(unknown)} is not one of {', '.join(sorted(FLAGS))}")
    if missing := unlisted():
        sys.exit(f"Add {', '.join(missing)} to FLAGS or NOT_BENCHMARKS in benchmarks/smoke.py.")
    with scratch() as folder:
        fixtures.write_all(folder)
        passed = asyncio.run(run_all(given.names or list(FLAGS), given.verbose))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
