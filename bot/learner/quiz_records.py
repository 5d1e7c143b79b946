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
    own_course: bool = False

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def scores(self) -> bool:
        """Whether it earns a point. Nobody's own course does."""
        return self.right and not self.own_course


@dataclass(frozen=True)
class Member:
    """Someone who has used the tutor in a channel."""

    learner: str
    name: str
    address: Address
    seen: datetime
    plays: bool = False
    """Whether they have answered a question there."""
    hidden: bool = False
    barred: bool = False
    """Whether a manager has taken them off the boards. `hidden` is their own choice."""
