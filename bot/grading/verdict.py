"""What grading returns."""

from dataclasses import dataclass

from bot.course.model import Wrong
from bot.learner.evidence import Verdict


@dataclass(frozen=True)
class Grade:
    """A verdict on what was said, with the expected wrong answer that it matches."""

    said: str
    verdict: Verdict
    wrong: Wrong | None = None
    notes: str = ""
    """Feedback for the learner."""
    ask: str = ""
    """With an unsure verdict, a question whose reply would settle it."""
    reason: str = ""
    """The rule that decided, for an operator."""
