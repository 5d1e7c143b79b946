"""The contract that a chat platform fulfils."""

from typing import Protocol

from bot.chat.messages import Message


class Platform(Protocol):
    """Somewhere that messages can be sent."""

    name: str

    async def send(self, message: Message, earlier: str | None) -> str:
        """Deliver a message, and return a reference by which it can be edited.

        `earlier` is what this returned for the message being replaced, if there is one. A crash
        can bring the same message twice; its key is stable, so that the repeat can be dropped.
        Any error but those below means that it is tried again later.
        """


class UnreachableError(Exception):
    """The audience takes no messages from us, so trying again would only do harm."""


class BusyError(Exception):
    """The platform asked us to wait."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"asked to wait {seconds:g} s")
        self.seconds = seconds
