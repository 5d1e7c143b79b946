"""Run it with `uv run python -m benchmarks.faults sqlite` or `postgresql`. It needs Linux.

The seed fixes the faults, their order and the learners' choices. How they interleave is left to
the machine.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from sqlalchemy import func, select, update

from adapters.cli.wiring import open_tutor
from adapters.relay.relay import wall_clock
from adapters.web.routes.conversation import HEARTBEAT_SECONDS
from benchmarks.faults import checks
from benchmarks.faults.discord import UnreliableDiscord
from benchmarks.faults.far import FarEnd
from benchmarks.faults.fleet import Fleet
from benchmarks.faults.learners import Learner
from benchmarks.faults.slack import UnreliableSlack
from benchmarks.faults.web import Browsers, browsers
from benchmarks.population import drop_old_messages, populate, scratch
from bot.chat.events import Address
from bot.config import Settings
from bot.services import sign_in
from bot.store import schema
from bot.store.store import Store
from bot.store.web_tokens import web_address
from bot.tutor import Tutor
from tests.rig.databases import settings_for
from tests.rig.discord_loopback import until
from tests.rig.postgres import UNSAFE, Server

PLATFORMS = {"discord": UnreliableDiscord, "slack": UnreliableSlack}
FAULTS = ("kill -9", "SIGTERM", "full disk", "429", "500", "drop")
LEARNERS, REMINDERS_A_ROUND, PER_SECOND = 12, 250, 45
WEB_LEARNERS, WEB_REMINDERS_A_ROUND = 6, 30
ANSWERS_BETWEEN, SETTLING_SECONDS = 8, 300
STREAM_SECONDS = 2 * HEARTBEAT_SECONDS
"""A stream that missed the news of a message finds it at its next heartbeat."""


@dataclass
class Audience:
    """One platform's people: those who study, and a crowd who are only reminded."""

    platform: str
    far: FarEnd
    learners: list[Learner]
    crowd: list[str]

    @property
    def names(self) -> list[str]:
        return [*self.crowd, *(learner.name for learner in self.learners)]

    @property
    def answers(self) -> list[str]:
        """The id of each press of an option."""
        return [press for learner in self.learners for press, _ in learner.choices]


async def harm(fault: str, fleet: Fleet, ends: list[FarEnd], rng: Random) -> None:
    place, seconds = rng.randrange(fleet.size), rng.uniform(1, 3)
    match fault:
        case "kill -9":
            fleet.kill(place)
        case "SIGTERM":
            await fleet.terminate(place)
        case "database crash" | "full disk":
            async with fleet.disk_full() if fault == "full disk" else fleet.database_down():
                await asyncio.sleep(seconds)
        case _:
            for far in ends:
                far.trouble = fault
                if fault == "drop":
                    far.drop_sockets()
            await asyncio.sleep(seconds)
            for far in ends:
                far.trouble = None


async def work_left(store: Store, due_by: datetime) -> int:
    waiting = (
        schema.inbox.c.platform.is_not(None),
        schema.outbox.c.status == "waiting",
        schema.learners.c.remind_at <= max(due_by, wall_clock()),
    )
    counts = select(*(select(func.count()).where(each).scalar_subquery() for each in waiting))
    return sum((await store.database.rows(counts))[0])


async def sign_in_crowd(tutor: Tutor, web: Browsers, crowd: list[str]) -> None:
    """Give each of the web's crowd a record and an open page, and hold their reminders back."""
    deps, now = tutor.deps, wall_clock()
    await populate(tutor, list(map(web_address, crowd)), now)
    for name in crowd:
        learner = (await deps.store.records.load(web_address(name))).learner
        await drop_old_messages(deps.store, web_address(name), kept=0)
        web.come_back(name, await sign_in.start_session(deps, learner.id, name, now))
        await remind_at(deps.store, web_address(name), now + timedelta(days=1))


async def remind_at(store: Store, address: Address, moment: datetime) -> None:
    learner = (await store.records.load(address)).learner
    await store.database.write(
        update(schema.learners).filter_by(id=learner.id).values(remind_at=moment), {}
    )


async def study_through_faults(
    fleet: Fleet, audiences: list[Audience], faults: list[str], rng: Random
) -> None:
    async def more_answers() -> None:
        """Wait for these rather than for a time, so that a slow machine tests no less."""
        wanted = [(each, len(each.answers) + ANSWERS_BETWEEN) for each in audiences]
        await until(lambda: all(len(each.answers) >= n for each, n in wanted), SETTLING_SECONDS)

    async with asyncio.TaskGroup() as group:
        studying = [group.create_task(who.study()) for each in audiences for who in each.learners]
        for fault in faults:
            await more_answers()
            await asyncio.sleep(rng.uniform(0, 0.1))  # The last one is being handled.
            await harm(fault, fleet, [each.far for each in audiences], rng)
            await fleet.whole()
        await more_answers()
        for task in studying:
            task.cancel()


async def settle(store: Store, web: Browsers, last_due: datetime) -> list[str]:
    """Wait for all that is under way, and return what never finished."""
    try:
        await asyncio.wait_for(web.all_sent(), SETTLING_SECONDS)
    except TimeoutError:
        return ["a turn on the web was never taken"]
    deadline = time.monotonic() + SETTLING_SECONDS
    while (left := await work_left(store, last_due)) and time.monotonic() < deadline:
        await asyncio.sleep(1)
    last = {n: max(await checks.stored_messages(store, web, n), default=0) for n in web.open}
    with suppress(TimeoutError):  # The checks say whose stream is behind.
        await until(lambda: all(web.open[n].last_id >= last[n] for n in last), STREAM_SECONDS)
    return [f"{left} things are still waiting"] if left else []


