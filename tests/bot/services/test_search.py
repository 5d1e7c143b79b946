"""Asking a question of the courses, cards and notes. It goes by words alone unless a test says."""

from contextlib import asynccontextmanager
from random import Random
from uuid import uuid4

import pytest
from sqlalchemy import select

from adapters.relay.local import local_address
from bot.config import Settings
from bot.course.model import Concept, Course, Item, Passage
from bot.course.question import build_question
from bot.services import catalog, indexing
from bot.services.search import find_passages
from bot.services.unit_of_work import open_session
from bot.store import backups, moving, schema
from bot.store.search_index import tokens_for
from bot.store.store import open_store
from tests.rig import databases
from tests.rig.questions import question

pytestmark = pytest.mark.slow

GILLS = "An axolotl keeps its feathery gills for life. It never leaves the water."
LIMBS = "A salamander can regrow a lost limb. The new one takes about two months."
ABOUT_GILLS = "does an axolotl keep its gills?"


def notes(*paragraphs, cards=()):
    passages = tuple(Passage(place=f"page {n}", text=t) for n, t in enumerate(paragraphs, 1))
    concepts = (Concept(id="cards", title="Cards", questions=cards),) if cards else ()
    return Course(name="pond", title="Pond life", deck=True, passages=passages, concepts=concepts)


def card(name, front, back, **fields):
    return Item(id=name, kind="text", prompt=front, answer=back, **fields)


@asynccontextmanager
async def work_of(person):
    async with open_session(
        person._world.tutor.deps, person.address, person._world.clock()
    ) as open_:
        yield open_.work


async def publish(person, course, course_id=None):
    async with work_of(person) as work:
        return await work.publish(course_id or uuid4().hex, course)


async def ask(person, text, **options):
    async with work_of(person) as work:
        return await find_passages(work, text, **options)


async def texts(person, text, **options):
    return [quote.text for quote in await ask(person, text, **options)]


async def topic(person, concept):
    async with work_of(person) as work:
        courses = await work.courses()
    return next((key, concept) for key, course in courses.items() if concept in course.by_id)


async def rows_of(world, course):
    return await world.store.database.rows(select(schema.excerpts).filter_by(course=course))


class BundledCourses:
    """What must hold both with the embedder and without."""

    async def test_a_students_own_words_find_the_passage(self, ada):
        for text, concept, words in (
            ("why do we divide by n-1?", "variance", "n − 1"),
            ("whats a z score", "z-scores", "standard deviations"),
            ("what is a zscore", "z-scores", "standard deviations"),
            ("difference between where and having", "grouping", "`HAVING` filters"),
            ("what is a heap", "heaps", "A heap is"),
            ("whats varience", "variance", "variance is"),
            ("what is the mean", "averages", "The mean is"),
        ):
            best = (await ask(ada, text))[0]
            assert (best.concept, words in best.text) == (concept, True), text

    async def test_nothing_is_quoted_on_another_subject(self, ada):
        for text in (
            *("what's the weather", "what is photosynthesis", "what is heat", "what is kurtosis"),
            *("how do I join a gym", "why?", "", "\" OR * NEAR(zzz) & !qqq:* '; --", "\0\ud800"),
        ):
            assert await ask(ada, text) == [], text

    async def test_the_topic_on_the_screen_wins_only_a_vague_question(self, ada):
        variance, search = await topic(ada, "variance"), await topic(ada, "binary-search")

        for text, prefer, concept in (
            ("why do we square them?", variance, "variance"),
            ("why does it have to be sorted", search, "binary-search"),
            ("why?", variance, "variance"),
            ("what is a heap", variance, "heaps"),
        ):
            assert (await ask(ada, text, prefer=prefer))[0].concept == concept, text
        assert await ask(ada, "what's the weather", prefer=variance) == []

    async def test_an_example_can_be_asked_for(self, ada):
        heaps = await topic(ada, "heaps")

        for text, prefer in (("what is a heap", None), ("an example?", heaps)):
            best = (await ask(ada, text, prefer=prefer, examples=True))[0]
            assert best.place == "Heaps, worked example"


