"""What a learner knows, one answer at a time or replayed from the whole log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from typing import cast

from bot.course.model import Difficulty
from bot.learner.cards import Card, bring_forward, carry_in, review, suspend
from bot.learner.difficulty import UNMEASURED, Estimate, Finding, Measures, findings, subjects
from bot.learner.evidence import (
    Adopted,
    Answer,
    BroughtForward,
    Entry,
    Gauge,
    Goal,
    ImportedReviews,
    Regrade,
    Suspension,
    Void,
)
from bot.learner.forgetting import DEFAULT, Weights
from bot.learner.ledger import Ledger, enter
from bot.learner.mastery import WEAK, Form, Skill, gauge, mastery, practise, reform

LONG_SPELL = 15
"""After this many answers, another topic is a better use of the next lesson."""


@dataclass(frozen=True)
class Grasp:
    """A learner's grasp of one course."""

    skills: Mapping[str, Skill] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=dict)
    form: Form = field(default_factory=Form)
    fits: Mapping[str, Weights] = field(default_factory=dict)
    """The forgetting adopted for each concept, and under "" for the rest of the course."""

    def after(self, answer: Answer) -> "Grasp":
        before = self.skills.get(answer.concept)
        skills = {**self.skills, answer.concept: practise(before, answer, self.form)}
        form = reform(self.form, before, answer)
        return Grasp(skills, enter(self.ledger, answer), form, self.fits)

    def gauge(
        self, concept: str, difficulty: Difficulty, now: datetime, measures: Measures
    ) -> Gauge:
        """Predict an answer, given what everyone's answers say of its item and its concept."""
        return gauge(self.skills.get(concept), self.form, difficulty, now, measures)

    def weigh(
        self, answer: Answer, again: bool, estimates: Mapping[str, Estimate]
    ) -> tuple[Answer, dict[str, Finding]]:
        """Return a new answer with how it was sized up, and what it says about each subject."""
        about = subjects(answer, again)
        measures = Measures(*(estimates.get(subject, UNMEASURED) for subject in about))
        sized = self.gauge(answer.concept, answer.difficulty, answer.at, measures)
        answer, skill = replace(answer, gauge=sized), self.skills.get(answer.concept)
        return answer, dict(
            zip(about, findings(answer, skill.answers if skill else 0), strict=True)
        )

    def forgetting(self, concept: str) -> Weights:
        """Return the weights that rate a concept's cards."""
        return self.fits.get(concept) or self.fits.get("") or DEFAULT

    def setbacks(self, concept: str) -> int:
        """Count the long spells spent on a concept that is still not learned."""
        skill = self.skills.get(concept)
        return skill.answers // LONG_SPELL if skill and not skill.learned else 0

    def mastery(self, concept: str, now: datetime) -> float:
        return mastery(self.skills.get(concept), now)

    def is_firm(self, concept: str, now: datetime) -> bool:
        """Tell whether a concept has been learned, and has not gone weak since."""
        skill = self.skills.get(concept)
        return skill is not None and skill.learned and mastery(skill, now) >= WEAK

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


def _adopt(knowledge: Knowledge, entry: Adopted) -> Knowledge:
    """Return what is known once a fit has been adopted, or withdrawn."""
    grasp = knowledge.get(entry.course, Grasp())
    fits = {name: fit for name, fit in {**grasp.fits, entry.concept: entry.weights}.items() if fit}
    return {**knowledge, entry.course: replace(grasp, fits=fits)}


def weights_for(knowledge: Knowledge, of: Answer | ImportedReviews | Card) -> Weights:
    """Return the weights with which to rate an answer's card, a history, or a card."""
    grasp = knowledge.get(of.course)
    return grasp.forgetting(of.concept) if grasp else DEFAULT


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


def latest_goal(log: Sequence[Entry]) -> Goal | None:
    """Return the goal that a log ends with, unless that one was dropped."""
    goal = next((entry for entry in reversed(log) if isinstance(entry, Goal)), None)
    return goal if goal and goal.concepts else None


def replay(log: Sequence[Entry]) -> tuple[Knowledge, dict[tuple[str, str], Card]]:
    """Rebuild mastery, the ledger and the cards (by course and item) from a log alone."""
    answers = {answer.id: answer for answer in standing_answers(log)}
    # A fit is only as good as the stabilities that it works from, so it rates the past again too.
    fits = (entry for entry in log if isinstance(entry, Adopted))
    knowledge = reduce(_adopt, fits, cast(Knowledge, {}))
    cards: dict[tuple[str, str], Card] = {}
    for entry in log:
        if answer := answers.get(entry.id):
            knowledge = learn(knowledge, answer)
            if answer.authored:
                key = (answer.course, answer.item)
                cards[key] = review(cards.get(key), answer, weights_for(knowledge, answer))
        elif isinstance(entry, ImportedReviews):
            key = (entry.course, entry.item)
            if card := carry_in(cards.get(key), entry, weights_for(knowledge, entry)):
                cards[key] = card
        elif isinstance(entry, Suspension):
            cards[entry.course, entry.item] = suspend(cards.get((entry.course, entry.item)), entry)
        elif isinstance(entry, BroughtForward):
            cards |= {
                key: bring_forward(card, entry.day)
                for key, card in cards.items()
                if (card.course, card.concept) == (entry.course, entry.concept)
            }
    return knowledge, cards
