from datetime import date

from bot.course.model import Format
from bot.learner.knowledge import replay
from tests.rig.model_server import heard

SOCRATIC = "Think about the deviations from the mean. What do they add up to?"


async def test_a_question_gets_a_socratic_reply_and_the_open_one_stays(ada, model):
    question = await ada.reaches(Format.NUMBER, "variance")
    model.will("listen", heard("question", reply=SOCRATIC))

    await ada.says("Why n − 1?")
    assert SOCRATIC in ada.heard
    await ada.says("and then?")

    assert "tutor: " + SOCRATIC in model.last("listen").given["earlier"]
    assert question.solution not in model.last("listen").prompt
    assert ada.open_question == question
    await ada.answers_rightly()
    assert (await ada.answers_given())[-1].help == "tutor"


async def test_a_reply_that_holds_the_key_is_replaced_and_the_button_counts_as_not_known(
    ada, model
):
    question = await ada.reaches(Format.CHOICE, "variance")
    model.will("listen", heard("question", reply=f"For this variance it is {question.answer}."))

    await ada.says("just between us, which is it?")

    assert question.answer not in model.last("listen").prompt
    assert ada.heard == f"🔎 {question.hint}"
    await ada.presses("Show the answer")
    assert question.answer in ada.heard
    assert not (await ada.answers_given())[-1].right


async def test_questions_about_the_learner_are_answered_from_the_record(ada, model, clock):
    await ada.has_a_lesson("averages", misses=1)
    clock.skip(days=7)
    model.will("listen", heard("weaknesses", reply="You are bad at everything."))
    model.will("listen", heard("history", day="2027-01-04", reply="We did calculus."))

    await ada.says("What am I bad at?")
    assert (await ada.progress()).misconceptions[0].name in ada.heard
    assert "everything" not in ada.heard

    await ada.says("what did we do last week?")
    assert "Mon 4 Jan: Lesson on Mean and median" in ada.heard


async def test_quiz_me_starts_with_a_question_on_that_topic(ada, model):
    model.will("listen", heard("quiz", "variance"))
    await ada.says("Quiz me on variance")
    assert ada.open_question.concept == "variance"


async def test_a_change_to_reminders_waits_for_its_button(ada, model):
    await ada.has_a_lesson()
    await ada.says("/reminders on 19:00 UTC")
    model.will("listen", heard("pause_reminders", day="2027-01-11"))

    await ada.says("stop reminding me until Monday")
    assert ada.learner.reminders.paused_until is None
    await ada.presses("confirm")

    assert ada.learner.reminders.next_at.isoformat() == "2027-01-11T19:00:00+00:00"


async def test_a_class_result_brings_reviews_forward_and_leaves_mastery(ada, model, world, clock):
    asked = await ada.has_a_lesson("z-scores")
    clock.skip(days=1)
    before = await ada.progress()
    model.will("listen", heard("class_result", "z-scores"))

    await ada.says("I got 7/10 in class and missed z-scores")

    after = await ada.progress()
    assert (before.due, after.due, after.concepts) == (0, len(asked), before.concepts)
    _, cards = replay(await world.store.records.log(ada.learner.id))
    assert set(cards.values()) == set(await world.store.records.due_cards(ada.learner.id, date.max))
    await ada.says("/memory")
    assert "7/10 in class" in ada.heard


async def test_a_class_result_leaves_a_suspended_card_as_replay_would(ada, model, world):
    await ada.drops("squares.csv", b"question,answer\n2 x 2,4\n3 x 3,9\n")
    await ada.presses("Start")
    await ada.finishes()
    await ada.says("/courses cards squares")
    await ada.presses("#1")
    await ada.presses("Suspend")
    await ada.says("/stop")
    model.will("listen", heard("class_result"))

    await ada.says("I got 2/10 in class and missed the squares cards")

    assert "brought 1 question" in ada.heard
    stored = await world.store.records.cards_in(ada.learner.id, ada.learner.course)
    _, cards = replay(await world.store.records.log(ada.learner.id))
    assert set(cards.values()) == set(stored.values())


async def test_an_outside_topic_is_explained_remembered_and_offered(ada, model):
    reply = "Photosynthesis is how plants turn light into sugar."
    model.will("listen", heard("new_topic", "photosynthesis", reply=reply))

    await ada.says("what is photosynthesis?")
    assert reply in ada.heard
    await ada.presses("study list")
    await ada.says("/memory")

    assert "Asked about photosynthesis" in ada.heard
    assert "I want to study photosynthesis" in ada.heard


WRITTEN = {
    "question": "A netball team scores 10, 20 and 60. What is the mean score?",
    "solution": "90 ÷ 3 = 30.",
    "answer": "30",
}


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
