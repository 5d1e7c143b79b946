"""What to review, in what order, and why."""

from collections.abc import Iterable
from datetime import date

from bot.learner.cards import Card, recall


def most_urgent(cards: Iterable[Card], today: date, limit: int) -> list[Card]:
    """Choose one sitting's cards: confident errors, then whatever is least likely remembered."""
    return sorted(cards, key=lambda card: (not card.confident_error, recall(card, today)))[:limit]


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
