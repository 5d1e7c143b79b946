import json
from datetime import date
from io import BytesIO

import pytest
from PIL import Image

from bot.authoring.importers.reading import read
from bot.course.model import Format
from bot.learner.knowledge import replay
from tests.rig.model_server import Raw, says

pytestmark = pytest.mark.slow

STEP = "Start with the deviations from the mean. What do they add up to?"
WHY = "why do we divide by n - 1?"


async def test_an_answer_cites_the_passages_that_it_was_given(ada, model):
    model.will("converse", says("A sample hugs its own mean.", cites=[1, 99]))
    model.will("converse", says("Bessel gave it its name.", beyond=True))

    await ada.says(WHY)
    assert "huddles closer to its own mean" in model.last("converse").given["passages"]["1"]
    assert "From Variance and standard deviation · Introductory statistics." in ada.heard

    await ada.says("and who came up with the correction?")
    assert "This goes beyond your courses and notes." in ada.heard
    earlier = [{"learner": WHY, "tutor": "A sample hugs its own mean."}]
    assert model.last("converse").given["earlier"] == earlier


async def test_the_model_sees_the_options_and_the_attempts_but_not_the_key(ada, model):
    await ada.says("/learn variance")
    missed = await ada.answers_wrongly()
    question = await ada.reaches(Format.CHOICE, "variance")

    await ada.says("why would anyone care about that?")

    given = model.last("converse").given
    assert given["open"] == {
        "question": question.prompt,
        "options": dict(zip("ABCD", question.options, strict=False)),
    }
    assert question.solution not in json.dumps(given, ensure_ascii=False)
    assert " ".join(missed.prompt.split()) in [
        " ".join(a["question"].split()) for a in given["attempts"]
    ]


async def test_a_guided_step_is_not_graded_and_the_final_answer_is(ada, model):
    question = await ada.reaches(Format.NUMBER, "variance")
    answered = len(await ada.answers_given())
    model.will("converse", says(STEP, guiding=True), says("Good. Now square them.", guiding=True))

    await ada.says("could you walk me through how this works?")
    await ada.says("hold on")
    await ada.says("-987")
    assert "Now square them" in ada.heard
    await ada.says("i don't know")
    assert (ada.open_question, len(await ada.answers_given())) == (question, answered)

    await ada.says(question.answer)
    last = (await ada.answers_given())[-1]
    assert (last.right, last.help) == (True, "tutor")


@pytest.mark.parametrize("text", ["teach me the median", "could you teach me the median?"])
async def test_a_request_for_a_lesson_is_not_taken_for_a_guided_step(ada, model, text):
    model.will("converse", says(STEP, guiding=True))
    await ada.says(WHY)

    await ada.says(text)

    assert ada.state.lesson.lesson.goal == "averages"


async def test_a_model_that_sticks_on_one_reply_gives_way_to_the_course(ada, model):
    model.will("converse", *[says(STEP)] * 3)
    await ada.says("what are deviations for?")
    assert STEP in ada.heard

    await ada.says(WHY)

    assert STEP not in ada.heard
    assert "huddles closer to its own mean" in ada.heard


@pytest.mark.parametrize("fault", [None, "500"])
async def test_while_guided_a_wrong_answer_is_marked_only_on_a_yes(ada, model, fault):
    await ada.reaches(Format.NUMBER, "variance")
    model.will("converse", says(STEP, guiding=True), says("", {"tool": "answer"}))
    await ada.says("could you walk me through how this works?")
    model.fault = fault

    await ada.says("987")
    assert "Is that your answer?" in ada.heard
    await ada.says("yes")

    assert (await ada.answers_given())[-1].said == "987"


async def test_a_reply_with_the_key_is_asked_for_again_and_then_dropped(ada, model, world):
    question = await ada.reaches(Format.CHOICE, "variance")
    leak = says(f"For this one it is {question.answer}.")
    model.will("converse", leak, says(STEP), leak, leak)

    await ada.says("just between us, why is it so?")
    assert STEP in ada.heard
    assert "gave away the answer" in model.last("converse").given["try_again"]

    await ada.says("just between us, why is it so?")
    assert "For this one" not in ada.heard
    [dropped] = await world.store.usage.drops_since(date.min)
    assert (dropped.purpose, dropped.cause, dropped.replies) == ("converse", "leak", 1)


