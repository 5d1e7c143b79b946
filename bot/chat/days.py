"""Formats dates for messages."""

from datetime import date, datetime
from zoneinfo import ZoneInfo


def long_day(day: date) -> str:
    """Write "Monday 4 January"."""
    return f"{day:%A} {day.day} {day:%B}"


def day_and_time(moment: datetime, zone: ZoneInfo) -> str:
    """Write "Monday 4 January at 17:00"."""
    local = moment.astimezone(zone)
    return f"{long_day(local.date())} at {local:%H:%M}"


def short_day(day: date) -> str:
    """Write "Mon 4 Jan"."""
    return f"{day:%a} {day.day} {day:%b}"


def short_date(day: date, today: date) -> str:
    """Write "4 Jan", adding the year if the date is more than 300 days from today."""
    return f"{day.day} {day:%b}" + (f" {day.year}" if abs((today - day).days) > 300 else "")


def relative_day(day: date, today: date) -> str:
    """Write "today", "tomorrow", "on Monday" or "on 4 January". The day must not be past."""
    days = (day - today).days
    if days <= 1:
        return "tomorrow" if days == 1 else "today"
    return f"on {day:%A}" if days < 7 else f"on {day.day} {day:%B}"


def interval(days: int) -> str:
    """Write "1 day", "12 days", "2.5 months" or "1.2 years"."""
    if days < 60:
        return f"{days} day{'s' * (days != 1)}"
    return f"{days / 30:.1f} months" if days < 365 else f"{days / 365:.1f} years"


def past_day(day: date, today: date) -> str:
    """Begin a sentence with "Earlier today", "Yesterday", "On Tuesday" or "On 4 January"."""
    days = (today - day).days
    if days <= 1:
        return ago(day, today).capitalize()
    return f"On {day:%A}" if days < 7 else f"On {day.day} {day:%B}"


def ago(day: date, today: date) -> str:
    """Say how long ago a day was."""
    days = (today - day).days
    if days <= 1:
        return "yesterday" if days == 1 else "earlier today"
    if days < 14:
        return f"{days} days ago"
    return f"{days // 7} weeks ago" if days < 60 else f"{days // 30} months ago"
