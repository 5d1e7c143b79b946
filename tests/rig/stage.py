"""What an adapter provides so that the shared scenarios can be played on it."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class SeenButton:
    label: str
    role: str
    handle: object
    """Whatever the stage needs in order to press it."""


@dataclass(frozen=True)
class Seen:
    """A message as a person sees it: all its words with the markup undone, and its buttons."""

    text: str
    buttons: tuple[SeenButton, ...] = ()
    pictures: tuple[bytes, ...] = ()


class Stage(Protocol):
    """The real adapter, with a fake only at the far end. Each call returns once all is quiet."""

    async def start(self, tutor, clock):
        """Connect to a tutor. After a restart the far end still has its messages."""

    async def stop(self):
        """Disconnect, as before a restart."""

    async def close(self):
        """Take the far end down too."""

    def address(self, user):
        """Return the `Address` of a person's DM."""

    async def say(self, user, text):
        """Type text. Text that starts with a slash is sent as the platform sends commands."""

    async def press(self, user, button, text=None):
        """Press a button, and with `text` fill in and send the form that it opens."""

    async def tick(self):
        """Run one pass of the scheduler at the clock's time."""

    def screen(self, user) -> list[Seen]:
        """Return a person's DM, oldest first, with edits applied in place."""

    async def attach(self, user, filename, content, text=""):
        """Send a file in a DM."""

    async def say_in(self, channel, user, text, manager=False):
        """Use a command in a channel. Whoever does so as a manager stays one."""

    async def press_in(self, channel, user, button, text=None):
        """Press a button that is showing in a channel."""

    def channel_id(self, channel):
        """Return the platform's id for a channel."""

    def channel_screen(self, channel) -> list[Seen]:
        """Return what everyone in a channel sees."""

    def private_screen(self, channel, user) -> list[Seen]:
        """Return what only one person sees there."""
