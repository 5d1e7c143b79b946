"""Recording answers, changing how they count, and summing up what a run of them changed."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from typing import Annotated

from pydantic import Field

from bot.course.model import REVERSE_SUFFIX, Concept, Course
from bot.course.question import Question
from bot.grading.verdict import Grade
from bot.learner.cards import review
from bot.learner.difficulty import item_key
from bot.learner.evidence import Answer, Confidence, Entry, Grader, Help, Regrade, Verdict, Void
from bot.learner.facts import FactKind
from bot.learner.knowledge import CourseKnowledge, apply_answer, effective_answers, replay
from bot.memory import statements
from bot.services import homework
from bot.services.unit_of_work import UnitOfWork, new_id
from bot.store.library import Edition
from bot.teaching.plan import next_concept
from bot.understanding.subjects import Subject

RECENT_ENTRIES = 25
MAX_LESSON_ITEMS = 200
"""Beyond so many questions, a lesson goes by their labels alone."""


@dataclass
class Run:
    """The tally of one lesson, sitting of reviews or exam."""

    id: str
    day: date
    evidence: list[str] = field(default_factory=list)
    right: int = 0
    mastery_before: dict[str, dict[str, float | None]] = field(default_factory=dict)
    """By course and concept. None means that the concept was new."""
    misconceptions_before: Annotated[dict[str, dict[str, str]], Field(alias="traps_before")] = (
        field(default_factory=dict)
    )
    """By course, the status of each misconception."""


@dataclass(frozen=True)
class RunSummary:
    """What a run with at least one answer changed."""

    right: int
    answered: int
    mastery: list[tuple[str, float | None, float]]
    """Each concept's title, with its mastery before and after."""
    misconceptions: list[tuple[str, bool]]
    """The name of each that was resolved or shown, and whether it was resolved."""


@dataclass(frozen=True)
class LastRun:
    """How the learner's latest answers went."""

    answers: list[Answer]
    concepts: list[str]
    """Their titles."""
    misconception: tuple[str, Answer] | None
    """The name of one that is still open, and the answer that showed it."""


def new_answer(
    work: UnitOfWork,
    course: str,
    question: Question,
    grade: Grade,
    *,
    run: str,
    grader: Grader = Grader.CODE,
    confidence: Confidence | None = None,
    help_given: Help | None = None,
) -> Answer:
    """Make the log entry for a graded answer, which has yet to be recorded."""
    return Answer(
        id=new_id(),
        at=work.now,
        day=work.today,
        course=course,
        concept=question.concept,
        item=question.item,
        version=question.version,
        difficulty=question.difficulty,
        tested_misconception=question.tested_misconception,
        misconception=grade.known_wrong.misconception if grade.known_wrong else None,
        shown=question.prompt,
        options=question.options,
        key=question.key,
        authored=question.authored,
        said=grade.said,
        verdict=grade.verdict,
        grader=grader,
        confidence=confidence,
        help=help_given,
        run=run,
        platform=work.platform,
        retention=work.learner.reviews.for_deck(course).retention,
        key_seen=bool(homework.key_fades_at(work, course, question.item, question.drawn)),
        drawn=question.drawn,
    )


async def intervals(work: UnitOfWork, answers: Sequence[Answer]) -> tuple[int, ...]:
    """Return the days to a card's next review after each of some answers, if they would set it."""
    first = answers[0]
    card = await work.store.records.card(work.learner.id, first.course, first.item)
    if not first.rates_card or (card and not card.unseen and card.rated >= work.today):
        return ()
    weights = work.knowledge(first.course).fsrs_weights(first.concept)
    return tuple((review(card, each, weights).due - work.today).days for each in answers)


def next_in_course(work: UnitOfWork, edition: Edition) -> Subject:
    return Subject(edition, next_concept(edition.course, work.knowledge(edition.id), work.now))


async def learned_difficulties(
    work: UnitOfWork, edition: Edition, concept: Concept
) -> dict[str, float]:
    """Return how much harder than labelled the questions on a concept and its basis have proved."""
    concepts = (concept, *(edition.course.by_id[name] for name in concept.requires))
    items = {item.id: item for each in concepts for item in each.questions}
    items = dict(islice(items.items(), MAX_LESSON_ITEMS))
    cards = await work.store.records.cards_in(work.learner.id, edition.id, list(items))
    seen = {name for name, card in cards.items() if not card.unseen}
    names = {item_key(name, item.version, name in seen): name for name, item in items.items()}
    shifts = await work.store.estimates.shifts(edition.id, list(names))
    return {names[key]: round(shift, 2) for key, shift in shifts.items()}


async def record_answer(
    work: UnitOfWork, answer: Answer, version: str, run: Run | None, *, in_quiz: bool = False
) -> None:
    """Log an answer to a version of its course, and update mastery, its card, run and classes."""
    key, before = (answer.course, answer.item), work.knowledge(answer.course)
    if run:
        met = answer.concept in before.skills
        level = before.mastery(answer.concept, work.now) if met else None
        run.mastery_before.setdefault(answer.course, {}).setdefault(answer.concept, level)
        statuses = {name: entry.status for name, entry in before.ledger.items()}
        run.misconceptions_before.setdefault(answer.course, statuses)
        run.evidence.append(answer.id)
        run.right += answer.right
    stored, estimates = await work.store.estimates.card_and_estimates(work.learner.id, answer)
    card = work.changes.cards.get(key) or stored
    seen_before = card is not None and not card.unseen
    answer, updates = before.attach_prediction(answer, seen_before, estimates)
    work.changes.estimate_updates += [(answer.course, *each) for each in updates.items()]
    work.changes.evidence.append(answer)
    if answer.rates_card:
        work.changes.cards[key] = review(card, answer, before.fsrs_weights(answer.concept))
    work.learner = replace(work.learner, knowledge=apply_answer(work.learner.knowledge, answer))
    edition = await work.store.library.edition(answer.course, version)
    _remember_misconceptions(work, edition.course, answer, before)
    if not answer.unaided or answer.grader is Grader.SELF or answer.item.endswith(REVERSE_SUFFIX):
        homework.note_key_shown(work, answer.course, answer.item, answer.drawn)
    await homework.record(work, answer, in_quiz=in_quiz)


