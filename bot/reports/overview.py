"""A learner's home page, for platforms that have one."""

from datetime import datetime

from bot.chat.commands import shortcut
from bot.chat.events import Address
from bot.chat.messages import Block, Button, Kind, Role
from bot.chat.text import counted
from bot.learner.profile import Learner
from bot.reports.progress import mastery_lines, progress_of
from bot.store.store import Store

WELCOME = "I teach in five-minute lessons, and bring things back just before you'd forget them."


async def overview(store: Store, who: Address, now: datetime) -> tuple[Block, ...]:
    """Build the page: due reviews, mastery and reminder settings. Writes nothing."""
    learner = (await store.records.load(who)).learner
    if learner is None:
        return (_section("👋 Your tutor", WELCOME, shortcut("Start", "learn", Role.CONTINUE)),)
    progress = await progress_of(store, learner, now)
    if progress.due:
        today = f"{counted(progress.due, 'question')} due for review."
        buttons = [
            shortcut("Review now", "review", Role.CONTINUE),
            shortcut("Start a lesson", "learn"),
        ]
    else:
        today = "Nothing is due for review." if progress.answers else WELCOME
        buttons = [shortcut("Start a lesson", "learn", Role.CONTINUE)]
    watch = [f"• {each.name}" for each in progress.misconceptions if each.status == "open"]
    sections = (
        _section("📅 Today", today, *buttons),
        _section("📈 Mastery", mastery_lines(progress)),
        _section("⚠️ Still to watch", "\n".join(watch)),
        _reminders(learner, who, now),
    )
    return tuple(section for section in sections if section.text)


def _reminders(learner: Learner, who: Address, now: datetime) -> Block:
    title, reminders = "⏰ Reminders", learner.reminders
    if reminders.to is None:
        return _section(title, "Off.", shortcut("Turn on", "reminders on"))
    text = f"At {reminders.hour:%H:%M} ({learner.zone_name}), when something is due."
    buttons = [shortcut("Change time", "reminders", Role.FORM)]
    if (until := reminders.paused_until) and until > now:
        local = until.astimezone(learner.tzinfo)
        text += f" Paused until {local.day} {local:%B}."
        buttons.append(shortcut("Resume", "reminders on"))
    else:
        buttons.append(shortcut("Pause a week", "reminders pause 7d", Role.PAUSE))
    if reminders.to.conversation != who.conversation:
        text += f" They go to {reminders.to.name}."
        buttons.append(shortcut("Send them here", "reminders here"))
    return _section(title, text, *buttons, shortcut("Turn off", "reminders off"))


def _section(title: str, text: str, *buttons: Button) -> Block:
    return Block(Kind.NOTICE, text, title=title, buttons=buttons)
