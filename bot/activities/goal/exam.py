"""Sitting a mock exam: against the clock, with no hints, and no verdicts until the end."""

import asyncio
import re
from dataclasses import replace
from datetime import timedelta
from math import ceil

from bot.activities import asking, choosing, menu
from bot.activities.goal import exam_results, goals
from bot.activities.state import Exam, OpenQuestion, Run
from bot.activities.turn import Handlers, StaleError, Turn, new_id
from bot.chat.commands import command_button
from bot.chat.messages import Block, Button, Kind, Role, StoredAction
from bot.chat.text import clip, counted
from bot.course.model import Format
from bot.grading.verdict import Grade
from bot.store.library import GoneError
from bot.teaching.exam import paper
from bot.teaching.readiness import readiness
from bot.teaching.syllabus import Topic

SIZE = 12
MAX_SIZE = 40
MAX_MINUTES = 240
_MINUTES = {Format.CHOICE: 1, Format.TEXT: 0.5, Format.SQL: 4, Format.PYTHON: 6}
_ALLOWED = (
    "answer",
    "courses.pace",
    "exam",
    "forget",
    "help",
    "plan",
    "reminders",
    "signal",
    "stop",
)


def forbids(turn: Turn, action: StoredAction) -> bool:
    """Tell whether an exam rules an action out, as anything that could help does."""
    if turn.state.exam is None:
        return False
    asked = turn.state.question(action.ref)
    aside = action.name.startswith("answer") and asked is not None and asked.purpose != "exam"
    return aside or not action.name.startswith(_ALLOWED)


def refuse(turn: Turn) -> None:
    back = command_button("Back to the question", "exam", role=Role.CONTINUE)
    resend = " Send it again then." if turn.event.file else ""
    turn.tell(f"That can wait until the exam is handed in.{resend}", back, *_hand_in_button(turn))


async def mind_the_clock(turn: Turn) -> bool:
    """End an exam whose time is up, and tell whether there was one."""
    if (exam := turn.state.exam) and turn.now >= exam.ends:
        await exam_results.finish(turn, exam, "⏱️ Time's up.")
        return True
    return False


async def answered(turn: Turn, asked: OpenQuestion, given: Grade) -> None:
    """Put an answer by, with no sign of how it went."""
    if exam := turn.state.exam:
        asked.said = given.said
        asking.mark(turn, asked, asking.your_answer(asked))
        asking.close(turn, asked)
        exam.answered.append((asked, given))
        await _ask_next(turn, exam)


async def _exam(turn: Turn, action: StoredAction) -> None:
    if (exam := turn.state.exam) and (asked := turn.state.question_in(exam.run)):
        asked.title = _title(turn, exam)
        lead = "Hand this exam in before starting another." if action.value else ""
        asking.show(turn, asked, *_hand_in_button(turn), lead=lead)
        return
    text = action.value
    minutes = re.search(r"(?i)\b(\d{1,6}) ?m(?:in(?:ute)?s?)?\b", text)
    text = text.replace(minutes[0], " ") if minutes else text
    size = re.search(r"(?i)(?<!\S)(\d{1,6})(?: ?questions?)?\s*$", text)
    text = text[: size.start()] if size else text
    if (size and not 1 <= int(size[1]) <= MAX_SIZE) or (
        minutes and not 1 <= int(minutes[1]) <= MAX_MINUTES
    ):
        raise StaleError(f"An exam has 1 to {MAX_SIZE} questions, in 1 to {MAX_MINUTES} minutes.")
    if concepts := await _covered(turn, text.strip()):
        await _start(
            turn, concepts, int(size[1]) if size else SIZE, int(minutes[1]) if minutes else 0
        )
    else:
        unknown = f"I have no course or topic called “{clip(text, 60)}”. " if text.strip() else ""
        await menu.list_courses(turn, f"{unknown}What should the exam cover?", to="exam")


async def _covered(turn: Turn, text: str) -> tuple[Topic, ...]:
    goal, shelf = goals.standing(turn), await turn.shelf()
    if not text and goal and any(course in shelf for course, _ in goal.concepts):
        return goal.concepts
    if choice := choosing.meant(shelf.values(), text, turn.learner.course):
        edition, concept = choice
        return tuple(
            (edition.id, c.id) for c in ([concept] if concept else edition.course.concepts)
        )
    return ()


async def _start(turn: Turn, concepts: tuple[Topic, ...], size: int, minutes: int) -> None:
    courses, cards = await goals.courses(turn), await goals.cards_of(turn, concepts)
    known = (concepts, courses, turn.learner.knowledge)
    seen = {(card.course, card.item) for card in cards if not card.unseen}
    suspended = {(card.course, card.item) for card in cards if card.suspended}
    entries = await asyncio.to_thread(paper, *known, seen, turn.now, size, turn.chance, suspended)
    if not entries:
        raise StaleError("Those cards are all self-rated or suspended, so I have none to mark.")
    kinds = [courses[entry.course].items[entry.item][1].kind for entry in entries]
    minutes = minutes or max(2, ceil(sum(_MINUTES.get(kind, 2) for kind in kinds)))
    before = await asyncio.to_thread(readiness, *known, turn.today, cards)
    ends = turn.now + timedelta(minutes=minutes)
    turn.state.exam = exam = Exam(Run(new_id(), turn.today), concepts, entries, ends, before)
    text = (
        f"{counted(len(entries), 'question')} in {counted(minutes, 'minute')}, starting now. "
        "There are no hints, and you see how you did at the end."
    )
    why = "It leans toward what you know least, so expect it to feel hard. I correct for that."
    turn.say(Block(Kind.NOTICE, text, title="📝 Mock exam", why=why))
    await _ask_next(turn, exam)


async def _ask_next(turn: Turn, exam: Exam) -> None:
    shelf, place = await turn.shelf(), len(exam.answered)
    if gone := next((entry.course for entry in exam.paper if entry.course not in shelf), None):
        raise GoneError(gone)
    left = (entry for entry in exam.paper[place:] if entry.item in shelf[entry.course].course.items)
    exam.paper = (*exam.paper[:place], *left)
    if place == len(exam.paper):
        await exam_results.finish(turn, exam)
        return
    entry, title = exam.paper[place], _title(turn, exam)
    asked = asking.open_question(
        turn, shelf[entry.course], entry.item, exam.run, "exam", title=title, why=""
    )
    asked.question = replace(asked.question, hint="")
    asking.show(turn, asked, *_hand_in_button(turn))


def _title(turn: Turn, exam: Exam) -> str:
    left = ceil((exam.ends - turn.now) / timedelta(minutes=1))
    return f"📝 {len(exam.answered) + 1} of {len(exam.paper)} · {left} min left"


def _hand_in_button(turn: Turn) -> list[Button]:
    exam = turn.state.exam
    return [Button("Hand in", Role.MENU, StoredAction("exam.hand_in", exam.run.id))] if exam else []


async def _hand_in(turn: Turn, action: StoredAction) -> None:
    if (exam := turn.state.exam) is None or exam.run.id != action.ref:
        raise StaleError("That exam is over.")
    await exam_results.finish(turn, exam)


async def _timer(turn: Turn, _: StoredAction) -> None:
    await mind_the_clock(turn)


ACTIONS: Handlers = {"exam": _exam, "exam.hand_in": _hand_in, "signal.timer": _timer}
