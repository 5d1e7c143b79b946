"""What a lesson or a sitting changed: its tally, its summary, and what is remembered of it."""

from collections.abc import Iterator

from bot.activities.state import OpenQuestion, Run
from bot.activities.turn import Turn
from bot.chat.text import paragraphs
from bot.course.model import Course
from bot.learner.evidence import Answer
from bot.learner.facts import FactKind
from bot.learner.knowledge import Grasp
from bot.reports.progress import bar


async def count_answer(turn: Turn, asked: OpenQuestion, answer: Answer) -> None:
    """Record an answer, noting first what its run will compare with at the end."""
    before = turn.grasp(answer.course)
    if run := _run(turn, answer.run):
        level = (
            before.mastery(answer.concept, turn.now) if answer.concept in before.skills else None
        )
        run.mastery_before.setdefault(answer.course, {}).setdefault(answer.concept, level)
        statuses = {name: slip.status for name, slip in before.ledger.items()}
        run.traps_before.setdefault(answer.course, statuses)
        run.evidence.append(answer.id)
        run.right += answer.right
    await turn.record(answer)
    edition = await turn.store.library.edition(asked.course, asked.edition)
    _remember_traps(turn, edition.course, answer, before)


async def count_overturned(turn: Turn, answer: Answer, before: Grasp) -> None:
    """Follow up a regrade, which has already changed what the learner knows."""
    if run := _run(turn, answer.run):
        run.right += -1 if answer.right else 1
    if lesson := turn.state.lesson:
        lesson.lesson = lesson.lesson.overturned(answer.id)
    await restate_traps(turn, answer, before)


async def restate_traps(turn: Turn, answer: Answer, before: Grasp) -> None:
    """Bring what is remembered of misconceptions into line with an amended answer."""
    if edition := (await turn.shelf()).get(answer.course):
        _remember_traps(turn, edition.course, answer, before)
    withdrawn = before.ledger.keys() - turn.grasp(answer.course).ledger.keys()
    slots = {_trap_slot(answer.course, trap) for trap in withdrawn}
    held = await turn.store.facts.held(turn.learner.id, [FactKind.MISCONCEPTION])
    turn.changes.dropped += [fact for fact in held if fact.slot in slots]


async def sum_up(turn: Turn, run: Run, what: str) -> str:
    """Remember a run that is ending, and describe what it changed."""
    shelf = await turn.shelf()
    score = f"{run.right} of {len(run.evidence)} right"
    courses = {name: shelf[name].course for name in run.mastery_before if name in shelf}
    course = next(iter(courses)) if len(courses) == 1 else None
    episode = f"{what}: {score}." if run.evidence else f"{what}, left before any questions."
    why = "from what we did"
    turn.remember(FactKind.EPISODE, episode, why, course=course, run=run.id, evidence=run.evidence)
    passing = await turn.store.facts.held(turn.learner.id, [FactKind.PASSING])
    turn.changes.dropped += [fact for fact in passing if fact.run in (None, run.id)]
    if not run.evidence:
        return ""
    levels = [line for name in courses for line in _levels(turn, run, name, courses[name])]
    traps = [line for name in courses for line in _traps(turn, run, name, courses[name])]
    parts = [f"You got {score}.", "\n".join(levels), "\n".join(traps)]
    return paragraphs(*parts)


def _run(turn: Turn, named: str) -> Run | None:
    under_way = (turn.state.lesson, turn.state.sitting, turn.state.exam)
    return next((each.run for each in under_way if each and each.run.id == named), None)


def _levels(turn: Turn, run: Run, name: str, course: Course) -> Iterator[str]:
    for concept, before in run.mastery_before[name].items():
        if concept not in course.by_id:
            continue
        title, level = course.by_id[concept].title, turn.grasp(name).mastery(concept, turn.now)
        turn.remember(
            FactKind.MASTERY,
            f"{title}: mastery was {level:.0%}.",
            "from your answers",
            slot=f"mastery:{name}:{concept}",
            course=name,
            run=run.id,
            evidence=run.evidence,
        )
        yield f"{bar(level)} {title}: {'new' if before is None else f'{before:.0%}'} → {level:.0%}"


def _traps(turn: Turn, run: Run, name: str, course: Course) -> Iterator[str]:
    for trap, slip in turn.grasp(name).ledger.items():
        if trap not in course.misconceptions:
            continue
        if slip.resolved and run.traps_before[name].get(trap) == "open":
            yield f"🎉 Behind you: {course.misconceptions[trap].name}"
        elif not slip.resolved and slip.evidence in run.evidence:
            yield f"⚠️ To watch: {course.misconceptions[trap].name}"


def _remember_traps(turn: Turn, course: Course, answer: Answer, before: Grasp) -> None:
    for trap, slip in turn.grasp(answer.course).ledger.items():
        earlier = before.ledger.get(trap)
        if (earlier and earlier.status == slip.status) or trap not in course.misconceptions:
            continue
        turn.remember(
            FactKind.MISCONCEPTION,
            f"{'Got past' if slip.resolved else 'Slips on'}: {course.misconceptions[trap].name}.",
            "you got a new question on it right" if slip.resolved else "a wrong answer showed it",
            slot=_trap_slot(answer.course, trap),
            value=slip.status,
            course=answer.course,
            run=answer.run,
            evidence=[answer.id],
        )


def _trap_slot(course: str, trap: str) -> str:
    return f"misconception:{course}:{trap}"
