"""What to review, in what order, and why."""

from collections.abc import Iterable
from datetime import date

from bot.chat.days import ago
from bot.chat.text import counted
from bot.learner.cards import RETEST_BY, Card, retrievability
from bot.learner.forgetting import (
    DECAY,
    DEFAULT,
    Weights,
    forgetting_curve,
    lapse_stability,
    max_lapse_stability,
    stability_gain,
)
from bot.learner.knowledge import Knowledge, weights_for

ANSWERS_A_MINUTE = 2

NEW_CARD = "You haven't met this card yet."
PRACTICE = "You picked this one. It isn't due, so its schedule stays as it is."
PRACTICE_UNSEEN = "You picked this one. It's only practice, so the card stays new."
FADING, FADED = 0.93, 0.8
"""The chances of recall below which a card is said to be about to fade, and to have faded."""


def most_urgent(cards: Iterable[Card], today: date, limit: int) -> list[Card]:
    """Choose one sitting's cards: confident errors first, then the lowest retrievability."""
    return sorted(cards, key=lambda c: (not c.confident_error, retrievability(c, today)))[:limit]


def best_for_exam(
    cards: Iterable[Card], today: date, exam: date, limit: int, knowledge: Knowledge | None = None
) -> list[Card]:
    """Choose, from all of a goal's cards, those that do most for recall on the day of the exam.

    A confident error still comes back days later. After the exam, only due cards are chosen.
    """
    cards = [card for card in cards if not card.suspended]
    if today > exam:
        return most_urgent((c for c in cards if c.is_due(today)), today, limit)

    def priority(card: Card) -> tuple[bool, float]:
        error, since = card.confident_error, (today - card.rated).days
        # Early in a card's wait for the exam, the same gain can still be had on a later day.
        urgency = 1 if card.unseen else since / (since + (exam - today).days)
        return (
            error is not None and today >= min(error + RETEST_BY, exam),
            urgency * recall_gain(card, today, exam, weights_for(knowledge or {}, card)),
        )

    waiting = (card for card in cards if card.unseen or card.rated < today)
    return sorted(waiting, key=priority, reverse=True)[: max(limit, 0)]


def recall_gain(card: Card, today: date, exam: date, weights: Weights = DEFAULT) -> float:
    """Return how much answering a card today is expected to raise its recall at the exam."""
    ahead = max((exam - today).days, 1)
    if card.unseen:
        # With a fast forgetter's weights, no new card would be chosen until the last days.
        return float(forgetting_curve(DEFAULT[DECAY], DEFAULT[0], ahead))
    since, decay = (today - card.rated).days, weights[DECAY]
    now = forgetting_curve(decay, card.stability, since)
    state = (weights, card.stability, card.difficulty, now)
    right = card.stability * (1 + stability_gain(*state))
    wrong = min(lapse_stability(*state), max_lapse_stability(weights, card.stability))
    if_right, if_wrong = (forgetting_curve(decay, each, ahead) for each in (right, wrong))
    after = now * if_right + (1 - now) * if_wrong
    return float(after - forgetting_curve(decay, card.stability, since + ahead))


def reason(card: Card, today: date) -> str:
    """Say why a card that is due has come up."""
    if card.confident_error:
        return "You were sure about this and it caught you out, so it's worth another look."
    if card.missed:
        return f"This one slipped {ago(card.rated, today)}, so let's see if it has landed."
    recall = retrievability(card, today)
    if (today - card.due).days > 1:
        state = f"it was due {ago(card.due, today)}"
    elif recall < FADED:
        state = "it may well have faded"
    else:
        state = "it's about to start fading" if recall < FADING else "its turn has come"
    return f"You last reviewed this {ago(card.rated, today)}, and {state}."


def early_reason(card: Card, today: date, exam: date, weights: Weights) -> str:
    """Say why a card has come up for an exam before it is due, with the gain that chose it."""
    if card.confident_error:
        return reason(card, today)
    if (points := round(100 * recall_gain(card, today, exam, weights))) < 1:
        return "Not due, and little to gain: it's here because today's plan had time left."
    gain = counted(points, "point")
    return f"Not due yet, but a look now adds about {gain} to your chance on it at the exam."
