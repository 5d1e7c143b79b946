"""Quizzes and questions of the day that the tutor starts by itself."""

import re
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

from bot.activities.room import quiz as flow
from bot.activities.room.state import Schedule
from bot.activities.room.terms import read_terms
from bot.activities.room.turn import RoomTurn
from bot.activities.turn import StaleError
from bot.chat.days import spelt
from bot.learner.profile import zone_name
from bot.reminders import dates, zones
from bot.reminders.requests import time_of_day
from bot.reminders.unclear import UnclearError

DAILY_SECONDS = 8 * 3600
_HOUR = re.compile(r"\b(\d{1,2}[:.]\d\d(?: ?[ap]m)?|\d{1,2} ?[ap]m)\b", re.IGNORECASE)


async def start_due(turn: RoomTurn) -> None:
    for each in [each for each in turn.room.schedules if each.next_at <= turn.now]:
        on_time = turn.now - each.next_at <= flow.LATEST
        each.next_at = _next(turn, each.days, each.hour)
        busy = turn.room.daily if each.terms.daily else turn.room.quiz
        if not (edition := (await turn.shelf()).get(each.terms.course)):
            turn.room.schedules.remove(each)
        elif on_time and not busy:
            try:
                await flow.start(turn, each.terms, edition, each.host, scheduled=True)
            except StaleError as refusal:
                turn.room.schedules.remove(each)
                turn.announce(f"I've ended this. {await _described(turn, each)}\n{refusal}")


async def arrange(turn: RoomTurn, text: str, *, daily: bool) -> None:
    """Show, set or end a channel's schedules. It has at most one of each kind."""
    room = turn.room
    if not text:
        lines = [await _described(turn, each) for each in room.schedules]
        turn.whisper(
            "\n".join(lines) or f"Nothing is scheduled. {turn.spell('quiz help')} shows how."
        )
        return
    turn.require_manager("schedule quizzes")
    if text.casefold() in ("off", "stop"):
        ended = [each for each in room.schedules if each.terms.daily or not daily]
        room.schedules = [each for each in room.schedules if each not in ended]
        lines = [f"Ended. {await _described(turn, each)}" for each in ended]
        turn.whisper("\n".join(lines) or "There was none to end.")
        return
    days, text = dates.take_weekdays(re.sub(r"(?i)\b(?:noon|midday)\b", "12:00", text))
    if not (found := _HOUR.search(text)) or not (days or daily):
        example = turn.spell("quiz schedule Mon Thu 18:00 Europe/Berlin")
        raise UnclearError(f"Give the days and the time, like {example}")
    hour = time_of_day(found[0].casefold())
    words = re.sub(r"(?i)\b(at|on|in|and|every)\b|,", " ", text.replace(found[0], " ")).split()
    zone, words = _take_zone(words, turn.now)
    known = turn.event.zone if zones.exists(turn.event.zone or "") else turn.learner.zone
    if not (zone := zone or room.zone or known):
        raise UnclearError("Which time zone is that? Add a big city, or a zone like Europe/Berlin.")
    terms, _ = await read_terms(turn, " ".join(words))
    if daily:
        terms = replace(terms, daily=True, length=1, seconds=terms.seconds or DAILY_SECONDS)
    notes = [
        f"It replaces this. {await _described(turn, each)}"
        for each in room.schedules
        if each.terms.daily == daily
    ]
    moved, room.zone, days = room.zone != zone, zone, days or tuple(range(7))
    new = Schedule(terms, days, hour, turn.learner.id, turn.now)
    room.schedules = [*(each for each in room.schedules if each.terms.daily != daily), new]
    for each in room.schedules:
        each.next_at = _next(turn, each.days, each.hour)
    first = spelt(new.next_at.astimezone(turn.clock).date())
    notes += [
        f"A channel has one time zone, so this has moved. {await _described(turn, each)}"
        for each in room.schedules
        if moved and each is not new
    ]
    turn.announce(f"🗓 {await _described(turn, new)} The first is on {first}.")
    if notes:
        turn.whisper("\n\n".join(notes))


def _take_zone(words: list[str], now: datetime) -> tuple[str | None, list[str]]:
    for size in (3, 2, 1):
        for start in range(len(words) - size + 1):
            if zone := zones.named(" ".join(words[start : start + size]), now):
                return zone, words[:start] + words[start + size :]
    return None, words


def _next(turn: RoomTurn, days: tuple[int, ...], hour: time) -> datetime:
    coming = (turn.today + timedelta(days=ahead) for ahead in range(8))
    moments = (
        datetime.combine(d, hour, turn.clock).astimezone(UTC) for d in coming if d.weekday() in days
    )
    return next(moment for moment in moments if moment > turn.now)


async def _described(turn: RoomTurn, each: Schedule) -> str:
    edition = (await turn.shelf()).get(each.terms.course)
    what = "A question of the day" if each.terms.daily else "A quiz"
    on = ""
    if edition:
        on = f" on {edition.course.by_id.get(each.terms.concept or '', edition.course).title}"
    when = f"{dates.weekdays_spelt(each.days)} at {each.hour:%H:%M} ({zone_name(turn.room.zone)})"
    return f"{what}{on}: {when}."
