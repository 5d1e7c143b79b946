"""When a learner may next be written to. Pure, and worked out on their own wall clock."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.learner.profile import Reminders

GAPS = (1, 2, 4, 7)
"""Days to wait after each reminder that goes unanswered. One more, and they stop."""
GIVE_UP = len(GAPS) + 1
ON_TIME = timedelta(minutes=10)
LATEST = timedelta(hours=2)
SNOOZE = timedelta(hours=1)
_DAY = timedelta(days=1)


def is_quiet(reminders: Reminders, hour: time) -> bool:
    """Tell whether a local time is within quiet hours, which may span midnight."""
    start, end = reminders.quiet_from, reminders.quiet_until
    return start <= hour < end if start <= end else not end <= hour < start


def at_hour(reminders: Reminders, hour: time) -> Reminders:
    """Set the hour. Choosing one within quiet hours moves their nearer end out of its way."""
    chosen = replace(reminders, hour=hour)
    if not is_quiet(reminders, hour):
        return chosen
    if _between(hour, reminders.quiet_until) <= _between(reminders.quiet_from, hour):
        return replace(chosen, quiet_until=hour)
    return replace(chosen, quiet_from=(datetime.combine(date.min, hour) + SNOOZE).time())


def rescheduled(reminders: Reminders, zone: ZoneInfo, after: datetime) -> Reminders:
    """Set the next time: at the learner's hour, past any pause, and backing off if ignored."""
    reminders = replace(reminders, next_at=None, snoozed=False)
    if reminders.to is None or reminders.hour is None or reminders.ignored >= GIVE_UP:
        return reminders
    after = max(after, reminders.paused_until or after)
    day = after.astimezone(zone).date()
    if reminders.last_sent:
        day = max(day, reminders.last_sent + GAPS[max(0, reminders.ignored - 1)] * _DAY)
    while (moment := _on(day, reminders.hour, zone)) <= after:
        day += _DAY
    return replace(reminders, next_at=moment)


def is_time(reminders: Reminders, zone: ZoneInfo, now: datetime) -> bool:
    """Tell whether one may go now. After downtime, it waits for the hour to come round again."""
    return last_chance(reminders, zone, now) is not None


def last_chance(reminders: Reminders, zone: ZoneInfo, now: datetime) -> datetime | None:
    """Return when a reminder that may go now would expire, or None if none may go now."""
    local = now.astimezone(zone)
    if reminders.next_at is None or reminders.hour is None:
        return None
    # The learner's own hour is never quiet, even on the night when a clock change moves it.
    late = ON_TIME if is_quiet(reminders, local.time()) else LATEST
    hours = [_on(local.date() - back * _DAY, reminders.hour, zone) for back in (0, 1)]
    due = (at for at in (reminders.next_at, *hours) if reminders.next_at <= at <= now <= at + late)
    if not (moment := max(due, default=None)):
        return None
    nights = (_on(local.date() + ahead * _DAY, reminders.quiet_from, zone) for ahead in (0, 1))
    quiet = [at for at in nights if at >= now and is_quiet(reminders, reminders.quiet_from)]
    return max(moment + ON_TIME, min([moment + late, *quiet]))


def sent(reminders: Reminders, zone: ZoneInfo, now: datetime) -> Reminders:
    """Count a reminder as ignored, until the learner does something."""
    today = now.astimezone(zone).date()
    return rescheduled(
        replace(reminders, last_sent=today, ignored=reminders.ignored + 1), zone, now
    )


def snoozed(reminders: Reminders, zone: ZoneInfo, now: datetime) -> Reminders:
    """Come back in an hour, or at the usual time if that would be in quiet hours or a pause."""
    later = now + SNOOZE
    paused = reminders.paused_until is not None and later < reminders.paused_until
    if paused or reminders.to is None or is_quiet(reminders, later.astimezone(zone).time()):
        return rescheduled(reminders, zone, now)
    return replace(reminders, next_at=later, snoozed=True)


def _on(day: date, hour: time, zone: ZoneInfo) -> datetime:
    # An hour that a clock change skips comes just after it, and one that repeats comes once.
    return datetime.combine(day, hour, zone).astimezone(UTC)


def _between(start: time, end: time) -> timedelta:
    return (datetime.combine(date.min, end) - datetime.combine(date.min, start)) % _DAY
