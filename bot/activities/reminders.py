"""Agreeing when the tutor may write first."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.activities import asking, menu
from bot.activities.goal import goals
from bot.activities.turn import Handlers, StaleError, Turn
from bot.chat.commands import command_button
from bot.chat.days import when
from bot.chat.events import Address
from bot.chat.messages import Button, Role, StoredAction
from bot.learner.profile import Reminders
from bot.reminders import requests, schedule, zones
from bot.reminders.requests import Here, Off, On, Pause, Quiet
from bot.reminders.unclear import UnclearError
from bot.store.records import ADDRESS


def change(turn: Turn, reminders: Reminders) -> None:
    turn.learner = replace(turn.learner, reminders=reminders)


def heard_from(turn: Turn) -> None:
    """Stop backing off, since the learner is here, and follow their profile to a new zone."""
    learner = turn.learner
    zone = turn.event.zone if not learner.zone_chosen else None
    if moved := zone and zone != learner.zone and zones.exists(zone):
        turn.learner = replace(learner, zone=zone)
    if moved or learner.reminders.ignored:
        _reschedule(turn, replace(learner.reminders, ignored=0))


def send_to(label: str, address: Address) -> Button:
    """Return a button that has reminders sent to one of the learner's DMs."""
    return Button(label, Role.CONFIRM, StoredAction("reminders.place", value=ADDRESS.dump(address)))


async def outlook(turn: Turn) -> tuple[str, tuple[Button, ...]]:
    """For a summary: when reviews are next due, and the offer of a reminder if it is needed."""
    due, reminders = await turn.next_review(), turn.learner.reminders
    if due is None:
        return "", ()
    if reminders.to:
        return await _next_reminder(turn), ()
    text = f"Your next review is due {when(due, turn.today)}."
    if reminders.declined:
        return text, ()
    return f"{text} Shall I message you when something is about to fade?", (menu.REMIND_ME,)


async def _reminders(turn: Turn, action: StoredAction) -> None:
    try:
        asked = requests.request(action.value, turn.now) if action.value else None
    except UnclearError as error:
        example = turn.spell("reminders on 19:00 Europe/Berlin")
        turn.tell(f"{error}\n\nNothing has changed. For example: {example}")
        return
    reminders = turn.learner.reminders
    match asked:
        case None:
            await _describe(turn)
        case On(hour=hour, zone=zone):
            await _turn_on(turn, hour, zone)
        case Here():
            await _turn_on(turn, None, None, turn.where.dm)
        case Off():
            _reschedule(turn, replace(reminders, to=None, declined=True, paused_until=None))
            turn.tell(f"Reminders are off. {turn.spell('review')} is here whenever you want it.")
        case Pause() if reminders.to is None:
            await _describe(turn)
        case Pause(days=days, until=day):
            start = datetime.combine(day, time(), turn.learner.clock) if day else turn.now
            until = start + timedelta(days=days)
            _reschedule(turn, replace(reminders, paused_until=until))
            resume = command_button("Resume now", "reminders", "on")
            turn.tell(f"Paused. {await _next_reminder(turn)}", resume)
        case Quiet(start=start, end=end):
            _set_quiet_hours(turn, replace(reminders, quiet_from=start, quiet_until=end))


async def _turn_on(
    turn: Turn, hour: time | None, zone: str | None, to: Address | None = None
) -> None:
    before = turn.learner.reminders
    hour = hour or before.hour or turn.parts.settings.reminders.hour
    to = to or before.to or turn.where.dm
    if zone:
        turn.learner = replace(turn.learner, zone=zone, zone_chosen=True)
    if not (zone := turn.learner.zone):
        turn.state.awaiting = StoredAction("reminders.zone", f"{hour:%H:%M}", ADDRESS.dump(to))
        turn.tell(
            "So that I don't wake you: which city are you in, or what time is it there now?",
            Button("Type city or time", Role.FORM, turn.state.awaiting),
        )
        return
    agreed = replace(before, to=to, declined=False, paused_until=None, ignored=0)
    _reschedule(turn, after := schedule.at_hour(agreed, hour))
    lines = [f"⏰ Reminders are on. {await _next_reminder(turn)}"]
    lines.append("One a day at most, and only when something is due.")
    if _quiet_hours(after) != _quiet_hours(before):
        lines.append(f"To fit that in, your quiet hours are now {_quiet_hours(after)}.")
    if zone.startswith("Etc/"):
        lines.append("If your clocks change for summer, tell me your city and I'll follow them.")
    turn.tell("\n\n".join(lines), _CHANGE)


async def _zone(turn: Turn, action: StoredAction) -> None:
    try:
        zone = requests.zone_from(turn.event.text, turn.now)
    except UnclearError as error:
        turn.state.awaiting = action
        turn.tell(str(error) if turn.event.text else "Type your city, or the time there now.")
    else:
        await _turn_on(turn, time.fromisoformat(action.ref), zone, ADDRESS.load(action.value))


