"""Quality checks for strict mode, which bundled courses must pass."""

from collections.abc import Iterator
from random import Random

from bot.authoring.checks import Finding, located_items
from bot.authoring.source import Where
from bot.course.model import Concept, Course, Difficulty, Format, Item
from bot.course.question import pose

MIN_QUESTIONS = 12
MAX_LENGTH_RATIO = 1.3
MAX_ADVANTAGE = 0.1


def strict_findings(course: Course) -> Iterator[Finding]:
    """Find missing teaching material, and answers that their length gives away."""
    for c, concept in enumerate(course.concepts):
        yield from _concept_findings(("concepts", c), concept)
    for where, _, item in located_items(course):
        yield from _item_findings(where, item)
    yield from _length_bias_findings(course)


def _concept_findings(where: Where, concept: Concept) -> Iterator[Finding]:
    questions = concept.questions
    needs = {
        "a goal": bool(concept.goal),
        "two different explanations": len({each.text for each in concept.explanations}) >= 2,
        "a worked example": concept.example is not None,
        "named misconceptions": bool(concept.misconceptions),
        f"{MIN_QUESTIONS} questions": len(questions) >= MIN_QUESTIONS,
        "all three difficulties": {item.difficulty for item in questions} == set(Difficulty),
        "a free response": any(item.kind is Format.FREE for item in questions),
    }
    yield from ((where, f"`{concept.id}` needs {need}") for need, met in needs.items() if not met)
    for m, trap in enumerate(concept.misconceptions):
        if sum(item.misconception == trap.id for item in questions) < 2:
            yield (*where, "misconceptions", m), f"`{trap.id}` needs two questions aimed at it"


def _item_findings(where: Where, item: Item) -> Iterator[Finding]:
    for field in ("misconception", "hint"):
        if not getattr(item, field):
            yield where, f"question `{item.id}` needs a `{field}`"
    if item.kind is not Format.FREE:
        if not item.solution:
            yield where, f"question `{item.id}` needs a `solution`"
        if item.misconception not in {wrong.misconception for wrong in item.wrong}:
            yield where, f"question `{item.id}` needs a wrong answer that shows its misconception"
    for w, wrong in enumerate(item.wrong):
        if not wrong.feedback:
            yield (*where, "wrong", w), f"a wrong answer to `{item.id}` needs `feedback`"


def _length_bias_findings(course: Course) -> Iterator[Finding]:
    """Find correct options that stand out by length, per question and across the course."""
    choices, guessing_score, length_scores = 0, 0.0, {"longest": 0.0, "shortest": 0.0}
    for where, concept, item in located_items(course):
        if item.kind is not Format.CHOICE:
            continue
        question = pose(concept, item, Random(0))
        key, lengths = len(question.answer), [len(option) for option in question.options]
        if key > MAX_LENGTH_RATIO * max(len(wrong.answer) for wrong in question.wrong) + 3:
            yield (*where, "answer"), f"the key of `{item.id}` is much longer than its options"
        choices += 1
        guessing_score += 1 / len(lengths)
        for name, length in (("longest", max(lengths)), ("shortest", min(lengths))):
            length_scores[name] += (key == length) / lengths.count(length)
    for name, score in length_scores.items():
        if score - guessing_score > max(1, MAX_ADVANTAGE * choices):
            yield (), f"picking the {name} option scores {score:.0f} of {choices}, well above luck"
