"""The reminder itself: choosing what it is, and what follows if it is put off or never arrives."""

from datetime import timedelta

from bot.actions import reminders as actions
from bot.actions.record import SendDigest
from bot.actions.review import RemindWithReview
from bot.activities.questions import lifecycle
from bot.activities.reminders import screens
from bot.conversation.router import Outcome, RefusedError, Router
from bot.conversation.screens import reminder_lead
from bot.conversation.turn import Turn
from bot.reminders import schedule
from bot.services import goals, reminders, reviews

MID_QUESTION = timedelta(minutes=2)

router = Router()


@router.on(actions.ReminderDue)
async def remind(_: actions.ReminderDue, turn: Turn) -> Outcome:
    work, settings = turn.work, turn.work.learner.reminders
    if settings.next_at is None or settings.next_at > work.now:
        return None
    on_time = schedule.can_send_now(settings, work.learner.tzinfo, work.now)
    if on_time and (asked := turn.state.focused) and work.now < asked.shown_at + MID_QUESTION:
        return None  # A new question would catch the answer being typed. The next tick will do.
    if not on_time or goals.is_rest_day(work) or turn.state.exam:
        reminders.reschedule(work)
        return None
    return SendDigest() if reminders.is_digest_due(work) else RemindWithReview()


@router.on(actions.RemindOfPlan)
async def remind_of_plan(_: actions.RemindOfPlan, turn: Turn) -> None:
    work = turn.work
    if planned := await goals.left_today(work):
        lead = reminder_lead(
            is_last=reminders.mark_sent(work), was_away=reviews.has_been_away(work)
        )
        turn.reply(screens.todays_plan(lead, planned, await work.courses()))
    else:
        reminders.reschedule(work)


@router.on(actions.Snooze)
async def snooze(action: actions.Snooze, turn: Turn) -> None:
    run, asked = turn.state.run(action.run), turn.state.question_of(turn.state.sitting)
    if not run or run.evidence or asked is None or asked.said is not None:
        raise RefusedError(screens.TOO_LATE_TO_SNOOZE)
    lifecycle.withdraw(turn, asked, screens.SNOOZED)
    turn.state.sitting = None
    reminders.snooze(turn.work)
    turn.reply(screens.snoozed(await reminders.outlook(turn.work), turn.address))


@router.on(actions.ReminderUnsent)
async def take_back(action: actions.ReminderUnsent, turn: Turn) -> None:
    """Close a question that they never saw, so that nothing they type is graded against it."""
    asked = turn.state.question_of(turn.state.sitting)
    if asked and asked.messages == [action.message] and asked.said is None:
        turn.state.close(asked)
        turn.state.sitting = None
        reminders.set_ignored(turn.work, turn.work.learner.reminders.ignored - 1)


@router.on(actions.LearnerUnreachable)
async def give_up(_: actions.LearnerUnreachable, turn: Turn) -> None:
    to = turn.work.learner.reminders.to
    if to and to.conversation == turn.address.conversation:
        reminders.set_ignored(turn.work, schedule.MAX_IGNORED)
