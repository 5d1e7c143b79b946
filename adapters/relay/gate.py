"""Which events are let in. It decides from memory, so that a flood costs the database nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum
from hashlib import sha256

from cachetools import LRUCache

from bot.chat.events import Address, Event
from bot.chat.messages import Block, Kind, Message
from bot.config import Limits
from bot.store.steps import Changes

MINUTE = timedelta(minutes=1)
REMEMBERED = 10_000
"""How many people and channels are counted at once. Whoever floods is always among the latest."""


class Refusal(Enum):
    """Why an event was turned away, in words for its sender."""

    LEARNER = (
        "That's faster than I can keep up with, so I've skipped your latest messages. "
        "Your progress is safe. Give me a minute, then carry on."
    )
    GROUP = "This channel is very busy, so that didn't count. Please try again in a minute."
    QUEUE = (
        "I'm behind just now, so that didn't count. "
        "Your progress is safe. Please try again in a few minutes."
    )


@dataclass
class _Minute:
    began: datetime
    events: int = 0


class Gate:
    """One platform's limits. Minutes go by the events' own times, and signals always pass."""

    def __init__(self, limits: Limits, *, local: bool) -> None:
        """Treat a `local` platform, the pipe or the terminal, as one that a program may drive."""
        self._limits, self._local = limits, local
        self._each = limits.pipe_events_a_minute if local else limits.learner_events_a_minute
        self._minutes = LRUCache[str, _Minute](REMEMBERED)
        self._last_refused = LRUCache[str, datetime](REMEMBERED)
        self._full, self._crowded = False, set[str]()
        self.refused = Counter[Refusal]()

    def admit(self, event: Event) -> Refusal | None:
        """Count an event in, or say why it must stay out."""
        if event.signal:
            return None
        origin = event.origin
        if self._full or self._crowded & {origin.dm.conversation, origin.conversation}:
            return Refusal.QUEUE
        limited = [(Refusal.LEARNER, self._each, self._minute(origin.dm, event.at))]
        if origin.channel:
            group = self._minute(origin, event.at)
            limited.append((Refusal.GROUP, self._limits.group_events_a_minute, group))
        for refusal, limit, minute in limited:
            if limit and minute.events >= limit:
                return refusal
        for _, _, minute in limited:
            minute.events += 1
        return None

    def refuse(self, event: Event, refusal: Refusal) -> Message | None:
        """Return the reply to the first refused event of a flood, however long that goes on."""
        self.refused[refusal] += 1
        sender = event.origin.dm.conversation
        last, self._last_refused[sender] = self._last_refused.get(sender), event.at
        if last and abs(event.at - last) < MINUTE:
            return None
        # The same key on every worker that the flood reaches, so that only one of them replies.
        key = sha256(f"{sender}{event.at:%F %R}".encode()).hexdigest()[:20]
        return Message(key, event.origin, (Block(Kind.NOTICE, refusal.value),), fleeting=True)

    def trimmed(self, event: Event, upload: bytes | None) -> tuple[Event, bytes | None]:
        """Keep no more of an oversized message than its turn needs in order to refuse it."""
        characters, megabytes = self._limits.message_characters, self._limits.file_megabytes
        if len(event.text) > characters and not event.signal:
            event = replace(event, text=event.text[: characters + 1])
        if upload and len(upload) > megabytes * 10**6:
            return replace(event, file_fault=f"it is larger than {megabytes} MB"), None
        return event, upload

    def repeated(self, event: Event) -> None:
        """Take back the count of an event that turned out to be a repeat."""
        for key in {event.origin.dm.conversation, event.origin.conversation}:
            if (minute := self._minutes.get(key)) and minute.events and not event.signal:
                minute.events -= 1

    def committed(self, changes: Changes) -> None:
        """Count afresh after each piece of a program's study, since its clock may stand still."""
        kept = changes.evidence or changes.facts or changes.dropped or changes.courses.published
        if self._local and (kept or changes.room.vote):
            for to in (message.to for message in changes.messages):
                self._minutes.pop(to.dm.conversation, None)
                self._minutes.pop(to.conversation, None)

    def measured(self, *queues: Mapping[str, int]) -> None:
        """Take note of how much is waiting, by whose it is."""
        each, in_all = self._limits.waiting_each, self._limits.waiting_in_all
        self._full = any(sum(queue.values()) >= in_all for queue in queues)
        self._crowded = {key for queue in queues for key, count in queue.items() if count >= each}

    def _minute(self, of: Address, at: datetime) -> _Minute:
        minute = self._minutes.get(key := of.conversation)
        if minute is None or abs(at - minute.began) >= MINUTE:
            minute = self._minutes[key] = _Minute(at)
        return minute
