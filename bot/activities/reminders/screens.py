"""What is said about reminders, and the reminder of a plan."""

from collections.abc import Mapping, Sequence

from bot.actions import reminders as actions
from bot.actions.lesson import Learn
from bot.chat.events import Address
from bot.chat.messages import Block, Role
from bot.chat.text import paragraphs
from bot.conversation import screens as shared
from bot.conversation.screens import button, form, next_reminder, notice, onward
from bot.course.model import Course
from bot.learner.profile import Reminders
from bot.reports.roadmap_text import studies_in_words
from bot.services.reminders import Outlook
from bot.teaching.roadmap import Study

WHAT_TIME = "What time suits you? Add a city if you've moved: 8 am, or 20:30 Lisbon."
WHERE = "Type your city, or the time there now."
TOO_LATE_TO_SNOOZE = "That reminder has passed, so there's nothing to snooze."
SNOOZED = "😴 Snoozed."
_CHANGE = form("Change time", actions.ChangeReminderTime())


def unclear(problem: str, slash: str) -> str:
    return f"{problem}\n\nNothing has changed. For example: {slash}reminders on 19:00 Europe/Berlin"


def ask_for_zone(action: actions.SetZone) -> Block:
    text = "So that I don't wake you: which city are you in, or what time is it there now?"
    return notice(text, form("Type city or time", action))


def settings(outlook: Outlook, here: Address) -> Block:
    reminders = outlook.learner.reminders
    if reminders.to is None:
        return notice(
            "Reminders are off. With them on, I send one question when something is about to fade, "
            "once a day at most.",
            shared.REMIND_ME,
        )
    buttons = [_CHANGE, shared.PAUSE_A_WEEK, button("Turn off", actions.SetReminders("off"))]
    if reminders.to.conversation != here.conversation:
        buttons.append(button("Send them here", actions.SendRemindersTo(here), Role.CONFIRM))
    on = f"⏰ Reminders are on. {next_reminder(outlook, here)}"
    return notice(f"{on}\nQuiet hours: {_quiet_hours(reminders)}.", *buttons)


def turned_on(outlook: Outlook, here: Address, before: Reminders) -> Block:
    quiet = _quiet_hours(outlook.learner.reminders)
    text = paragraphs(
        f"⏰ Reminders are on. {next_reminder(outlook, here)}",
        "One a day at most, and only when something is due.",
        quiet != _quiet_hours(before) and f"To fit that in, your quiet hours are now {quiet}.",
        (outlook.learner.zone or "").startswith("Etc/")
        and "If your clocks change for summer, tell me your city and I'll follow them.",
    )
    return notice(text, _CHANGE)


def turned_off(slash: str) -> str:
    return f"Reminders are off. {slash}review is here whenever you want it."


def paused(outlook: Outlook, here: Address) -> Block:
    resume = button("Resume now", actions.SetReminders("on"))
    return notice(f"Paused. {next_reminder(outlook, here)}", resume)


def snoozed(outlook: Outlook, here: Address) -> str:
    return f"Snoozed. {next_reminder(outlook, here)}"


def quiet_hours(reminders: Reminders, *, changed: bool) -> Block:
    if changed:
        return notice(f"I won't write during {_quiet_hours(reminders)}.")
    return notice(f"That covers your reminder at {reminders.hour:%H:%M}. Move it first.", _CHANGE)


def todays_plan(lead: str, planned: Sequence[Study], courses: Mapping[str, Course]) -> Block:
    text = paragraphs(lead, f"⏰ On your plan for today: {studies_in_words(planned, courses)}.")
    return notice(text, onward("Start", Learn()), shared.PAUSE_A_WEEK)


def _quiet_hours(reminders: Reminders) -> str:
    return f"{reminders.quiet_from:%H:%M}–{reminders.quiet_until:%H:%M}"