async def _place(turn: Turn, action: StoredAction) -> None:
    await _turn_on(turn, None, None, ADDRESS.load(action.value))


async def _change_time(turn: Turn, action: StoredAction) -> None:
    question = "What time suits you? Add a city if you've moved: 8 am, or 20:30 Lisbon."
    if text := turn.typed(action, question):
        await _reminders(turn, StoredAction("reminders", value=text))


async def _snooze(turn: Turn, action: StoredAction) -> None:
    sitting = turn.state.sitting
    asked = (
        turn.state.question_in(sitting.run) if sitting and sitting.run.id == action.ref else None
    )
    if asked is None or asked.said is not None or (sitting and sitting.run.evidence):
        raise StaleError("That reminder has passed, so there's nothing to snooze.")
    asking.withdraw(turn, asked, "😴 Snoozed.")
    turn.state.sitting = None
    change(turn, schedule.snoozed(turn.learner.reminders, turn.learner.clock, turn.now))
    turn.tell(f"Snoozed. {await _next_reminder(turn)}")


async def _unreachable(turn: Turn, _: StoredAction) -> None:
    reminders = turn.learner.reminders
    if reminders.to and reminders.to.conversation == turn.where.conversation:
        _reschedule(turn, replace(reminders, ignored=schedule.GIVE_UP))


async def _unsent(turn: Turn, _: StoredAction) -> None:
    """Take back a question that they never saw, so that nothing they type is graded against it."""
    sitting, reminders = turn.state.sitting, turn.learner.reminders
    asked = turn.state.question_in(sitting.run) if sitting else None
    if asked and asked.messages == [turn.event.text] and asked.said is None:
        asking.close(turn, asked)
        turn.state.sitting = None
        _reschedule(turn, replace(reminders, ignored=max(0, reminders.ignored - 1)))


async def _describe(turn: Turn) -> None:
    reminders = turn.learner.reminders
    if reminders.to is None:
        turn.tell(
            "Reminders are off. With them on, I send one question when something is about to fade, "
            "once a day at most.",
            menu.REMIND_ME,
        )
        return
    turn.tell(
        f"⏰ Reminders are on. {await _next_reminder(turn)}\n"
        f"Quiet hours: {_quiet_hours(reminders)}.",
        _CHANGE,
        command_button("Pause a week", "reminders", "pause 7d", Role.PAUSE),
        command_button("Turn off", "reminders", "off"),
        *([send_to("Send them here", turn.where.dm)] if _elsewhere(turn) else []),
    )


def _set_quiet_hours(turn: Turn, wanted: Reminders) -> None:
    if wanted.to and wanted.hour and schedule.is_quiet(wanted, wanted.hour):
        turn.tell(f"That covers your reminder at {wanted.hour:%H:%M}. Move it first.", _CHANGE)
    else:
        change(turn, wanted)
        turn.tell(f"I won't write during {_quiet_hours(wanted)}.")


async def _next_reminder(turn: Turn) -> str:
    learner, reminders = turn.learner, turn.learner.reminders
    if reminders.next_at is None:
        return ""
    zone, due = learner.zone_name, await _next_work(turn)
    if due is None:
        return f"Once you've had a lesson, they'll come at {reminders.hour:%H:%M} ({zone})."
    due_from = learner.dawn(due) - timedelta(seconds=1)
    if due_from > reminders.next_at:
        reminders = schedule.rescheduled(reminders, learner.clock, due_from)
    moment = (reminders.next_at or due_from).astimezone(learner.clock)
    day = when(moment.date(), turn.now.astimezone(learner.clock).date())
    return f"The next reminder comes {day} at {moment:%H:%M} ({zone}){_elsewhere(turn)}."


async def _next_work(turn: Turn) -> date | None:
    """Return the first day with something to be reminded of. A plan has some on most."""
    if goal := goals.standing(turn):
        days = (await goals.laid_out(turn, goal)).days
        if planned := next((day.day for day in days if day.minutes), None):
            return planned
    return await turn.next_review()


def _elsewhere(turn: Turn) -> str:
    to = turn.learner.reminders.to
    return f", to {to.name}" if to and to.conversation != turn.where.conversation else ""


def _reschedule(turn: Turn, reminders: Reminders) -> None:
    change(turn, schedule.rescheduled(reminders, turn.learner.clock, turn.now))


def _quiet_hours(reminders: Reminders) -> str:
    return f"{reminders.quiet_from:%H:%M}–{reminders.quiet_until:%H:%M}"


_CHANGE = Button("Change time", Role.FORM, StoredAction("reminders.time"))

ACTIONS: Handlers = {
    "reminders": _reminders,
    "reminders.zone": _zone,
    "reminders.place": _place,
    "reminders.time": _change_time,
    "reminders.snooze": _snooze,
    "signal.unreachable": _unreachable,
    "signal.unsent": _unsent,
}
