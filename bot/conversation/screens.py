"""Blocks, buttons and sentences that several activities show."""

from collections.abc import Callable, Mapping, Sequence

from bot.actions.base import Action, FormAction
from bot.actions.codec import encode
from bot.actions.lesson import Learn
from bot.actions.library import ExplainImport
from bot.actions.menu import Help
from bot.actions.record import Progress
from bot.actions.reminders import SetReminders
from bot.actions.review import StartReview
from bot.chat.days import relative_day
from bot.chat.events import Address
from bot.chat.messages import Block, Button, File, Kind, Role
from bot.chat.platform_traits import traits_of
from bot.chat.text import clip, counted, paragraphs
from bot.course.model import Course
from bot.learner.profile import Learner
from bot.reports.progress import bar
from bot.services.reminders import Outlook
from bot.services.study import RunSummary
from bot.store.library import Edition

MAX_COURSE_BUTTONS = 20
PART_BYTES = 9_500_000
"""Under Discord's limit for a file, which is the lowest."""
MAX_PARTS = 20

WELCOME_BACK = "It's been a while, and that's fine. There's no pile to clear, just a short sitting."
LAST_REMINDER = "I don't want to nag, so this is my last reminder until you're back."
ALREADY_ANSWERED = "I already have your answer to that one."


def button(label: str, action: Action, role: Role = Role.MENU) -> Button:
    return Button(label, role, encode(action))


def form(label: str, action: FormAction) -> Button:
    """Return a button that asks for text."""
    return button(label, action, Role.FORM)


def onward(label: str, action: Action) -> Button:
    """Return the button for the default way on."""
    return button(label, action, Role.CONTINUE)


def notice(text: str, *buttons: Button, title: str = "", why: str = "") -> Block:
    return Block(Kind.NOTICE, text, title, why, buttons)


def media(pictures: Sequence[str], audio: Sequence[str] = ()) -> tuple[File, ...]:
    named = (("picture", pictures), ("audio", audio))
    return tuple(File(f"{kind}-{n}", key) for kind, keys in named for n, key in enumerate(keys, 1))


START_A_LESSON = onward("Start a lesson", Learn())
REMIND_ME = button("⏰ Remind me", SetReminders("on"), Role.CONFIRM)
PAUSE_A_WEEK = button("Pause a week", SetReminders("pause 7d"), Role.PAUSE)


def ways_on(learner: Learner, *, in_lesson: bool) -> list[Button]:
    """Return the buttons that suit this learner now, the likeliest first."""
    if not learner.course:
        return [onward("Start", Learn()), button("Help", Help())]
    return [
        onward("Resume the lesson" if in_lesson else "Next lesson", Learn()),
        button("Review", StartReview()),
        button("Progress", Progress()),
        button("Help", Help()),
    ]


def course_list(lead: str, editions: Sequence[Edition], action: Callable[[str], Action]) -> Block:
    """List courses, each with a button for an action on its id."""
    lines = [
        f"📚 {course.title}\n{course.description or _course_size(course)}"
        for course in (edition.course for edition in editions)
    ]
    buttons = [
        button(each.course.title, action(each.id), Role.MENU if place else Role.CONTINUE)
        for place, each in enumerate(editions[:MAX_COURSE_BUTTONS])
    ]
    return notice("\n\n".join([lead, *lines]), *buttons, button("Bring my own", ExplainImport()))


def _course_size(course: Course) -> str:
    cards = counted(len(course.items), "card")
    if not course.passages:
        return cards
    return f"Notes, with {cards}" if course.items else "Notes, with no cards yet"


def confidence_setting(slash: str, *, on: bool) -> str:
    if on:
        return "Reviews will ask how sure you are."
    return f"I won't ask how sure you are any more. {slash}review confidence on brings it back."


def no_cards_yet(course: Course) -> str:
    return f"{course.title} holds notes, and no cards yet. Keep some of its drafts, or add a card."


def unknown_subject(name: str) -> str:
    return f"I have no course or topic called “{clip(name, 60)}”."


def managers_only(task: str) -> str:
    return f"Only a manager here, or a role that one has named, can {task}."


def run_summary(summary: RunSummary | None) -> str:
    """Say what a lesson, sitting or exam changed, or nothing if it had no answers."""
    if summary is None:
        return ""
    levels = [
        f"{bar(after)} {title}: {'new' if before is None else f'{before:.0%}'} → {after:.0%}"
        for title, before, after in summary.mastery
    ]
    misconceptions = [
        f"🎉 Behind you: {name}" if resolved else f"⚠️ To watch: {name}"
        for name, resolved in summary.misconceptions
    ]
    score = f"You got {summary.right} of {summary.answered} right."
    return paragraphs(score, "\n".join(levels), "\n".join(misconceptions))


def coming_up(outlook: Outlook, here: Address) -> tuple[str, tuple[Button, ...]]:
    """For a summary: when reviews are next due, and the offer of a reminder if it is needed."""
    learner = outlook.learner
    if outlook.next_review is None:
        return "", ()
    if learner.reminders.to:
        return next_reminder(outlook, here), ()
    text = f"Your next review is due {relative_day(outlook.next_review, learner.day(outlook.now))}."
    if learner.reminders.declined:
        return text, ()
    return f"{text} Shall I message you when something is about to fade?", (REMIND_ME,)


def reminder_lead(*, is_last: bool, was_away: bool) -> str:
    return LAST_REMINDER if is_last else WELCOME_BACK if was_away else ""


def next_reminder(outlook: Outlook, here: Address) -> str:
    learner, reminders = outlook.learner, outlook.learner.reminders
    if reminders.next_at is None:
        return ""
    zone = learner.zone_name
    if outlook.next_reminder is None:
        return f"Once you've had a lesson, they'll come at {reminders.hour:%H:%M} ({zone})."
    moment, to = outlook.next_reminder.astimezone(learner.tzinfo), reminders.to
    day = relative_day(moment.date(), outlook.now.astimezone(learner.tzinfo).date())
    place = f", to {to.name}" if to and to.conversation != here.conversation else ""
    return f"The next reminder comes {day} at {moment:%H:%M} ({zone}){place}."


def command_forms(forms: Mapping[str, str], slash: str) -> str:
    """List the ways to type a command, each with what it does."""
    return "\n\n".join(f"`{slash}{line}`\n{does}" for line, does in forms.items())


def download(title: str, text: str, name: str, content: bytes, platform: str) -> list[Block]:
    """Return a file whole, or in parts for a message each, or else say that it is too large."""
    starts = range(0, len(content), PART_BYTES)
    if len(starts) == 1 or traits_of(platform).takes_any_file_size:
        return [Block(Kind.NOTICE, text, title, files=(File.of(name, content),))]
    if len(starts) > MAX_PARTS:
        size = f"That's {len(content) // 10**6} MB, which is too much to send in a chat."
        return [
            notice(f"{size} Whoever runs this tutor can give it to you with `tutorbot export`.")
        ]
    text += (
        f"\n\nIt comes in {counted(len(starts), 'part')}. Save them together and join them "
        f"with 7-Zip, or with `cat {name}.0* > {name}`."
    )
    return [
        Block(
            Kind.NOTICE,
            text if number == 1 else "",
            f"{title}, part {number}",
            files=(File.of(f"{name}.{number:03}", content[start : start + PART_BYTES]),),
        )
        for number, start in enumerate(starts, 1)
    ]