class TestByWords(BundledCourses):
    pass


class TestWithTheEmbedder(BundledCourses):
    @pytest.fixture
    def config(self, embedder_files):
        return Settings()

    @pytest.fixture(autouse=True)
    async def _loaded(self, world):
        assert await world.tutor.deps.embedder.ready(60)

    async def test_indexing_reports_progress_and_embeds_notes_but_not_cards(self, ada, world):
        paragraphs = [f"Pond {n} has newts." for n in range(40)]
        edition = await publish(ada, notes(*paragraphs, cards=(card("a", "chien", "dog"),)))

        steps = indexing.index_in_batches(world.tutor.deps, edition)

        assert [step.done / step.total async for step in steps] == [0, 0.8, 1]
        assert sum(row.vector is None for row in await rows_of(world, edition.id)) == 1
        assert await texts(ada, "what does chien mean") == ["chien\n→ dog"]


async def test_notes_are_quoted_with_their_place_to_their_owner_alone(ada, bo):
    edition = await publish(ada, notes(LIMBS, GILLS))

    [quote] = await ask(ada, ABOUT_GILLS)

    assert (quote.course, quote.course_title, quote.concept) == (edition.id, "Pond life", None)
    assert (quote.place, quote.text) == ("page 2", GILLS)
    assert await ask(bo, ABOUT_GILLS) == []
    assert await ask(bo, "why?", prefer=(edition.id, "cards")) == []


async def test_long_notes_are_indexed_as_they_are_imported(ada, world):
    paragraphs = (GILLS, *(f"Pond {n} has newts. They hide in its weeds." for n in range(30)))

    await ada.drops("pond.md", ("# Ponds\n\n" + "\n\n".join(paragraphs)).encode())

    assert "Your notes are ready for questions." in ada.heard
    assert len(await rows_of(world, ada.learner.course)) == 31
    assert await texts(ada, ABOUT_GILLS) == [GILLS]


async def test_quotes_do_not_overlap(ada):
    await publish(ada, notes(" ".join(f"Axolotl fact {n} is here." for n in range(9))))

    quoted = " ".join(await texts(ada, "axolotl fact", limit=9))

    assert quoted
    assert all(quoted.count(f"fact {n}") <= 1 for n in range(9))


async def test_a_lessons_questions_and_keys_are_never_quoted(ada):
    secret = card("a", "What does an axolotl keep?", "gills", solution=GILLS)
    concept = Concept(id="pond", title="Pond", questions=(secret,))
    await publish(ada, Course(name="pond", title="Pond", concepts=(concept,)))

    assert await ask(ada, ABOUT_GILLS) == []


async def test_an_open_cards_key_and_source_are_withheld(ada):
    source = "An axolotl keeps its gills."
    long = f"{source} It is pale. It is shy. It is rare. An axolotl lives in one lake."
    cards = (card("a", "An axolotl keeps its …", "gills", passage=source),)
    course = notes(long, "Gills frame an axolotl.", "An axolotl eats worms.", cards=cards)
    await publish(ada, course)
    asked = build_question(*course.items["a"], Random(0))

    assert len(await ask(ada, "axolotl", limit=9)) > 3
    assert await texts(ada, "axolotl", limit=9, withhold=[asked]) == ["An axolotl eats worms."]


async def test_the_working_of_an_open_question_is_withheld(ada):
    await publish(ada, notes(LIMBS))
    asked = question("number", "61", solution="Since a salamander can regrow a lost limb, 61.")

    assert await ask(ada, "can a salamander regrow a limb")
    assert await ask(ada, "can a salamander regrow a limb", withhold=[asked]) == []


