"""Fitting forgetting to one learner, and to each concept that has history enough of its own.

Weights are fitted on the earlier reviews and tried on the later ones, which the fit has not seen.
They are adopted only if they predict those clearly better than what they would replace.
"""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from hashlib import sha256
from itertools import pairwise

from bot.learner.cards import new_reviews, rating
from bot.learner.evidence import Adopted, Entry, ImportedReviews
from bot.learner.forgetting import DEFAULT, History, Weights
from bot.learner.knowledge import standing_answers

ENOUGH = 150
"""The fewest spaced reviews to fit on, for a learner or for a concept."""

_MOST = 20_000
_LONGEST = 100  # Each place in a history is a round of array work, however few cards reach it.
_EARLIER = 0.7
_CLEARLY = 1.645  # Standard errors: luck gives as much one time in twenty.


def fit(log: Sequence[Entry], now: datetime | None = None) -> list[Adopted]:
    """Return the entries to add to a log, if any, dated `now` or else as its last entry is."""
    by_concept = histories(log)
    everything = [history for each in by_concept.values() for history in each]
    if (total := len(_trials(everything))) < ENOUGH:
        return []
    fits = [entry for entry in log if isinstance(entry, Adopted)]
    held = {(entry.course, entry.concept): entry.weights for entry in fits}
    latest = next((entry.weights for entry in reversed(fits) if not entry.concept), ())

    overall = _choose(everything, DEFAULT, latest)
    chosen = {(course, ""): overall for course, _ in by_concept}
    for key, own in by_concept.items():
        if ENOUGH <= len(_trials(own)) < total:
            chosen[key] = _choose(own, overall or DEFAULT, held.get(key, ()))
    return [
        Adopted(
            id=sha256(repr((log[-1].id, course, concept)).encode()).hexdigest()[:20],
            at=now or log[-1].at,
            course=course,
            concept=concept,
            weights=weights,
        )
        for (course, concept), weights in chosen.items()
        if weights != held.get((course, concept), ())
    ]


def next_fit(logged: int) -> int:
    """Return how many more reviews make a log of some length worth fitting again."""
    return max(ENOUGH, logged // 5)


def reviews_in(entries: Iterable[Entry]) -> int:
    """Count the reviews that some entries may add to a history."""
    return sum(
        len(entry.reviews) if isinstance(entry, ImportedReviews) else entry.kind == "answer"
        for entry in entries
    )


def histories(log: Sequence[Entry]) -> dict[tuple[str, str], list[History]]:
    """Gather the reviews that rated each card, by course and concept."""
    answers = {answer.id: answer for answer in standing_answers(log) if answer.authored}
    cards: dict[tuple[str, str, str], list[tuple[date, int]]] = {}
    for entry in log:
        if answer := answers.get(entry.id):
            had = cards.setdefault((answer.course, answer.concept, answer.item), [])
            if not had or answer.day > had[-1][0]:
                had.append((answer.day, int(rating(answer))))
        elif isinstance(entry, ImportedReviews):
            had = cards.setdefault((entry.course, entry.concept, entry.item), [])
            had += new_reviews(entry, had[-1][0] if had else None)
    found: dict[tuple[str, str], list[History]] = {}
    for (course, concept, _), had in cards.items():
        history = [(day.toordinal(), given) for day, given in had[:_LONGEST]]
        if _trials([history]):
            found.setdefault((course, concept), []).append(history)
    return found


def _trials(cards: Iterable[History]) -> list[int]:
    """List the day of each review that tests memory, by coming on a later day than the last."""
    return [day for each in cards for (last, _), (day, _) in pairwise(each) if day > last]


def _choose(cards: Sequence[History], usual: Weights, held: Weights) -> Weights:
    """Return a new fit, the one already held, or nothing if the usual weights do as well."""
    from bot.learner.likelihood import Reviews  # numpy is too slow to import at start-up.

    # An even sample keeps the cost bounded. The most recently reviewed would be the hardest.
    cards = cards[:: 1 + sum(map(len, cards)) // _MOST]
    days = sorted(_trials(cards))
    cut = days[int(len(days) * _EARLIER)]
    if days[0] == cut:
        return held
    earlier = Reviews([[review for review in each if review[0] < cut] for each in cards])
    fitted, whole = earlier.most_likely(usual), Reviews(cards)
    if held and whole.advantage(held, usual, cut) < 0:
        held = ()
    if not held and whole.advantage(DEFAULT, usual, cut) > _CLEARLY:
        held = DEFAULT  # The learner's overall fit does this concept harm.
    better = whole.advantage(fitted, held or usual, cut) > _CLEARLY
    return fitted if better and whole.advantage(fitted, DEFAULT, cut) > 0 else held
