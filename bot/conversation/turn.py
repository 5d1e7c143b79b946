"""One step of a turn as a handler sees it: the event, the state, the unit of work, and replies."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from random import Random

from bot.actions.base import Action, FormAction
from bot.actions.codec import encode
from bot.actions.talk import Decide
from bot.chat.events import Address, Event
from bot.chat.messages import Block, Kind, Message
from bot.chat.text import label_key
from bot.conversation.channel_state import CHANNEL_STATE, ChannelState
from bot.conversation.state import STATE, State
from bot.services.unit_of_work import UnitOfWork, new_id

Reply = str | Block
"""A sentence is sent as a plain notice."""


@dataclass
class BaseTurn(ABC):
    """What a DM's turn and a channel's have in common. Neither can commit: `Tutor` does."""

    work: UnitOfWork
    event: Event
    rng: Random

    @property
    def slash(self) -> str:
        """What goes before a command's name on this platform."""
        return self.event.origin.slash

    @property
    def is_manager(self) -> bool:
        return self.event.manager

    def reply_naming(self, class_id: str, reply: Reply, to: Address | None = None) -> None:
        """Reply with some of a class's people by name. Erasing any of them deletes the message."""
        if to:
            self.send(reply, to)
        else:
            self.reply(reply)
        messages = self.work.changes.messages
        messages[-1] = replace(messages[-1], names_class=class_id)

    @abstractmethod
    def send(self, reply: Reply, to: Address) -> str: ...

    @abstractmethod
    def reply(self, reply: Reply) -> str:
        """Queue a message for whoever acted, and return the key by which it can be edited."""

    @abstractmethod
    def load_state(self, stored: str) -> None: ...

    @abstractmethod
    def dump_state(self) -> tuple[str, datetime | None]:
        """Return the conversation's state as it is stored, and when its timer runs out."""

    @abstractmethod
    def stop_timers(self, stored: str | None) -> tuple[str, None]:
        """Return what to store after a signal has failed, so that it does not fail again."""


@dataclass
class Turn(BaseTurn):
    """A step in a learner's own conversation, their DM."""

    state: State = field(default_factory=State)
    pressed: Message | None = None
    """The message whose button was pressed."""
    in_channel: bool = False
    """Whether replies go privately to the channel that the event came from, and not to the DM."""

    def __post_init__(self) -> None:
        self.in_channel = bool(self.event.origin.channel)

    @property
    def address(self) -> Address:
        origin = self.event.origin
        return origin.dm if origin.channel else origin

    def reply(self, reply: Reply) -> str:
        return self.send(reply, self.event.origin if self.in_channel else self.address)

    def reply_and_forget(self, reply: Reply) -> None:
        """Reply with a secret, whose text is not kept once it has been sent."""
        message = Message.of(new_id(), self.address, [_as_block(reply)], None)
        self.work.changes.messages.append(replace(message, discard_text=True))

    def echo(self) -> None:
        """Store what the learner sent, if their platform asks for that."""
        event = self.event
        text = f"📎 {event.file}" if event.file else event.text
        if event.echo and text.strip():
            self.work.changes.messages.append(
                Message(new_id(), self.address, (_as_block(text),), echo=True)
            )

    def reply_under(self, keys: Collection[str], reply: Reply) -> str:
        """Reply, as part of the pressed message if that is one of `keys` and the platform can."""
        pressed = self.event.press and self.pressed and (self.pressed.replaces or self.pressed.key)
        if self.in_channel or not pressed or pressed not in keys:
            return self.reply(reply)
        return self._queue((reply,), self.address, None, under=pressed)

    def edit(self, key: str, *blocks: Reply) -> None:
        self._queue(blocks, self.event.origin if self.in_channel else self.address, key)

    def send(self, reply: Reply, to: Address) -> str:
        """Queue a message for any of the learner's addresses."""
        return self._queue((reply,), to, None)

    def ask(self, action: FormAction, question: Reply) -> str:
        """Ask for text, and return the message's key. The reply comes back as the action's text."""
        self.state.awaiting = encode(replace(action, text=""))
        return self.reply(question)

    def await_yes(self, action: Action) -> None:
        """Let a typed yes take an action that has just been offered, and a no decline it."""
        self.state.awaiting = encode(Decide(encode(action)))

    def redraw(self, *blocks: Reply) -> None:
        """Edit the message whose button was pressed. With no blocks, just take its buttons away."""
        if pressed := self.pressed:
            blocks = blocks or tuple(replace(block, buttons=()) for block in pressed.blocks)
            self.edit(pressed.replaces or pressed.key, *blocks)

    def load_state(self, stored: str) -> None:
        self.state = STATE.load(stored)

    def dump_state(self) -> tuple[str, datetime | None]:
        return STATE.dump(self.state), self.state.wake_at

    def stop_timers(self, stored: str | None) -> tuple[str, None]:
        return stored or STATE.dump(State()), None

    def _queue(
        self,
        blocks: tuple[Reply, ...],
        to: Address,
        replacing: str | None,
        under: str | None = None,
    ) -> str:
        message = Message.of(new_id(), to, map(_as_block, blocks), replacing)
        message = replace(message, under=under, unprompted=bool(self.event.signal))
        self.work.changes.messages.append(message)
        self.state.offer(message.buttons)
        return message.key


@dataclass
class ChannelTurn(BaseTurn):
    """A step in a channel. Its learner is whoever acted, or nobody when a timer runs out."""

    state: ChannelState = field(default_factory=ChannelState)
    teaches_here: bool = False
    """Whether they teach the channel's class, which gives a manager's rights over the tutor."""

    def __post_init__(self) -> None:
        self.work.now = self.event.at  # One member's clock must not move the channel's.

    @property
    def channel(self) -> str:
        return self.event.origin.conversation

    @property
    def today(self) -> date:
        return self.work.now.astimezone(self.state.tzinfo).date()

    @property
    def is_manager(self) -> bool:
        has_role = self.state.role in {label_key(each) for each in self.event.roles}
        return self.event.manager or has_role or self.teaches_here

    def reply(self, reply: Reply) -> str:
        """Queue a message that only whoever acted sees."""
        return self.send(reply, self.event.origin) if self.event.origin.user else ""

    def post(self, reply: Reply, replacing: str | None = None, *, follows: str = "") -> str:
        """Queue a message for the whole channel, or an edit of one. It may follow on from one."""
        key = self.send(reply, self.event.origin.whole_channel, replacing)
        messages = self.work.changes.messages
        messages[-1] = replace(messages[-1], follows=follows or None)
        return key

    def send(self, reply: Reply, to: Address, replacing: str | None = None) -> str:
        message = Message.of(new_id(), to, [_as_block(reply)], replacing)
        self.work.changes.messages.append(replace(message, discard_text=True))
        return message.key

    def load_state(self, stored: str) -> None:
        self.state = CHANNEL_STATE.load(stored)

    def dump_state(self) -> tuple[str, datetime | None]:
        return CHANNEL_STATE.dump(self.state), self.state.wake_at

    def stop_timers(self, stored: str | None) -> tuple[str, None]:
        state = CHANNEL_STATE.load(stored) if stored else ChannelState()
        return CHANNEL_STATE.dump(replace(state, quiz=None, daily=None, schedules=[])), None


def _as_block(reply: Reply) -> Block:
    return Block(Kind.NOTICE, reply) if isinstance(reply, str) else reply
