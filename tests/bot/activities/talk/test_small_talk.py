import pytest

from bot.course.model import Format


@pytest.mark.parametrize("text", ["I don't get it", "i’m so confused", "what do you mean?", "idk"])
async def test_being_lost_at_the_first_explanation_brings_another(ada, text):
    await ada.says("/learn averages")

    await ada.says(text)

    assert "here's another angle" in ada.heard
    assert await ada.answers_given() == []


async def test_someone_who_is_always_lost_still_reaches_a_question(ada):
    await ada.says("/learn averages")
    for _ in range(6):
        await ada.says("I still don't understand")

    assert ada.open_question
    assert await ada.answers_given() == []


async def test_being_lost_is_not_a_wrong_answer_in_words(ada):
    question = await ada.reaches(Format.FREE)
    given = await ada.answers_given()

    await ada.says("I don't understand the question")

    assert "The question is still open" in ada.heard
    assert (ada.open_question, await ada.answers_given()) == (question, given)


async def test_other_talk_at_an_explanation_offers_another_way(ada):
    await ada.says("/learn averages")
    await ada.says("why do cats purr?")

    await ada.presses("Try another way")

    assert "here's another angle" in ada.heard


@pytest.mark.parametrize("text", ["ok", "continue", "idk"])
async def test_typing_goes_through_a_worked_example_a_step_at_a_time(ada, text):
    await ada.has_a_lesson("averages")
    await ada.says("examples first")
    await ada.says("/learn variance")
    before = ada.state.lesson.reading.position

    await ada.says(text)

    assert ada.state.lesson.reading.show.material == "example"
    assert ada.state.lesson.reading.position == before + 1


async def test_continue_shows_the_open_question_again(ada):
    question = await ada.reaches(Format.NUMBER)

    await ada.says("continue")

    assert question.prompt in ada.heard
    assert ada.open_question == question


@pytest.mark.parametrize(("text", "goes_on"), [("continue", True), ("ok", False)])
async def test_after_a_summary_only_asking_to_go_on_starts_a_lesson(ada, text, goes_on):
    await ada.has_a_lesson("averages")

    await ada.says(text)

    assert bool(ada.state.lesson) is goes_on


@pytest.mark.parametrize("met_before", [False, True])
async def test_naming_a_topic_offers_its_lesson(ada, met_before):
    if met_before:
        await ada.has_a_lesson("averages")
    await ada.says("variance")
    assert ada.state.lesson is None

    await ada.presses("Learn: ")

    assert ada.state.lesson.lesson.goal == "variance"


@pytest.mark.parametrize("text", ["i want to learn statistics", "teach me stats pls"])
async def test_asking_to_learn_a_course_starts_it(ada, text):
    await ada.says(text)

    assert ada.state.lesson.lesson.goal == "averages"


@pytest.mark.parametrize("text", ["banana", "I don't get it", "hmm wait", "why?"])
async def test_a_newcomer_is_greeted_once(ada, text):
    await ada.says(text)
    assert "I'm your tutor" in ada.heard

    await ada.says(text)

    assert "I'm your tutor" not in ada.heard
    assert ada.heard


WORDS = b"front,back\nchien,dog\nchat,cat\n"


@pytest.mark.parametrize(
    "text",
    ["is it formal or slang", "is it an adjective?", "give me an example of osmosis", "no", "yes"],
)
async def test_talk_about_a_card_neither_counts_nor_shows_its_back(ada, text):
    await ada.drops("words.csv", WORDS)
    await ada.says("/review")

    await ada.says(text)

    assert "dog" not in ada.heard
    assert await ada.answers_given() == []


@pytest.mark.parametrize(
    ("text", "index"),
    [("the last one", -1), ("i think its the second one because it is bigger", 1)],
)
async def test_an_option_can_be_picked_by_its_position(ada, text, index):
    question = await ada.reaches(Format.CHOICE)

    await ada.says(text)

    assert (await ada.answers_given())[-1].said == question.options[index]


async def test_talk_that_starts_like_a_query_is_not_run(ada):
    question = await ada.reaches(Format.SQL, "joins")
    given = await ada.answers_given()

    await ada.says("select is the part i dont get")

    assert (ada.open_question, await ada.answers_given()) == (question, given)
