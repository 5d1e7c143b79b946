"""Incoming events, and the addresses that they come from."""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from bot.chat.platform_traits import traits_of

MAX_TEXT, MAX_FILE = 40_000, 200_000_000
"""Upper bounds on the limits that an operator can set."""
LARGER_THAN = "it is larger than"
TOO_LARGE = f"{LARGER_THAN} {MAX_FILE // 10**6} MB"


@dataclass(frozen=True)
class Address:
    """An audience: a DM (`user`), a channel (`channel`), or one person in a channel (both)."""

    platform: str
    workspace: str
    user: str | None
    channel: str | None = None
    thread: str | None = None
    route: str | None = None
    """Delivery details that only the adapter reads, such as the id of the DM channel."""
    slash: str = "/"
    """What goes before a command's name on this platform."""

    @property
    def conversation(self) -> str:
        """The key of the DM or channel."""
        place = ("channel", self.channel) if self.channel else ("dm", self.user)
        return json.dumps([self.platform, self.workspace, *place], ensure_ascii=False)

    @property
    def audience(self) -> str:
        """The key of the outgoing queue. Private replies in a channel have a queue per person."""
        return (
            f"{self.conversation} {self.user}" if self.channel and self.user else self.conversation
        )

    @property
    def whole_channel(self) -> "Address":
        """The address of everyone in the same channel."""
        return replace(self, user=None, thread=None, route=None)

    @property
    def name(self) -> str:
        """The platform's name, as shown to a learner on another platform."""
        return traits_of(self.platform).title

    @property
    def dm(self) -> "Address":
        """The same person's DM, outside any thread."""
        route = None if self.channel else self.route
        return replace(self, channel=None, thread=None, route=route)


class Signal(StrEnum):
    """An event that the system raises, not the learner."""

    REMINDER_DUE = "reminder_due"
    UNREACHABLE = "unreachable"
    UNSENT = "unsent"
    """A reminder was never delivered. The event's text is its message's key."""
    TIMER = "timer"
    # Sent by a channel to a member's DM. The event's text holds the details.
    PLAYED = "played"
    VOIDED = "voided"
    MISSED = "missed"
    ASSIGNED = "assigned"
    INVITED = "invited"
    CLASS = "class"
    """One of the learner's classes may owe them a message."""
    LAUNCHED = "launched"
    """They have come from a course's page. The text is "CLASS/ASSIGNMENT/first", or less of it."""
    # Sent to a channel.
    NEWCOMER = "newcomer"
    QUIZ = "quiz"
    """A teacher has asked for a quiz. The text is their id, the course's and the questions'."""


@dataclass(frozen=True)
class Event:
    """Typed text, a command (text that starts with a slash), a button press, or a signal.

    A press with text is a submitted form. `id` is unique on its platform, and the same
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
    """The sender's display name, where the platform gives it."""
    roles: tuple[str, ...] = ()
    """The sender's roles in a channel, each written as it appears in a command's text."""
    file_fault: str = ""
    """Why the attached file could not be fetched, as shown to the sender."""
    max_upload: int | None = None
    """The bytes that the platform lets the sender attach, where that may be below our own limit."""
    echo: bool = False
    """Whether to store the text among the replies, for a platform with no history of its own."""

    def __post_init__(self) -> None:
        # One character over the limit is enough to refuse it, and the rest is never stored.
        text = self.text[: MAX_TEXT + 1].encode(errors="replace").decode().replace("\0", "")
        object.__setattr__(self, "text", text)
