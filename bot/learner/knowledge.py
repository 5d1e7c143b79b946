"""What a learner knows, one answer at a time or replayed from the whole log."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.learner.cards import Card, review
from bot.learner.evidence import Answer, Entry, Regrade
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
    """List a log's answers as they stand after every regrade."""
    regrades = {entry.answer: entry for entry in log if isinstance(entry, Regrade)}
    return [
        replace(entry, verdict=regrade.verdict, grader=regrade.grader)
        if (regrade := regrades.get(entry.id))
        else entry
        for entry in log
        if isinstance(entry, Answer)
    ]


def replay(answers: Iterable[Answer]) -> tuple[Knowledge, dict[tuple[str, str], Card]]:
    """Rebuild mastery, the ledger and the cards (by course and item) from answers alone."""
    knowledge: Knowledge = {}
    cards: dict[tuple[str, str], Card] = {}
    for answer in answers:
        knowledge = learn(knowledge, answer)
        key = (answer.course, answer.item)
        cards[key] = review(cards.get(key), answer)
    return knowledge, cards
