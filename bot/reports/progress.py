"""A summary of a learner's progress, as data and as text."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from bot.chat.text import paragraphs
from bot.course.model import Course
from bot.learner.mastery import HIGH
from bot.learner.profile import Learner
from bot.store.store import Store


@dataclass(frozen=True)
class ConceptProgress:
    """Mastery of one concept that has been studied."""

    id: str
    course: str
    title: str
    mastery: float
    answers: int


@dataclass(frozen=True)
class MisconceptionProgress:
    """One line of the misconception ledger."""

    id: str
    course: str
    name: str
    status: str
    times: int


@dataclass(frozen=True)
class Progress:
    """The shape of `tutorbot progress --json`."""

    answers: int
    due: int
    concepts: tuple[ConceptProgress, ...]
    misconceptions: tuple[MisconceptionProgress, ...]


@dataclass(frozen=True)
class WeakTopic:
    """A studied concept whose mastery is not yet high. `course` is the course's id."""

    course: str
    concept: str
    title: str
    mastery: float


@dataclass(frozen=True)
class WeakSpots:
    """A learner's weak topics, the weakest first, and the names of their open misconceptions."""

    topics: list[WeakTopic]
    misconceptions: list[str]
    has_studied: bool


def weak_spots_of(learner: Learner, courses: Mapping[str, Course], now: datetime) -> WeakSpots:
    studied = {key: known for key, known in learner.knowledge.items() if key in courses}
    topics = [
        WeakTopic(key, each.id, each.title, known.mastery(each.id, now))
        for key, known in studied.items()
        for each in courses[key].concepts
        if each.id in known.skills
    ]
    misconceptions = [
        each.name
        for key, known in studied.items()
        for each in courses[key].misconceptions.values()
        if (state := known.ledger.get(each.id)) and not state.resolved
    ]
    weak = sorted((each for each in topics if each.mastery < HIGH), key=lambda each: each.mastery)
    return WeakSpots(weak, misconceptions, has_studied=bool(topics))


async def progress_of(store: Store, learner: Learner, now: datetime) -> Progress:
    """Report on every course that the learner has studied."""
    concepts, misconceptions = [], []
    for edition in (await store.library.available_courses(learner.id)).values():
        if not (known := learner.knowledge.get(edition.id)):
            continue
        course = edition.course
        concepts += [
            ConceptProgress(c.id, course.name, c.title, known.mastery(c.id, now), skill.answers)
            for c in course.concepts
            if (skill := known.skills.get(c.id))
        ]
        misconceptions += [
            MisconceptionProgress(each.id, course.name, each.name, state.status, state.times)
            for each in course.misconceptions.values()
            if (state := known.ledger.get(each.id))
        ]
    return Progress(
        answers=await store.records.count_answers(learner.id),
        due=await store.records.count_due(learner.id, learner.day(now)),
        concepts=tuple(concepts),
        misconceptions=tuple(misconceptions),
    )


def bar(share: float) -> str:
    """Draw a share as five blocks."""
    filled = round(share * 5)
    return "▰" * filled + "▱" * (5 - filled)


def with_bar(mastery: float, title: str) -> str:
    return f"{bar(mastery)} {mastery:.0%} {title}"


def mastery_lines(progress: Progress) -> str:
    return "\n".join(with_bar(c.mastery, c.title) for c in progress.concepts)


def in_words(progress: Progress) -> str:
    """Format the summary for a narrow screen."""
    parts = [mastery_lines(progress)]
    for status, heading in (("open", "Still to watch"), ("resolved", "Behind you")):
        if names := [each.name for each in progress.misconceptions if each.status == status]:
            parts.append("\n• ".join([f"{heading}:", *names]))
    parts.append(f"Answers so far: {progress.answers} · Due for review: {progress.due}")
    return paragraphs(*parts)
