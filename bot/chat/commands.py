"""The commands, declared once for every platform."""

from dataclasses import dataclass

from bot.chat.messages import Action, Button, Role


@dataclass(frozen=True)
class Command:
    """A command, with the name and description of its one optional argument."""

    name: str
    summary: str
    argument: str = ""
    argument_help: str = ""

    def usage(self, slash: str) -> str:
        return f"{slash}{self.name}" + (f" [{self.argument}]" if self.argument else "")


COMMANDS = {
    command.name: command
    for command in (
        Command("learn", "Start or resume a lesson", "course", "A course or topic, like variance"),
        Command("review", "Go over what you are about to forget"),
        Command("stop", "Finish for now"),
        Command("courses", "See what there is to learn"),
        Command("progress", "See how it is going"),
        Command(
            "reminders",
            "Choose when I may write first",
            "setting",
            "on 19:00 Europe/Berlin, off, pause 7d, or quiet 22:00-08:00",
        ),
        Command(
            "memory",
            "See and correct what I remember about you",
            "change",
            "add TEXT, correct NUMBER TEXT, or delete NUMBER",
        ),
        Command("forget", "Erase everything I hold about you"),
        Command("help", "List the commands"),
    )
}


def command(name: str, argument: str = "") -> Action:
    """Return the action of running a command."""
    return Action(name, value=argument)


def command_button(label: str, name: str, argument: str = "", role: Role = Role.MENU) -> Button:
    """Return a button that runs a command."""
    return Button(label, role, command(name, argument))
