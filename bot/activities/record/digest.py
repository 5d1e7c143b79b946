"""The weekly digest. It takes the place of a reminder, and so keeps all of their rules."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.activities import menu, reminders
from bot.activities.record import changes
from bot.activities.turn import Handlers, Turn
from bot.chat.commands import command_button
from bot.chat.days import short_date
from bot.chat.messages import Button, Role, StoredAction
from bot.reminders import schedule
from bot.reports.studies import studies_of

WEEK = timedelta(days=7)
_ON = Button("Send it weekly", Role.CONFIRM, StoredAction("progress.digest", value="on"))
_OFF = Button("Stop the digest", Role.MENU, StoredAction("progress.digest", value="off"))
_LAST = "I don't want to nag, so this is my last message until you're back."


def is_due(turn: Turn) -> bool:
    """Tell whether the reminder whose time has come should be the digest."""
    settings = turn.learner.reminders
    if settings.digest_from is None or settings.snoozed or not turn.learner.knowledge:
        return False
    return turn.today >= turn.learner.day(settings.digest_from) + WEEK


async def send(turn: Turn) -> None:
    """Send the digest, with no picture: a whole cohort's would hold up everyone's reminders."""
    learner, since = turn.learner, turn.learner.reminders.digest_from or turn.now
    reminders.change(turn, schedule.sent(learner.reminders, learner.clock, turn.now))
    _cover_from(turn, turn.now)
    studies = await studies_of(turn.store, learner, turn.now)
    title = f"🗓️ Your digest, since {short_date(learner.day(since), turn.today)}"
    buttons = (changes.way_on(turn, studies), command_button("Progress", "progress"))
    block = await changes.report(studies, since - timedelta.resolution, turn.now, title, *buttons)
    lines = [block.text]
    if due := studies.forecast[turn.today]:
        lines.append(f"Due for review: {due}.")
    if turn.learner.reminders.next_at is None:
        lines.append(_LAST)
    turn.say(replace(block, text="\n\n".join(lines), buttons=(*block.buttons, _OFF)))


async def choose(turn: Turn, action: StoredAction) -> None:
    """Turn the digest on or off, or say how it is set."""
    since = turn.learner.reminders.digest_from
    if action.value == "off":
        _cover_from(turn, None)
        turn.tell("The weekly digest is off.")
    elif since is None and not action.value:
        what = "Once a week I can tell you what changed, in place of that day's reminder."
        turn.tell(f"The weekly digest is off. {what}", _ON)
    else:
        _cover_from(turn, since or turn.now)
        if turn.learner.reminders.to:
            hour = f"{turn.learner.reminders.hour:%H:%M} ({turn.learner.zone_name})"
            when = f"It comes every seven days at {hour}, in place of that day's reminder."
            turn.tell(f"🗓️ The weekly digest is on. {when}", _OFF)
        else:
            wait = "I only write first when reminders are on, so your digest is waiting for that."
            turn.tell(wait, menu.REMIND_ME, _OFF)


def _cover_from(turn: Turn, moment: datetime | None) -> None:
    reminders.change(turn, replace(turn.learner.reminders, digest_from=moment))


ACTIONS: Handlers = {"progress.digest": choose}
