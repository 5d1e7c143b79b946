"""A question written by a model. It is asked only if a second solve, blind to the key, agrees."""

from dataclasses import replace

from bot.activities import asking, choosing, menu
from bot.activities.state import OpenQuestion
from bot.activities.turn import Handlers, Turn, new_id
from bot.chat.messages import StoredAction
from bot.chat.text import clip
from bot.course.model import Concept, Difficulty, Format, Item, Misconception
from bot.course.question import Question, pose
from bot.grading.grader import grade
from bot.grading.numbers import readings
from bot.grading.secrecy import gives_away
from bot.learner.evidence import Verdict
from bot.learner.facts import FactKind
from bot.llm.guards import fit_to_send, unmarked
from bot.llm.model import ModelError
from bot.llm.tasks import SOLVE, WRITE_QUESTION

MAX_KEY = 40


async def _question(turn: Turn, action: StoredAction) -> None:
    shelf = (await turn.shelf()).values()
    if (choice := choosing.meant(shelf, action.value, turn.learner.course)) is None:
        await menu.list_courses(turn, "Let's start with a lesson, so that I know what to ask.")
        return
    edition, concept = choice
    course, grasp = edition.course, turn.grasp(edition.id)
    studied = [each for each in course.concepts if each.id in grasp.skills] or course.concepts[:1]
    concept = concept or min(studied, key=lambda each: grasp.mastery(each.id, turn.now))
    trap = next((each for each in concept.misconceptions if each.id in grasp.open_traps), None)
    try:
        question = await _written(turn, concept, trap)
    except ModelError:
        question = None
    why = "I wrote this one for you, and a second solve agreed with my answer."
    if question is None:
        aimed = [item for item in concept.questions if trap and item.misconception == trap.id]
        question = pose(concept, turn.chance.choice(aimed or concept.questions), turn.chance)
        why = "I couldn't write one that I trust just now, so this is from the course."
    title = f"✨ Practice · {concept.title}"
    asked = OpenQuestion(
        new_id(), "practice", new_id(), edition.id, edition.version, question, title, why, turn.now
    )
    asking.hold_open(turn, asked)
    asking.show(turn, asked)


async def _written(turn: Turn, concept: Concept, trap: Misconception | None) -> Question | None:
    source = " ".join([concept.title, *(each.text for each in concept.explanations[:1])])
    notes = await turn.store.facts.held(turn.learner.id, [FactKind.NOTE], 3)
    interests = [clip(note.text, 140) for note in notes]
    given = {"source": source, "trap": trap and trap.name, "interests": interests}
    written = await turn.model.ask(WRITE_QUESTION, given)
    prompt, solution = unmarked(written.question), unmarked(written.solution)
    sane = fit_to_send(prompt, source, shared=1) and fit_to_send(solution, source, shared=0)
    if not sane or not 0 < len(written.answer) <= MAX_KEY:
        return None
    values = readings(written.answer)
    item = Item(
        id=f"fresh-{new_id()}",
        kind=Format.NUMBER if values else Format.TEXT,
        difficulty=Difficulty.MEDIUM,
        prompt=prompt,
        answer=repr(values[0]) if values else written.answer,
        decimals=4,
        tolerance=min(0.01, abs(values[0]) / 100) if values else None,
        solution=solution,
    )
    # Two runs of a weak model agree most easily on words copied from the question.
    question = replace(pose(concept, item, turn.chance), authored=False)
    if not values and gives_away(question, prompt):
        return None
    solved = await turn.model.ask(SOLVE, {"question": prompt}, strong=True)
    verdict = grade(question, solved.answer)
    return question if verdict and verdict.verdict is Verdict.CORRECT else None


ACTIONS: Handlers = {"fresh.question": _question}
