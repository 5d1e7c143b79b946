"""A question from opening to closing. Other activities' handlers call these."""

from collections.abc import Sequence
from dataclasses import replace

from bot.activities.questions import screens
from bot.chat.messages import Block, Button
from bot.chat.text import paragraphs
from bot.conversation import standings
from bot.conversation.state import OpenQuestion, Purpose
from bot.conversation.turn import Turn
from bot.course.model import Format
from bot.course.question import build_question
from bot.grading.verdict import Grade
from bot.learner.evidence import Answer, Grader, Verdict
from bot.services import card_memories, catalog, homework, reviews, study
from bot.services.homework import Standing
from bot.services.unit_of_work import new_id
from bot.store.library import Edition
from bot.understanding.intents import Intent

MAX_OPEN = 8
MAX_COPIES = 3
"""How many of the messages that showed a question are edited when it is answered."""


def open_question(
    turn: Turn, edition: Edition, item: str, run: str, purpose: Purpose, title: str, why: str
) -> OpenQuestion:
    """Draw a question and count it as open. It has yet to be shown."""
    question, now = build_question(*edition.course.items[item], turn.rng), turn.work.now
    question = reviews.with_spelling(turn.work, edition, question)
    asked = OpenQuestion(
        new_id(), purpose, run, edition.id, edition.version, question, title, why, now
    )
    asked.card = edition.course.deck
    add(turn, asked)
    return asked


def add(turn: Turn, asked: OpenQuestion) -> None:
    """Count a question as open, withdrawing abandoned ones that it repeats or crowds out."""
    for old in turn.state.abandoned_questions():
        repeated = (old.key, old.purpose) == (asked.key, asked.purpose)
        if repeated or len(turn.state.questions) >= MAX_OPEN:
            withdraw(turn, old)
    turn.state.questions.append(asked)


def show(turn: Turn, asked: OpenQuestion, *extra: Button, lead: str = "") -> None:
    """Show an open question, or whatever it is now waiting for, and send typed text to it."""
    turn.state.focus, asked.shown_at = asked.id, turn.work.now
    if asked.stage == "answer":
        if asked.question.kind is Format.PYTHON:
            turn.work.deps.sandbox.warm_up()
        key = turn.reply(screens.question(asked, lead, extra))
        asked.messages = [*asked.messages, key][-MAX_COPIES:]
    else:
        end_follow_up(turn, asked, screens.ASKED_AGAIN)
        asked.stage = "self-grade" if asked.stage == "grading" else asked.stage
        if asked.stage == "self-grade":
            homework.note_key_shown(turn.work, *asked.key, asked.question.drawn)
        asked.follow_up = turn.reply_under(asked.messages, screens.follow_up(asked))


def reply_to_talk(turn: Turn, asked: OpenQuestion, intent: Intent) -> None:
    """Reply to text that is not an answer, leaving the question open."""
    if asked.stage != "answer" or intent is Intent.REPEAT:
        show(turn, asked)
    elif intent is Intent.GREETING or intent is Intent.RESUME:
        show(turn, asked, lead=screens.HELLO_AGAIN)
    else:
        turn.reply(screens.not_an_answer(asked, intent))


def show_result(turn: Turn, asked: OpenQuestion, result: str) -> None:
    """Edit a question in place to show a result instead of its buttons."""
    for key in asked.messages:
        turn.edit(key, screens.with_result(asked, result))


def end_follow_up(turn: Turn, asked: OpenQuestion, text: str, *buttons: Button) -> None:
    if asked.follow_up:
        turn.edit(asked.follow_up, screens.ended_follow_up(asked, text, *buttons))
        asked.follow_up = None


def withdraw(turn: Turn, asked: OpenQuestion, note: str = screens.LEFT) -> None:
    """Close a question with no verdict."""
    if asked.help:
        homework.note_key_shown(turn.work, *asked.key, asked.question.drawn)
    show_result(turn, asked, note)
    end_follow_up(turn, asked, note)
    turn.state.close(asked)


async def leave(turn: Turn, asked: OpenQuestion) -> None:
    """Close a question that is being left. An answer that was already given still counts."""
    grade = await turn.work.deps.sandbox.grade(asked.question, asked.said) if asked.said else None
    if grade and grade.verdict is not Verdict.UNSURE:
        end_follow_up(turn, asked, screens.COUNTED_UNRATED)
        await give_verdict(turn, asked, grade)
    else:
        withdraw(turn, asked)


