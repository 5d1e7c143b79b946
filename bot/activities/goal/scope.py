"""Reading back what a goal covers, taking corrections, and keeping it."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from bot.actions import goal as actions
from bot.activities.goal import roadmap, screens
from bot.chat.text import plain_words
from bot.conversation.router import RefusedError, Router
from bot.conversation.state import GoalDraft
from bot.conversation.turn import Turn
from bot.learner.evidence import Goal
from bot.reminders import study_time
from bot.reminders.errors import UnclearError
from bot.services import goals, memories
from bot.services import scope as scopes
from bot.services.unit_of_work import new_id
from bot.teaching.syllabus import topics_of
from bot.understanding.scope import agrees, read_corrections

router = Router()


@router.on(actions.CorrectScope)
async def correct_scope(action: actions.CorrectScope, turn: Turn) -> None:
    draft, text = _draft(turn, action.draft), action.text
    if not text and not action.draft:
        await read_back(turn, draft)
    elif agrees(text):
        await keep(turn, draft)
    elif not text or plain_words(text) in ("no", "nope", "not quite"):
        turn.ask(actions.CorrectScope(draft.goal.id), screens.WHAT_TO_CHANGE)
    else:
        await _correct(turn, draft, text)


@router.on(actions.ChooseTopics)
async def choose_topics(action: actions.ChooseTopics, turn: Turn) -> None:
    draft, courses = _draft(turn, action.draft), await turn.work.courses()
    listed = topics_of(draft.courses, courses)
    changed = set(listed if action.topic is None else [action.topic])
    chosen = set(draft.goal.concepts)
    if action.include is not None:
        chosen = chosen | changed if action.include else chosen - changed
    draft.goal = replace(draft.goal, concepts=tuple(each for each in listed if each in chosen))
    turn.redraw(screens.topic_picker(draft.goal, listed, courses, action.page))


@router.on(actions.ReadBackScope)
async def read_back_again(action: actions.ReadBackScope, turn: Turn) -> None:
    await read_back(turn, _draft(turn, action.draft))


@router.on(actions.KeepGoal)
async def keep_goal(action: actions.KeepGoal, turn: Turn) -> None:
    await keep(turn, _draft(turn, action.draft))


@router.on(actions.SetDailyMinutes, actions.MoveDate, actions.DropTopics)
async def make_it_fit(
    action: actions.SetDailyMinutes | actions.MoveDate | actions.DropTopics, turn: Turn
) -> None:
    draft = _draft(turn, action.draft) if action.draft else None
    goal = draft.goal if draft else roadmap.require_goal(turn)
    match action:
        case actions.SetDailyMinutes():
            goal = replace(goal, minutes=action.minutes)
        case actions.MoveDate():
            goal = replace(goal, exam=action.day)
        case actions.DropTopics():
            goal = replace(goal, concepts=tuple(t for t in goal.concepts if t not in action.topics))
    if not goal.concepts or (goal.exam and goal.exam < turn.work.today):
        raise RefusedError(screens.out_of_date(turn.slash))
    if draft:
        draft.goal = goal
        await keep(turn, draft)
        return
    goals.save(turn.work, goal)
    if isinstance(action, actions.MoveDate):
        await memories.keep_planned_goal(turn.work, goal)
    await roadmap.show(turn)


async def read_back(turn: Turn, draft: GoalDraft, lead: str = "") -> None:
    """Show what a goal covers and whether it fits, and wait for a yes or a correction."""
    work, goal = turn.work, draft.goal
    plan, courses = await goals.roadmap_to(work, goal), await work.courses()
    ways = None if plan.fits else await goals.ways_to_fit_goal(work, goal)
    listed = topics_of(draft.courses, courses)
    block = screens.scope(goal, listed, plan, ways, courses, work.today, lead, draft.missing)
    _close_read_back(turn, draft, screens.SUPERSEDED)
    draft.message = turn.ask(actions.CorrectScope(goal.id), block)


async def keep(turn: Turn, draft: GoalDraft) -> None:
    """Adopt a goal, and show its roadmap."""
    if not draft.goal.concepts:
        await read_back(turn, draft)
        return
    if draft.goal.exam and draft.goal.exam < turn.work.today:
        turn.ask(actions.CorrectScope(draft.goal.id), screens.DATE_HAS_PASSED)
        return
    _close_read_back(turn, draft, screens.kept(draft.goal))
    turn.state.draft = None
    goals.save(turn.work, draft.goal)
    await memories.keep_planned_goal(turn.work, draft.goal)
    await roadmap.show(turn, draft.missing)


async def apply_corrections(turn: Turn, draft: GoalDraft, text: str) -> str:
    """Change a draft's topics as some text says, and return a report of what was done."""
    before = draft.goal.concepts
    scope = scopes.Scope(list(before), draft.courses)
    await scopes.correct(turn.work, scope, read_corrections(text))
    draft.goal, draft.courses = replace(draft.goal, concepts=tuple(scope.topics)), scope.courses
    return screens.changes(before, scope.topics, scope.not_found, await turn.work.courses())


async def _correct(turn: Turn, draft: GoalDraft, text: str) -> None:
    before, again = draft.goal, actions.CorrectScope(draft.goal.id)
    try:
        draft.goal = _with_times(before, text, turn.work.today)
    except UnclearError as unclear:
        turn.ask(again, str(unclear))
        return
    retimed = draft.goal != before
    report = await apply_corrections(turn, draft, text)
    if retimed and draft.goal.concepts == before.concepts:
        await read_back(turn, draft)
    elif draft.goal != before or not draft.message:
        await read_back(turn, draft, report or screens.SAME_TOPICS)
    else:
        turn.ask(again, screens.unchanged(before, report))


def _with_times(goal: Goal, text: str, today: date) -> Goal:
    """Return a goal with whichever of its date, minutes and days off some text gives."""
    stated = study_time.parse_study_time(text)
    minutes = stated.minutes
    if not minutes and " min" in text:
        with suppress(UnclearError):
            minutes = study_time.parse_minutes(text)
    return replace(
        goal,
        exam=None if stated.undated else stated.day(today) or goal.exam,
        minutes=minutes or goal.minutes,
        days_off=goal.days_off if stated.days_off is None else stated.days_off,
    )


def _close_read_back(turn: Turn, draft: GoalDraft, text: str) -> None:
    """Replace the last read-back with a line, so that its list and buttons cannot mislead."""
    if draft.message:
        turn.edit(draft.message, text)


def _draft(turn: Turn, name: str) -> GoalDraft:
    """Return the draft with this id. With no id, start one from the goal that was kept."""
    if not name:
        goal = replace(roadmap.require_goal(turn), id=new_id())
        if turn.state.draft:
            _close_read_back(turn, turn.state.draft, screens.SUPERSEDED)
        courses = list(dict.fromkeys(course for course, _ in goal.concepts))
        turn.state.draft = GoalDraft(goal, [], courses=courses, needs_yes=True)
        return turn.state.draft
    if turn.state.draft is None or turn.state.draft.goal.id != name:
        raise RefusedError(screens.out_of_date(turn.slash))
    return turn.state.draft
