"""Facts that the tutor remembers about a learner, as text."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class FactKind(StrEnum):
    """The kinds of memory."""

    GOAL = "goal"
    PREFERENCE = "preference"
    PASSING = "passing"
    """A preference that lasts for one sitting only."""
    NOTE = "note"
    MISCONCEPTION = "misconception"
    MASTERY = "mastery"
    EPISODE = "episode"


@dataclass(frozen=True, kw_only=True)
class Fact:
    """One memory, with its source. A newer fact in the same slot supersedes it."""

    id: str
    kind: FactKind
    text: str
    why: str
    at: datetime
    platform: str
    slot: str | None = None
    value: str = ""
    course: str | None = None
    run: str | None = None
    evidence: tuple[str, ...] = ()