async def find_answer(work: UnitOfWork, answer_id: str, last: int | None = None) -> Answer | None:
    """Find a stored answer as it stands after any regrade or void, or only among the `last`."""
    records, learner = work.store.records, work.learner.id
    log = await (
        records.log(learner, last=last) if last else records.log_without_card_history(learner)
    )
    return next((each for each in effective_answers(log) if each.id == answer_id), None)


async def regrade(work: UnitOfWork, answer: Answer, *, right: bool) -> None:
    """Count an answer the other way, on the learner's own word."""
    verdict = Verdict.of(right=right)
    entry = Regrade(id=new_id(), at=work.now, answer=answer.id, verdict=verdict, grader=Grader.SELF)
    await amend(work, answer, [entry])


async def void(work: UnitOfWork, answer: Answer) -> None:
    """Make an answer count for nothing."""
    await amend(work, answer, [Void(id=new_id(), at=work.now, answer=answer.id)])


async def end_run(work: UnitOfWork, run: Run, title: str) -> RunSummary | None:
    """Remember a run under a title, drop the wishes made for it, and return what it changed."""
    on_offer = await work.courses()
    courses = {key: on_offer[key] for key in run.mastery_before if key in on_offer}
    only_course = next(iter(courses)) if len(courses) == 1 else None
    episode = statements.episode(title, run.right, len(run.evidence))
    work.remember(episode, only_course, run.id, run.evidence)
    passing = await work.store.facts.current(work.learner.id, [FactKind.PASSING])
    work.changes.dropped_facts += [fact for fact in passing if fact.run in (None, run.id)]
    if not run.evidence:
        return None
    summary = RunSummary(run.right, len(run.evidence), [], [])
    for key, course in courses.items():
        knowledge = work.knowledge(key)
        for concept_id, before in run.mastery_before[key].items():
            if concept := course.by_id.get(concept_id):
                level = knowledge.mastery(concept_id, work.now)
                work.remember(statements.mastery(key, concept, level), key, run.id, run.evidence)
                summary.mastery.append((concept.title, before, level))
        for name, entry in knowledge.ledger.items():
            was_open = run.misconceptions_before[key].get(name) == "open"
            changed = was_open if entry.resolved else entry.evidence in run.evidence
            if changed and (known := course.misconceptions.get(name)):
                summary.misconceptions.append((known.name, bool(entry.resolved)))
    return summary


async def recent_answers(work: UnitOfWork) -> list[Answer]:
    """Return the last few answers on courses that are still on offer, the oldest first."""
    log = await work.store.records.log(work.learner.id, last=RECENT_ENTRIES)
    courses = await work.courses()
    return [
        answer
        for answer in effective_answers([*log, *work.changes.evidence])
        if answer.course in courses and answer.concept in courses[answer.course].by_id
    ]


async def last_run(work: UnitOfWork) -> LastRun | None:
    """Return how the latest run went."""
    if not (answers := await recent_answers(work)):
        return None
    courses = await work.courses()
    run = [answer for answer in answers if answer.run == answers[-1].run]
    titles = dict.fromkeys(courses[each.course].by_id[each.concept].title for each in run)
    missed = [answer for answer in run if not answer.right]
    return LastRun(run, list(titles), _open_misconception(work, courses, missed or answers))


def _open_misconception(
    work: UnitOfWork, courses: Mapping[str, Course], answers: list[Answer]
) -> tuple[str, Answer] | None:
    for answer in reversed(answers):
        entry = work.knowledge(answer.course).ledger.get(answer.misconception or "")
        known = courses[answer.course].misconceptions.get(answer.misconception or "")
        if known and entry and not entry.resolved and not answer.right:
            return known.name, answer
    return None


async def amend(work: UnitOfWork, answer: Answer, entries: Sequence[Entry]) -> None:
    """Log entries about answers to one question, and replay the log to bring all into line."""
    key, before = (answer.course, answer.item), work.knowledge(answer.course)
    log = await work.store.records.log_without_card_history(work.learner.id, answer.item)
    work.changes.evidence += entries
    knowledge, cards = await asyncio.to_thread(replay, [*log, *work.changes.evidence])
    work.learner = replace(work.learner, knowledge=knowledge)
    if card := cards.get(key):
        work.changes.cards[key] = card
    else:
        work.changes.cards.pop(key, None)
        work.changes.dropped_cards.append(key)
    if edition := (await work.editions()).get(answer.course):
        _remember_misconceptions(work, edition.course, answer, before)
    withdrawn = before.ledger.keys() - work.knowledge(answer.course).ledger.keys()
    slots = {statements.misconception_slot(answer.course, name) for name in withdrawn}
    facts = await work.store.facts.current(work.learner.id, [FactKind.MISCONCEPTION])
    work.changes.dropped_facts += [fact for fact in facts if fact.slot in slots]


def _remember_misconceptions(
    work: UnitOfWork, course: Course, answer: Answer, before: CourseKnowledge
) -> None:
    for name, entry in work.knowledge(answer.course).ledger.items():
        earlier, known = before.ledger.get(name), course.misconceptions.get(name)
        if known and not (earlier and earlier.status == entry.status):
            statement = statements.misconception(answer.course, known, entry.status)
            work.remember(statement, answer.course, answer.run, [answer.id])
