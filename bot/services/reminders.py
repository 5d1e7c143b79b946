"""A learner's reminder settings, and when the next reminder will come."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from bot.chat.events import Address
from bot.learner.profile import Learner, Reminders
from bot.reminders import schedule, zones
from bot.services import goals, reviews
from bot.services.unit_of_work import UnitOfWork

DIGEST_EVERY = timedelta(days=7)


@dataclass(frozen=True)
class Outlook:
    """What comes next for a learner, as of `now`."""

    learner: Learner
    now: datetime
    next_review: date | None
    next_reminder: datetime | None
    """None if reminders are off, or if there is nothing yet to be reminded of."""


async def outlook(work: UnitOfWork) -> Outlook:
    learner, reminders = work.learner, work.learner.reminders
    next_review, moment = await reviews.next_due(work), None
    if reminders.next_at:
        planned = (day.day for day in await goals.planned_days(work) if day.minutes)
        if first_day := next(planned, next_review):
            earliest = learner.day_start(first_day) - timedelta(seconds=1)
            if earliest > reminders.next_at:
                reminders = schedule.rescheduled(reminders, learner.tzinfo, earliest)
            moment = reminders.next_at or earliest
    return Outlook(learner, work.now, next_review, moment)


def note_visit(work: UnitOfWork, profile_zone: str | None) -> None:
    """Note that the learner is here: stop backing off, and follow their profile to a new zone."""
    learner = work.learner
    zone = None if learner.zone_chosen else profile_zone
    moved = zone and zone != learner.zone and zones.exists(zone)
    work.learner = replace(learner, seen=work.now, zone=zone if moved else learner.zone)
    if moved or learner.reminders.ignored:
        set_ignored(work, 0)


def set_zone(work: UnitOfWork, zone: str) -> None:
    work.learner = replace(work.learner, zone=zone, zone_chosen=True)


def turn_on(work: UnitOfWork, hour: time, to: Address) -> None:
    agreed = replace(work.learner.reminders, to=to, declined=False, paused_until=None, ignored=0)
    reschedule(work, schedule.at_hour(agreed, hour))


def turn_off(work: UnitOfWork) -> None:
    reschedule(work, replace(work.learner.reminders, to=None, declined=True, paused_until=None))


def pause(work: UnitOfWork, days: int, after: date | None = None) -> None:
    """Pause for some days, counted from now or from the start of a day."""
    start = datetime.combine(after, time(), work.learner.tzinfo) if after else work.now
    reschedule(work, replace(work.learner.reminders, paused_until=start + timedelta(days=days)))


def set_quiet_hours(work: UnitOfWork, start: time, end: time) -> bool:
    """Set the quiet hours, unless they would cover the reminder. Tell whether they were set."""
    wanted = replace(work.learner.reminders, quiet_from=start, quiet_until=end)
    if wanted.to and wanted.hour and schedule.is_quiet(wanted, wanted.hour):
        return False
    _save(work, wanted)
    return True


def snooze(work: UnitOfWork) -> None:
    _save(work, schedule.snoozed(work.learner.reminders, work.learner.tzinfo, work.now))


def mark_sent(work: UnitOfWork) -> bool:
    """Count a reminder as sent, and tell whether it is the last until the learner is back."""
    _save(work, schedule.mark_sent(work.learner.reminders, work.learner.tzinfo, work.now))
    return work.learner.reminders.next_at is None


def set_ignored(work: UnitOfWork, count: int) -> None:
    """Set how many reminders in a row have gone unanswered, which spaces out the next."""
    reschedule(work, replace(work.learner.reminders, ignored=max(0, count)))


def reschedule(work: UnitOfWork, changed: Reminders | None = None) -> None:
    """Move the next reminder to the first time after now that the settings allow."""
    reminders = changed or work.learner.reminders
    _save(work, schedule.rescheduled(reminders, work.learner.tzinfo, work.now))


def is_digest_due(work: UnitOfWork) -> bool:
    """Tell whether the reminder whose time has come should be the weekly digest."""
    reminders = work.learner.reminders
    if reminders.digest_from is None or reminders.snoozed or not work.learner.knowledge:
        return False
    return work.today >= work.learner.day(reminders.digest_from) + DIGEST_EVERY


def start_digest_at(work: UnitOfWork, moment: datetime | None) -> None:
    """Set where the next digest starts. None turns it off."""
    _save(work, replace(work.learner.reminders, digest_from=moment))


def _save(work: UnitOfWork, reminders: Reminders) -> None:
    work.learner = replace(work.learner, reminders=reminders)
