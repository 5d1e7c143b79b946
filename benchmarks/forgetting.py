"""Whether forgetting fitted on one person's earlier reviews predicts their later ones better.

Run it with `python benchmarks/forgetting.py REVIEWS`, a CSV file with the columns card_id,
review_time (epoch milliseconds) and review_rating (1 to 4). The tutor's own code fits the first
70%. The rest are scored where they come a day or more after the card's last review.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, NamedTuple

import fsrs
from pydantic import Field

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # To run as a plain script too.

from benchmarks.scores import read, summary
from bot.learner.cards import apply_imported_reviews, retrievability
from bot.learner.evidence import ImportedReviews
from bot.learner.fitting import fit
from bot.learner.forgetting import DEFAULT, Weights

Row = tuple[Annotated[int, Field(ge=0, lt=10**14)], str, Annotated[int, Field(ge=1, le=4)]]
COLUMNS = ("review_time", "card_id", "review_rating")
EARLIER = 0.7


class Review(NamedTuple):
    """One row, its time shifted so that the person's day turns at midnight."""

    at: datetime
    card: str
    rating: int


def night(rows: Sequence[Row]) -> timedelta:
    """Find when the person's day turns, for want of their zone: amid their quietest five hours."""
    busy = Counter(row[0] // 3_600_000 % 24 for row in rows)
    return timedelta(
        hours=min(range(24), key=lambda h: sum(busy[(h + n) % 24] for n in range(-2, 3)))
    )


def days_of(reviews: Sequence[Review]) -> list[ImportedReviews]:
    """Make a log with an entry for each card on each day, named by its first review's place."""
    places = {}
    for place, review in enumerate(reviews):
        places.setdefault((review.card, review.at.date()), []).append(place)
    return [
        ImportedReviews(
            id=str(these[0]),
            at=reviews[these[0]].at,
            course="deck",
            concept="deck",
            item=card,
            reviews=tuple((day, reviews[place].rating) for place in these),
        )
        for (card, day), these in places.items()
    ]


def tutor(reviews: Sequence[Review], weights: Weights, repeats: bool) -> dict[int, float]:
    """Predict each day's first review of a card from the tutor's own cards."""
    cards, probabilities = {}, {}
    for entry in days_of(reviews):
        if card := cards.get(entry.item):
            probabilities[int(entry.id)] = retrievability(card, entry.at.date())
        counted = entry if repeats else replace(entry, reviews=entry.reviews[:1])
        cards[entry.item] = apply_imported_reviews(card, counted, weights)
    return probabilities


def library(reviews: Sequence[Review]) -> Iterator[float]:
    """Predict each review with the FSRS library as it comes."""
    scheduler, cards = fsrs.Scheduler(enable_fuzzing=False), {}
    for at, name, rating in reviews:
        card = cards.get(name) or fsrs.Card(card_id=0, due=at)
        yield scheduler.get_card_retrievability(card, at)
        cards[name], _ = scheduler.review_card(card, fsrs.Rating(rating), at)


def spaced(reviews: Sequence[Review]) -> Iterator[int]:
    """Give the places of the reviews that come a day or more after their card's last."""
    last = {}
    for place, (at, card, _) in enumerate(reviews):
        if at - last.get(card, at) >= timedelta(days=1):
            yield place
        last[card] = at


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    path = parser.parse_args().reviews
    rows = sorted(read(path, Row, COLUMNS), key=lambda row: row[0])
    cut = int(len(rows) * EARLIER)
    turn = night(rows[:cut])
    reviews = [Review(datetime.fromtimestamp(ms / 1000, UTC) - turn, *rest) for ms, *rest in rows]
    if not (later := [place for place in spaced(reviews) if place >= cut]):
        sys.exit(f"{path} has no later reviews that are a day or more apart.")

    began = time.perf_counter()
    adopted = fit(days_of(reviews[:cut]))
    seconds = time.perf_counter() - began
    weights = adopted[0].weights if adopted else DEFAULT
    # Answers given to the tutor itself rate a card only once a day, so measure that case too.
    firsts = fit([replace(each, reviews=each.reviews[:1]) for each in days_of(reviews[:cut])])
    models = {
        "default_fsrs": list(library(reviews)),
        "fitted": tutor(reviews, weights, repeats=True),
        "default_once_a_day": tutor(reviews, DEFAULT, repeats=False),
        "fitted_once_a_day": tutor(reviews, firsts[0].weights if firsts else DEFAULT, False),
    }
    report = {"reviews": len(rows), "scored": len(later), "adopted": bool(adopted)}
    for name, probabilities in models.items():
        report[name] = summary(
            [(probabilities[place], reviews[place].rating > 1) for place in later]
        )
    print(json.dumps(report | {"weights": weights, "seconds_to_fit": round(seconds, 2)}, indent=2))


if __name__ == "__main__":
    main()
