"""Sittings of due and new cards."""

from bot.actions.base import Action
from bot.actions.questions import AnswerRecorded, QuestionSkipped


class StartReview(Action, name="review"):
    """Start or resume a sitting of whatever is due."""


class StudyDeck(Action, name="review.deck"):
    """Start or resume a sitting that keeps to one deck, or one topic of it."""

    subject: str


class StudyExtraCards(Action, name="review.extra"):
    """Study a deck's new cards beyond the day's limit."""

    subject: str


class RemindWithReview(Action, name="review.reminder"):
    """Start a sitting whose first card is the day's reminder."""


class ReviewAnswered(AnswerRecorded, name="review.answered"):
    """Go on with the sitting after a card that was due."""


class NewCardAnswered(AnswerRecorded, name="review.new_answered"):
    """Go on with the sitting after a new card."""


class SkipCard(Action, name="review.skip_card"):
    """Take a card out of the sitting, because it was suspended or dropped."""

    course: str
    item: str


class StopReview(Action, name="review.stop"):
    """End the sitting, if there is one, with its summary."""


class ReviewSkipped(QuestionSkipped, name="review.skipped"):
    """Go on with the sitting, moving a card to its end."""
