"""What comes in from a chat, and where it came from."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

MAX_TEXT, MAX_FILE = 40_000, 200_000_000
"""The most that an operator's limits can allow."""
TOO_LARGE = f"it is larger than {MAX_FILE // 10**6} MB"


@dataclass(frozen=True)
class Address:
    """An audience: a DM (`user`), a channel (`channel`), or one person in a channel (both)."""

    platform: str
    workspace: str
    user: str | None
    channel: str | None = None
    thread: str | None = None
    route: str | None = None
    """The adapter's own note on how to get there, such as the id of the DM channel."""
    slash: str = "/"
    """What goes before a command's name on this platform."""

    @property
    def conversation(self) -> str:
        """The key of the DM or channel."""
        place = ("channel", self.channel) if self.channel else ("dm", self.user)
        return json.dumps([self.platform, self.workspace, *place], ensure_ascii=False)

    @property
    def audience(self) -> str:
        """The key under which messages keep their order. A private reply waits for nobody else."""
        return (
            f"{self.conversation} {self.user}" if self.channel and self.user else self.conversation
        )

    @property
    def room(self) -> "Address":
        """Everyone in the same channel."""
        return replace(self, user=None, thread=None, route=None)

    @property
    def name(self) -> str:
        """What to call this place when speaking of it from another."""
        return self.platform.capitalize() if self.platform != "local" else "the terminal"

    @property
    def dm(self) -> "Address":
        """The same person's DM, outside any thread."""
        route = None if self.channel else self.route
        return replace(self, channel=None, thread=None, route=route)


class Signal(StrEnum):
    """Something that happened without the learner doing anything."""

    REMINDER_DUE = "reminder_due"
    UNREACHABLE = "unreachable"
    UNSENT = "unsent"
    """A reminder was never delivered. The event's text is its message's key."""
    TIMER = "timer"
    # From a channel to one of its members' own conversations. The event's text says what about.
    PLAYED = "played"
    VOIDED = "voided"
    MISSED = "missed"
    ASSIGNED = "assigned"
    INVITED = "invited"


@dataclass(frozen=True)
class Event:
    """Typed text, a command (text that starts with a slash), a button press, or a signal.

    A press that has text too is a form being sent. `id` is unique on its platform, and the same
    when the platform delivers the event again.
    """

    id: str
    at: datetime
    origin: Address
    text: str = ""
    press: str | None = None
    file: str | None = None
    """The name of an attached file. Its bytes are stored beside the event."""
    signal: Signal | None = None
    zone: str | None = None
    """The sender's IANA time zone, where the platform knows it."""
    manager: bool = False
    name: str = ""
    """What others in a channel call the sender."""
    roles: tuple[str, ...] = ()
    """The sender's roles in a channel, each spelt as it would be in a command's text."""
    file_fault: str = ""
    """Why the attached file could not be fetched, in words for its sender."""

    def __post_init__(self) -> None:
        # One character over the limit is enough to refuse it, and the rest is never stored.
        text = self.text[: MAX_TEXT + 1].encode(errors="replace").decode().replace("\0", "")
        object.__setattr__(self, "text", text)
