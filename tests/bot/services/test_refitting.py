import asyncio
from dataclasses import replace

import pytest

from adapters.relay.scheduler import run_scheduler
from bot.learner.difficulty import PRIOR_ESTIMATE, EstimateUpdate, estimate_keys
from bot.learner.evidence import FittedWeights
from bot.learner.forgetting import DECAY, DEFAULT
from bot.learner.knowledge import replay
from bot.services import refitting
from bot.store import estimates
from bot.store.steps import Changes, Step
from tests.rig.evidence import LEAKY, answer, record

pytestmark = pytest.mark.slow


async def brings_a_history(person, world, weights):
    """Store months of answers by someone whose memory follows some weights."""
    await person.says("/learn averages")
    await person.says("/stop")
    course, store = person.learner.course, world.store
    history = [replace(each, course=course, concept="gone") for each in record(weights)]
    knowledge, cards = replay([*await store.records.log(person.learner.id), *history])
    found = await store.records.load(person.address)
    learner = replace(found.learner, knowledge=knowledge, last_turn_at=history[-1].at)
    changes = Changes(evidence=history, cards=cards)
    await store.commit(Step(person.address, found, None, learner, found.state, changes))
    world.clock.now = history[-1].at


async def fits_of(person, world):
    log = await world.store.records.log(person.learner.id)
    return [entry for entry in log if isinstance(entry, FittedWeights)]


async def cards_as_replayed(person, world):
    """Return a person's stored cards, having checked their record against their log alone."""
    await person.looks_again()
    records, name = world.store.records, person.learner.id
    knowledge, cards = replay(await records.log(name))
    assert knowledge == person.learner.knowledge
    stored = await records.due_cards(name, world.clock().date().replace(year=3000))
    assert {(card.course, card.item): card for card in stored} == cards
    return cards


async def test_what_others_missed_is_judged_harder_and_replay_stays_exact(world):
    async def first_answer(name, right):
        person = world.person(name)
        await person.says("/learn averages")
        await (person.answers_rightly() if right else person.answers_wrongly())
        (given,) = await person.answers_given()
        return person, given

    ada, early = await first_answer("ada", right=True)
    for name in ("bo", "cy", "di", "ed", "flo"):
        await first_answer(name, right=False)
    gus, late = await first_answer("gus", right=True)

    assert late.prediction.ease < early.prediction.ease == 0
    assert late.prediction.probability < early.prediction.probability
    for person in (ada, gus):
        await cards_as_replayed(person, world)
    _, held = await world.store.estimates.card_and_estimates(ada.learner.id, early)
    assert estimate_keys(early, seen_before=False)[0] in held


async def test_findings_stored_at_once_all_count_and_a_removed_course_is_skipped(world):
    course, finding = (
        next(iter(await world.store.library.available_courses())),
        EstimateUpdate(0.4, 0.2),
    )
    subject, *_ = estimate_keys(given := answer(course=course), seen_before=True)

    async def add(of):
        async with world.store.database.transaction() as connection:
            await connection.run_sync(estimates.add, [(of, subject, finding)])

    await asyncio.gather(*map(add, [course, course, course, "removed"]))

    stored = (await world.store.estimates.card_and_estimates("", given))[1][subject]
    expected = PRIOR_ESTIMATE.after(finding).after(finding).after(finding)
    assert (stored.shift, stored.variance) == pytest.approx((expected.shift, expected.variance))
    assert await world.store.estimates.card_and_estimates("", replace(given, course="removed")) == (
        None,
        {},
    )


async def test_a_fast_forgetter_is_fitted_once_and_later_answers_use_the_fit(ada, world, clock):
    await brings_a_history(ada, world, LEAKY)
    before = await cards_as_replayed(ada, world)

    await asyncio.gather(*(world.tutor.tick(clock, []) for _ in range(2)))

    (fit,) = await fits_of(ada, world)
    after = await cards_as_replayed(ada, world)
    assert sum(after[key].due < card.due for key, card in before.items()) > 50
    assert await world.store.fit_queue.due(10) == []

    await ada.says("/learn variance")
    asked = await ada.answers_rightly()
    cards = await cards_as_replayed(ada, world)
    assert cards[fit.course, asked.item].decay == fit.weights[DECAY] != DEFAULT[DECAY]


async def test_someone_whom_the_defaults_suit_keeps_them(ada, world, clock):
    await brings_a_history(ada, world, DEFAULT)
    assert await world.store.fit_queue.due(10) == [ada.learner.id]

    await world.tutor.tick(clock, [])

    assert await fits_of(ada, world) == await world.store.fit_queue.due(10) == []


async def test_a_running_scheduler_fits_too(ada, world, clock):
    await brings_a_history(ada, world, LEAKY)

    async with run_scheduler(world.tutor, [], clock), asyncio.timeout(60):
        while not (fits := await fits_of(ada, world)):
            await asyncio.sleep(0.1)

    assert len(fits) == 1


@pytest.mark.parametrize("erased", [False, True])
async def test_a_fit_gives_way_to_what_happens_meanwhile(ada, world, clock, monkeypatch, erased):
    await brings_a_history(ada, world, LEAKY)
    await ada.says("/learn variance")
    await ada.reads_on()
    loop, real, name = asyncio.get_running_loop(), refitting.fit, ada.learner.id

    def interrupted(log):
        meanwhile = world.store.erase(name) if erased else ada.answers_rightly()
        asyncio.run_coroutine_threadsafe(meanwhile, loop).result(timeout=30)
        monkeypatch.setattr(refitting, "fit", real)
        return real(log)

    monkeypatch.setattr(refitting, "fit", interrupted)
    await world.tutor.tick(clock, [])
    assert await fits_of(ada, world) == []

    await world.tutor.tick(clock, [])
    if erased:
        assert await world.store.records.log(name) == []
    else:
        assert await fits_of(ada, world)
        await cards_as_replayed(ada, world)
