"""A learner's knowledge, updated one answer at a time or rebuilt from the log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from typing import cast

from bot.learner.cards import Card, apply_imported_reviews, bring_forward, review, suspend
from bot.learner.difficulty import (
    PRIOR_ESTIMATE,
    Estimate,
    EstimateUpdate,
    estimate_keys,
    estimate_updates,
)
from bot.learner.evidence import (
    Answer,
    BroughtForward,
    Entry,
    FittedWeights,
    Goal,
    Grader,
    ImportedReviews,
    Prediction,
    Regrade,
    Reinstatement,
    Suspension,
    Void,
)
from bot.learner.forgetting import DEFAULT, Weights
from bot.learner.ledger import Ledger, update_ledger
from bot.learner.mastery import (
    WEAK,
    CourseAbility,
    Skill,
    features,
    label_difficulty,
    log_odds,
    logit,
    mastery,
    sigmoid,
    update,
)

ANSWERS_PER_STALL = 15
"""After this many answers, another topic is a better use of the next lesson."""


@dataclass(frozen=True)
class CourseKnowledge:
    """What a learner knows of one course."""

    skills: Mapping[str, Skill] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=dict)
    ability: CourseAbility = field(default_factory=CourseAbility)
    fits: Mapping[str, Weights] = field(default_factory=dict)
    """Fitted FSRS weights by concept. The key "" applies to the rest of the course."""

    def after(self, answer: Answer) -> "CourseKnowledge":
        skill, ability = update(self.skills.get(answer.concept), self.ability, answer)
        skills = {**self.skills, answer.concept: skill}
        return CourseKnowledge(skills, update_ledger(self.ledger, answer), ability, self.fits)

    def attach_prediction(
        self, answer: Answer, again: bool, estimates: Mapping[str, Estimate]
    ) -> tuple[Answer, dict[str, EstimateUpdate]]:
        """Return the answer with its prediction attached, and the estimate updates by key."""
        keys, skill = estimate_keys(answer, again), self.skills.get(answer.concept)
        item, ease, momentum = (estimates.get(key, PRIOR_ESTIMATE).shift for key in keys)
        typical = log_odds(skill, self.ability, answer.at, ease, momentum)
        probability = sigmoid(typical - label_difficulty(answer.difficulty) - item)
        recent = features(skill, self.ability).recent
        updates = estimate_updates(answer, probability, sigmoid(typical), recent)
        answer = replace(answer, prediction=Prediction(item, ease, momentum, probability))
        return answer, dict(zip(keys, updates, strict=True))

    def log_odds(self, concept: str, now: datetime) -> float:
        """Return mastery as log-odds or, for a concept not started, the value it starts from."""
        skill = self.skills.get(concept)
        return logit(mastery(skill, now)) if skill else log_odds(None, self.ability, now)

    def fsrs_weights(self, concept: str) -> Weights:
        return self.fits.get(concept) or self.fits.get("") or DEFAULT

    def stall_count(self, concept: str) -> int:
        """Count each `ANSWERS_PER_STALL` answers on a concept that is still not learned."""
        skill = self.skills.get(concept)
        return skill.answers // ANSWERS_PER_STALL if skill and not skill.learned else 0

    def mastery(self, concept: str, now: datetime) -> float:
        """Return a concept's mastery. One that is not started has none, and ranks lowest as 0."""
        skill = self.skills.get(concept)
        return mastery(skill, now) if skill else 0.0

    def is_mastered(self, concept: str, now: datetime) -> bool:
        """Tell whether a concept has been learned, and has not gone weak since."""
        skill = self.skills.get(concept)
        return skill is not None and skill.learned and mastery(skill, now) >= WEAK

    @property
    def open_misconceptions(self) -> list[str]:
        """The open misconceptions, the most recently shown first."""
        states = [(name, state) for name, state in self.ledger.items() if not state.resolved]
        states.sort(key=lambda entry: (entry[1].day, entry[1].times), reverse=True)
        return [name for name, _ in states]


Knowledge = Mapping[str, CourseKnowledge]
"""A learner's knowledge of each course, by course id."""


def apply_answer(knowledge: Knowledge, answer: Answer) -> Knowledge:
    before = knowledge.get(answer.course, CourseKnowledge())
    return {**knowledge, answer.course: before.after(answer)}


def _apply_weights(knowledge: Knowledge, entry: FittedWeights) -> Knowledge:
    known = knowledge.get(entry.course, CourseKnowledge())
    fits = {name: fit for name, fit in {**known.fits, entry.concept: entry.weights}.items() if fit}
    return {**knowledge, entry.course: replace(known, fits=fits)}


def weights_for(knowledge: Knowledge, source: Answer | ImportedReviews | Card) -> Weights:
    """Return the FSRS weights for the concept of an answer, an import or a card."""
    known = knowledge.get(source.course)
    return known.fsrs_weights(source.concept) if known else DEFAULT


def effective_answers(log: Sequence[Entry]) -> list[Answer]:
    """List a log's answers, with regrades applied and voided answers removed."""
    return _answers(log, own_amendments=True)


def marked_answers(log: Sequence[Entry]) -> list[Answer]:
    """List a log's answers as they were marked, ignoring the learner's own disputes and undos."""
    return _answers(log, own_amendments=False)


def _answers(log: Sequence[Entry], *, own_amendments: bool) -> list[Answer]:
    answers = {entry.id: entry for entry in log if isinstance(entry, Answer)}
    void: set[str] = set()
    for entry in log:
        match entry:
            case Void() if own_amendments or entry.faulty:
                void.add(entry.answer)
            case Reinstatement():
                void.discard(entry.answer)
            case Regrade() if own_amendments or entry.grader is not Grader.SELF:
                if answer := answers.get(entry.answer):
                    answers[answer.id] = _regraded(answer, entry)
    return [answer for answer in answers.values() if answer.id not in void]


def _regraded(answer: Answer, regrade: Regrade) -> Answer:
    if regrade.key is not None:
        answer = replace(answer, key=regrade.key, misconception=regrade.misconception)
    return replace(answer, verdict=regrade.verdict, grader=regrade.grader)


def latest_goal(log: Sequence[Entry]) -> Goal | None:
    """Return the last goal in a log, or None if it was cleared."""
    goal = next((entry for entry in reversed(log) if isinstance(entry, Goal)), None)
    return goal if goal and goal.concepts else None


def replay_knowledge(log: Sequence[Entry]) -> Knowledge:
    """Rebuild mastery, the ledger and the fitted weights from a log alone."""
    fits = (entry for entry in log if isinstance(entry, FittedWeights))
    fitted = reduce(_apply_weights, fits, cast(Knowledge, {}))
    return reduce(apply_answer, effective_answers(log), fitted)


def replay(log: Sequence[Entry]) -> tuple[Knowledge, dict[tuple[str, str], Card]]:
    """Rebuild knowledge and the cards (by course and item) from a log alone."""
    answers = {answer.id: answer for answer in effective_answers(log)}
    # The latest weights apply to past reviews too, so that stabilities are consistent with them.
    knowledge = replay_knowledge(log)
    cards: dict[tuple[str, str], Card] = {}
    for entry in log:
        if answer := answers.get(entry.id):
            if answer.rates_card:
                key = (answer.course, answer.item)
                cards[key] = review(cards.get(key), answer, weights_for(knowledge, answer))
        elif isinstance(entry, ImportedReviews):
            key = (entry.course, entry.item)
            if card := apply_imported_reviews(cards.get(key), entry, weights_for(knowledge, entry)):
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
