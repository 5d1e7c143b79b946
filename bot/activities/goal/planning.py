"""Setting a goal: reading what was said, and asking at most four questions about the rest."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.activities import menu
from bot.activities.goal import goals, roadmap
from bot.activities.state import Draft
from bot.activities.turn import Handlers, StaleError, Turn, new_id
from bot.chat.commands import command_button
from bot.chat.days import spelt
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, plain_words
from bot.course.model import Course
from bot.grading.remarks import Remark, remark
from bot.learner.evidence import Goal
from bot.learner.facts import FactKind
from bot.llm.guards import stems
from bot.llm.model import ModelError
from bot.llm.tasks import MATCH_GOAL
from bot.reminders import dates, study_time
from bot.reminders.unclear import UnclearError
from bot.teaching import matching

MAX_QUESTIONS = 4
MAX_CHOICES = 12
MAX_TOPICS = 150
# The first way to answer each is the default.
QUESTIONS = {
    "course": ("Which subject is it for?", ()),
    "date": ("When is the big day?", ("No date", "In a week", "In two weeks", "In a month")),
    "minutes": (
        "How long can you study a day?",
        ("15 minutes", "10 minutes", "30 minutes", "1 hour"),
    ),
    "off": ("Any days off?", ("None", "Weekends", "Sundays")),
    "level": ("How well do you know it now?", ("It's new", "I know some", "I'm confident")),
}
_LEVELS = {
    "confident": r"(?<!not )(?<!not very )\b(confident|advanced|expert|(?<!not )well|strong)\b",
    "some": r"\b(some|bit|little|basics?|intermediate|rusty|ok|okay)\b",
}
_FILLER = stems(
    "exam test interview final midterm want need plan study prepare ready pass moved now make "
    "change date deadline minutes min hour hours half day daily off only except instead please"
)


async def _plan(turn: Turn, action: StoredAction) -> None:
    verb, _, rest = action.value.strip().partition(" ")
    if not verb and goals.standing(turn):
        await roadmap.show(turn)
    elif not verb:
        await _new(turn, StoredAction("plan.new"))
    elif verb.casefold() in ("off", "drop") and not rest:
        await roadmap.drop(turn, action)
    elif verb.casefold() == "break" and goals.standing(turn):
        await roadmap.book_break(turn, StoredAction("plan.break", value=rest))
    else:
        await _begin(turn, action.value)


async def _new(turn: Turn, action: StoredAction) -> None:
    if (turn.event.press or turn.replying) and turn.event.text.strip():
        await _begin(turn, turn.event.text)
        return
    turn.state.awaiting = action
    over = turn.learner.goal and not goals.standing(turn)
    turn.tell(
        "The big day has been and gone, and I hope it went well. "
        * bool(over)
        + "What are you working towards? Say “statistics exam on 20 March”, or paste a syllabus "
        "or a job posting.",
        *[command_button(c.title, "plan", c.name, role) for c, role in await _offered(turn)],
        Button("Type my goal", Role.FORM, action),
    )


async def _begin(turn: Turn, text: str) -> None:
    courses, stated = await goals.courses(turn), study_time.stated_in(text)
    concepts, old = tuple(matching.wanted(text, courses)), goals.standing(turn)
    goal = Goal(id=new_id(), at=turn.now, text=clip(text, 300), concepts=concepts)
    timed = stated.minutes or stated.days_off is not None or stated.when or stated.undated
    amending = old and timed and not concepts and not _names_a_subject(text)
    turn.state.draft = draft = Draft(
        replace(old, id=goal.id) if old and amending else goal, list(QUESTIONS)
    )
    draft.missing = matching.uncovered(
        "\n".join(map(dates.without_date, text.splitlines())), courses
    )
    if stated.minutes:
        _set(draft, "minutes", minutes=stated.minutes)
    if stated.days_off is not None:
        _set(draft, "off", days_off=stated.days_off)
    if re.search(r"(?i)\b(beginner|from scratch)\b", text):
        _set(draft, "level", level="new")
    with suppress(UnclearError):
        if (day := stated.day(turn.today)) or stated.undated:
            _set(draft, "date", exam=day)
    if amending:
        draft.to_ask = ["date"] if stated.when and "date" in draft.to_ask else []
        await _first_question(turn, text)
    elif await turn.model.is_open():
        turn.changes.then = StoredAction("plan.refine", value=text)
    else:
        await _first_question(turn, text)


async def _refine(turn: Turn, action: StoredAction) -> None:
    """Let a model add the topics that the text means without naming. It can take none away."""
    draft, courses = _draft(turn), await goals.courses(turn)
    topics = [(key, concept) for key in courses for concept in courses[key].concepts][:MAX_TOPICS]
    titles = {n: f"{courses[key].title}: {c.title}" for n, (key, c) in enumerate(topics, 1)}
    with suppress(ModelError):
        found = await turn.model.ask(MATCH_GOAL, {"goal": action.value, "topics": titles})
        more = [(topics[n - 1][0], topics[n - 1][1].id) for n in found.topics if n in titles]
        draft.goal = replace(
            draft.goal, concepts=tuple(dict.fromkeys([*draft.goal.concepts, *more]))
        )
        draft.missing = [
            clip(name, 60) for name in found.missing if stems(name) & stems(action.value)
        ]
    await _first_question(turn, action.value)


def _names_a_subject(text: str) -> bool:
    return bool(stems(dates.take_weekdays(dates.without_date(text))[1]) - _FILLER)


async def _first_question(turn: Turn, text: str) -> None:
    draft, subject = _draft(turn), dates.without_date(text)
    concepts = draft.goal.concepts
    # Where there are answers already, they say more than a stated level could.
    answered = concepts and all(concept in turn.grasp(key).skills for key, concept in concepts)
    settled = {"course": concepts, "level": answered}
    draft.to_ask = [name for name in draft.to_ask if not settled.get(name)][:MAX_QUESTIONS]
    try:
        study_time.stated_in(text).day(turn.today)
    except UnclearError as unclear:
        if draft.to_ask[:1] == ["date"]:
            await _question(turn, draft, unclear)
            return
    if not concepts and _names_a_subject(text):
        own = (
            command_button("Write a course", "create", clip(subject, 100))
            if turn.parts.model.available
            else command_button("Bring my own", "import")
        )
        await _question(
            turn, draft, UnclearError("No course of mine matches that. Is one of these close?"), own
        )
    else:
        await _question(turn, draft)


async def _question(
    turn: Turn, draft: Draft, unclear: UnclearError | None = None, *extra: Button
) -> None:
    if not draft.to_ask:
        await _adopt(turn, draft)
        return
    text, labels = QUESTIONS[name := draft.to_ask[0]]
    ways = {label: label for label in labels}
    if name == "course":
        ways = {course.title: course.name for course, _ in await _offered(turn)}
    elif isinstance(unclear, dates.TwoDatesError):
        ways = {spelt(day): day.isoformat() for day in unclear.choices}
    turn.state.awaiting = reply = StoredAction("plan.answer", f"{draft.goal.id}/{name}")
    buttons = [
        Button(label, Role.MENU if place else Role.CONTINUE, replace(reply, value=value))
        for place, (label, value) in enumerate(ways.items())
    ]
    if name in ("date", "minutes", "off"):
        buttons.append(Button("Something else", Role.FORM, reply))
    turn.tell(str(unclear or text), *buttons, *extra)


async def _answer(turn: Turn, action: StoredAction) -> None:
    draft, (goal, name) = _draft(turn), action.ref.split("/")
    if goal != draft.goal.id or draft.to_ask[:1] != [name]:
        raise StaleError("I already have your answer to that one.")
    if not (text := action.value or turn.typed(action, QUESTIONS[name][0])):
        return
    if remark(text) is Remark.DONT_KNOW and name != "course":
        text = QUESTIONS[name][1][0]
    try:
        await _take(turn, draft, name, text)
    except UnclearError as unclear:
        await _question(turn, draft, unclear)
    else:
        turn.redraw(Block(Kind.NOTICE, f"{QUESTIONS[name][0]} {clip(text, 60)}"))
        await _question(turn, draft)


async def _take(turn: Turn, draft: Draft, name: str, text: str) -> None:
    if name == "course":
        if not (concepts := matching.wanted(text, await goals.courses(turn))):
            raise UnclearError("No course of mine matches that. Is one of these close?")
        _set(draft, name, concepts=tuple(concepts))
    elif name == "date":
        _set(draft, name, exam=study_time.date_in(text, turn.today))
    elif name == "minutes":
        _set(draft, name, minutes=study_time.minutes_in(text))
    elif name == "off":
        _set(draft, name, days_off=study_time.days_off_in(text))
    else:
        levels = (level for level, words in _LEVELS.items() if re.search(words, plain_words(text)))
        _set(draft, name, level=next(levels, "new"))


async def _change(turn: Turn, action: StoredAction) -> None:
    goal = replace(roadmap.goal_of(turn), id=new_id())
    turn.state.draft = draft = Draft(goal, ["date", "minutes", "off"])
    await _question(turn, draft)


async def _adopt(turn: Turn, draft: Draft) -> None:
    turn.state.draft, goal = None, draft.goal
    roadmap.set_goal(turn, goal)
    until = f" (by {spelt(goal.exam)})" if goal.exam else ""
    text = f"Your goal: {clip(goal.text, 100)}{until}"
    turn.remember(FactKind.GOAL, text, "you planned it", slot="goal", value=goal.text)
    await roadmap.show(turn, draft.missing)


async def _offered(turn: Turn) -> Sequence[tuple[Course, Role]]:
    editions = menu.in_order(turn, (await turn.shelf()).values())[:MAX_CHOICES]
    return [(each.course, Role.MENU if n else Role.CONTINUE) for n, each in enumerate(editions)]


def _set(draft: Draft, name: str, **fields: Any) -> None:
    draft.goal = replace(draft.goal, **fields)
    draft.to_ask.remove(name)


def _draft(turn: Turn) -> Draft:
    if turn.state.draft is None:
        raise StaleError(f"That plan is already made. {turn.spell('plan')} shows it.")
    return turn.state.draft


ACTIONS: Handlers = {
    "plan": _plan,
    "plan.new": _new,
    "plan.refine": _refine,
    "plan.answer": _answer,
    "plan.change": _change,
}
