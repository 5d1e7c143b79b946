"""A large class's reports against a small one's, and another learner's turns meanwhile.

Run it with `uv run python -m benchmarks.gradebook`. Each class has a database and a real
`tutorbot web` process of its own, with Mem0 off.
"""

import argparse
import asyncio
import json
import shutil
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median

import aiohttp
from sqlalchemy import delete, func, select

from adapters.cli.wiring import open_tutor
from adapters.relay.local import local_address
from adapters.relay.relay import Relay, wall_clock
from benchmarks.population import Nowhere, scratch
from benchmarks.turn import Student
from benchmarks.web import OnTheWeb, start_web, write_course
from bot.config import Settings
from bot.learner.class_records import Assignment, Classroom, Status, status_of
from bot.services import assignments, catalog, classes, indexing, rosters, sign_in
from bot.services.sign_in import SignedIn
from bot.services.unit_of_work import open_session
from bot.store import schema
from bot.store.web_tokens import web_address
from bot.tutor import Tutor
from tests.rig.classes import rows_of
from tests.rig.crowd import copy_learner

MOST_GROWTH, MOST_SLOWDOWN = 12, 3
IN_A_CHAT = "/gradebook in a chat"
GRADEBOOKS = ("/gradebook", "/gradebook.csv", IN_A_CHAT)
OTHER_REPORTS = ("/mistakes", "/questions")
"""These have no target."""
TEACHER, WEEK = web_address("teacher"), timedelta(weeks=1)
SKIPS_A_WEEK, ANSWERS_A_WEEK = 0.1, (4, 14)
WARM_UP_PRESSES = 30
NOT_COPIED = (schema.outbox, schema.facts, schema.cards, schema.evidence)
"""No report reads these, and copying them would take most of the run."""


class Member(Student):
    """Skips some weeks, and in the rest answers until they pass or tire."""

    async def joins(self, classroom: Classroom) -> None:
        self.now = classroom.created
        async with open_session(self.tutor.deps, self.address, self.now) as session:
            await classes.join(session.work, classroom, self.address, self.address.user)
        self._id = session.work.learner.id

    async def works_on(self, assignment: Assignment) -> None:
        if self.rng.random() < SKIPS_A_WEEK:
            return
        self.now = max(self.now, assignment.set_at + timedelta(days=self.rng.uniform(0, 4)))
        await self.send(text=f"/learn {assignment.topics[0]}")
        for _ in range(self.rng.randint(*ANSWERS_A_WEEK)):
            await self.answer()
            results = await self.tutor.deps.store.class_results.results_of(self._id)
            if status_of(results.get(assignment.id)) is Status.PASSED:
                break
        await self.send(text="/stop")


@dataclass
class Teacher:
    """Asks one server for a class's reports."""

    http: aiohttp.ClientSession
    site: str
    signed_in: SignedIn
    class_id: str

    async def fetch(self, report: str) -> bytes:
        if report != IN_A_CHAT:
            return await self._request("GET", f"/api/classes/{self.class_id}{report}")
        path = f"/api/turn/{self.signed_in.session.id}"
        reply = json.loads(await self._request("POST", path, json={"text": "/gradebook"}))
        [file] = (url for block in reply["blocks"] for url in block["files"])
        return await self._request("GET", file)

    async def time(self, report: str) -> float:
        start = time.perf_counter()
        await self.fetch(report)
        return time.perf_counter() - start

    async def _request(self, method: str, path: str, **options: object) -> bytes:
        headers = {"Authorization": f"Bearer {self.signed_in.token}"}
        async with self.http.request(method, self.site + path, headers=headers, **options) as reply:
            reply.raise_for_status()
            return await reply.read()


def settings(folder: str) -> Settings:
    return Settings(data_dir=Path(folder), courses_dir=Path("courses"), memory={"enabled": False})


def name_of(number: int) -> str:
    return f"Member {number:05}"


async def set_topic(tutor: Tutor, classroom: Classroom, week: int) -> Assignment:
    now = classroom.created + week * WEEK
    async with open_session(tutor.deps, TEACHER, now) as session:
        edition = (await catalog.find(session.work, "statistics")).edition
        topic = edition.course.concepts[week % len(edition.course.concepts)]
        plan = assignments.Plan(course=edition.id, topics=(topic.id,), due=now + WEEK)
        return (await assignments.assign(session.work, classroom, plan)).assignment


async def teach_a_term(folder: str, members: int, weeks: int) -> tuple[SignedIn, str]:
    """Have a few members take real lessons, and return their teacher's session and the class."""
    ended = wall_clock().replace(hour=12) - WEEK
    began = ended - (weeks + 1) * WEEK
    async with open_tutor(settings(folder), Random(0)) as tutor:
        deps = tutor.deps
        async with open_session(deps, TEACHER, began) as session:
            classroom = await classes.create(session.work, "Statistics", TEACHER, "Teacher", "UTC")
        originals = [Member(tutor, name_of(number)) for number in range(members)]
        for member in originals:
            await member.joins(classroom)
        relays = [Relay(tutor, Nowhere(name), lambda: ended) for name in ("web", "local")]
        for week in range(weeks):
            assignment = await set_topic(tutor, classroom, week)
            for relay in relays:
                await relay.sweep()
                await relay.wait_idle()
            for member in originals:
                await member.works_on(assignment)
        # What a server would otherwise catch up on while it is being timed.
        await tutor.tick(lambda: ended, relays)
        for relay in relays:
            await relay.close(60)
        await indexing.catch_up(deps)
        teacher = session.work.learner.id
        for table in NOT_COPIED:
            await deps.store.database.write(delete(table).where(table.c.learner != teacher), {})
        return await sign_in.start_session(deps, teacher, TEACHER.user, wall_clock()), classroom.id


