"""One step in a channel: what an activity may look at, and what it wants done."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from random import Random
from zoneinfo import ZoneInfo

from bot.activities.room.state import Room
from bot.activities.turn import Parts, StaleError, new_id
from bot.chat.events import Address, Event, Signal
from bot.chat.messages import Block, Button, Kind, Message, StoredAction
from bot.chat.text import label_key
from bot.learner.profile import Learner
from bot.store.library import Edition
from bot.store.steps import Changes
from bot.store.store import Store


@dataclass
class RoomTurn:
    """It never changes a learner's own record: for that it signals their conversation."""

    parts: Parts
    event: Event
    chance: Random
    learner: Learner
    """Whoever acted. When a timer rings, it is nobody."""
    room: Room
    changes: Changes = field(default_factory=Changes)

    @property
    def store(self) -> Store:
        return self.parts.store

    @property
    def id(self) -> str:
        return self.event.origin.conversation

    @property
    def now(self) -> datetime:
        return self.event.at

    @property
    def clock(self) -> ZoneInfo:
        return ZoneInfo(self.room.zone or "UTC")

    @property
    def today(self) -> date:
        return self.now.astimezone(self.clock).date()

    @property
    def is_manager(self) -> bool:
        return self.event.manager or self.room.role in {label_key(r) for r in self.event.roles}

    def require_manager(self, to_do: str) -> None:
        if not self.is_manager:
            raise StaleError(f"Only a manager here, or a role that one has named, can {to_do}.")

    def spell(self, command: str) -> str:
        return self.event.origin.slash + command

    async def shelf(self) -> Mapping[str, Edition]:
        """Return the public courses, and those shared with this channel."""
        return await self.store.library.shelf(self.id)

    def post(self, block: Block, replacing: str | None = None) -> str:
        """Queue a message for the whole channel, or an edit, and return its key."""
        return self._say(self.event.origin.room, block, replacing)

    def announce(self, text: str, *buttons: Button) -> None:
        self.post(Block(Kind.NOTICE, text, buttons=buttons))

    def whisper(self, said: str | Block, *buttons: Button, to: Address | None = None) -> None:
        """Queue a reply that only one person sees."""
        block = Block(Kind.NOTICE, said, buttons=buttons) if isinstance(said, str) else said
        if (to := to or self.event.origin).user:
            self._say(to, block, None)

    def signal(self, person: Address, signal: Signal, about: str) -> None:
        self.changes.events.append(Event(new_id(), self.now, person.dm, about, signal=signal))

    def update_member(self, **changed: bool) -> None:
        if member := self.changes.room.member:
            self.changes.room.member = replace(member, **changed)  # type: ignore[arg-type]

    def _say(self, to: Address, block: Block, replacing: str | None) -> str:
        message = replace(Message.of(new_id(), to, [block], replacing), fleeting=True)
        self.changes.messages.append(message)
        return replacing or message.key


RoomHandlers = Mapping[str, Callable[[RoomTurn, StoredAction], Awaitable[None]]]
