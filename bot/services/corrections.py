"""Flagging and voiding faulty questions, and bringing records into line with corrected keys."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from bot.chat.events import Address
from bot.chat.text import clip
from bot.course.model import Concept, Format, Item, same_question
from bot.course.question import Question, rebuild_question
from bot.grading.executed.workers import SandboxError
from bot.grading.verdict import Grade
from bot.learner.class_records import Classroom, ItemKey
from bot.learner.evidence import Answer, Entry, Grader, Regrade, Reinstatement, Verdict, Void
from bot.learner.knowledge import marked_answers
from bot.services import class_reports, homework, study
from bot.services.class_errors import Cause, ClassError
from bot.services.unit_of_work import (
    BusyLearnerError,
    Dependencies,
    UnitOfWork,
    new_id,
    open_session,
)
from bot.store.corrections import Recheck, Ruling
from bot.store.database import StoreError

log = logging.getLogger(__name__)

MAX_NOTE = 300
_LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)
"""A learner's time never goes back, so work begun at this moment leaves their clock alone."""


def flag(work: UnitOfWork, question: ItemKey, note: str) -> None:
    work.changes.corrections.flags[question] = clip(note, MAX_NOTE)


def set_void(work: UnitOfWork, scopes: Sequence[str], question: ItemKey, *, void: bool) -> None:
    """Take a question out of the scores and records of a class or a channel, or put it back."""
    work.changes.corrections.rulings.append(Ruling(scopes, question, void))


async def rule_in_class(
    work: UnitOfWork, classroom: Classroom, question: ItemKey, *, void: bool
) -> None:
    """Void a question of one of a class's courses, or lift that."""
    course = (await class_reports.courses_of(work, classroom)).get(question[0])
    if course is None or question[1] not in course.items:
        raise ClassError(Cause.UNKNOWN_QUESTION)
    set_void(work, classroom.scopes, question, void=void)


def dismiss_flags(work: UnitOfWork, classroom: Classroom, question: ItemKey) -> None:
    work.changes.corrections.dismissed.append((classroom.id, question))


async def catch_up(deps: Dependencies, most: int | None = None) -> None:
    """Bring the queued records into line, one learner to a transaction."""
    done = 0
    while done != most and (learner := await deps.store.corrections.next_learner()):
        done += 1
        for address in (await deps.store.records.addresses(learner))[:1]:
            with suppress(BusyLearnerError, _GoneError):
                await _recheck_or_set_aside(deps, address, learner)


class _GoneError(Exception):
    """The learner was erased, or merged into another, after they were taken from the queue."""


async def _recheck_or_set_aside(deps: Dependencies, address: Address, learner: str) -> None:
    queued = await deps.store.corrections.queued_for(learner)
    try:
        async with open_session(deps, address, _LONG_AGO) as session:
            if session.work.learner.id != learner:
                raise _GoneError
            session.work.changes.corrections.done += queued
            await _recheck(session.work, queued.values())
    except (StoreError, _GoneError):
        raise
    except Exception:  # One damaged record must not hold up everyone else's.
        log.exception("A record could not be brought into line, and is passed over")
        await deps.store.corrections.drop(learner)


async def _recheck(work: UnitOfWork, queued: Collection[Recheck]) -> None:
    entries = await work.store.records.log_without_card_history(work.learner.id)
    voided = await work.store.corrections.voided_for(work.learner.id)
    for _, course, item in dict.fromkeys(queued):
        given = [
            e for e in entries if isinstance(e, Answer) and (e.course, e.item) == (course, item)
        ]
        is_void = (course, item) in voided
        if given and (amendments := await _amendments(work, entries, given, is_void=is_void)):
            await study.amend(work, given[-1], amendments)
    record = [*entries, *work.changes.evidence]
    standing = {each.id for each in await asyncio.to_thread(marked_answers, record)}
    unvoided = [each for each in record if not (isinstance(each, Void) and each.faulty)]
    marked = await asyncio.to_thread(marked_answers, unvoided)
    for course in {each.course for each in queued}:
        await homework.rescore(work, course, marked, {each.id for each in marked} - standing)