async def give_verdict(
    turn: Turn, asked: OpenQuestion, grade: Grade, grader: Grader = Grader.CODE
) -> Answer:
    """Record an answer, close its question, and tell the learner how it went."""
    before = await homework.covering(turn.work, *asked.key)
    answer = await record(turn, asked, grade, grader)
    show_result(turn, asked, screens.marked_answer(asked, right=answer.right))
    turn.state.close(asked)
    turn.state.allow_undo(asked, answer)
    if asked.question.kind is not Format.RECALL or not answer.right:
        block = await _with_memories(turn, asked, answer, feedback(turn, asked, answer, grade))
        turn.reply(await _with_assignments(turn, answer, block, before) if before else block)
    return answer


async def _with_assignments(
    turn: Turn, answer: Answer, block: Block, before: Sequence[Standing]
) -> Block:
    """Add to feedback what the answer did for each assignment, and a way to flag the question."""
    passed = {each.assignment.id for each in before if each.is_passed}
    now = await homework.covering(turn.work, answer.course, answer.item)
    lines = [standings.after_answer(answer, s, was_passed=s.assignment.id in passed) for s in now]
    buttons = (*block.buttons, screens.flag_button(answer))
    return replace(
        block, text=paragraphs(block.text, "\n".join(filter(None, lines))), buttons=buttons
    )


async def _with_memories(turn: Turn, asked: OpenQuestion, answer: Answer, block: Block) -> Block:
    """Add to feedback what is known of the card: when it is next due, or what may help it stick."""
    work, parts, buttons = turn.work, [], list(block.buttons)
    card = work.changes.cards.get(asked.key) if asked.purpose in ("review", "new") else None
    if card and answer.right:
        parts.append(screens.next_review((card.due - work.today).days))
    if not answer.right:
        course = (await catalog.get_version(work, asked.course, asked.edition)).course
        known = await card_memories.after_miss(work, course, answer)
        is_open = {each.question.item for each in turn.state.questions}
        parts += screens.card_memories(asked, known, withheld=is_open)
        if known.mix_up and known.mix_up.other.id not in is_open:
            homework.note_key_shown(work, asked.course, known.mix_up.other.id)
    sitting = turn.state.sitting
    is_repeat = sitting and sitting.asked and sitting.asked[-1].repeats
    if card and card.is_leech and not (answer.right or is_repeat):
        advice, ways = screens.leech(asked, card.lapses)
        parts.append(advice)
        buttons = list(dict.fromkeys([*ways, *buttons]))
    return replace(block, text=paragraphs(block.text, *parts), buttons=tuple(buttons))


async def record(
    turn: Turn, asked: OpenQuestion, grade: Grade, grader: Grader = Grader.CODE
) -> Answer:
    """Record an answer, and show nothing."""
    answer = _as_answer(turn, asked, grade, grader)
    await study.record_answer(turn.work, answer, asked.edition, turn.state.run(asked.run))
    return answer


async def rating_intervals(turn: Turn, asked: OpenQuestion) -> tuple[int, ...]:
    """Return the interval that each of a card's four ratings would give."""
    answers = [
        replace(
            _as_answer(turn, asked, Grade("", Verdict.of(right=right)), Grader.SELF),
            confidence=sure,
        )
        for right, sure in screens.RATINGS.values()
    ]
    return await study.intervals(turn.work, answers)


def _as_answer(turn: Turn, asked: OpenQuestion, grade: Grade, grader: Grader) -> Answer:
    answer = study.new_answer(
        turn.work,
        asked.course,
        asked.question,
        grade,
        run=asked.run,
        grader=grader,
        confidence=asked.confidence,
        help_given=asked.help,
    )
    return replace(answer, practice=asked.practice, previewed=asked.previewed)


def feedback(turn: Turn, asked: OpenQuestion, answer: Answer, grade: Grade) -> Block:
    knowledge, has_model = turn.work.knowledge(asked.course), turn.work.deps.model.available
    return screens.feedback(asked, answer, grade, knowledge, turn.rng, can_explain=has_model)
