"""The commands, declared once for every platform."""

import re
from dataclasses import dataclass

from bot.chat.messages import Button, Role, StoredAction

_SHORTCUT = re.compile(r"v1:[a-z]+:/(\w+)(.*)")

MAKE_A_CARD, CARD_FORM = "Make a card from this", "v1:form:card"
"""The entry in a message's menu, and the id of its form. The form's first line is the question."""
ANSWER_FORMS = tuple(f"v1:form:answer-{confidence}" for confidence in range(5))
"""Ids that answer whichever question is open: with no confidence, and with each from 1 to 4."""


@dataclass(frozen=True)
class Command:
    """A command, with the name and description of its one optional argument."""

    name: str
    summary: str
    argument: str = ""
    argument_help: str = ""
    for_channels: bool = False
    needs_slash: bool = False
    """Whether its name also begins everyday sentences, which must not run it."""

    @property
    def names_a_subject(self) -> bool:
        """Whether its argument starts with a course or a topic, which a platform may suggest."""
        return self.argument == "course"

    def usage(self, slash: str) -> str:
        return f"{slash}{self.name}" + (f" [{self.argument}]" if self.argument else "")


COMMANDS = {
    command.name: command
    for command in (
        Command("learn", "Start or resume a lesson", "course", "A course or topic, like variance"),
        Command(
            "review",
            "Go over what you are about to forget",
            "which",
            "100, all, missed, a deck, tag:NAME or some words; or options; or confidence off",
        ),
        Command("undo", "Take back your last answer"),
        Command("stop", "Finish for now"),
        Command(
            "courses",
            "See what there is to learn, and look after your own",
            "name",
            "A course; or rename, share, export, remove, cards or add, then its name; or pace 20",
        ),
        Command("import", "Study a file of your own"),
        Command("create", "Have a course written for you", "topic", "What it should teach"),
        Command(
            "plan",
            "Get a day-by-day roadmap to a goal",
            "goal",
            "An exam and its date, a syllabus or a job posting; or break 3 May to 6 May; or off",
        ),
        Command("exam", "Sit a timed mock exam", "course", "A course, like sql, or sql 20 30min"),
        Command(
            "progress",
            "See how it is going",
            "since",
            "A date or two to compare, like 1 March to 8 March; a topic; or digest on",
        ),
        Command(
            "reminders",
            "Choose when I may write first",
            "setting",
            "on 19:00 Europe/Berlin, off, pause 7d, here, or quiet 22:00-08:00",
        ),
        Command(
            "memory",
            "See and correct what I remember about you",
            "change",
            "add TEXT, correct NUMBER TEXT, or delete NUMBER",
        ),
        Command("export", "Take away your whole record"),
        Command("link", "Share one record between two accounts", "code", "The other one's code"),
        Command("web", "Open your record in a browser"),
        Command("forget", "Erase everything I hold about you"),
        Command(
            "quiz",
            "Start a quiz in a channel",
            "course",
            "A course or topic, a length and a time, like variance 10 30s; or help",
            for_channels=True,
        ),
        Command(
            "leaderboard",
            "See a channel's leaders",
            "setting",
            "off to leave it, on to come back; for a manager, reset or remove NAME",
            for_channels=True,
        ),
        Command(
            "class",
            "Join a class, or start and run one",
            "what",
            "join CODE, new NAME, leave, people, report; or help",
            needs_slash=True,
        ),
        Command(
            "assign",
            "See your assignments, or set your class one",
            "course",
            "A course or topics and a date, like joins Friday 17:00; or within 14 days; or off",
            needs_slash=True,
        ),
        Command("gradebook", "Get your class's results", "layout", "canvas or moodle"),
        Command("report", "See how a channel is doing", for_channels=True),
        Command("help", "List the commands"),
    )
}


def shortcut(label: str, line: str, role: Role = Role.MENU) -> Button:
    """Return a button whose id holds a command line, so that it needs no stored message."""
    name, _, argument = line.partition(" ")
    return Button(label, role, StoredAction(name, value=argument), id=f"v1:{role}:/{line}")


def shortcut_command(pressed: str, typed: str) -> tuple[str, str] | None:
    """Return a shortcut's command and argument, adding whatever was typed into its form."""
    found = _SHORTCUT.fullmatch(pressed)
    if found is None or found[1] not in COMMANDS:
        return None
    return found[1], f"{found[2]} {typed}".strip()
