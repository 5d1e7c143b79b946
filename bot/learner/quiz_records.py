"""The records of channel quizzes: rounds, votes and members."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.chat.events import Address
from bot.course.question import Question
from bot.learner.evidence import Verdict


@dataclass(frozen=True)
class Round:
    """One question, put to a channel."""

    id: str
    quiz: str
    course: str
    edition: str
    question: Question
    at: datetime
    status: Literal["open", "closed", "void"] = "open"


@dataclass(frozen=True)
class Vote:
    """One player's answer. Its id becomes the id of their evidence."""

    id: str
    round: str
    voter: Address
    said: str
    verdict: Verdict
    matched: str | None
    """The right answer or expected wrong answer that it matched."""
    seconds: float
    fresh: bool
    """Whether the question was new enough to them to count on the leaderboard."""
    second: str | None = None
    """What their second vote matched, or "" if it matched nothing."""
    sent: datetime | None = None
    """When they last asked for it to be sent to their DM."""

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.CORRECT


@dataclass(frozen=True)
class Member:
    """Someone who has used the tutor in a channel."""

    learner: str
    name: str
    address: Address
    seen: datetime
    plays: bool = False
    """Whether they have answered a question or accepted an assignment there."""
    hidden: bool = False
