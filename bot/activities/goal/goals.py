"""What a learner's goal asks of today. Lessons, reviews and reminders all go by this."""

import asyncio
from collections.abc import Iterable, Mapping

from bot.activities.turn import Turn
from bot.course.model import Course
from bot.learner.cards import Card
from bot.learner.evidence import Goal
from bot.teaching.decks import answered_on
from bot.teaching.reviews import daily_answers, for_the_date
from bot.teaching.roadmap import Roadmap, Study, is_day_off, roadmap
from bot.teaching.syllabus import Topic


def standing(turn: Turn) -> Goal | None:
    """Return the learner's goal, until its date has passed."""
    goal = turn.learner.goal
    return goal if goal and (goal.exam is None or goal.exam >= turn.today) else None


def covers(turn: Turn, course: str) -> bool:
    return (goal := standing(turn)) is not None and any(key == course for key, _ in goal.concepts)


def resting(turn: Turn) -> bool:
    return (goal := standing(turn)) is not None and is_day_off(goal, turn.today)


async def courses(turn: Turn) -> Mapping[str, Course]:
    return {key: edition.course for key, edition in (await turn.shelf()).items()}


async def cards_of(turn: Turn, concepts: Iterable[Topic]) -> list[Card]:
    """Return the learner's cards on some concepts, as this step leaves them."""
    wanted, known = set(concepts), await courses(turn)
    cards: dict[tuple[str, str], Card] = {}
    for course in {course for course, _ in wanted} & known.keys():
        held = await turn.store.records.cards_in(turn.learner.id, course)
        cards |= {(course, item): held[item] for item in held if item in known[course].items}
    return [c for c in (cards | turn.changes.cards).values() if (c.course, c.concept) in wanted]


async def laid_out(turn: Turn, goal: Goal) -> Roadmap:
    given = (await courses(turn), turn.learner.knowledge, turn.today, turn.now)
    return await asyncio.to_thread(roadmap, goal, *given, await cards_of(turn, goal.concepts))


async def today(turn: Turn) -> tuple[Study, ...]:
    """Return what is still to be learned today."""
    days = (await laid_out(turn, goal)).days if (goal := standing(turn)) else ()
    return days[0].lessons if days else ()


async def mock_today(turn: Turn) -> bool:
    days = (await laid_out(turn, goal)).days if (goal := standing(turn)) else ()
    return bool(days and days[0].mock)


async def next_study(turn: Turn) -> Study | None:
    return (await laid_out(turn, goal)).next if (goal := standing(turn)) else None


async def reviews_for_the_date(turn: Turn) -> list[Card]:
    """Return the reviews that do most for the exam, within what is left of today's budget."""
    if (goal := standing(turn)) is None or goal.exam is None or resting(turn):
        return []
    left = daily_answers(goal) - len(answered_on(turn.learner.knowledge, turn.today))
    # A card never met is the roadmap's to bring in, in its turn.
    cards = [card for card in await cards_of(turn, goal.concepts) if not card.unseen]
    given = (turn.today, goal.exam, left, turn.learner.knowledge)
    return await asyncio.to_thread(for_the_date, cards, *given)
