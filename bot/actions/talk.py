"""Free text that is no command, answer or label."""

from bot.actions.base import Action, Trait


class SmallTalk(Action, name="talk.small", traits=Trait.ANY_TIME):
    """Reply without a model, offering the likeliest way on."""

    text: str


class TalkWithModel(Action, name="talk"):
    """Have the model work out what the event's text means."""
