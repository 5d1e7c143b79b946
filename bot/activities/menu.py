"""Finding one's way: the greeting, help and the courses."""

from bot.activities.turn import Handlers, Turn
from bot.chat.commands import COMMANDS, command_button
from bot.chat.messages import Action, Block, Button, Kind, Role
from bot.reports.progress import bar

MAX_BUTTONS = 20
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
    turn.tell("Good to see you again. 👋" if turn.learner.course else GREETING, *ways_on(turn))


async def list_courses(turn: Turn, lead: str) -> None:
    editions = list((await turn.shelf()).values())
    courses = [edition.course for edition in editions]
    lines = [f"📚 {course.title}\n{course.description}".strip() for course in courses]
    buttons = [
        command_button(course.title, "learn", course.name, Role.MENU if place else Role.CONTINUE)
        for place, course in enumerate(courses[:MAX_BUTTONS])
    ]
    if len(editions) == 1:
        buttons.append(command_button("Pick a topic", "courses", courses[0].name))
    turn.tell("\n\n".join([lead, *lines]), *buttons)


async def _courses(turn: Turn, action: Action) -> None:
    shelf = (await turn.shelf()).values()
    if not (edition := next((e for e in shelf if e.course.name == action.value.casefold()), None)):
        await list_courses(turn, "Here's what I can teach.")
        return
    course, grasp = edition.course, turn.grasp(edition.id)
    lines = [
        f"{bar(grasp.mastery(c.id, turn.now) if c.id in grasp.skills else 0)} {c.title}"
        for c in course.concepts
    ]
    topics = course.concepts[:MAX_BUTTONS]
    buttons = tuple(command_button(c.title, "learn", f"{course.name} {c.id}") for c in topics)
    turn.say(Block(Kind.NOTICE, "\n".join(lines), title=f"📚 {course.title}", buttons=buttons))


async def _help(turn: Turn, _: Action) -> None:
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


ACTIONS: Handlers = {"courses": _courses, "help": _help}
