"""What to review, in what order, and why."""

from collections.abc import Iterable
from datetime import date

from bot.learner import forgetting
from bot.learner.cards import Card, recall
from bot.learner.evidence import Goal

ANSWERS_A_MINUTE = 2


def most_urgent(cards: Iterable[Card], today: date, limit: int) -> list[Card]:
    """Choose one sitting's cards: confident errors, then whatever is least likely remembered."""
    return sorted(cards, key=lambda card: (not card.confident_error, recall(card, today)))[:limit]


def daily_answers(goal: Goal) -> int:
    """Return how many answers a goal's minutes hold in a day."""
    return max(1, goal.minutes * ANSWERS_A_MINUTE)


def for_the_date(cards: Iterable[Card], today: date, exam: date, limit: int) -> list[Card]:
    """Choose, from all of a goal's cards, those that do most for recall on the day of the exam.

    A confident error that is due still comes first. After the exam, only due cards are chosen.
    """
    cards = [card for card in cards if not card.suspended]
    if today > exam:
        return most_urgent((c for c in cards if not c.unseen and c.due <= today), today, limit)

    def worth(card: Card) -> tuple[bool, float]:
        return bool(card.confident_error and card.due <= today), gain(card, today, exam)

    waiting = (card for card in cards if card.unseen or card.rated < today)
    return sorted(waiting, key=worth, reverse=True)[: max(limit, 0)]


def gain(card: Card, today: date, exam: date) -> float:
    """Return how much answering a card today is expected to raise its recall at the exam."""
    w, ahead = forgetting.DEFAULT, max((exam - today).days, 1)
    decay = w[forgetting.DECAY]
    if card.unseen:
        return float(forgetting.retained(decay, w[0], ahead))
    since = (today - card.rated).days
    now = forgetting.retained(decay, card.stability, since)
    state = (w, card.stability, card.difficulty, now)
    right = card.stability * (1 + forgetting.growth(*state))
    wrong = min(forgetting.relearned(*state), forgetting.lapse_ceiling(w, card.stability))
    return float(
        now * forgetting.retained(decay, right, ahead)
        + (1 - now) * forgetting.retained(decay, wrong, ahead)
        - forgetting.retained(decay, card.stability, since + ahead)
    )


def reason(card: Card, today: date) -> str:
    """Say why a card has come up."""
    if card.confident_error:
        return "You were sure about this and it caught you out, so it's worth another look."
    if card.missed:
        return f"This one slipped {ago(card.rated, today)}, so let's see if it has landed."
    return f"You last saw this {ago(card.rated, today)}, and it's about to start fading."


def ago(day: date, today: date) -> str:
    """Say how long ago a day was."""
    days = (today - day).days
    if days <= 1:
        return "yesterday" if days == 1 else "earlier today"
    if days < 14:
        return f"{days} days ago"
    return f"{days // 7} weeks ago" if days < 60 else f"{days // 30} months ago"
