"""The reminder itself: a question, the day's plan, or the week's digest."""

from datetime import timedelta

from bot.activities import reminders, review
from bot.activities.goal import goals
from bot.activities.record import digest
from bot.activities.turn import Handlers, Turn
from bot.chat.commands import command_button
from bot.chat.messages import Button, Role, StoredAction
from bot.reminders import schedule
from bot.reports.roadmap import studies_in_words

MID_QUESTION = timedelta(minutes=2)
LAST_REMINDER = "I don't want to nag, so this is my last reminder until you're back."


async def _remind(turn: Turn, _: StoredAction) -> None:
    settings, zone = turn.learner.reminders, turn.learner.clock
    if settings.next_at is None or settings.next_at > turn.now:
        return
    if not schedule.is_time(settings, zone, turn.now):
        reminders.change(turn, schedule.rescheduled(settings, zone, turn.now))
        return
    if (
        asked := turn.state.question(turn.state.focus)
    ) and turn.now < asked.shown_at + MID_QUESTION:
        return  # A new question would catch the answer being typed. The next tick will do.
    resting = goals.resting(turn) or turn.state.exam
    if not resting and digest.is_due(turn):
        await digest.send(turn)
        return
    sitting = None if resting else await review.begin(turn)
    planned = () if resting else await goals.today(turn)
    if not sitting and not planned:
        reminders.change(turn, schedule.rescheduled(settings, zone, turn.now))
        return
    reminders.change(turn, schedule.sent(settings, zone, turn.now))
    lead = review.welcome(turn)
    if turn.learner.reminders.next_at is None:
        lead = LAST_REMINDER
    pause = Button("Pause a week", Role.PAUSE, StoredAction("reminders", value="pause 7d"))
    if sitting:
        snooze = Button("Snooze 1 h", Role.SNOOZE, StoredAction("reminders.snooze", sitting.run.id))
        buttons = [snooze, pause]
        if await goals.mock_today(turn):
            lead = lead or "Your plan has a mock exam today. Here's a warm-up."
            buttons.append(command_button("Mock exam", "exam"))
        await review.ask_next(turn, sitting, *buttons, lead=lead, icon="⏰")
    else:
        start = command_button("Start", "learn", role=Role.CONTINUE)
        today = studies_in_words(planned, await goals.courses(turn))
        turn.tell(f"{lead}\n\n⏰ On your plan for today: {today}.".strip(), start, pause)


ACTIONS: Handlers = {"signal.reminder_due": _remind}