THREE = "exam on the 20th, mornings only, and make cards from what we just did"
TOOLS = (
    {"tool": "set_goal", "subject": "statistics exam", "date": "2027-01-20", "minutes_a_day": 0},
    {"tool": "reminders_on", "time": "08:00"},
    {"tool": "make_card", "front": "What is the median?", "back": "The middle value"},
    {"tool": "make_card", "front": "a :: b", "back": "x\n  y"},
)


async def test_one_message_makes_three_changes_each_confirmed(ada, model, world):
    await ada.has_a_lesson("averages")
    await ada.says("/reminders on 19:00 UTC")
    model.will("converse", says("", *TOOLS))

    await ada.says(THREE)

    assert "Take five commutes" in str(model.last("converse").given["passages"])
    assert len(ada.new_messages) == 3
    assert not await world.store.library.owned(ada.learner.id)
    await ada.presses("Add the cards")
    [deck] = (await world.store.library.owned(ada.learner.id)).values()
    assert [item.prompt for _, item in deck.course.items.values()][-1] == "a :: b"
    assert ada.learner.reminders.hour.hour == 19
    await ada.presses("Set a reminder")
    assert ada.learner.reminders.hour.hour == 8
    await ada.presses("Make a plan")
    assert ada.state.draft.goal.exam == date(2027, 1, 20)


async def test_a_typed_yes_takes_all_of_the_changes(ada, model, world):
    await ada.says("/reminders on 19:00 UTC")
    model.will("converse", says("", *TOOLS))
    await ada.says(THREE)

    await ada.says("yes")

    assert await world.store.library.owned(ada.learner.id)
    assert (ada.learner.reminders.hour.hour, ada.state.draft.goal.exam.day) == (8, 20)


@pytest.mark.parametrize(
    "text",
    [
        "Quiz me on variance",
        "I have a stats exam on the 20th",
        "what's due",
        "stop reminding me",
        "your explanations are too long",
        "order me a pizza",
    ],
)
async def test_what_is_understood_with_confidence_costs_no_call(ada, model, text):
    await ada.says(text)

    assert ada.heard
    assert model.calls == []


async def test_a_question_that_a_weak_model_takes_for_a_request_is_still_answered(ada, model):
    model.will("converse", says("", {"tool": "export"}))

    await ada.says(WHY)

    assert "huddles closer to its own mean" in ada.heard


async def test_pasted_code_reaches_the_model_whole_and_its_reply_keeps_its_stars(ada, model):
    code = "\n".join(f"def f{n}(x):\n    return x**{n}" for n in range(150))
    answer = "**Look** here:\n```python\n# square\ny = x**2 + z**2\n```"
    model.will("converse", says(answer))

    await ada.says(f"why is this slow?\n{code}")

    assert model.last("converse").given["message"].endswith(code)
    assert answer.replace("**Look**", "Look") in ada.heard


@pytest.mark.parametrize(
    "raw", ["It is the spread.", '<think>{hm}</think>```json\n{"reply": "It is the spread."}\n```']
)
async def test_a_reply_in_the_wrong_wrapping_is_repaired(ada, model, raw):
    model.will("converse", Raw(raw))

    await ada.says(WHY)

    assert ada.heard.startswith("It is the spread.")
    assert len([call for call in model.calls if call.purpose == "converse"]) == 1


async def test_an_answer_is_remembered_with_its_question(ada, model, clock):
    reply = "Plants turn light into sugar."
    model.will("converse", says(reply, beyond=True))
    await ada.says("what is photosynthesis?")
    clock.skip(days=3)

    await ada.says("what did I ask you about photosynthesis?")

    assert "Monday 4 January: you asked “what is photosynthesis?”" in ada.heard
    assert reply in ada.heard


def photo(size=(4000, 3000)):
    Image.new("RGB", size, "white").save(saved := BytesIO(), "JPEG")
    return saved.getvalue()


