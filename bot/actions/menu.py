"""Finding one's way, and stopping."""

from bot.actions.base import Action, Trait


class Help(Action, name="help", traits=Trait.DURING_EXAM | Trait.PRIVATE_REPLY):
    """List the commands."""


class Introduce(Action, name="menu.introduce", traits=Trait.DURING_EXAM | Trait.PRIVATE_REPLY):
    """Show some of the things that a learner can say."""


class Stop(Action, name="stop", traits=Trait.DURING_EXAM):
    """End whatever is under way."""


class RefuseUnknownCommand(Action, name="menu.unknown", traits=Trait.ANY_TIME):
    """Say that there is no such command, and suggest a near one."""

    command: str


class RefuseChannelCommand(Action, name="menu.channels_only"):
    """Say that a command is for channels."""

    command: str


class RefuseLongMessage(Action, name="menu.too_long", traits=Trait.ANY_TIME):
    """Say that a message is over the limit."""
