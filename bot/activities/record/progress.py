"""How it is going: the report, what lies behind its figures, and the weekly digest."""

import asyncio
import re
from datetime import date, timedelta

from bot.actions import record as actions
from bot.activities.record import progress_screens as screens
from bot.chat.text import plain_words
from bot.conversation import standings
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.state import State
from bot.conversation.turn import Reply, Turn
from bot.reminders.errors import UnclearError
from bot.reports.dashboard import draw_progress
from bot.reports.history import mastery_changes, progress_between
from bot.reports.report_data import ReportData
from bot.services import homework, records, reminders, reviews
from bot.understanding.arguments import AmbiguousDatesError, read_past_dates

MAX_DUE_CARDS = 2000
_DIGEST = re.compile(r"(?:weekly )?digest ?(on|off|)")

router = Router()


@router.on(actions.Progress)
async def progress(action: actions.Progress, turn: Turn) -> Outcome:
    words = plain_words(action.request)
    if digest := _DIGEST.fullmatch(words):
        return actions.SetDigest(digest[1] == "on" if digest[1] else None)
    data = await records.history(turn.work)
    titles = {key: plain_words(data.titles.concept(key)) for key in data.mastery}
    if not data.answers and not data.due:
        turn.reply(screens.NOTHING_ANSWERED if turn.state.lesson else screens.NOTHING_YET)
    elif not words:
        picture = await asyncio.to_thread(draw_progress, data)
        in_lesson = bool(turn.state.lesson)
        turn.reply(await asyncio.to_thread(screens.report, data, picture, in_lesson=in_lesson))
    elif named := [key for key, title in titles.items() if f" {words} " in f" {title} "]:
        turn.reply(await _topic(actions.ShowTopic(*named[0]), data, turn.state))
    else:
        turn.reply(await _compare(data, action.request))
    return None


@router.on(actions.ListTopics)
async def list_topics(action: actions.ListTopics, turn: Turn) -> None:
    turn.reply(screens.topics(action, await records.history(turn.work)))


@router.on(actions.ShowTopic)
async def show_topic(action: actions.ShowTopic, turn: Turn) -> None:
    turn.reply(await _topic(action, await records.history(turn.work), turn.state))


@router.on(actions.ListMisconceptions)
async def list_misconceptions(action: actions.ListMisconceptions, turn: Turn) -> None:
    turn.reply(screens.misconceptions(action, await records.history(turn.work)))


@router.on(actions.ShowMisconception)
async def show_misconception(action: actions.ShowMisconception, turn: Turn) -> None:
    turn.reply(screens.misconception(action, await records.history(turn.work), _open(turn.state)))


@router.on(actions.ShowCalibration)
async def show_calibration(action: actions.ShowCalibration, turn: Turn) -> None:
    turn.reply(screens.calibration_table(action, await records.history(turn.work)))


@router.on(actions.ListAnswersAtConfidence)
async def list_at_confidence(action: actions.ListAnswersAtConfidence, turn: Turn) -> None:
    turn.reply(screens.at_confidence(action, await records.history(turn.work), _open(turn.state)))


@router.on(actions.ListAnswersBetween)
async def list_between(action: actions.ListAnswersBetween, turn: Turn) -> None:
    turn.reply(screens.between(action, await records.history(turn.work), _open(turn.state)))


@router.on(actions.ShowDue)
async def show_due(_: actions.ShowDue, turn: Turn) -> None:
    work, in_a_week = turn.work, turn.work.today + timedelta(days=7)
    cards = await reviews.due_by(work, in_a_week, MAX_DUE_CARDS)
    turn.reply(screens.due(await records.history(work), cards, in_lesson=bool(turn.state.lesson)))
    if assigned := [each for each in await homework.standings(work) if not each.is_passed]:
        turn.reply(standings.listing(assigned, work.learner, work.now))


@router.on(actions.ShowLastWeek)
async def show_last_week(_: actions.ShowLastWeek, turn: Turn) -> Outcome:
    return actions.CompareDates(text="last week")


@router.on(actions.CompareDates)
async def compare_dates(action: actions.CompareDates, turn: Turn) -> None:
    if action.text:
        turn.reply(await _compare(await records.history(turn.work), action.text))
    else:
        turn.ask(action, screens.WHICH_DATES)


@router.on(actions.SetDigest)
async def set_digest(action: actions.SetDigest, turn: Turn) -> None:
    work, since = turn.work, turn.work.learner.reminders.digest_from
    if action.on is False:
        reminders.start_digest_at(work, None)
        turn.reply(screens.DIGEST_OFF)
    elif action.on or since:
        reminders.start_digest_at(work, since or work.now)
        turn.reply(screens.digest_on(work.learner))
    else:
        turn.reply(screens.DIGEST_OFFER)


@router.on(actions.SendDigest)
async def send_digest(_: actions.SendDigest, turn: Turn) -> None:
    work, since = turn.work, turn.work.learner.reminders.digest_from or turn.work.now
    is_last, data = reminders.mark_sent(work), await records.history(work)
    reminders.start_digest_at(work, work.now)
    span = (since - timedelta.resolution, work.now)
    day = work.learner.day(since)
    in_lesson = bool(turn.state.lesson)
    changed = await asyncio.to_thread(progress_between, data.answers, *span)
    turn.reply(screens.digest(data, changed, span, day, is_last=is_last, in_lesson=in_lesson))


async def _topic(page: actions.ShowTopic, data: ReportData, state: State) -> Reply:
    if (key := (page.course, page.concept)) not in data.mastery:
        raise RefusedError(screens.GONE)
    steps = await asyncio.to_thread(
        lambda: [m for m in mastery_changes(data.answers) if m[1].concept == key]
    )
    return screens.topic(page, data, steps, _open(state))


async def _compare(data: ReportData, text: str) -> Reply:
    """Compare the start of one day with the end of another, or with now."""
    try:
        days, unread = read_past_dates(text, data.today)
    except AmbiguousDatesError as unclear:
        return screens.which_date(str(unclear), unclear.texts)
    except UnclearError as unclear:
        return screens.unclear_dates(str(unclear))
    if unread is not None:
        return screens.unread_dates(unread)
    first, last = sorted([*days, data.today][:2])
    # Nothing is older than 1970, and the first day that Python knows has no dawn in some zones.
    start, final = (max(day, date(1970, 1, 1)) for day in (first, last))
    day_start, instant = data.learner.day_start, timedelta.resolution
    span = (
        day_start(start) - instant,
        min(data.now, day_start(final + timedelta(days=1)) - instant),
    )
    changed = await asyncio.to_thread(progress_between, data.answers, *span)
    return screens.comparison(data, changed, (first, last), span)


def _open(state: State) -> screens.Hidden:
    return {asked.key for asked in state.questions}
