"""What is said about memories, linking, export and erasure."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from zoneinfo import ZoneInfo

from bot.actions import record as actions
from bot.actions.reminders import SendRemindersTo
from bot.chat.events import Address
from bot.chat.messages import Block, Role
from bot.chat.text import clip, paragraphs
from bot.conversation.screens import START_A_LESSON, button, download, form, notice
from bot.learner.facts import Fact, FactKind
from bot.memory.notes import NAME, Attribute
from bot.teaching.preferences import SLOTS

MEMORIES_A_PAGE = 10
ICONS = {
    FactKind.GOAL: "🎯",
    FactKind.PREFERENCE: "🎚️",
    FactKind.PASSING: "⏳",
    FactKind.NOTE: "📝",
    FactKind.MNEMONIC: "🪢",
    FactKind.MIX_UP: "🔀",
    FactKind.QUESTION: "💬",
    FactKind.MISCONCEPTION: "⚠️",
    FactKind.MASTERY: "📈",
    FactKind.EPISODE: "🗓️",
}
MEMORY_GONE = "That memory has already changed or gone."
MEMORIES_GONE = "Those memories have already changed or gone."
WHAT_NOTE = "What should I remember?"
WHAT_GOAL = "What are you working towards?"
WHAT_INSTEAD = "What should it say instead?"
DUPLICATE_NOTE = "I already have that one."
EMPTY_NOTE = "There's nothing in that for me to remember, so I haven't kept it."
GOAL_KEPT = "🎯 Got it. I'll keep that goal in front of us."

NO_WEB = "The web chat isn't running. Whoever runs me can start it with `tutorbot web`."
WHAT_CODE = "What's the code?"
TOO_MANY_CODES = "That's too many wrong codes. Try again in an hour."
WRONG_CODE = "That code is wrong, used or out of date. Send “link” from the other account."
OWN_CODE = "That code came from here. Send it from your other account."
TWO_ON_ONE_PLATFORM = (
    "Those are two people's accounts on one learning platform, so I can't make them one record."
)
ALREADY_LINKED = "These accounts are already linked."

NOTHING_TO_EXPORT = notice("There's nothing in your record yet.", START_A_LESSON)
ERASED = "Done. I hold nothing about you now. Say hi if you ever want a fresh start."
NOT_ERASED = "Nothing was erased."
ERASURE_LAPSED = "That request has lapsed, and nothing was erased."


def noted(attribute: Attribute | None, replaced: Fact | None) -> str:
    if attribute and attribute.name == NAME:
        return f"📝 {attribute.value} it is."
    if replaced:
        return f"📝 Noted, in place of “{clip(replaced.text, 120)}”."
    return "📝 Noted. Ask me for it any time, and I'll bring it up when a lesson touches on it."


def memory_usage(slash: str) -> str:
    forms = ("add TEXT", "correct NUMBER TEXT", "delete NUMBER")
    return "\n".join(["You can use:", *(f"{slash}memory {each}" for each in forms)])


def no_such_memory(number: str, slash: str) -> str:
    return f"There's no memory {number}. {slash}memory numbers them."


def memory_list(facts: Sequence[Fact], start: int, zone: ZoneInfo) -> Block:
    lines, shown = [], facts[start : (end := start + MEMORIES_A_PAGE)]
    for number, fact in enumerate(shown, start + 1):
        day = fact.at.astimezone(zone)
        lines.append(f"{number} {ICONS[fact.kind]} {fact.text}\n↳ {fact.why}, {day.day} {day:%b}")
    buttons = [
        form("Add a note", actions.AddNote()),
        form("Set a goal", actions.RememberGoal()),
        button("How I teach", actions.OfferPreferences()),
    ]
    if shown:
        buttons.append(button("Correct or delete", actions.PickMemory(tuple(f.id for f in shown))))
    if len(facts) > end:
        buttons.append(button("More", actions.ListMemories(end)))
    empty = "Nothing yet. I keep your goal, your preferences and how lessons go."
    return notice("\n\n".join(lines) or empty, *buttons, title="🧠 What I remember")


def which_memory(facts: Sequence[Fact]) -> Block:
    return notice(
        "Which one?", *(button(clip(f.text, 36), actions.OpenMemory(f.id)) for f in facts)
    )


def memory(fact: Fact) -> Block:
    delete = button("Delete it", actions.DeleteMemory(fact.id), Role.CONFIRM)
    return notice(fact.text, form("Correct it", actions.CorrectMemory(fact.id)), delete)


def memory_changed(fact: Fact, *, deleted: bool) -> str:
    measured = fact.kind in (FactKind.MASTERY, FactKind.MISCONCEPTION)
    caveat = " Your scores come from your answers, so they stay as they are." if measured else ""
    return ("Deleted." if deleted else "Corrected.") + caveat


def note_too_long(length: int, most: int) -> str:
    return f"That's {length:,} characters, and a memory holds {most:,}. Shorten it?"


def notes_full(most: int) -> Block:
    return notice(
        f"I can keep {most:,} notes for you, and that's full, so I haven't kept this one. "
        "Delete one to make room.",
        button("See my notes", actions.ListMemories()),
    )


def preference_choices() -> Block:
    buttons = (
        button(words.capitalize(), actions.SetPreference(slot, value))
        for slot, values in SLOTS.items()
        for value, words in values.items()
    )
    return notice("How do you like to learn? Tap any that fit.", *buttons)


def preferences_kept(slots: Mapping[str, str], *, today_only: bool) -> str:
    words = " and ".join(SLOTS[slot][value] for slot, value in slots.items())
    return f"Got it: {words}, {'for this sitting' if today_only else 'from now on'}."


def link_code(code: str) -> Block:
    return notice(
        "To share one record between two accounts, send me this from the other within ten minutes:"
        f"\n\n`link {code[:4]}-{code[4:]}`\n\n"
        "It works once. Keep it to yourself: whoever sends it sees all that I know about you.",
        form("I have a code", actions.EnterLinkCode()),
    )


def linked(other: Address) -> str:
    return f"🔗 Linked with {other.name}. Answers and memories are now one record."


def linked_here(here: Address, other: Address) -> Block:
    there = "the other account" if here.platform == other.platform else other.name
    return notice(
        f"{linked(other)}\n\nWhere should reminders go?",
        button("Here", SendRemindersTo(here), Role.CONFIRM),
        button(f"To {there}", SendRemindersTo(other), Role.CONFIRM),
    )


def web_link(url: str, lifetime: timedelta, is_public: bool) -> Block:
    minutes = lifetime // timedelta(minutes=1)
    return notice(
        paragraphs(
            f"This opens your record in a browser. It works once, for {minutes} minutes, and "
            "whoever uses it is signed in as you.",
            url,
            not is_public and "It needs `tutorbot web` running, and a browser on that computer.",
        ),
        title="🌐 Your link",
    )


def export(zipped: bytes, commits: int, platform: str) -> list[Block]:
    text = (
        "Here's your record, as files that you can read: answers, mastery, traps, roadmap, "
        "memories and your own courses. Start with README.md.\n\n"
        f"It's also a git repository, with a commit for each sitting ({commits} so far). "
        "`tutorbot restore` takes it to another installation."
    )
    return download("📦 Your record", text, "tutorbot-record.zip", zipped, platform)


def confirm_erasure(request: str, private: Sequence[str], shared: Sequence[str]) -> Block:
    text = paragraphs(
        "This erases your answers, progress, memories and reminders, and can't be undone.",
        private and f"Your private courses go too, with their pictures: {', '.join(private)}.",
        shared and f"What you shared passes to its group: {', '.join(shared)}.",
    )
    return notice(
        text,
        button("Erase everything", actions.ConfirmErasure(request), Role.CONFIRM),
        button("Keep it", actions.CancelErasure(request), Role.CANCEL),
    )
