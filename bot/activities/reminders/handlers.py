"""Agreeing when the tutor may write first."""

from datetime import date, time

from bot.actions import reminders as actions
from bot.activities.reminders import screens
from bot.chat.events import Address
from bot.conversation.router import Outcome, Router
from bot.conversation.turn import Turn
from bot.reminders import requests
from bot.reminders.errors import UnclearError
from bot.services import reminders

router = Router()


@router.on(actions.SetReminders)
async def set_reminders(action: actions.SetReminders, turn: Turn) -> None:
    work = turn.work
    try:
        wanted = requests.parse_request(action.request, work.now) if action.request else None
    except UnclearError as unclear:
        turn.reply(screens.unclear(str(unclear), turn.slash))
        return
    match wanted:
        case requests.On(hour=hour, zone=zone):
            await _turn_on(turn, hour, zone)
        case requests.Here():
            await _turn_on(turn, to=turn.address.dm)
        case requests.Off():
            reminders.turn_off(work)
            turn.reply(screens.turned_off(turn.slash))
        case requests.Pause(days=days, until=day) if work.learner.reminders.to:
            reminders.pause(work, days, day)
            turn.reply(screens.paused(await reminders.outlook(work), turn.address))
        case requests.Quiet(start=start, end=end):
            changed = reminders.set_quiet_hours(work, start, end)
            turn.reply(screens.quiet_hours(work.learner.reminders, changed=changed))
        case _:
            turn.reply(screens.settings(await reminders.outlook(work), turn.address.dm))


@router.on(actions.TurnOnReminders)
async def turn_on(action: actions.TurnOnReminders, turn: Turn) -> None:
    await _turn_on(turn, action.hour, action.zone, first_day=action.first_day)


@router.on(actions.SetZone)
async def set_zone(action: actions.SetZone, turn: Turn) -> None:
    try:
        zone = requests.parse_zone(action.text, turn.work.now)
    except UnclearError as unclear:
        turn.ask(action, str(unclear) if action.text else screens.WHERE)
    else:
        await _turn_on(turn, action.hour, zone, action.to, action.first_day)


@router.on(actions.SendRemindersTo)
async def send_reminders_to(action: actions.SendRemindersTo, turn: Turn) -> None:
    await _turn_on(turn, to=action.to)


@router.on(actions.ChangeReminderTime)
async def change_time(action: actions.ChangeReminderTime, turn: Turn) -> Outcome:
    if action.text:
        return actions.SetReminders(action.text)
    turn.ask(action, screens.WHAT_TIME)
    return None


async def _turn_on(
    turn: Turn,
    hour: time | None = None,
    zone: str | None = None,
    to: Address | None = None,
    first_day: date | None = None,
) -> None:
    """Turn reminders on, keeping whatever is not given. With no zone known, ask for it first."""
    work, before = turn.work, turn.work.learner.reminders
    hour = hour or before.hour or work.settings.reminders.hour
    to = to or before.to or turn.address.dm
    if zone:
        reminders.set_zone(work, zone)
    if work.learner.zone:
        reminders.turn_on(work, hour, to)
        if first_day:
            reminders.pause(work, 0, first_day)
        turn.reply(screens.turned_on(await reminders.outlook(work), turn.address, before))
    else:
        action = actions.SetZone(hour, to, first_day)
        turn.ask(action, screens.ask_for_zone(action))
