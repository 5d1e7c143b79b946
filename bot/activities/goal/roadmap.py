"""Showing the roadmap to a goal, and changing the time that there is for it."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.activities import menu
from bot.activities.goal import goals
from bot.activities.turn import Handlers, StaleError, Turn, new_id
from bot.chat.commands import command_button
from bot.chat.days import spelt
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, counted, paragraphs, plain_words
from bot.course.model import Course
from bot.learner.evidence import Goal
from bot.learner.facts import FactKind
from bot.reminders import study_time
from bot.reminders.unclear import UnclearError
from bot.reports.roadmap import day_by_day, readiness_in_words
from bot.teaching.readiness import readiness
from bot.teaching.roadmap import Roadmap

LINES = 14
ENDING = 4
MAX_LINES = 120
MAX_BREAKS = 20
WHY = "It's in prerequisite order, and I remake it from your answers each time you look."


def goal_of(turn: Turn) -> Goal:
    if goal := goals.standing(turn):
        return goal
    raise StaleError(f"You have no plan just now. {turn.spell('plan')} makes one.")


def set_goal(turn: Turn, goal: Goal) -> None:
    turn.changes.evidence.append(goal := replace(goal, id=new_id(), at=turn.now))
    turn.learner = replace(turn.learner, goal=goal if goal.concepts else None)


async def show(turn: Turn, missing: Sequence[str] = (), most: int = LINES) -> None:
    goal, courses = goal_of(turn), await goals.courses(turn)
    plan, cards = await goals.laid_out(turn, goal), await goals.cards_of(turn, goal.concepts)
    if not plan.days:
        raise StaleError(f"Your goal's course is gone. Name another, like {turn.spell('plan sql')}")
    given = (goal.concepts, courses, turn.learner.knowledge, turn.today, cards)
    ready = await asyncio.to_thread(readiness, *given)
    lines = list(day_by_day(plan.days, courses, turn.today))
    begun = any(course in turn.learner.knowledge for course, _ in goal.concepts) or cards
    parts = (
        _heading(turn, goal, courses),
        _shortfall(plan, courses),
        "\n".join(
            lines if len(lines) <= most else [*lines[: most - ENDING], "…", *lines[-ENDING:]]
        ),
        missing and f"Not in any course, so not in this plan: {clip(', '.join(missing), 300)}.",
        begun and f"If the exam were today: {readiness_in_words(ready)}.",
    )
    onward = ("Start", "learn") if plan.next else ("Review", "review")
    buttons = [command_button(*onward, role=Role.CONTINUE)]
    if enough := plan.minutes_to_fit:
        more = StoredAction("plan.minutes", value=str(enough))
        buttons.append(Button(f"Make it {enough} min a day", Role.CONFIRM, more))
    if turn.learner.reminders.to is None:
        buttons.append(menu.REMIND_ME)
    if len(lines) > most == LINES:
        buttons.append(Button("Every day", Role.MENU, StoredAction("plan.whole")))
    if turn.parts.model.available:
        buttons += [command_button(f"Write: {name}", "create", name) for name in missing[:4]]
    buttons += [
        command_button("Mock exam", "exam"),
        Button("Book a break", Role.FORM, StoredAction("plan.break")),
        Button("Change times", Role.MENU, StoredAction("plan.change")),
        Button("New goal", Role.MENU, StoredAction("plan.new")),
    ]
    text = paragraphs(*parts)
    turn.say(Block(Kind.NOTICE, text, title="🗺️ Your roadmap", why=WHY, buttons=tuple(buttons)))


async def book_break(turn: Turn, action: StoredAction) -> None:
    goal = goal_of(turn)
    if not (text := action.value or turn.typed(action, "From when to when?")):
        return
    if plain_words(text) in ("off", "cancel", "none", "clear", "no"):
        set_goal(turn, replace(goal, breaks=()))
        turn.tell("Your breaks are cancelled.")
        await show(turn)
        return
    try:
        first, last = study_time.break_in(text, turn.today)
    except UnclearError as unclear:
        turn.state.awaiting = replace(action, value="")
        turn.tell(str(unclear))
        return
    coming = [span for span in goal.breaks if span[1] >= turn.today]
    set_goal(turn, replace(goal, breaks=(*coming, (first, last))[-MAX_BREAKS:]))
    span = spelt(first) + (f" to {spelt(last)}" if last > first else "")
    turn.tell(
        f"Booked: {span}. I won't write then.", command_button("Cancel breaks", "plan", "break off")
    )
    await show(turn)


async def drop(turn: Turn, _: StoredAction) -> None:
    set_goal(turn, replace(goal_of(turn), concepts=()))
    turn.changes.dropped += await turn.store.facts.held(turn.learner.id, [FactKind.GOAL])
    turn.tell("The plan is dropped. Reviews go back to their usual spacing.")


def _heading(turn: Turn, goal: Goal, courses: Mapping[str, Course]) -> str:
    titles = dict.fromkeys(courses[key].title for key, _ in goal.concepts if key in courses)
    facts = [counted(len(goal.concepts), "topic"), f"{goal.minutes} min a day"]
    if goal.exam:
        left = (goal.exam - turn.today).days
        facts.append(f"{spelt(goal.exam)}, " + (f"in {counted(left, 'day')}" if left else "today"))
    return f"🎯 {clip(' + '.join(titles), 120)}\n{' · '.join(facts)}"


def _shortfall(plan: Roadmap, courses: Mapping[str, Course]) -> str:
    if plan.fits:
        return ""
    names = [
        courses[need.course].by_id[need.concept].title
        + (f" ({counted(need.cards, 'card')})" if need.cards else "")
        for need in plan.dropped
    ]
    remedy = (
        f"{plan.minutes_to_fit} minutes a day would cover it."
        if plan.minutes_to_fit
        else "It needs more days."
    )
    return f"⚠️ This doesn't all fit the time, so I'd drop: {clip(', '.join(names), 400)}. {remedy}"


async def _minutes(turn: Turn, action: StoredAction) -> None:
    set_goal(turn, replace(goal_of(turn), minutes=int(action.value)))
    await show(turn)


async def _whole(turn: Turn, _: StoredAction) -> None:
    await show(turn, most=MAX_LINES)


ACTIONS: Handlers = {"plan.break": book_break, "plan.minutes": _minutes, "plan.whole": _whole}