@pytest.mark.parametrize("limits", [{"vision": True}])
class TestPhotos:
    async def test_notes_are_read_back_and_can_be_kept(self, ada, model, world):
        text = "# Cells\nThe mitochondrion makes ATP.\nThe ribosome makes protein."
        model.will("read_photo", {"kind": "notes", "text": text})

        await ada.drops("IMG_1.JPG", photo())
        await ada.presses("Keep as notes")

        picture = model.last("read_photo").body["messages"][-1]["content"][1]
        assert picture["image_url"]["url"].startswith("data:image/jpeg;base64,")
        [notes] = (await world.store.library.owned(ada.learner.id)).values()
        assert "mitochondrion" in notes.course.passages[0].text

    async def test_working_is_talked_over_and_not_graded(self, ada, model):
        question = await ada.reaches(Format.NUMBER, "variance")
        model.will("read_photo", {"kind": "working", "text": "904 + 905\n= 1810"})
        model.will("converse", says("You wrote 904 + 905 = 1810. Try that sum again."))

        await ada.drops("working.png", photo((300, 200)))

        assert "904 + 905\n= 1810" in model.last("converse").given["message"]
        assert "Try that sum again" in ada.heard
        assert ada.open_question == question

    async def test_a_damaged_one_is_named_and_costs_no_call(self, ada, model):
        await ada.drops("notes.heic", b"not a picture")

        assert "send a JPEG or PNG" in ada.heard
        assert model.calls == []


async def test_a_model_that_does_not_see_is_sent_no_photo(ada, model):
    await ada.drops("notes.jpg", photo((30, 20)))

    assert "isn't known to read photos" in ada.heard
    assert model.calls == []


async def test_a_class_result_brings_reviews_forward_and_leaves_mastery(ada, world, clock):
    asked = await ada.has_a_lesson("z-scores")
    clock.skip(days=1)
    before = await ada.progress()

    await ada.says("I got 7/10 in class and missed z-scores")
    await ada.presses("confirm")

    after = await ada.progress()
    assert (before.due, after.due, after.concepts) == (0, len(asked), before.concepts)
    _, cards = replay(await world.store.records.log(ada.learner.id))
    assert set(cards.values()) == set(await world.store.records.due_cards(ada.learner.id, date.max))
    await ada.says("/memory")
    assert "7/10 in class" in ada.heard


async def test_a_class_result_leaves_a_suspended_card_as_replay_would(ada, world):
    await ada.drops("squares.csv", b"question,answer\n2 x 2,4\n3 x 3,9\n")
    await ada.presses("Start")
    await ada.finishes()
    await ada.says("/courses cards squares")
    await ada.presses("#1")
    await ada.presses("Suspend")
    await ada.says("/stop")

    await ada.says("I got 2/10 in class and missed the squares cards")
    await ada.presses("confirm")

    assert "brought 1 question" in ada.heard
    stored = await world.store.records.cards_in(ada.learner.id, ada.learner.course)
    _, cards = replay(await world.store.records.log(ada.learner.id))
    assert set(cards.values()) == set(stored.values())


WRITTEN = {
    "question": "A netball team scores 10, 20 and 60. What is the mean score?",
    "solution": "90 ÷ 3 = 30.",
    "answer": "30",
}


async def test_no_question_is_written_for_notes_that_have_no_cards(ada, model, world):
    await ada.has_a_lesson("averages")
    await world.imports(ada, read("tides.md", b"# Tides\n\nThe Moon pulls on the sea all day.\n"))

    await ada.presses("Write me a question")

    assert "no cards yet" in ada.heard


async def test_a_fresh_question_counts_only_when_a_blind_solve_agrees(ada, model, world, clock):
    cards = len(await ada.has_a_lesson("averages"))
    for solved in ("20", "30"):
        model.will("write_question", WRITTEN)
        model.will("solve", {"working": "", "answer": solved})

    await ada.presses("Write me a question")
    assert "netball" not in ada.heard
    assert model.last("solve").given == {"question": WRITTEN["question"]}

    clock.skip(minutes=1)
    await ada.presses("Write me a question")
    await ada.says("thirty")

    answer = (await ada.answers_given())[-1]
    assert (answer.shown, answer.right) == (WRITTEN["question"], True)
    assert len(await world.store.records.due_cards(ada.learner.id, date.max)) == cards
