"""Setting a goal: reading what was said, and asking at most four questions about the rest."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.actions import goal as actions
from bot.activities.goal import roadmap, scope, screens
from bot.chat.messages import Button
from bot.chat.text import clip, plain_words
from bot.conversation.router import NextStep, Outcome, RefusedError, Router
from bot.conversation.screens import ALREADY_ANSWERED, no_cards_yet
from bot.conversation.state import GoalDraft
from bot.conversation.turn import Turn
from bot.course.model import Course
from bot.grading.non_answers import NonAnswer, classify_non_answer
from bot.learner.evidence import Goal
from bot.llm.errors import ModelError
from bot.reminders import dates, study_time
from bot.reminders.errors import UnclearError
from bot.services import catalog, goals
from bot.services import scope as scopes
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.understanding.arguments import names_a_subject, read_level, says_beginner
from bot.understanding.scope import amends_topics, is_correction

MAX_QUESTIONS = 4

router = Router()


@router.on(actions.Plan)
async def plan(action: actions.Plan, turn: Turn) -> Outcome:
    verb, _, rest = action.request.strip().partition(" ")
    draft = turn.state.draft
    waiting = draft if draft and draft.message else None
    if not verb and goals.active(turn.work):
        await roadmap.show(turn)
    elif not verb and waiting:
        await scope.read_back(turn, waiting)
    elif verb.casefold() in ("off", "drop") and not rest:
        await goals.drop(turn.work, roadmap.require_goal(turn))
        turn.reply(screens.DROPPED)
    elif verb.casefold() == "break" and goals.active(turn.work):
        return actions.BookBreak(text=rest)
    elif (waiting or goals.active(turn.work)) and amends_topics(action.request):
        return actions.CorrectScope(waiting.goal.id if waiting else "", text=action.request)
    else:
        return actions.NewGoal(text=action.request.strip())
    return None


@router.on(actions.NewGoal)
async def new_goal(action: actions.NewGoal, turn: Turn) -> Outcome:
    work, text, old = turn.work, action.text, goals.active(turn.work)
    if not text:
        is_over = bool(work.learner.goal and not old)
        turn.ask(action, screens.ask_for_goal(await catalog.listed(work), last_is_over=is_over))
        return None
    found, stated = await scopes.of_goal(work, text), study_time.parse_study_time(text)
    timed = stated.minutes or stated.days_off is not None or stated.when or stated.undated
    amending = old and timed and not found.topics and not names_a_subject(text)
    goal = Goal(id=new_id(), at=work.now, text=clip(text, 300), concepts=tuple(found.topics))
    turn.state.draft = draft = GoalDraft(
        replace(old, id=goal.id) if old and amending else goal,
        list(screens.QUESTIONS),
        found.not_found,
        found.courses,
        found.refused,
        needs_yes=not amending,
    )
    if stated.minutes:
        _settle(draft, "minutes", minutes=stated.minutes)
    if stated.days_off is not None:
        _settle(draft, "off", days_off=stated.days_off)
    if says_beginner(text):
        _settle(draft, "level", level="new")
    with suppress(UnclearError):
        if (day := stated.day(work.today)) or stated.undated:
            _settle(draft, "date", exam=day)
    if amending:
        draft.to_ask = ["date"] if stated.when and "date" in draft.to_ask else []
    elif await work.model.is_available():
        return NextStep(actions.MatchGoalByModel(text))
    await _ask_first(turn, draft, text)
    return None


@router.on(actions.MatchGoalByModel)
async def match_by_model(action: actions.MatchGoalByModel, turn: Turn) -> None:
    """Let a model add topics to the draft. It can take none away."""
    draft = _draft(turn)
    with suppress(ModelError):
        more, draft.missing = await goals.match_by_model(turn.work, action.description)
        topics = [*draft.goal.concepts, *(each for each in more if each not in draft.refused)]
        draft.goal = replace(draft.goal, concepts=tuple(dict.fromkeys(topics)))
    await _ask_first(turn, draft, action.description)


@router.on(actions.AnswerPlanQuestion)
async def answer_question(action: actions.AnswerPlanQuestion, turn: Turn) -> None:
    draft, name, text = _draft(turn), action.question, action.text
    if action.goal != draft.goal.id or draft.to_ask[:1] != [name]:
        raise RefusedError(ALREADY_ANSWERED)
    if not text:
        turn.ask(action, screens.QUESTIONS[name])
        return
    if classify_non_answer(text) is NonAnswer.DONT_KNOW and name in screens.SUGGESTIONS:
        text = screens.SUGGESTIONS[name][0]
    try:
        _settle(draft, name, **await _read_reply(turn.work, name, text))
    except UnclearError as unclear:
        if draft.needs_yes and name != "course" and is_correction(text):
            turn.reply(await scope.apply_corrections(turn, draft, text) or screens.SAME_TOPICS)
            await _ask_next(turn, draft)
        else:
            await _ask_next(turn, draft, unclear)
    else:
        turn.redraw(screens.answered(name, text))
        await _ask_next(turn, draft)


@router.on(actions.ChangeTimes)
async def change_times(_: actions.ChangeTimes, turn: Turn) -> None:
    goal = replace(roadmap.require_goal(turn), id=new_id())
    turn.state.draft = draft = GoalDraft(goal, ["date", "minutes", "off"])
    await _ask_next(turn, draft)


async def _ask_first(turn: Turn, draft: GoalDraft, text: str) -> None:
    """Drop the questions that need no asking, and ask the first, saying what was unclear."""
    work, concepts = turn.work, draft.goal.concepts
    # Where there are answers already, they say more than a stated level could.
    answered = concepts and all(concept in work.knowledge(key).skills for key, concept in concepts)
    known = {"course": concepts, "level": answered}
    draft.to_ask = [name for name in draft.to_ask if not known.get(name)][:MAX_QUESTIONS]
    try:
        study_time.parse_study_time(text).day(work.today)
    except UnclearError as unclear:
        if draft.to_ask[:1] == ["date"]:
            await _ask_next(turn, draft, unclear)
            return
    if not concepts and names_a_subject(text):
        own = screens.own_material(dates.without_date(text), can_write=work.deps.model.available)
        await _ask_next(turn, draft, _no_match(text, await work.courses()), own)
    else:
        await _ask_next(turn, draft)


async def _ask_next(
    turn: Turn, draft: GoalDraft, unclear: UnclearError | None = None, *extra: Button
) -> None:
    """Ask the next question. With none left, read the goal back, or keep its new times."""
    goal = draft.goal
    if draft.needs_yes:
        draft.courses = list(dict.fromkeys([*draft.courses, *(key for key, _ in goal.concepts)]))
    if not draft.to_ask:
        await (scope.read_back if draft.needs_yes else scope.keep)(turn, draft)
        return
    action, replies = actions.AnswerPlanQuestion(goal.id, draft.to_ask[0]), {}
    if action.question == "course":
        editions = await catalog.listed(turn.work)
        replies = screens.course_replies([each for each in editions if each.course.concepts])
    elif isinstance(unclear, dates.TwoDatesError):
        replies = screens.date_replies(unclear.choices)
    turn.ask(action, screens.question(action, str(unclear or ""), replies, *extra))


async def _read_reply(work: UnitOfWork, name: actions.PlanQuestion, text: str) -> dict[str, object]:
    """Return the field of the goal that a reply sets."""
    match name:
        case "course":
            if not (found := await scopes.of_goal(work, text)).topics:
                raise _no_match(text, await work.courses())
            return {"concepts": tuple(found.topics)}
        case "date":
            return {"exam": study_time.parse_deadline(text, work.today)}
        case "minutes":
            return {"minutes": study_time.parse_minutes(text)}
        case "off":
            return {"days_off": study_time.parse_days_off(text)}
        case "level":
            return {"level": read_level(text)}


def _no_match(text: str, courses: Mapping[str, Course]) -> UnclearError:
    """Say why no topic was found: the text names notes that have no cards, or nothing known."""
    for course in courses.values():
        if not course.concepts and f" {plain_words(course.title)} " in f" {plain_words(text)} ":
            return UnclearError(no_cards_yet(course))
    return UnclearError(screens.NO_MATCH)


def _settle(draft: GoalDraft, name: actions.PlanQuestion, **fields: Any) -> None:
    draft.goal = replace(draft.goal, **fields)
    draft.to_ask.remove(name)


def _draft(turn: Turn) -> GoalDraft:
    if turn.state.draft is None:
        raise RefusedError(screens.already_made(turn.slash))
    return turn.state.draft
