"""What changed between two dates."""

import asyncio
from datetime import date, datetime, timedelta

from bot.activities.turn import Handlers, Turn
from bot.chat.commands import command_button
from bot.chat.days import short_date
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, plain_words
from bot.reminders.dates import TwoDatesError, take_past_date
from bot.reminders.unclear import UnclearError
from bot.reports.history import change
from bot.reports.studies import Studies, studies_of
from bot.reports.telling import what_changed

_DAY = timedelta(days=1)
_OTHER_DATES = Button("Other dates", Role.FORM, StoredAction("progress.dates"))
_EXAMPLES = "“since Monday”, “2 weeks ago” or “1 March to 8 March”"
_FILLERS = {"ago", "now", "to", "until", "till", "and", "please"}


def way_on(turn: Turn, studies: Studies) -> Button:
    """Return the button for what is most worth doing next."""
    if studies.forecast[studies.today] and not turn.state.lesson:
        return command_button("Review now", "review", role=Role.CONTINUE)
    label = "Resume the lesson" if turn.state.lesson else "Next lesson"
    return command_button(label, "learn", role=Role.CONTINUE)


async def report(
    studies: Studies, start: datetime, end: datetime, title: str, *buttons: Button
) -> Block:
    changed = await asyncio.to_thread(change, studies.answers, start, end)
    between = StoredAction("progress.between", f"{start.isoformat()} {end.isoformat()}")
    proof = [Button("See the answers", Role.MENU, between)] if changed.answers else []
    return Block(Kind.NOTICE, what_changed(studies, changed), title, buttons=(*buttons, *proof))


async def compare(turn: Turn, studies: Studies, text: str) -> None:
    """Compare the start of one day with the end of another, or with now."""
    if not (days := _days(turn, text)):
        return
    first, last, today = min(days), max(days), turn.today
    title = f"From {short_date(first, today)} to {short_date(last, today)}"
    if last == today:
        title = f"Since {short_date(first, today)}" if first < today else "Today"
    # Nothing is older than 1970, and the first day that Python knows has no dawn in some zones.
    first, last = (max(day, date(1970, 1, 1)) for day in (first, last))
    start = turn.learner.dawn(first) - timedelta.resolution
    end = min(turn.now, turn.learner.dawn(last + _DAY) - timedelta.resolution)
    turn.say(await report(studies, start, end, f"🗓️ {title}", _OTHER_DATES))


def _days(turn: Turn, text: str) -> list[date]:
    """Read one date or two, or else ask what was meant."""
    days: list[date] = []
    rest = " ".join(text.replace("–", " to ").replace("..", " to ").split())
    try:
        while len(days) < 2:
            day, rest = take_past_date(rest, turn.today)
            if day is None:
                break
            days.append(day)
    except TwoDatesError as two:
        # The answer takes the unclear date's place, and the other date stays as it was typed.
        lines = [f"{days[0]} to {c}" if days else f"{c} {two.rest}" for c in two.choices]
        labels = [f"{day.day} {day:%B %Y}" for day in two.choices]
        choices = zip(labels, lines, strict=True)
        turn.tell(str(two), *(command_button(label, "progress", to) for label, to in choices))
        return []
    except UnclearError as error:
        turn.tell(str(error), _OTHER_DATES)
        return []
    if not days or set(plain_words(rest).split()) - _FILLERS:
        unread = f"I can't read “{clip(rest, 40)}” as a date, or as a topic that you've studied."
        turn.tell(f"{unread} Try {_EXAMPLES}.", _OTHER_DATES)
        return []
    return days if len(days) == 2 else [*days, turn.today]


async def _last_week(turn: Turn, _: StoredAction) -> None:
    await compare(turn, await studies_of(turn.store, turn.learner, turn.now), "last week")


async def _dates(turn: Turn, action: StoredAction) -> None:
    if text := turn.typed(action, f"Which dates? For example {_EXAMPLES}."):
        await compare(turn, await studies_of(turn.store, turn.learner, turn.now), text)


ACTIONS: Handlers = {"progress.changes": _last_week, "progress.dates": _dates}