async def test_an_edit_replaces_only_what_changed(ada, world):
    edition = await publish(ada, notes(LIMBS, GILLS))
    assert await ask(ada, ABOUT_GILLS)
    before = await rows_of(world, edition.id)

    await publish(ada, notes(LIMBS, "A newt hibernates under logs."), edition.id)

    assert await ask(ada, ABOUT_GILLS) == []
    assert await ask(ada, "where does a newt hibernate")
    assert len(set(before) & set(await rows_of(world, edition.id))) == 1


async def test_removal_empties_the_index_and_a_late_indexer_adds_nothing(ada, world):
    edition = await publish(ada, notes(GILLS))
    assert await ask(ada, ABOUT_GILLS)

    async with work_of(ada) as work:
        catalog.remove(work, edition.id)
    await indexing.index_words(world.tutor.deps, [edition])

    assert await rows_of(world, edition.id) == []
    assert await ask(ada, ABOUT_GILLS) == []


async def test_sharing_and_unsharing_reach_the_search(ada, bo, study):
    edition = await publish(ada, notes(GILLS))
    await study.hears("bo", "/leaderboard")
    channel = local_address("bo", study.name).conversation

    async with work_of(ada) as work:
        work.changes.courses.shared.append((edition.id, channel))
    assert await texts(bo, ABOUT_GILLS) == [GILLS]

    async with work_of(ada) as work:
        work.changes.courses.unshared.append((edition.id, channel))
    assert await ask(bo, ABOUT_GILLS) == []


async def test_linking_brings_the_notes_along(ada, bo):
    await publish(ada, notes(GILLS))
    assert await ask(ada, ABOUT_GILLS)

    await bo.says(f"/link {await ada.gets_a_link_code()}")
    await bo.presses("Here")

    assert await texts(bo, ABOUT_GILLS) == [GILLS]


async def test_erasure_leaves_neither_text_nor_tokens(ada, world):
    edition = await publish(ada, notes(GILLS, LIMBS))
    assert await ask(ada, ABOUT_GILLS)
    prefix = tokens_for(edition.id, ["axolotl"])[0][:8].encode()
    assert prefix in world.stored_bytes()

    await ada.says("hi")
    await world.store.erase(ada.learner.id)

    assert b"axolotl" not in world.stored_bytes()
    assert prefix not in world.stored_bytes()


async def test_the_background_job_indexes_what_is_behind(ada, world):
    edition = await publish(ada, notes(GILLS))

    await indexing.catch_up(world.tutor.deps)

    assert len(await rows_of(world, edition.id)) == 1
    assert await world.store.search_index.outdated(indexing.METHOD, vectors=False) == []


async def test_the_index_comes_back_from_a_backup(ada, world, tmp_path):
    await publish(ada, notes(GILLS))
    before = await ask(ada, "what is a heap")
    await backups.back_up(world.settings, tmp_path / "backup")
    await world.pause()

    world.settings = databases.settings_for(tmp_path / "new", None, world.settings)
    await backups.recover(world.settings, tmp_path / "backup")
    await world.start()

    assert await world.store.search_index.outdated(indexing.METHOD, vectors=False) == []
    assert await texts(ada, ABOUT_GILLS) == [GILLS]
    assert await ask(ada, "what is a heap") == before


@pytest.mark.postgres
@pytest.mark.sqlite
async def test_postgresql_ranks_as_sqlite_does_after_a_move(ada, world):
    await publish(ada, notes(GILLS))
    questions = (ABOUT_GILLS, "what is a heap", "left join vs inner join", "whats varience")
    before = [await ask(ada, each) for each in questions]

    with databases.on_postgres() as url:
        there = databases.settings_for(world.settings.data_dir, url, world.settings)
        async with open_store(there) as target:
            await moving.move(world.store.database, target.database, lambda *_: None)
        world.settings = there
        await world.restart()
        try:
            assert [await ask(ada, each) for each in questions] == before
        finally:
            await world.pause()
