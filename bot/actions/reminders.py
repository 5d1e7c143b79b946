"""When the tutor may write first, and its doing so."""

from datetime import date, time

from bot.actions.base import Action, FormAction, SignalAction, Trait
from bot.chat.events import Address


class ReminderAction(Action, traits=Trait.DURING_EXAM | Trait.PRIVATE_REPLY):
    """A change to the reminders, which is allowed from anywhere."""


class SetReminders(ReminderAction, name="reminders"):
    """Change the reminders as the text says, or with none describe them."""

    request: str = ""


class TurnOnReminders(ReminderAction, name="reminders.on"):
    """Turn reminders on, keeping whatever is not given."""

    hour: time | None = None
    zone: str | None = None
    first_day: date | None = None


class SetZone(ReminderAction, FormAction, name="reminders.zone"):
    """Finish turning reminders on, now that the learner has said where they are."""

    hour: time
    to: Address
    first_day: date | None = None


class SendRemindersTo(ReminderAction, name="reminders.place"):
    """Have reminders sent to one of the learner's DMs."""

    to: Address


class ChangeReminderTime(ReminderAction, FormAction, name="reminders.time"):
    """Move the reminder to the typed time."""


class Snooze(ReminderAction, name="reminders.snooze"):
    """Put off the reminder that began this sitting."""

    run: str


class RemindOfPlan(Action, name="reminders.plan"):
    """Send today's share of the plan as the reminder, since no card is due."""


class ReminderDue(SignalAction, name="signal.reminder_due"):
    """The learner's reminder time has come."""


class ReminderUnsent(SignalAction, name="signal.unsent"):
    """The reminder in this message was never delivered."""

    message: str


class LearnerUnreachable(SignalAction, name="signal.unreachable"):
    """The learner's DM takes no messages."""
