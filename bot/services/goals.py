"""A learner's goal, and what it asks of today. Lessons, reviews and reminders all go by this."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date

from bot.chat.text import clip, stems
from bot.learner.cards import Card
from bot.learner.evidence import Goal
from bot.learner.facts import FactKind
from bot.llm.tasks import MATCH_GOAL
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.teaching.readiness import Readiness, readiness
from bot.teaching.reviews import ANSWERS_A_MINUTE, best_for_exam
from bot.teaching.roadmap import Day, Roadmap, Study, WaysToFit, is_day_off, roadmap, ways_to_fit
from bot.teaching.syllabus import Topic
from bot.understanding.subjects import Subject

MAX_BREAKS = 20
MAX_TOPICS_FOR_MODEL = 150


def active(work: UnitOfWork) -> Goal | None:
    """Return the learner's goal, until its date has passed."""
    goal = work.learner.goal
    return goal if goal and (goal.exam is None or goal.exam >= work.today) else None


def save(work: UnitOfWork, goal: Goal) -> None:
    work.changes.evidence.append(goal := replace(goal, id=new_id(), at=work.now))
    work.learner = replace(work.learner, goal=goal if goal.concepts else None)


async def drop(work: UnitOfWork, goal: Goal) -> None:
    save(work, replace(goal, concepts=()))
    work.changes.dropped_facts += await work.store.facts.current(work.learner.id, [FactKind.GOAL])


def add_break(work: UnitOfWork, goal: Goal, first: date, last: date) -> None:
    coming = [span for span in goal.breaks if span[1] >= work.today]
    save(work, replace(goal, breaks=(*coming, (first, last))[-MAX_BREAKS:]))


async def match_by_model(work: UnitOfWork, description: str) -> tuple[list[Topic], list[str]]:
    """Return the topics that a model finds in a goal, and the names of any that no course has."""
    courses = await work.courses()
    topics = [(key, c) for key in courses for c in courses[key].concepts][:MAX_TOPICS_FOR_MODEL]
    titles = {n: f"{courses[key].title}: {c.title}" for n, (key, c) in enumerate(topics, 1)}
    found = await work.model.ask(MATCH_GOAL, {"goal": description, "topics": titles})
    matched = [(topics[n - 1][0], topics[n - 1][1].id) for n in found.topics if n in titles]
    return matched, [clip(name, 60) for name in found.missing if stems(name) & stems(description)]


def covers(work: UnitOfWork, course: str) -> bool:
    return (goal := active(work)) is not None and any(key == course for key, _ in goal.concepts)


def is_rest_day(work: UnitOfWork) -> bool:
    return (goal := active(work)) is not None and is_day_off(goal, work.today)


async def cards_on(work: UnitOfWork, topics: Iterable[Topic]) -> list[Card]:
    """Return the learner's cards on some topics, counting answers not yet committed."""
    wanted, courses = set(topics), await work.courses()
    cards: dict[tuple[str, str], Card] = {}
    for course in {course for course, _ in wanted} & courses.keys():
        stored = await work.store.records.cards_in(work.learner.id, course)
        cards |= {(course, item): stored[item] for item in stored if item in courses[course].items}
    return [c for c in (cards | work.changes.cards).values() if (c.course, c.concept) in wanted]


async def roadmap_to(work: UnitOfWork, goal: Goal) -> Roadmap:
    return await asyncio.to_thread(await _planner(work, goal), goal)


async def ways_to_fit_goal(work: UnitOfWork, goal: Goal) -> WaysToFit:
    return await asyncio.to_thread(ways_to_fit, goal, await _planner(work, goal))


async def _planner(work: UnitOfWork, goal: Goal) -> Callable[[Goal], Roadmap]:
    """Return a function that plans this goal, or one with other times or fewer topics."""
    courses, cards = await work.courses(), await cards_on(work, goal.concepts)
    knowledge, today, now = work.learner.knowledge, work.today, work.now
    decks = {course for course, _ in goal.concepts}
    new_cards = sum(work.learner.pace.count(deck, today, new=True) for deck in decks)
    return lambda aim: roadmap(aim, courses, knowledge, today, now, cards, new_cards)


async def readiness_for(
    work: UnitOfWork, topics: tuple[Topic, ...], cards: list[Card]
) -> Readiness:
    """Predict the score on some topics, given the learner's cards on them."""
    courses, knowledge = await work.courses(), work.learner.knowledge
    return await asyncio.to_thread(readiness, topics, courses, knowledge, work.today, cards)


async def planned_days(work: UnitOfWork) -> tuple[Day, ...]:
    """Return the roadmap's days from today on, or none if there is no goal."""
    return (await roadmap_to(work, goal)).days if (goal := active(work)) else ()


async def left_today(work: UnitOfWork) -> tuple[Study, ...]:
    """Return what is still to be learned today."""
    return days[0].lessons if (days := await planned_days(work)) else ()


async def mock_minutes_today(work: UnitOfWork) -> int:
    """Return the minutes that today's plan has for a mock exam, if it has one."""
    return days[0].mock if (days := await planned_days(work)) else 0


async def next_subject(work: UnitOfWork) -> Subject | None:
    """Return the topic that the roadmap teaches next, if there is a goal with any left."""
    if not (goal := active(work)) or not (study := (await roadmap_to(work, goal)).next):
        return None
    edition = (await work.editions())[study.course]
    return Subject(edition, edition.course.by_id[study.concept])


async def reviews_for_the_date(work: UnitOfWork) -> list[Card]:
    """Return the reviews that do most for the exam, in the time that today's plan has for them."""
    if (goal := active(work)) is None or goal.exam is None or is_rest_day(work):
        return []
    knowledge = work.learner.knowledge
    left = days[0].review * ANSWERS_A_MINUTE if (days := await planned_days(work)) else 0
    # A card never met is the roadmap's to bring in, in its turn.
    cards = [card for card in await cards_on(work, goal.concepts) if not card.unseen]
    return await asyncio.to_thread(best_for_exam, cards, work.today, goal.exam, left, knowledge)
