"""Computes when a learner's next reminder is due, in their time zone. No I/O."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.learner.profile import Reminders

BACKOFF_DAYS = (1, 2, 4, 7)
"""Days to wait after each ignored reminder. After one more, reminders stop."""
MAX_IGNORED = len(BACKOFF_DAYS) + 1
GRACE = timedelta(minutes=10)
MAX_DELAY = timedelta(hours=2)
SNOOZE = timedelta(hours=1)
_HOUR, _DAY = timedelta(hours=1), timedelta(days=1)


def is_quiet(reminders: Reminders, hour: time) -> bool:
    """Tell whether a local time is within quiet hours, which may span midnight."""
    start, end = reminders.quiet_from, reminders.quiet_until
    return start <= hour < end if start <= end else not end <= hour < start


def at_hour(reminders: Reminders, hour: time) -> Reminders:
    """Set the reminder hour. If it is within quiet hours, shorten them to exclude it."""
    chosen = replace(reminders, hour=hour)
    if not is_quiet(reminders, hour):
        return chosen
    if _between(hour, reminders.quiet_until) <= _between(reminders.quiet_from, hour):
        return replace(chosen, quiet_until=hour)
    return replace(chosen, quiet_from=(datetime.combine(date.min, hour) + _HOUR).time())


def rescheduled(reminders: Reminders, zone: ZoneInfo, after: datetime) -> Reminders:
    """Set the next time: at the learner's hour, past any pause, and backing off if ignored."""
    reminders = replace(reminders, next_at=None, snoozed=False)
    if reminders.to is None or reminders.hour is None or reminders.ignored >= MAX_IGNORED:
        return reminders
    after = max(after, reminders.paused_until or after)
    day = after.astimezone(zone).date()
    if reminders.last_sent:
        day = max(day, reminders.last_sent + BACKOFF_DAYS[max(0, reminders.ignored - 1)] * _DAY)
    while (moment := _to_utc(day, reminders.hour, zone)) <= after:
        day += _DAY
    return replace(reminders, next_at=moment)


def can_send_now(reminders: Reminders, zone: ZoneInfo, now: datetime) -> bool:
    """Tell whether a reminder may be sent now. One that is too late waits for the next day."""
    return send_deadline(reminders, zone, now) is not None


def send_deadline(reminders: Reminders, zone: ZoneInfo, now: datetime) -> datetime | None:
    """Return when the due reminder expires, or None if none may be sent now."""
    local = now.astimezone(zone)
    if reminders.next_at is None or reminders.hour is None:
        return None
    # The learner's own hour is never quiet, even on the night when a clock change moves it.
    late = GRACE if is_quiet(reminders, local.time()) else MAX_DELAY
    hours = [_to_utc(local.date() - back * _DAY, reminders.hour, zone) for back in (0, 1)]
    due = (at for at in (reminders.next_at, *hours) if reminders.next_at <= at <= now <= at + late)
    if not (moment := max(due, default=None)):
        return None
    starts = (_to_utc(local.date() + ahead * _DAY, reminders.quiet_from, zone) for ahead in (0, 1))
    quiet = [at for at in starts if at >= now and is_quiet(reminders, reminders.quiet_from)]
    return max(moment + GRACE, min([moment + late, *quiet]))


def mark_sent(reminders: Reminders, zone: ZoneInfo, now: datetime) -> Reminders:
    """Record a sent reminder and reschedule. It counts as ignored until the learner acts."""
    today = now.astimezone(zone).date()
    return rescheduled(
        replace(reminders, last_sent=today, ignored=reminders.ignored + 1), zone, now
    )


def snoozed(reminders: Reminders, zone: ZoneInfo, now: datetime) -> Reminders:
    """Postpone by an hour, or to the usual time if that falls in quiet hours or a pause."""
    later = now + SNOOZE
    paused = reminders.paused_until is not None and later < reminders.paused_until
    if paused or reminders.to is None or is_quiet(reminders, later.astimezone(zone).time()):
        return rescheduled(reminders, zone, now)
    return replace(reminders, next_at=later, snoozed=True)


def _to_utc(day: date, hour: time, zone: ZoneInfo) -> datetime:
    # At a DST change, a skipped time moves forward and a repeated time is used once.
    return datetime.combine(day, hour, zone).astimezone(UTC)


def _between(start: time, end: time) -> timedelta:
    return (datetime.combine(date.min, end) - datetime.combine(date.min, start)) % _DAY
