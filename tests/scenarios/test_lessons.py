import pytest

from bot.course.model import Format


async def test_someone_who_knows_it_passes_quickly_and_is_told_the_true_change(ada):
    asked = await ada.has_a_lesson("variance")

    assert len(asked) in (3, 4)
    assert [question.difficulty for question in asked[:3]] == ["easy", "medium", "hard"]
    [variance] = (await ada.progress()).concepts
    assert f"new → {variance.mastery:.0%}" in ada.heard


async def test_a_chart_is_redrawn_in_place(ada):
    await ada.says("/learn standard-error")
    await ada.presses("Continue")
    before = ada.screen[-1]

    await ada.presses("+")

    assert before.pictures[0].startswith(b"\x89PNG")
    assert ada.screen[-1].pictures[0] != before.pictures[0]
    assert ada.screen[-1].text != before.text
    assert ada.buttons("continue")


async def test_a_worked_example_shows_a_step_a_tap(ada):
    await ada.says("examples first")
    await ada.says("/learn variance")
    assert "Step 1" not in ada.heard

    await ada.presses("First step")

    assert "Step 1" in ada.heard
    assert "Step 2" not in ada.heard


@pytest.mark.old_buttons
async def test_an_answered_question_shows_its_result_and_loses_its_buttons(ada):
    question = await ada.reaches(Format.CHOICE)
    place = len(ada.screen) - 1

    await ada.answers_rightly()

    assert f"✅ You answered: {question.answer}" in ada.screen[place].text
    assert not ada.screen[place].buttons


async def test_a_typed_mistake_is_diagnosed_and_can_be_disputed(ada):
    question = await ada.reaches(Format.NUMBER)
    wrong = next(each for each in question.wrong if each.misconception)

    await ada.presses("form", f"I think it's {wrong.answer}")

    assert wrong.feedback in ada.heard
    assert [trap.id for trap in (await ada.progress()).misconceptions] == [wrong.misconception]

    await ada.presses("I was right")

    assert (await ada.answers_given())[-1].right
    assert not (await ada.progress()).misconceptions


async def test_talk_leaves_the_question_open_and_not_knowing_counts(ada):
    question = await ada.reaches(Format.NUMBER)
    answers = len(await ada.answers_given())

    for talk in ("why n − 1?", "thanks", "give me 5 minutes", "3 or 4", "🤔"):
        await ada.says(talk)
        assert ada.heard
        assert ada.open_question == question
    assert len(await ada.answers_given()) == answers

    await ada.says("I don’t know")
    assert not (await ada.answers_given())[-1].right
    assert question.solution in ada.heard


async def test_a_hint_is_recorded_with_the_answer(ada):
    question = await ada.reaches(Format.CHOICE)

    await ada.presses("Hint")
    assert question.hint in ada.heard
    await ada.says("abcd"[question.options.index(question.answer)])

    answer = (await ada.answers_given())[-1]
    assert (answer.right, answer.help) == (True, "hint")


async def test_an_open_question_outlives_a_restart_and_is_shown_again(ada, world):
    question = await ada.reaches(Format.CHOICE)

    await world.restart()
    await ada.says("/learn")

    assert question.prompt in ada.heard
    await ada.answers_rightly()
    assert (await ada.answers_given())[-1].shown == question.prompt


@pytest.mark.old_buttons
async def test_old_and_double_presses_change_nothing(ada, world, clock):
    await ada.reaches(Format.CHOICE)
    first, second = ada.buttons("choice")[:2]
    await world.restart()
    clock.skip(days=90)
    await ada.presses(first)
    answers = await ada.answers_given()

    for button in (first, second):
        await ada.presses(button)
        assert len(ada.new_messages) == 1

    assert answers[-1].at == clock()
    assert await ada.answers_given() == answers


async def test_a_struggling_learner_is_taken_to_the_prerequisite_and_back(ada):
    await ada.says("/learn variance")
    await ada.answers_wrongly()
    await ada.answers_wrongly()
    assert "detour" in ada.heard
    assert "New plan" in ada.heard

    asked = await ada.finishes()

    assert [question.concept for question in asked[:3]] == ["averages", "averages", "variance"]


async def test_help_lists_the_commands_and_a_slip_is_corrected(ada):
    await ada.says("/help")
    assert f"{ada.address.slash}reminders" in ada.heard

    await ada.says("/learn astrology")
    assert "no course or topic called “astrology”" in ada.heard

    await ada.says("learn Varience")
    assert ada.state.lesson.lesson.goal == "variance"
