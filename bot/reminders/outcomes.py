"""Determines what became of a due reminder: queued, expired or not needed."""

from collections.abc import Sequence
from datetime import datetime

from bot.chat.messages import Message
from bot.learner.profile import Learner
from bot.reminders import schedule
from bot.store.reminders import Outcome, Reminder


def outcome_of(
    before: Learner, after: Learner, now: datetime, unprompted: Sequence[Message]
) -> Reminder | None:
    """Return the due reminder's outcome, or None if this step did not handle one."""
    due = before.reminders.next_at
    if due is None or due > now or after.reminders.next_at == due:
        return None
    if not (expires := schedule.send_deadline(before.reminders, before.tzinfo, now)):
        return Reminder(due, Outcome.EXPIRED)
    if not unprompted:
        return Reminder(due, Outcome.NEEDLESS)
    return Reminder(due, Outcome.QUEUED, unprompted[-1].key, expires)
