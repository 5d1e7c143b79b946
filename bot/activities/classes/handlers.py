"""A channel's report, the flagging and voiding of its questions, and the courses shared with it."""

import asyncio

from bot.actions import classes as actions
from bot.actions.lesson import Learn
from bot.activities.classes import screens
from bot.chat.events import Signal
from bot.conversation.router import NextStep, RefusedError, Router
from bot.conversation.screens import managers_only
from bot.conversation.turn import ChannelTurn, Turn
from bot.learner.quiz_records import Round
from bot.services import assignments, catalog, class_reports, classes, corrections, groups
from bot.services.unit_of_work import UnitOfWork
from bot.understanding.subjects import split_course_name

router = Router()


@router.on(actions.ShowReport)
async def show_report(_: actions.ShowReport, turn: ChannelTurn) -> None:
    report = await class_reports.channel_report(turn.work, turn.channel)
    turn.reply(await asyncio.to_thread(screens.report, report))


@router.on(actions.FlagQuestion)
async def flag(action: actions.FlagQuestion, turn: ChannelTurn) -> None:
    played = await _counted_round(turn.work, action.round)
    turn.work.changes.channel.flag = played.id
    turn.reply(screens.offer_to_void(played) if turn.is_manager else screens.FLAGGED)


@router.on(actions.VoidQuestion)
async def void(action: actions.VoidQuestion, turn: ChannelTurn) -> None:
    played = await _counted_round(turn.work, action.round)
    scopes = await groups.scopes(turn.work, turn.channel)
    corrections.set_void(turn.work, scopes, (played.course, played.question.item), void=True)
    turn.post(screens.voided(played))


@router.on(actions.ShareCourse)
async def share(action: actions.ShareCourse, turn: ChannelTurn) -> None:
    if turn.state.managers_share and not turn.is_manager:
        raise RefusedError(managers_only(screens.SHARING))
    owned = (await catalog.owned(turn.work)).values()
    if (edition := split_course_name(owned, action.title)[0]) is None:
        raise RefusedError(screens.which_to_share(owned))
    if edition.id in await groups.editions(turn.work, turn.channel):
        raise RefusedError(screens.ALREADY_SHARED)
    turn.work.changes.courses.shared.append((edition.id, turn.channel))
    turn.post(screens.shared(edition, turn.slash))


@router.on(actions.UnshareCourse)
async def unshare(action: actions.UnshareCourse, turn: ChannelTurn) -> None:
    work, editions = turn.work, await groups.editions(turn.work, turn.channel)
    edition, _ = split_course_name(editions.values(), action.title)
    if edition is None or not await groups.is_shared(work, turn.channel, edition.id):
        raise RefusedError(screens.NOT_SHARED)
    if not turn.is_manager and edition.id not in await catalog.owned(work):
        raise RefusedError(managers_only(screens.REMOVING_OTHERS))
    if classroom := await classes.of_channel(work, turn.channel):
        await assignments.remove_course(work, classroom, edition.id)
    else:
        work.changes.courses.unshared.append((edition.id, turn.channel))
    turn.post(screens.unshared(edition.course))


@router.on(actions.StudySharedCourse)
async def invite(action: actions.StudySharedCourse, turn: ChannelTurn) -> None:
    if action.course not in await groups.editions(turn.work, turn.channel):
        raise RefusedError(screens.TAKEN_BACK)
    groups.signal(turn.work, turn.event.origin, Signal.INVITED, action.course)
    turn.reply(screens.SEE_YOU)


@router.on(actions.InvitedToStudy)
async def start_studying(action: actions.InvitedToStudy, _: Turn) -> NextStep:
    return NextStep(Learn(action.course))  # In a step of its own, so that an exam can refuse it.


async def _counted_round(work: UnitOfWork, round_id: str) -> Round:
    played = await groups.find_round(work, round_id)
    if played is None or played.status == "void":
        raise RefusedError(screens.ALREADY_VOID)
    return played
