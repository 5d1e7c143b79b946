"""Asking your course: how often the first quote has the answer, and what a question costs.

    uv run python -m benchmarks.asking xquad_english.json [accuracy|students|cost|indexing|first]

The file is a list of articles, each with `title`, `paragraphs` and `questions`, which have
`question` and `answer`. Run it under `python -m tests.rig.postgres` to measure PostgreSQL.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from uuid import uuid4

import yaml

from adapters.cli.wiring import open_tutor
from adapters.relay.local import local_address
from benchmarks.decks import table
from benchmarks.turn import Student
from benchmarks.understanding import reply_to
from bot.chat.events import Event
from bot.config import Settings
from bot.course.model import Course, Passage
from bot.services import catalog, indexing
from bot.services.importing import import_deck
from bot.services.search import Quote, find_passages
from bot.services.unit_of_work import UnitOfWork, open_session
from bot.store.library import Edition
from bot.tutor import Tutor
from bot.understanding.excerpts import sentences
from tests.rig import databases

NOW = datetime(2027, 1, 4, tzinfo=UTC)
QUOTED_CHARACTERS = 600
MIN_ANSWERED, MAX_STRAY = 0.83, 0.10
MAX_GROWTH, MAX_CROWDING = 2, 1.1
OTHER_LEARNERS = 10
PAGES, PARAGRAPHS_A_PAGE = 300, 6
CARDS = 50_000
STUDENTS_QUESTIONS = Path(__file__).with_name("sentences") / "course_questions.yaml"


@asynccontextmanager
async def new_tutor(*, embedder: bool = True) -> AsyncIterator[Tutor]:
    server = databases.on_postgres() if databases.SERVER else nullcontext()
    with TemporaryDirectory() as folder, server as url:
        base = Settings(memory={"enabled": embedder})
        async with open_tutor(databases.settings_for(Path(folder), url, base)) as tutor:
            if embedder and not await tutor.deps.embedder.ready(300):
                raise SystemExit(f"The embedder did not load: {tutor.deps.embedder.load_error}")
            await tutor.deps.intents.warm_up(300)
            yield tutor


async def give_notes(tutor: Tutor, user: str, passages: Sequence[Passage]) -> Edition:
    course = Course(name="notes", title="Notes", concepts=(), passages=tuple(passages), deck=True)
    async with open_session(tutor.deps, local_address(user), NOW) as session:
        edition = await session.work.publish(uuid4().hex, course)
    await indexing.index_words(tutor.deps, [edition])
    return edition


async def import_articles(tutor: Tutor, user: str, articles: list[dict]) -> None:
    """Import articles as one Markdown file, as a learner would."""
    text = "\n\n".join(f"# {a['title']}\n\n" + "\n\n".join(a["paragraphs"]) for a in articles)
    deck = await tutor.deps.reader.read("notes.md", text.encode(), None)
    async with open_session(tutor.deps, local_address(user), NOW) as session:
        await import_deck(session, deck)


async def ask(tutor: Tutor, user: str, question: str) -> tuple[list[Quote], float]:
    """Return the quotes, and the seconds that the search took."""
    learner = (await tutor.deps.store.records.load(local_address(user))).learner
    work, start = UnitOfWork.begin(tutor.deps, learner, NOW, "local"), time.perf_counter()
    return await find_passages(work, question), time.perf_counter() - start


async def accuracy(articles: list[dict]) -> bool:
    """Take half of the articles as notes, beside the bundled courses, and type every question."""
    half, met = len(articles) // 2, True
    arrangements = {
        "first half (set the thresholds)": (articles[:half], articles[half:]),
        "second half (set none)": (articles[half:], articles[:half]),
    }
    for embedder in (True, False):
        async with new_tutor(embedder=embedder) as tutor:
            for name, (own, others) in arrangements.items():
                await import_articles(tutor, name, own)
                student, answered = Student(tutor, name), []
                for each in (each for article in own for each in article["questions"]):
                    quoted = (await reply_to(student, each["question"])).quoted
                    answered.append(each["answer"] in quoted[:QUOTED_CHARACTERS])
                unrelated = [each["question"] for other in others for each in other["questions"]]
                stray = [bool((await reply_to(student, each)).quoted) for each in unrelated]
                found, wrong = sum(answered) / len(answered), sum(stray) / len(stray)
                print(
                    f"{'embedder' if embedder else 'words only':10}  {name:31}  "
                    f"answered {found:.1%} of {len(answered)} (at least {MIN_ANSWERED:.0%}), "
                    f"stray {wrong:.1%} of {len(stray)} (at most {MAX_STRAY:.0%})"
                )
                met &= not embedder or (found >= MIN_ANSWERED and wrong <= MAX_STRAY)
    return met


async def students_questions() -> bool:
    """Type questions that were written without the text at hand. They have no target."""
    questions = yaml.safe_load(STUDENTS_QUESTIONS.read_text(encoding="utf-8"))
    async with new_tutor() as tutor:
        student, tally = Student(tutor, "ada"), Counter()
        for topic, texts in questions["by_topic"].items():
            for text in texts:
                places = (await reply_to(student, text)).places
                tally[("right" if places[0] == topic else "wrong") if places else "none"] += 1
        stray = [bool((await reply_to(student, q)).places) for q in questions["other_subjects"]]
    print(
        f"on the bundled courses: {tally['right']} right topic, {tally['wrong']} wrong topic, "
        f"{tally['none']} no quote; on other subjects: {sum(stray)} of {len(stray)} quoted"
    )
    return True


async def first_question(cards: int) -> bool:
    """Time a question that comes before a large deck is indexed, and one just after an edit."""
    async with new_tutor() as tutor:
        deck = await tutor.deps.reader.read("words.csv", table(cards), None)
        async with open_session(tutor.deps, local_address("ada"), NOW) as session:
            await import_deck(session, deck)
        _, new = await ask(tutor, "ada", "what is the word for thing number 7?")
        async with open_session(tutor.deps, local_address("ada"), NOW) as session:
            [edition] = (await catalog.owned(session.work)).values()
            item = next(iter(edition.course.items))
            await catalog.fix_card(session.work, edition.id, item, {"answer": "changed"})
        _, edited = await ask(tutor, "ada", "what is the word for thing number 8?")
        _, later = await ask(tutor, "ada", "what is the word for thing number 9?")
    print(f"{cards:,} cards: first {new:.1f} s, after an edit {edited:.1f} s, next {later:.1f} s")
    return True


def shuffled_notes(articles: list[dict], count: int, seed: int = 0) -> list[Passage]:
    """Make passages from the same sentences, so that ten times as many match each question."""
    pool = [s.strip() for a in articles for p in a["paragraphs"] for s in sentences(p)]
    rng = Random(seed)
    return [
        Passage(place=f"page {n // PARAGRAPHS_A_PAGE + 1}", text=" ".join(rng.sample(pool, 3)))
        for n in range(count)
    ]


async def cost(articles: list[dict], size: int) -> bool:
    """Time the same questions in turn, for two learners and in two databases."""
    questions = [each["question"] for article in articles for each in article["questions"][:3]]
    async with new_tutor() as quiet, new_tutor() as crowded:
        cases = {(quiet, "few"): size, (quiet, "many"): 10 * size, (crowded, "few"): size}
        for (tutor, user), count in cases.items():
            await give_notes(tutor, user, shuffled_notes(articles, count))
        for other in range(OTHER_LEARNERS):
            await give_notes(crowded, f"other{other}", shuffled_notes(articles, 10 * size, other))
        times: dict[tuple[Tutor, str], list[float]] = {case: [] for case in cases}
        for question in questions * 4:
            for case in cases:
                times[case].append((await ask(*case, question))[1])
    # The first round stores the vectors that an import would have.
    few, many, among_others = (median(each[len(questions) :]) for each in times.values())
    for name, seconds, ratio in (
        (f"a question, {size:,} passages", few, ""),
        (f"{10 * size:,} passages", many, f"{many / few:.2f}× (at most {MAX_GROWTH})"),
        (
            f"{size:,}, and {OTHER_LEARNERS * 10 * size:,} of others'",
            among_others,
            f"{among_others / few:.2f}× (at most {MAX_CROWDING})",
        ),
    ):
        print(f"{name:28}{seconds * 1000:5.1f} ms  {ratio}".rstrip())
    return many <= MAX_GROWTH * few and among_others <= MAX_CROWDING * few


async def indexing_in_company(articles: list[dict], pages: int) -> bool:
    """Time another learner's turns before and while many pages are indexed."""
    async with new_tutor() as tutor:

        async def turn() -> float:
            await asyncio.sleep(0.05)
            start = time.perf_counter()
            await tutor.handle(Event(uuid4().hex, NOW, local_address("bo"), text="/courses"))
            return time.perf_counter() - start

        async def index() -> int:
            notes = shuffled_notes(articles, pages * PARAGRAPHS_A_PAGE)
            edition = await give_notes(tutor, "ada", notes)
            return len([step async for step in indexing.index_in_batches(tutor.deps, edition)])

        before, during = [await turn() for _ in range(100)], []
        start, job = time.perf_counter(), asyncio.create_task(index())
        while not job.done() or len(during) < 2:
            during.append(await turn())
        print(f"{pages} pages indexed in {time.perf_counter() - start:.0f} s, {job.result()} steps")
    for name, times in (("before", before[1:]), ("meanwhile", during)):
        print(
            f"another's turn {name:9}  median {median(times) * 1000:.0f} ms, "
            f"95% {quantiles(times, n=20)[-1] * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"
        )
    return max(during) < 1


def main() -> bool:
    parts = {
        "accuracy": lambda: accuracy(articles),
        "students": students_questions,
        "cost": lambda: cost(articles, given.passages),
        "indexing": lambda: indexing_in_company(articles, given.pages),
        "first": lambda: first_question(given.cards),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--passages", type=int, default=500, help="in the smaller notes, for cost")
    parser.add_argument("--pages", type=int, default=PAGES, help="for indexing")
    parser.add_argument("--cards", type=int, default=CARDS, help="for first")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"{min(unknown)} is not one of {', '.join(parts)}")
    articles = json.loads(given.file.read_text(encoding="utf-8"))
    met = [asyncio.run(parts[name]()) for name in given.parts or parts]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
