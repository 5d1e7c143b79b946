from pathlib import Path

import pytest

from bot.authoring.exporting import as_yaml
from bot.authoring.loading import load

pytestmark = pytest.mark.slow

NOTES = b"# Cells\n\nMitochondria release energy from\nsugar. Ribosomes build proteins."


def question(text, answer, passage):
    wrong = [{"answer": "The nucleus", "trap": 1, "feedback": "That only holds the plans."}]
    return {
        "passage": passage,
        "question": text,
        "solution": "That is their job.",
        "answer": answer,
        "wrong": wrong,
        "hint": f"It is {answer}.",
        "difficulty": "easy",
    }


def script(model, questions, solved):
    plan = {"title": "Organelles", "goal": "name what each does", "requires": [1, 7], "section": 1}
    model.will("outline", {"concepts": [plan]})
    model.will(
        "write_concept",
        {
            "explanation": "Each organelle has one job.",
            "analogy": "A cell is a factory.",
            "problem": "What fails without ribosomes?",
            "steps": ["They build proteins.", "So nothing is built."],
            "traps": [{"name": "The nucleus does it all", "explanation": "It only holds plans."}],
            "questions": questions,
        },
    )
    model.will("solve_all", {"answers": [{"working": "", "answer": each} for each in solved]})


async def own_course(world, ada):
    return next(iter((await world.store.library.owned(ada.learner.id)).values())).course


async def test_notes_become_a_course_of_the_questions_that_pass_both_checks(ada, world, model):
    sound = question(
        "What releases energy?", "Mitochondria", "Mitochondria release energy from sugar."
    )
    invented = question("What stores water?", "Vacuoles", "Vacuoles store water in plants.")
    disputed = question("What builds proteins?", "Lysosomes", "Ribosomes build proteins")
    script(model, [sound, invented, disputed], ["mitochondria", "Ribosomes"])

    await ada.drops("cells.md", NOTES)

    assert "What stores water?: the passage that it cites is not in the document" in ada.heard
    assert "What builds proteins?: a second solve gave another answer" in ada.heard
    assert "answer" not in model.last("solve_all").given["questions"][0]
    Path("cells.yaml").write_text(as_yaml(await own_course(world, ada)))
    [(_, item)] = load(Path("cells.yaml")).items.values()
    assert (item.answer, item.hint) == ("Mitochondria", "")

    await ada.presses("Start")
    await ada.answers_wrongly()
    assert "“Mitochondria release energy from sugar.”" in ada.heard
    assert [trap.status for trap in (await ada.progress()).misconceptions] == ["open"]


async def test_the_owner_of_a_created_course_previews_and_drops_questions(ada, world, model):
    both = [
        question("What releases energy?", "Mitochondria", ""),
        question("What builds?", "Ribosomes", ""),
    ]
    script(model, both, ["Mitochondria", "Ribosomes"])
    await ada.says("/create cell biology")
    await ada.presses("See the questions")
    await ada.presses("#1")
    await ada.presses("Drop it")

    course = await own_course(world, ada)
    assert course.name == "cell-biology"
    assert [item.answer for _, item in course.items.values()] == ["Ribosomes"]


@pytest.mark.parametrize("fault", ["500", "wrong shape"])
async def test_a_failing_model_makes_no_course(ada, world, model, fault):
    model.fault = fault
    await ada.says("/create cell biology")

    assert "No course was made" in ada.heard
    assert not await world.store.library.owned(ada.learner.id)


async def test_a_model_adds_to_a_plan_and_offers_to_write_what_is_missing(ada, model):
    model.will("match_goal", {"topics": [1, 999, -1], "missing": ["Tableau", "Basket weaving"]})
    await ada.says("/plan variance and Tableau by Friday, 30 minutes a day, Sundays off")
    await ada.presses("continue")
    await ada.presses("Keep")

    first = model.last("match_goal").given["topics"]["1"]
    assert len(ada.learner.goal.concepts) == 2
    assert first.partition(": ")[2] in ada.heard
    assert [b.label for b in ada.buttons() if "Write" in b.label] == ["Write: Tableau"]


async def test_long_notes_are_kept_at_once_and_lessons_are_offered_with_their_cost(
    ada, world, model
):
    filler = "".join(
        f"\n\n# Part {n}\n\n{'The cell has a membrane and a wall. ' * 60}" for n in range(12)
    )
    await ada.drops("cells.md", NOTES + filler.encode())

    assert model.calls == []
    assert "of your day's share of the language model, and you have 100% left" in ada.heard

    sound = question(
        "What releases energy?", "Mitochondria", "Mitochondria release energy from sugar."
    )
    script(model, [sound], ["Mitochondria"])
    await ada.presses("Write the lessons")

    assert "Writing took 1% of your day's share" in ada.heard
    [notes] = (await world.store.library.owned(ada.learner.id)).values()
    assert (len(notes.course.items), len(notes.course.passages) > 12) == (1, True)
