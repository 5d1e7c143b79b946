"""How a lesson opens: with something specific from before."""

from bot.activities.turn import Turn
from bot.chat.days import ago
from bot.chat.text import clip
from bot.course.model import Concept
from bot.learner.evidence import Answer
from bot.learner.facts import Fact, FactKind
from bot.learner.knowledge import standing_answers

RECENT = 25


async def recollection(turn: Turn, concept: Concept, stated: list[Fact]) -> str:
    """Recall how last time went, the learner's goal, and any note of theirs on this concept."""
    lines = [await _last_time(turn)]
    lines += [f"🎯 {fact.text}" for fact in stated if fact.kind is FactKind.GOAL]
    query = f"{concept.title}: {concept.goal}"
    notes = await turn.parts.memory.search(turn.learner.id, query, [FactKind.NOTE], 1, turn.now)
    lines += [f"📝 You told me: “{clip(note.text, 200)}”" for note in notes]
    return "\n".join(line for line in lines if line)


async def _last_time(turn: Turn) -> str:
    log = await turn.store.records.log(turn.learner.id, last=RECENT)
    shelf = await turn.shelf()
    answers = [
        answer
        for answer in standing_answers([*log, *turn.changes.evidence])
        if answer.course in shelf and answer.concept in shelf[answer.course].course.by_id
    ]
    if not answers:
        episodes = [fact for fact in turn.changes.facts if fact.kind is FactKind.EPISODE]
        episodes += await turn.store.facts.held(turn.learner.id, [FactKind.EPISODE], limit=1)
        return f"Welcome back. Last time: {episodes[0].text}" if episodes else ""

    run = [answer for answer in answers if answer.run == answers[-1].run]
    titles = dict.fromkeys(shelf[a.course].course.by_id[a.concept].title for a in run)
    score = f"{sum(answer.right for answer in run)} of {len(run)}"
    line = f"Welcome back. {_when(turn, run[-1])} you got {score} right on {', '.join(titles)}."
    missed = [answer for answer in run if not answer.right]
    for answer in reversed(missed or answers):
        slip = turn.grasp(answer.course).ledger.get(answer.misconception or "")
        trap = shelf[answer.course].course.misconceptions.get(answer.misconception or "")
        if trap and slip and not slip.resolved and not answer.right:
            return f"{line}\n⚠️ Still to beat: {trap.name}. You said “{clip(answer.said, 70)}”."
    return f"{line} This one got away: “{clip(missed[-1].shown, 160)}”" if missed else line


def _when(turn: Turn, answer: Answer) -> str:
    return ago(answer.day, turn.today).capitalize()
