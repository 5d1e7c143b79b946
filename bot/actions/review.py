"""Sittings of due and new cards."""

from typing import Literal

from bot.actions.base import Action, FormAction
from bot.actions.questions import AnswerRecorded, AnswerUndone, QuestionSkipped

DeckOption = Literal[
    "new_a_day",
    "reviews_a_day",
    "retention",
    "direction",
    "show_new_first",
    "language",
    "any_accents",
]


class StartReview(Action, name="review"):
    """Start or resume a sitting of whatever is due, or do what the text says."""

    request: str = ""


class StudyNewCards(Action, name="review.new"):
    """Start a sitting of today's new cards, ahead of any that are due."""


class StudyChosenCards(Action, name="review.chosen"):
    """Study the cards with a tag, some words or a subject, or else of today's misses."""

    tag: str = ""
    words: str = ""
    subject: str = ""


class CardPreviewed(Action, name="review.previewed"):
    """Go on from a new card that was shown with its answer. One already known is asked at once."""

    run: str
    item: str
    known: bool = False


class SetConfidence(Action, name="review.confidence"):
    """Turn the question "how sure are you?" on or off."""

    on: bool


class ShowDeckOptions(Action, name="review.options"):
    """Show how a deck is studied: this one, or else the latest."""

    course: str = ""


class SetDeckOption(FormAction, name="review.set_option"):
    """Change one option of a deck to the value in the text."""

    course: str
    option: DeckOption


class SplitCard(FormAction, name="cards.split"):
    """Replace a card with the smaller ones that are typed, one a line."""

    course: str
    item: str

    accepts_question = accepts_command_words = True


class ReviewUndone(AnswerUndone, name="review.undone"):
    """Put the sitting back as it was before a card was answered, and ask that card again."""


class StudyDeck(Action, name="review.deck"):
    """Start or resume a sitting that keeps to one deck, or one topic of it."""

    subject: str
    restart: bool = False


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


class StudyAssignment(Action, name="review.assignment"):
    """Start a sitting of the questions that could raise an assignment's score."""

    assignment: str
