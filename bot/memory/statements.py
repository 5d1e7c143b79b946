"""The wording of each kind of memory that code writes."""

from dataclasses import dataclass
from datetime import date

from bot.chat.days import long_day
from bot.chat.text import clip, plain_words
from bot.course.model import Concept, Misconception
from bot.learner.facts import FactKind
from bot.teaching.preferences import SLOTS, WORKED

SAID_SO = "you told me"
PASSING_PREFIX = "passing:"


@dataclass(frozen=True)
class Statement:
    """A memory before it is given an id, a time and its evidence."""

    kind: FactKind
    text: str
    why: str
    slot: str | None = None
    value: str = ""


def stated_goal(goal: str) -> Statement:
    return Statement(FactKind.GOAL, f"Your goal: {goal.strip()}", SAID_SO, "goal", goal)


def planned_goal(goal: str, exam: date | None) -> Statement:
    text = f"Your goal: {clip(goal, 100)}" + (f" (by {long_day(exam)})" if exam else "")
    return Statement(FactKind.GOAL, text, "you planned it", "goal", goal)


def preference(slot: str, value: str, *, today_only: bool) -> Statement:
    kind, prefix = (FactKind.PASSING, PASSING_PREFIX) if today_only else (FactKind.PREFERENCE, "")
    return Statement(kind, f"Prefers {SLOTS[slot][value]}.", SAID_SO, prefix + slot, value)


def what_helped(material: str) -> Statement:
    text = f"When stuck, {WORKED[material]} helps."
    why = "you got the next question right after one"
    return Statement(FactKind.PREFERENCE, text, why, "worked", material)


def note(text: str, key: str, *, correction: bool = False) -> Statement:
    return Statement(
        FactKind.NOTE, text, "you corrected me" if correction else SAID_SO, f"said:{key}"
    )


def news(message: str) -> Statement:
    return Statement(FactKind.EPISODE, f"You said: “{clip(message, 300)}”", SAID_SO)


def asked_about(topic: str) -> Statement:
    slot = f"asked:{plain_words(topic)}"
    return Statement(FactKind.EPISODE, f"Asked about {topic}.", "from our chat", slot)


def episode(title: str, right: int, answered: int) -> Statement:
    ending = f": {right} of {answered} right." if answered else ", left before any questions."
    return Statement(FactKind.EPISODE, title + ending, "from what we did")


def mastery(course: str, concept: Concept, level: float) -> Statement:
    text = f"{concept.title}: mastery was {level:.0%}."
    return Statement(FactKind.MASTERY, text, "from your answers", f"mastery:{course}:{concept.id}")


def misconception(course: str, held: Misconception, status: str) -> Statement:
    text, why = f"Slips on: {held.name}.", "a wrong answer showed it"
    if status == "resolved":
        text, why = f"Got past: {held.name}.", "you got a new question on it right"
    return Statement(FactKind.MISCONCEPTION, text, why, misconception_slot(course, held.id), status)


def misconception_slot(course: str, misconception_id: str) -> str:
    return f"misconception:{course}:{misconception_id}"