async def fill_class(folder: str, class_id: str, originals: int, members: int) -> None:
    """Add copies of the original members, and put everyone on the teacher's list."""
    names = [name_of(number) for number in range(members)]
    async with open_tutor(settings(folder)) as tutor:
        store = tutor.deps.store
        for number in range(originals):
            original, *copies = names[number::originals]
            await copy_learner(store, local_address(original), copies)
        listed = (f"{name},{n},member{n}@example.edu" for n, name in enumerate(names))
        async with open_session(tutor.deps, TEACHER, wall_clock()) as session:
            await rosters.add_names(session.work, class_id, "\n".join(["name,id,email", *listed]))
        tables = (schema.results, schema.class_answers)
        counts = (select(func.count()).select_from(each).scalar_subquery() for each in tables)
        [(results, answers)] = await store.database.rows(select(*counts))
    print(f"{members:,} members have {results:,} results and {answers:,} answers")


async def check_reports(teacher: Teacher, members: int, weeks: int) -> None:
    """Stop unless the reports are whole, since an empty one would be quick."""
    page, *files = [await teacher.fetch(report) for report in GRADEBOOKS]
    shown = [Counter(cell[0] for row in json.loads(page)["rows"] for cell in row["cells"])]
    shown += [Counter(row["status"] for row in rows_of(file)) for file in files]
    if any(each != shown[0] or each.total() != members * weeks for each in shown):
        raise SystemExit(f"the gradebooks of {members} members are not whole and alike: {shown}")
    mistakes, questions = [json.loads(await teacher.fetch(report)) for report in OTHER_REPORTS]
    if not (mistakes and (questions := questions["questions"])):
        raise SystemExit(f"the class of {members} shows no mistakes or no questions")
    cells = ", ".join(f"{count:,} {status}" for status, count in shown[0].most_common())
    print(f"{members:,} members: {cells}; {len(mistakes)} mistakes, {len(questions)} questions")


async def press_during(
    teacher: Teacher, report: str, learner: OnTheWeb, delay: float
) -> tuple[float, float]:
    """Time one press on a quiet server, and one made `delay` seconds into a report."""
    before = await learner.time_a_press()
    await learner.reach_a_question()
    building = asyncio.create_task(teacher.fetch(report))
    await asyncio.sleep(delay)
    meanwhile = await learner.time_a_press()
    await building
    return before, meanwhile


async def compare(
    report: str, teachers: list[Teacher], learner: OnTheWeb, asked: argparse.Namespace
) -> bool:
    """Print a report's row of the table, and return whether it is within the targets."""
    # Taken in turns, so that a busy moment on the machine falls on both alike.
    rounds = [[await each.time(report) for each in teachers] for _ in range(asked.samples)]
    small, large = map(median, zip(*rounds, strict=True))
    delays = (large * n / asked.presses for n in range(asked.presses))
    pairs = [await press_during(teachers[-1], report, learner, delay) for delay in delays]
    before, meanwhile = zip(*pairs, strict=True)
    growth, *slowdowns = figures = [
        (small, large),
        (median(before), median(meanwhile)),
        (max(before), max(meanwhile)),
    ]
    columns = (f"{a * 1000:8.0f}{b * 1000:6.0f}{b / a:6.1f}×" for a, b in figures)
    print(f"{report:21}", *columns, flush=True)
    is_linear = growth[1] <= MOST_GROWTH * growth[0]
    return is_linear and all(slow <= MOST_SLOWDOWN * usual for usual, slow in slowdowns)


async def measure(asked: argparse.Namespace) -> bool:
    sizes = {"small": asked.members // 10, "large": asked.members}
    signed_in, class_id = await teach_a_term("small", asked.originals, asked.assignments)
    shutil.copytree("small", "large")
    for folder, members in sizes.items():
        await fill_class(folder, class_id, asked.originals, members)
    async with AsyncExitStack() as running:
        sites = [(await start_web(running, folder))[1] for folder in sizes]
        http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        await running.enter_async_context(http)
        teachers = [Teacher(http, site, signed_in, class_id) for site in sites]
        for teacher, members in zip(teachers, sizes.values(), strict=True):
            await check_reports(teacher, members, asked.assignments)
        learner = await OnTheWeb().arrive(http, sites[-1])
        for _ in range(WARM_UP_PRESSES):
            await learner.time_a_press()
        print(f"\n{'':21}", *(f"{t:>21}" for t in ("the report", "median press", "longest press")))
        heads = [tuple(f"{n:,}" for n in sizes.values()), *[("before", "then")] * 2]
        print(f"{'ms':21}", *(f"{a:>8}{b:>6}{'':7}" for a, b in heads))
        met = {
            report: await compare(report, teachers, learner, asked)
            for report in (*GRADEBOOKS, *OTHER_REPORTS)
        }
    limits = (MOST_GROWTH, MOST_SLOWDOWN, MOST_SLOWDOWN)
    print(f"{'a gradebook, at most':21}", *(f"{most:20}×" for most in limits))
    return all(met[report] for report in GRADEBOOKS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=1000, help="in the large class")
    parser.add_argument("--assignments", type=int, default=20)
    parser.add_argument("--originals", type=int, default=10, help="members who are not copies")
    parser.add_argument("--samples", type=int, default=15, help="of each report at each size")
    parser.add_argument("--presses", type=int, default=30, help="beside each report")
    given = parser.parse_args()
    if given.originals > given.members // 10:
        parser.error("--originals must fit in the small class, which is a tenth of --members")
    with scratch():
        write_course()
        sys.exit(not asyncio.run(measure(given)))
