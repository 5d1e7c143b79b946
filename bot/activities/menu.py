"""Finding one's way: the greeting, help and the courses."""

from collections.abc import Iterable

from bot.activities.turn import Handlers, Turn
from bot.chat.commands import COMMANDS, command_button
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import counted
from bot.store.library import Edition

MAX_BUTTONS = 20
START_A_LESSON = command_button("Start a lesson", "learn", role=Role.CONTINUE)
REMIND_ME = command_button("⏰ Remind me", "reminders", "on", Role.CONFIRM)
GREETING = (
    "Hi, I'm your tutor. 👋\n\nI teach in five-minute lessons, remember what trips you up, and can "
    "bring things back just before you'd forget them."
)


def ways_on(turn: Turn) -> list[Button]:
    """Return the buttons that suit this learner now, the likeliest first."""
    if not turn.learner.course:
        return [
            command_button("Start", "learn", role=Role.CONTINUE),
            command_button("Help", "help"),
        ]
    labels = {"learn": "Resume the lesson" if turn.state.lesson else "Next lesson"}
    labels |= {"review": "Review", "progress": "Progress", "help": "Help"}
    return [
        command_button(label, name, role=Role.MENU if place else Role.CONTINUE)
        for place, (name, label) in enumerate(labels.items())
    ]


def greet(turn: Turn) -> None:
    turn.tell(
        "Good to see you again. 👋" if turn.learner.course or turn.learner.knowledge else GREETING,
        *ways_on(turn),
    )


def in_order(turn: Turn, editions: Iterable[Edition]) -> list[Edition]:
    """Put courses in order of title, but the latest first."""
    return sorted(editions, key=lambda e: (e.id != turn.learner.course, e.course.title.casefold()))


async def list_courses(turn: Turn, lead: str, to: str = "learn") -> None:
    """List the shelf, with a button to a command on each."""
    editions = in_order(turn, (await turn.shelf()).values())
    lines = [
        f"📚 {course.title}\n{course.description or counted(len(course.items), 'card')}"
        for course in (edition.course for edition in editions)
    ]
    buttons = [
        command_button(each.course.title, to, each.id, Role.MENU if place else Role.CONTINUE)
        for place, each in enumerate(editions[:MAX_BUTTONS])
    ]
    turn.tell("\n\n".join([lead, *lines]), *buttons, command_button("Bring my own", "import"))


async def _help(turn: Turn, _: StoredAction) -> None:
    lines = [f"{each.usage(turn.where.slash)} · {each.summary}" for each in COMMANDS.values()]
    tip = "You can also tell me “examples first”, “shorter” or “my goal is …”."
    buttons = tuple(
        command_button(name.capitalize(), name)
        for name, each in COMMANDS.items()
        if name != "help" and not each.for_channels
    )
    turn.say(
        Block(Kind.NOTICE, "\n".join([*lines, "", tip]), title="What I can do", buttons=buttons)
    )


ACTIONS: Handlers = {"help": _help}