async def audit_web(store: Store, web: Browsers) -> list[str]:
    wrong = [f"{problem} ×{count}" for problem, count in web.refused.items()]
    for name in web.open:
        wrong += [each async for each in checks.every_message_arrived(store, web, name)]
    return wrong


async def audit(store: Store, audience: Audience, all_learners: list[Learner]) -> list[str]:
    far, wrong = audience.far, []
    for learner in audience.learners:
        wrong += [each async for each in checks.answers_stored_once(store, far, learner)]
    for name in audience.crowd:
        wrong += [each async for each in checks.reminded_once(store, far, name)]
    for name in audience.names:
        wrong += [each async for each in checks.evidence_replays(store, far, name)]
        wrong += [each async for each in checks.buttons_are_their_own(store, far, name)]
        wrong += checks.secrets_kept(far, name, all_learners)
    vouched = len(far.vouched_for.intersection(audience.answers))
    doubled = sum(checks.count_doubled(far, name) for name in audience.names)
    print(audience.platform)
    print(f"  requests  {listed(far.met)}")
    print(f"  answers   {len(audience.answers)} given, {vouched} acknowledged")
    print(f"  doubled   {doubled} messages")
    return wrong if vouched else [*wrong, f"no answer was acknowledged on {audience.platform}"]


def listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} ×{count}" for name, count in sorted(counts.items()))


async def run(folder: Path, server: Server | None, asked: argparse.Namespace) -> list[str]:
    rng, kinds = Random(asked.seed), [*FAULTS, *(["database crash"] if server else [])]
    faults = [fault for _ in range(asked.rounds) for fault in rng.sample(kinds, len(kinds))]
    unpaced = Settings(memory={"enabled": False}, pace={asked.platform: 0})
    environment = {
        "TUTORBOT_DATA_DIR": str(folder),
        "TUTORBOT_DATABASE_URL": server.url if server else "",
        "TUTORBOT_MEMORY__ENABLED": str(asked.mem0),
        "TUTORBOT_REMINDERS__TICK_SECONDS": "2",
        "TUTORBOT_LIMITS__LEARNER_EVENTS_A_MINUTE": "1000",  # These learners never stop to read.
        f"TUTORBOT_PACE__{asked.platform.upper()}": str(PER_SECOND),
    }

    def audience(platform: str, far: FarEnd, learners: int, reminders: int) -> Audience:
        studying = [Learner(far, f"{platform}{n}", Random(rng.random())) for n in range(learners)]
        crowd = [f"{platform}due{n}" for n in range(reminders * asked.rounds)]
        return Audience(platform, far, studying, crowd)

    settings = settings_for(folder, server and server.url, unpaced)
    far = PLATFORMS[asked.platform](Random(rng.random()))
    async with far, browsers(Random(rng.random())) as web, open_tutor(settings) as tutor:
        store = tutor.deps.store
        in_chat, on_web = audiences = [
            audience(asked.platform, far, LEARNERS, REMINDERS_A_ROUND),
            audience("web", web, WEB_LEARNERS, WEB_REMINDERS_A_ROUND),
        ]
        await populate(tutor, list(map(far.address, in_chat.crowd)), wall_clock())
        far.cursed.add(in_chat.crowd[0])
        await sign_in_crowd(tutor, web, on_web.crowd)
        shards = ["0", "0", "none"] if server else ["0"]
        fleet = Fleet(shards, environment | far.environment | web.environment, server)
        try:
            await fleet.whole()
            for learner in on_web.learners:
                await web.arrive(learner.name)
            # Nothing paces the web's reminders, so due together they would go before any fault.
            for seconds, name in enumerate(on_web.crowd):
                last_due = wall_clock() + timedelta(seconds=seconds)
                await remind_at(store, web.address(name), last_due)
            await study_through_faults(fleet, audiences, faults, rng)
            wrong = await settle(store, web, last_due) + await audit_web(store, web)
        finally:
            await fleet.stop()
            if asked.log:
                asked.log.write_text("\n".join(fleet.log))
        print(f"faults      {listed(Counter(faults))}")
        outcomes = await store.reminders.outcomes(wall_clock() - timedelta(days=1))
        print(f"reminders   {listed(outcomes)}")
        for each in audiences:
            wrong += await audit(store, each, in_chat.learners + on_web.learners)
        aside = (await store.inbox.count_failed(), await store.outbox.count_failed())
        if aside != (0, len(far.cursed)):
            wrong.append("{} events and {} messages were set aside".format(*aside))
        return fleet.unclean + wrong


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=["sqlite", "postgresql"])
    parser.add_argument("--platform", choices=PLATFORMS, default="discord")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=5, help="each has every fault once")
    parser.add_argument("--mem0", action="store_true", help="load Mem0 in each worker")
    parser.add_argument("--log", type=lambda name: Path(name).resolve(), help="for workers' logs")
    asked = parser.parse_args()
    shared = asked.database == "postgresql"
    with scratch() as folder, Server(UNSAFE) if shared else nullcontext() as server:
        wrong = asyncio.run(run(folder, server, asked))
    print(*wrong or [f"Seed {asked.seed} on {asked.database}: every check holds."], sep="\n")
    return not wrong


if __name__ == "__main__":
    sys.exit(not main())
