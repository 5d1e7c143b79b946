"""What a learner knows, one answer at a time or replayed from the whole log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.learner.cards import Card, bring_forward, carry_in, review, suspend
from bot.learner.evidence import (
    Answer,
    BroughtForward,
    Entry,
    ImportedReviews,
    Regrade,
    Suspension,
    Void,
)
from bot.learner.ledger import Ledger, enter
from bot.learner.mastery import Skill, mastery, practise


@dataclass(frozen=True)
class Grasp:
    """A learner's grasp of one course."""

    skills: Mapping[str, Skill] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=dict)

    def after(self, answer: Answer) -> "Grasp":
        skill = practise(self.skills.get(answer.concept), answer)
        return Grasp({**self.skills, answer.concept: skill}, enter(self.ledger, answer))

    def mastery(self, concept: str, now: datetime) -> float:
        return mastery(self.skills.get(concept), now)

    @property
    def open_traps(self) -> list[str]:
        """The open misconceptions, the most recently shown first."""
        slips = [(name, slip) for name, slip in self.ledger.items() if not slip.resolved]
        slips.sort(key=lambda entry: (entry[1].day, entry[1].times), reverse=True)
        return [name for name, _ in slips]


Knowledge = Mapping[str, Grasp]
"""A grasp of each course, by the course's id."""


def learn(knowledge: Knowledge, answer: Answer) -> Knowledge:
    """Return what is known after one more answer."""
    return {**knowledge, answer.course: knowledge.get(answer.course, Grasp()).after(answer)}


def standing_answers(log: Sequence[Entry]) -> list[Answer]:
    """List a log's answers as they stand after every regrade and void."""
    void = {entry.answer for entry in log if isinstance(entry, Void)}
    regrades = {entry.answer: entry for entry in log if isinstance(entry, Regrade)}
    return [
        replace(entry, verdict=regrade.verdict, grader=regrade.grader)
        if (regrade := regrades.get(entry.id))
        else entry
        for entry in log
        if isinstance(entry, Answer) and entry.id not in void
    ]


def replay(log: Sequence[Entry]) -> tuple[Knowledge, dict[tuple[str, str], Card]]:
    """Rebuild mastery, the ledger and the cards (by course and item) from a log alone."""
    answers = {answer.id: answer for answer in standing_answers(log)}
    knowledge: Knowledge = {}
    cards: dict[tuple[str, str], Card] = {}
    for entry in log:
        if answer := answers.get(entry.id):
            knowledge = learn(knowledge, answer)
            if answer.authored:
                key = (answer.course, answer.item)
                cards[key] = review(cards.get(key), answer)
        elif isinstance(entry, ImportedReviews):
            if card := carry_in(cards.get((entry.course, entry.item)), entry):
                cards[entry.course, entry.item] = card
        elif isinstance(entry, Suspension):
            cards[entry.course, entry.item] = suspend(cards.get((entry.course, entry.item)), entry)
        elif isinstance(entry, BroughtForward):
            cards |= {
                key: bring_forward(card, entry.day)
                for key, card in cards.items()
                if (card.course, card.concept) == (entry.course, entry.concept)
            }
    return knowledge, cards