async def _amendments(
    work: UnitOfWork, record: Sequence[Entry], answers: Sequence[Answer], *, is_void: bool
) -> list[Entry]:
    """Return the entries that make a learner's answers to one question count as they now should."""
    course, item = answers[0].course, answers[0].item
    played = await work.store.channels.own_votes_on(work.learner.id, course, item)
    votes = {vote.id: (each, vote) for each, vote in played}
    last = {e.answer: e for e in record if isinstance(e, Void | Reinstatement)}
    voids = {key: entry for key, entry in last.items() if isinstance(entry, Void)}
    if is_void:
        live = (each for each in answers if each.id not in voids)
        return [Void(id=new_id(), at=work.now, answer=each.id, faulty=True) for each in live]
    edition = await work.store.library.current(course)
    located = edition.course.items.get(item) if edition else None
    regrades = [entry for entry in record if isinstance(entry, Regrade)]
    entries: list[Entry] = []
    for answer in marked_answers([*answers, *regrades]):
        question = _as_asked_now(answer, *located) if located else None
        void = voids.get(answer.id)
        # A quiz answer cannot be undone, so its void is a manager's, whichever release wrote it.
        if question and void and (void.faulty or answer.id in votes):
            entries.append(Reinstatement(id=new_id(), at=work.now, answer=answer.id))
        if not question or not (regrade := await _regrade(work, answer, question)):
            continue
        entries.append(regrade)
        if answer.id in votes:
            asked, vote = votes[answer.id]
            asked = replace(asked, question=_with_key(asked.question, question))
            matched = question.answer if regrade.verdict is Verdict.CORRECT else vote.matched
            vote = replace(vote, verdict=regrade.verdict, matched=matched)
            work.changes.channel.regraded.append((asked, vote))
    return entries


def _as_asked_now(answer: Answer, concept: Concept, item: Item) -> Question | None:
    """Return an answer's question with today's key, or None if it now asks something else."""
    question = rebuild_question(concept, item, answer.drawn)
    return question if question and same_question(question.prompt, answer.shown) else None


async def _regrade(work: UnitOfWork, answer: Answer, question: Question) -> Regrade | None:
    """Mark an answer again. Where today's key does not settle it, the old verdict stands."""
    if not answer.said or answer.grader is Grader.SELF:
        return None
    grade = await _grade(work, question, answer.said, answer.options)
    if not grade or grade.verdict is Verdict.UNSURE:
        return None
    is_right, has_same_key = grade.verdict is Verdict.CORRECT, answer.key == question.key
    if is_right == answer.right and has_same_key:
        return None
    # The rules may not know a synonym that the model or the embedder took for this very key.
    if (
        answer.right
        and not is_right
        and has_same_key
        and question.kind is Format.TEXT
        and not grade.known_wrong
    ):
        return None
    misconception = grade.known_wrong.misconception if grade.known_wrong else None
    return Regrade(
        id=new_id(),
        at=work.now,
        answer=answer.id,
        verdict=grade.verdict,
        grader=Grader.CODE,
        key=question.key,
        misconception=misconception,
    )


async def _grade(
    work: UnitOfWork, question: Question, said: str, options: Sequence[str]
) -> Grade | None:
    if options and not question.options and question.answer in options:  # A card, in a quiz.
        return Grade(said, Verdict.of(right=said == question.answer))
    if question.kind is Format.CHOICE and said not in question.options:
        # Its text has changed. It is wrong if the right option was on offer beside it.
        return Grade(said, Verdict.INCORRECT) if question.answer in options else None
    with suppress(SandboxError):
        return await work.deps.sandbox.grade(question, said)
    return None


def _with_key(asked: Question, corrected: Question) -> Question:
    wrong = corrected.wrong or tuple(w for w in asked.wrong if w.answer != corrected.answer)
    return replace(
        asked,
        answer=corrected.answer,
        also=corrected.also,
        wrong=wrong,
        solution=corrected.solution,
    )
