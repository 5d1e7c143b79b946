"""A learner's portable record. It holds no learner id, platform id or address."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import time
from typing import Any

from bot.course.model import Course, pictures_in
from bot.learner.evidence import Entry, Goal
from bot.learner.facts import Fact, FactKind
from bot.learner.profile import Learner, NewCardQuota, Reminders, ReviewOptions
from bot.store.store import Store

ID_SEPARATOR = "~"
"""Separates an id from the suffix that a restore adds when the id is already in use."""


@dataclass(frozen=True)
class Profile:
    """The learner's settings. The reminder opt-in is left out: it applies to one address."""

    zone: str | None = None
    course: str | None = None
    reminder_hour: time | None = None
    quiet_from: time = Reminders.quiet_from
    quiet_until: time = Reminders.quiet_until
    new_cards_a_day: int = NewCardQuota.daily
    reviews: ReviewOptions = field(default_factory=ReviewOptions)


@dataclass(frozen=True)
class Record:
    """All data that cannot be recomputed. Entries and memories are oldest first."""

    profile: Profile
    log: Sequence[Entry]
    memories: Sequence[Fact]
    courses: Mapping[str, Course] = field(default_factory=dict)
    """The learner's own courses, by id."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Those courses' pictures and sounds, by key."""

    @property
    def ids(self) -> list[str]:
        return [*self.courses, *(e.id for e in self.log), *(fact.id for fact in self.memories)]

    def renamed(self, names: Mapping[str, str]) -> "Record":
        """Change some ids, wherever they are mentioned."""
        if not names:
            return self
        return Record(
            _renamed(self.profile, names),
            [_renamed(entry, names) for entry in self.log],
            [_renamed(fact, names) for fact in self.memories],
            {names.get(name, name): course for name, course in self.courses.items()},
            self.pictures,
        )


def original(name: str) -> str:
    return name.partition(ID_SEPARATOR)[0]


def original_ids(ids: Iterable[str]) -> dict[str, str]:
    """Map ids to their originals without the restore suffix, unless two would collide."""
    names: dict[str, str] = {}
    used = set(ids := list(ids))
    for name in ids:
        if original(name) not in used:
            used.add(names.setdefault(name, original(name)))
    return names


async def record_of(store: Store, learner: Learner) -> Record:
    """Gather a learner's record, under the ids that it has on this installation."""
    reminders, owned = learner.reminders, await store.library.owned(learner.id)
    profile = Profile(
        learner.zone,
        learner.course,
        reminders.hour,
        reminders.quiet_from,
        reminders.quiet_until,
        learner.pace.daily,
        learner.reviews,
    )
    lasting = [kind for kind in FactKind if kind is not FactKind.PASSING]
    courses = {name: edition.course for name, edition in owned.items()}
    shown = await asyncio.to_thread(lambda: {k for c in courses.values() for k in pictures_in(c)})
    return Record(
        profile,
        await store.records.full_log(learner.id),
        (await store.facts.current(learner.id, lasting))[::-1],
        courses,
        {key: of for key, of in (await store.exports.pictures(courses)).items() if key in shown},
    )


def _renamed(part: Any, names: Mapping[str, str]) -> Any:
    mentions = ("id", "answer", "run", "course")
    changed: dict[str, Any] = {
        name: names[held] for name in mentions if (held := getattr(part, name, "")) in names
    }
    if isinstance(part, Profile):
        decks = {names.get(course, course): own for course, own in part.reviews.decks.items()}
        changed["reviews"] = replace(part.reviews, decks=decks)
    if isinstance(part, Goal):
        changed["concepts"] = tuple((names.get(course, course), c) for course, c in part.concepts)
    if isinstance(part, Fact):
        changed["evidence"] = tuple(names.get(name, name) for name in part.evidence)
        changed["slot"] = part.slot and ":".join(names.get(p, p) for p in part.slot.split(":"))
    return replace(part, **changed) if changed else part
