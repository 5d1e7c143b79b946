"""When to write to someone about an assignment. No I/O."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.learner.profile import Reminders
from bot.reminders.schedule import is_quiet

LEADS = (timedelta(days=3, hours=12), timedelta(hours=12))
"""A reminder comes at the member's own hour, at least this long before the work is due."""
_DAY = timedelta(days=1)


def outside_quiet_hours(reminders: Reminders, zone: ZoneInfo, moment: datetime) -> datetime:
    """Return a moment itself, or else the end of the quiet hours that it falls in."""
    local = moment.astimezone(zone)
    if not is_quiet(reminders, local.time()):
        return moment
    end = datetime.combine(local.date(), reminders.quiet_until, zone)
    return (end if end > local else end + _DAY).astimezone(UTC)


def next_reminder(
    reminders: Reminders, zone: ZoneInfo, hour: time, due: datetime, told: datetime, now: datetime
) -> datetime | None:
    """Return when next to remind someone who last heard of some work at `told`, if at all."""
    planned = (_last_time_at(hour, zone, due - lead) for lead in LEADS)
    if reminders.declined or not (first := next((at for at in planned if at > told), None)):
        return None
    moment = max(first, now, reminders.paused_until or now)
    if (sent := reminders.last_sent) and moment.astimezone(zone).date() <= sent:
        moment = datetime.combine(sent + _DAY, time(), zone).astimezone(UTC)
    moment = outside_quiet_hours(reminders, zone, moment)
    return moment if moment < due else None


def _last_time_at(hour: time, zone: ZoneInfo, latest: datetime) -> datetime:
    moment = datetime.combine(latest.astimezone(zone).date(), hour, zone)
    return (moment if moment <= latest else moment - _DAY).astimezone(UTC)
