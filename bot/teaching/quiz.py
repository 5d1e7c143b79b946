"""Channel quiz logic: question selection, time limits, revotes and scores."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from statistics import fmean

from bot.course.model import Concept, Course, Format, Item, Wrong
from bot.course.question import Question, build_question
from bot.learner.knowledge import CourseKnowledge
from bot.learner.mastery import sigmoid
from bot.learner.quiz_records import Vote

MIN_VOTERS = 3
"""With fewer, the vote counts would reveal who chose what."""
MAX_OPTION = 150
_DISTRACTOR_SAMPLE = 60
_QUICK_FORMATS = (Format.CHOICE, Format.NUMBER, Format.TEXT, Format.INTERVAL, Format.EXPRESSION)
_REPEAT_PENALTY = 0.12
"""Added to a concept's mastery for each question that this quiz has asked on it."""


def pick_question(
    course: Course,
    concepts: Sequence[Concept],
    players: Sequence[CourseKnowledge],
    asked: Sequence[str],
    last_asked: Mapping[str, datetime | None],
    now: datetime,
    rng: Random,
) -> Question | None:
    """Pick a question on the players' weakest concept. `last_asked` is None for voided items."""

    def adjusted_mastery(concept: Concept) -> float:
        known = players or [CourseKnowledge()]
        mastery = fmean(sigmoid(each.log_odds(concept.id, now)) for each in known)
        return mastery + _REPEAT_PENALTY * sum(course.items[item][0] is concept for item in asked)

    misconceptions = {name for player in players for name in player.open_misconceptions}

    def cost(item: Item) -> tuple[float, ...]:
        last = last_asked.get(item.id)
        typed = item.kind is not Format.CHOICE and not course.deck
        return (
            last.timestamp() if last else 0,
            typed,
            item.misconception not in misconceptions,
            rng.random(),
        )

    for concept in sorted(concepts, key=adjusted_mastery):
        usable = [item for item in askable(course, [concept], last_asked) if item.id not in asked]
        for item in sorted(usable, key=cost):
            if question := _build_quiz_question(course, concept, item, rng):
                return question
    return None


def askable(
    course: Course, concepts: Sequence[Concept], last_asked: Mapping[str, datetime | None]
) -> list[Item]:
    """List the items that code can grade at once, except voided ones."""
    items = (item for concept in concepts for item in concept.questions)
    return [item for item in items if last_asked.get(item.id, True) and _is_quick(course, item)]


def seconds_for(question: Question) -> int:
    """Allow time to work out a typed answer, or to trace code."""
    return 90 if not question.options else 75 if "```" in question.prompt else 45


def seconds_to_read(text: str) -> int:
    return min(max(len(text.split()) // 4, 6), 25)


def is_split(votes: Sequence[Vote]) -> bool:
    """Tell whether 30% to 70% of enough votes are right, so that discussion would help."""
    right = sum(vote.right for vote in votes)
    return len(votes) >= MIN_VOTERS and 3 * len(votes) <= 10 * right <= 7 * len(votes)


def standings(votes: Iterable[tuple[str, Vote]]) -> list[tuple[str, int]]:
    """List those who scored, with their points. Speed only breaks ties."""
    times: dict[str, list[float]] = defaultdict(list)
    for player, vote in votes:
        if vote.scores:
            times[player].append(vote.seconds)
    ranked = sorted(times, key=lambda player: (-len(times[player]), sum(times[player])))
    return [(player, len(times[player])) for player in ranked]


def _is_quick(course: Course, item: Item) -> bool:
    short = course.deck and len(item.answer) <= MAX_OPTION and not item.answer_pictures
    return item.kind in _QUICK_FORMATS or (item.kind is Format.RECALL and short)


def _build_quiz_question(
    course: Course, concept: Concept, item: Item, rng: Random
) -> Question | None:
    if not course.deck or item.kind not in (Format.TEXT, Format.RECALL):
        return build_question(concept, item, rng)
    if others := _distractors(course, concept, item, rng):
        wrong = tuple(Wrong(answer=answer) for answer in others)
        question = build_question(
            concept, item.model_copy(update={"kind": Format.CHOICE, "wrong": wrong}), rng
        )
        return replace(question, version=item.version)
    return build_question(concept, item, rng) if item.kind is Format.TEXT else None


def _distractors(course: Course, concept: Concept, item: Item, rng: Random) -> list[str]:
    """Borrow other cards' answers that look like this one's, such as a year for a year."""
    pool = list(concept.questions)
    if len(pool) < 8:
        pool = [other for _, other in course.items.values()]
    accepted = {answer.casefold() for answer in (item.answer, *item.also)}
    candidates = {
        other.answer.casefold(): other
        for other in rng.sample(pool, min(_DISTRACTOR_SAMPLE, len(pool)))
        if other.answer.casefold() not in accepted
        and other.prompt != item.prompt
        and not (item.note and other.note == item.note)
        and _is_quick(course, other)
    }

    def distance(other: Item) -> tuple[float, ...]:
        (mine, words), (theirs, their_words) = _shape(item.answer), _shape(other.answer)
        shared = len(set(item.prompt.split()) & set(other.prompt.split()))
        return mine != theirs, -shared, abs(words - their_words)

    return [other.answer for other in sorted(candidates.values(), key=distance)[:3]]


def _shape(answer: str) -> tuple[tuple[bool, ...], int]:
    first = answer[0]
    return (first.isdigit(), first.isupper(), ord(first) < 0x250), len(answer.split())
